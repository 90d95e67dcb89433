//! From a document's files to its plan: the markup with every expression and inline style compiled.

mod bindings;
mod compile;
mod component;
mod controls;
mod handlers;
mod head;
mod plan;
mod virtualized;

pub use compile::compile_fragment;
pub use handlers::{Phase, event_names};
pub use head::{Loaded, MessageFile, load};
pub use plan::*;
