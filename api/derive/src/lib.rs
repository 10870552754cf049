//! The macros of Tutti's Rust API. Use them through the crate `tutti-mpi`.

mod data;
mod entry;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Implements `Data` for a struct whose fields are `Data`, or for an enum without fields that has an integer
/// `repr`.
#[proc_macro_derive(Data)]
pub fn derive_data(item: TokenStream) -> TokenStream {
    data::derive(parse_macro_input!(item)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Makes `fn main(world: &Communicator)` the program of every rank. An error or a panic ends the whole job.
///
/// With `#[tutti::main(ranks = 4)]`, a program that no launcher has started launches that many ranks itself.
#[proc_macro_attribute]
pub fn main(options: TokenStream, item: TokenStream) -> TokenStream {
    entry::main(options.into(), parse_macro_input!(item))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Makes `fn name(world: &Communicator)` a test that runs as a job of real processes.
///
/// The options are `ranks` (2 by default) and `seconds`, the time limit (60). A rank's panic or error, a
/// deadlock and the time limit all fail the test with the launcher's report, which `#[should_panic]` can match.
#[proc_macro_attribute]
pub fn test(options: TokenStream, item: TokenStream) -> TokenStream {
    entry::test(options.into(), parse_macro_input!(item))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
