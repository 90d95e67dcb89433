//! Game logic that most screens need.
//!
//! Each kit is plain data that moves only when it is told how much time has passed. Each but [`SceneStack`] is also a
//! model, so it can be a field of the game's own and be bound as it is. Times are in seconds.
#![forbid(unsafe_code)]

// The derives name the facade, which depends on this crate.
extern crate self as footlight_core;

mod cooldown;
mod dialogue;
mod feed;
mod inventory;
mod scene_stack;
mod settings;
mod typewriter;
mod vital;

pub use cooldown::Cooldown;
pub use dialogue::{Answer, Dialogue, GraphError, Node};
pub use feed::{Entry, Feed};
use footlight_model as model;
pub use inventory::{Inventory, Item, Moved, Refusal, Slot, Stack};
pub use scene_stack::SceneStack;
pub use settings::Settings;
pub use typewriter::Typewriter;
pub use vital::Vital;

/// `part` of `whole`, from 0 to 100. Nothing is 0% of nothing.
fn percent(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole * 100.0 } else { 0.0 }
}

/// Amounts often come from data files. One that is negative or not a number counts as none.
fn amount(given: f32) -> f32 {
    if given > 0.0 { given.min(f32::MAX) } else { 0.0 }
}
