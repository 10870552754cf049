//! `#[tutti::main]` and `#[tutti::test]`, which wrap a rank's function in one that takes no argument.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::{Error, Expr, ItemFn, Result};

/// The values of the options with these names.
fn parse<const N: usize>(options: TokenStream, names: [&str; N]) -> Result<[Option<Expr>; N]> {
    let mut values = [const { None }; N];
    let parser = syn::meta::parser(|option| {
        let index = names.iter().position(|name| option.path.is_ident(name));
        let index = index.ok_or_else(|| option.error(format!("expected one of: {}", names.join(", "))))?;
        values[index] = Some(option.value()?.parse()?);
        Ok(())
    });
    parser.parse2(options)?;
    Ok(values)
}

fn wrap(mut function: ItemFn, body: TokenStream) -> Result<TokenStream> {
    if function.sig.inputs.len() != 1 || function.sig.asyncness.is_some() {
        return Err(Error::new_spanned(&function.sig, "expected a plain function of `world: &Communicator`"));
    }
    let (attributes, name) = (std::mem::take(&mut function.attrs), &function.sig.ident);
    Ok(quote!(#(#attributes)* fn #name() { #function #body }))
}

pub fn main(options: TokenStream, function: ItemFn) -> Result<TokenStream> {
    let ([ranks], name) = (parse(options, ["ranks"])?, function.sig.ident.clone());
    let launch = ranks.map(|ranks| quote!(::tutti::internal::launch_unless_launched(#ranks);));
    wrap(function, quote!(#launch ::tutti::run(#name)))
}

pub fn test(options: TokenStream, function: ItemFn) -> Result<TokenStream> {
    let ([ranks, seconds], name) = (parse(options, ["ranks", "seconds"])?, function.sig.ident.clone());
    let (ranks, seconds) = (ranks.unwrap_or(syn::parse_quote!(2)), seconds.unwrap_or(syn::parse_quote!(60)));
    let body = quote! {
        #[used]
        #[unsafe(link_section = ".init_array")]
        static BEFORE_MAIN: extern "C" fn() = ::tutti::internal::become_launcher_if_asked;
        let path = ::core::concat!(::core::module_path!(), "::", ::core::stringify!(#name));
        ::tutti::internal::test(path, #ranks, #seconds, #name)
    };
    let wrapped = wrap(function, body)?;
    Ok(quote!(#[::core::prelude::v1::test] #wrapped))
}
