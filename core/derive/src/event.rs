//! `#[derive(Event)]`

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Result};

use crate::variant_name;

pub fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(Error::new_spanned(&input.ident, "an event is an enum, with a variant for each callback"));
    };
    let names: Vec<_> = data.variants.iter().map(|variant| variant_name(&variant.ident)).collect();
    let constructors = data.variants.iter().map(|variant| {
        let (ident, count) = (&variant.ident, variant.fields.len());
        let (members, indices) = (variant.fields.members(), 0..count);
        quote! {{
            call.expect_arity(#count)?;
            ::core::result::Result::Ok(Self::#ident { #(#members: call.argument(#indices)?),* })
        }}
    });
    let (ident, (generics, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    let model = quote!(::footlight_core::model);
    Ok(quote! {
        impl #generics #model::Event for #ident #arguments #bounds {
            fn from_call(call: &#model::Call) -> ::core::result::Result<Self, #model::CallError> {
                match call.name.as_str() {
                    #(#names => #constructors)*
                    _ => ::core::result::Result::Err(#model::CallError::Unknown(&[#(#names),*])),
                }
            }
        }
    })
}
