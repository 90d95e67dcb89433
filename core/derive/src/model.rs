//! `#[derive(Model)]`

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Ident, Member, Result, parse_quote};

use crate::variant_name;

fn model() -> TokenStream {
    quote!(::footlight_core::model)
}

pub fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let model = model();
    let computed = computed(input)?;
    let records = match &input.data {
        Data::Struct(data) => vec![Record::new(quote!(Self), &data.fields, None)?],
        Data::Enum(data) if data.variants.iter().all(|variant| variant.fields.is_empty()) => {
            return match computed.first() {
                Some(method) => Err(Error::new_spanned(method, "an enum without fields is one word, and has no parts")),
                None => Ok(word(input, data)),
            };
        }
        Data::Enum(data) => (data.variants.iter().map(|variant| (&variant.ident, &variant.fields)))
            .map(|(ident, fields)| Record::new(quote!(Self::#ident), fields, Some(variant_name(ident))))
            .collect::<Result<_>>()?,
        Data::Union(_) => return Err(Error::new_spanned(&input.ident, "a model is a struct or an enum")),
    };
    let (reads, assigns) =
        (records.iter().map(|record| record.read_arm(&computed)), records.iter().map(Record::assign_arms));
    let read = quote!(match self { #(#reads)* });
    let assign = quote! {
        match (self, path) {
            #(#assigns)*
            _ => ::core::result::Result::Err(#model::AssignError::NoSuchVariable),
        }
    };
    Ok(implementation(input, &read, &assign))
}

/// The methods that `#[model(computed(...))]` lists.
fn computed(input: &DeriveInput) -> Result<Vec<Ident>> {
    let mut methods = Vec::new();
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("model")) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("computed") {
                return Err(option.error("the only option is `computed(method, ...)`"));
            }
            option.parse_nested_meta(|method| method.path.require_ident().map(|name| methods.push(name.clone())))
        })?;
    }
    Ok(methods)
}

fn implementation(input: &DeriveInput, read: &TokenStream, assign: &TokenStream) -> TokenStream {
    let (model, ident) = (model(), &input.ident);
    let mut generics = input.generics.clone();
    generics.type_params_mut().for_each(|parameter| parameter.bounds.push(parse_quote!(#model::Model)));
    let (generics, arguments, bounds) = generics.split_for_impl();
    quote! {
        impl #generics #model::Model for #ident #arguments #bounds {
            // Comparing a row then comes down to its fields, with no call between.
            #[inline(always)]
            fn read<__R: #model::Reader>(&self, reader: __R) -> __R::Output {
                #read
            }

            fn assign(&mut self, path: &[#model::Step], value: &#model::Value) -> ::core::result::Result<(), #model::AssignError> {
                #assign
            }
        }
    }
}

/// An enum with no fields, which is its variant's name.
fn word(input: &DeriveInput, data: &DataEnum) -> TokenStream {
    let (model, ident) = (model(), &input.ident);
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let names: Vec<_> = variants.iter().map(|variant| variant_name(variant)).collect();
    let read = quote!(reader.text(match *self { #(Self::#variants {} => #names,)* }));
    let as_model = implementation(input, &read, &quote!(#model::AssignError::assign_whole(self, path, value)));
    quote! {
        #as_model

        impl #model::FromValue for #ident {
            fn from_value(value: &#model::Value) -> ::core::option::Option<Self> {
                match value.clone().into_text().as_str() {
                    #(#names => ::core::option::Option::Some(Self::#variants {}),)*
                    _ => ::core::option::Option::None,
                }
            }
        }
    }
}

/// A struct, or one variant of an enum.
struct Record {
    constructor: TokenStream,
    kind: Option<String>,
    /// The fields that documents see, and what they call them.
    fields: Vec<(Member, String)>,
}

impl Record {
    fn new(constructor: TokenStream, all: &Fields, kind: Option<String>) -> Result<Self> {
        let mut fields = Vec::new();
        for (field, member) in all.iter().zip(all.members()) {
            let mut is_skipped = false;
            for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("model")) {
                attribute.parse_nested_meta(|option| {
                    is_skipped = option.path.is_ident("skip");
                    if is_skipped { Ok(()) } else { Err(option.error("the only option is `skip`")) }
                })?;
            }
            let name = match &member {
                Member::Named(ident) => ident.unraw().to_string(),
                Member::Unnamed(index) => index.index.to_string(),
            };
            if kind.is_some() && name == "kind" && !is_skipped {
                return Err(Error::new_spanned(field, "documents see the variant's name as `kind`; rename this field"));
            }
            fields.extend((!is_skipped).then_some((member, name)));
        }
        Ok(Self { constructor, kind, fields })
    }

    fn read_arm(&self, computed: &[Ident]) -> TokenStream {
        let (model, constructor) = (model(), &self.constructor);
        let members = self.fields.iter().map(|field| &field.0);
        let bindings: Vec<_> = (0..self.fields.len()).map(|index| format_ident!("field{index}")).collect();
        let names = self.kind.iter().map(|_| "kind").chain(self.fields.iter().map(|field| field.1.as_str()));
        let names = names.map(str::to_owned).chain(computed.iter().map(|method| method.unraw().to_string()));
        let kind = self.kind.iter();
        quote! {
            #constructor { #(#members: #bindings,)* .. } => {
                static FIELDS: #model::Fields = #model::Fields::Static(&[#(#names),*]);
                let mut record = reader.record(&FIELDS);
                #(#model::RecordReader::field(&mut record, &#kind);)*
                #(#model::RecordReader::field(&mut record, #bindings);)*
                #(#model::RecordReader::field(&mut record, &#model::Computed(|| self.#computed()));)*
                #model::RecordReader::finish(record)
            }
        }
    }

    fn assign_arms(&self) -> TokenStream {
        let (model, constructor) = (model(), &self.constructor);
        let arms = self.fields.iter().map(|(member, name)| {
            quote! {
                (#constructor { #member: field, .. }, [#model::Step::Field(name), rest @ ..]) if name == #name => {
                    #model::Model::assign(field, rest, value)
                }
            }
        });
        quote!(#(#arms)*)
    }
}
