//! `#[derive(Data)]`. It only lists fields or values; what follows from them is worked out in `tutti-mpi`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Ident, Result, parse_quote};

const INTEGERS: [&str; 10] = ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize"];

pub fn derive(mut input: DeriveInput) -> Result<TokenStream> {
    let description = match &input.data {
        Data::Struct(record) => describe_struct(&input.ident, &record.fields),
        Data::Enum(choices) => describe_enum(&input, choices)?,
        Data::Union(_) => {
            return Err(Error::new_spanned(&input.ident, "a union cannot be checked on receipt"));
        }
    };
    input.generics.type_params_mut().for_each(|parameter| parameter.bounds.push(parse_quote!(::tutti::Data)));
    let (name, (parameters, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    let registration = input.generics.params.is_empty().then(|| {
        quote!(::tutti::internal::submit!(::tutti::internal::Known(<#name as ::tutti::Data>::DESCRIPTION));)
    });
    Ok(quote! {
        #[automatically_derived]
        unsafe impl #parameters ::tutti::Data for #name #arguments #bounds {
            type Item = Self;
            const DESCRIPTION: &'static ::tutti::internal::Description = &#description;
        }
        #registration
    })
}

fn describe_struct(name: &Ident, fields: &Fields) -> TokenStream {
    let entries = fields.iter().zip(fields.members()).map(|(field, member)| {
        let (kind, name) = (&field.ty, member.to_token_stream().to_string());
        let description = quote_spanned!(kind.span()=> <#kind as ::tutti::Data>::DESCRIPTION);
        quote!(::tutti::internal::Field { name: #name, offset: ::core::mem::offset_of!(Self, #member), description: #description })
    });
    let name = name.to_string();
    quote!(::tutti::internal::Description::record::<Self>(#name, const { &[#(#entries),*] }))
}

fn describe_enum(input: &DeriveInput, choices: &DataEnum) -> Result<TokenStream> {
    let mut representations = input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let only = representations.next().filter(|_| representations.next().is_none());
    let integer = only.and_then(|attribute| attribute.parse_args::<Ident>().ok());
    if !integer.is_some_and(|integer| INTEGERS.iter().any(|name| integer == name)) {
        return Err(Error::new_spanned(
            &input.ident,
            "an enum needs one integer `repr`, such as #[repr(u8)]",
        ));
    }
    if let Some(variant) = choices.variants.iter().find(|variant| !variant.fields.is_empty()) {
        return Err(Error::new_spanned(
            variant,
            "an enum with fields is not `Data`; send it with `send_value`",
        ));
    }
    let (name, variants) = (input.ident.to_string(), choices.variants.iter().map(|variant| &variant.ident));
    Ok(quote!(::tutti::internal::Description::choice::<Self>(#name, &[#(Self::#variants as i128),*])))
}
