//! How documents read a game's data.
//!
//! A [`Model`] shows itself to a [`Reader`]. A [`Mirror`] is one: it keeps a copy of the values that documents name,
//! and compares it with the model each frame, so that nobody has to say what changed. [`Expression`]s are evaluated
//! against the mirror, and assignments are written back to the model.
#![forbid(unsafe_code)]

mod data;
mod event;
mod expression;
mod mirror;
mod model;
mod snapshot;
mod std_models;
mod tracked;
mod value;

pub use data::Data;
pub use event::{Call, CallError, Event};
pub use expression::{
    Expression, Finding, HostFunctions, Item, Lexicon, Path, Reads, Statement, Surroundings, Survey, SyntaxError,
    Transforms,
};
pub use footlight_derive::{Event, Model};
pub use mirror::{List, Mirror, Node, Row, Tick, Window};
pub use model::{AssignError, Computed, Fields, Model, Reader, RecordReader, Step};
pub use tracked::{Stamp, Tracked};
pub use value::{FromValue, Value};
