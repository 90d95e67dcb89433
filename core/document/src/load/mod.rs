//! From a document's files to its plan: the markup with every expression and inline style compiled.

mod compile;
mod controls;
mod handlers;
mod head;
mod plan;

pub use compile::compile_fragment;
pub use handlers::Phase;
pub use head::{Loaded, load};
pub use plan::*;
