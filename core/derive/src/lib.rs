//! `#[derive(Model)]` and `#[derive(Event)]`. Use them through `footlight-core`.
#![forbid(unsafe_code)]

mod event;
mod model;

use heck::ToSnakeCase;
use proc_macro::TokenStream;
use syn::ext::IdentExt;
use syn::{DeriveInput, Error, Ident, parse_macro_input};

/// Lets documents show a struct or enum, and assign to its fields.
#[proc_macro_derive(Model, attributes(model))]
pub fn derive_model(input: TokenStream) -> TokenStream {
    model::expand(&parse_macro_input!(input as DeriveInput)).unwrap_or_else(Error::into_compile_error).into()
}

/// Lets documents' callbacks arrive as the variants of an enum.
#[proc_macro_derive(Event)]
pub fn derive_event(input: TokenStream) -> TokenStream {
    event::expand(&parse_macro_input!(input as DeriveInput)).unwrap_or_else(Error::into_compile_error).into()
}

/// What documents call a variant.
fn variant_name(variant: &Ident) -> String {
    variant.unraw().to_string().to_snake_case()
}
