//! RCSS: sheets, selectors, the cascade, and the values between two styles.
//!
//! A [`Sheet`] is parsed once. A [`Stylist`] holds a document's sheets, finds the rules that match an [`Element`] and
//! computes its [`Style`], which every element with the same rules and inheritance shares.
//!
//! There is one form of each value, in pixels. A declaration that depends on where it is used (`em`, `vw`, `var()`)
//! keeps its text and is parsed again there.
#![forbid(unsafe_code)]

mod cascade;
mod declaration;
mod invalidation;
mod keyframes;
mod media;
mod mix;
mod name;
mod property;
mod property_set;
mod property_table;
mod respell;
mod scope;
mod selector;
mod sheet;
mod shorthand;
mod stylist;
mod survey;
pub mod values;
mod variables;

pub use declaration::{Block, PropertyName};
pub use invalidation::{Feature, Reach};
pub use keyframes::Track;
pub use media::Environment;
pub use name::{Name, Names};
pub use property_set::{Impact, PropertySet};
pub use property_table::{Inherited, Property, Rare, Style, Value};
pub use selector::{Element, PseudoElement, SelectorList, States};
pub use sheet::{FontFace, Sheet, Sprite};
pub use stylist::{StyleRequest, Stylist};
pub use survey::{Reference, Rule};
