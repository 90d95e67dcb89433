//! Documents: from markup, data and input to a draw list.
//!
//! [`Ui`] is the way in. Each frame runs one way through the stages, and each stage visits only the nodes that the one
//! before marked (see `tree::Dirty`):
//!
//! `interact` → `bind` → `restyle` → `layout` → `paint`
#![forbid(unsafe_code)]

#[cfg(feature = "accesskit")]
mod accessibility;
mod assets;
mod bind;
mod check;
mod controls;
mod custom;
mod document;
mod interact;
mod layout;
mod load;
#[cfg_attr(not(feature = "fluent"), path = "no_messages.rs")]
mod messages;
mod names;
mod paint;
mod picture;
mod probe;
mod prompt;
mod query;
mod report;
mod restyle;
mod tree;
mod ui;

pub use check::check;
pub use custom::{CustomElement, CustomElements};
pub use document::DocumentId;
pub use probe::{Counts, ElementInfo, ElementState, Examination, Miss, Target, Trace};
pub use query::Selection;
pub use ui::{Ui, WhichDocument};
