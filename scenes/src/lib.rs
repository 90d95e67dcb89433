//! Footlight's showcase, written on the public API as an example to copy.
//!
//! *Lanternmere* is a small game whose looks are all in `ui/`. This crate has only its data and reactions:
//!
//! - [`Menu`] and [`Hud`] are plain structs that derive `Model`. Documents bind to their fields by name.
//! - An enum that derives `Event` lists the callbacks that documents can make.
//! - [`Showcase`] is the `App`. Each step hands input to the `Ui`, reacts, simulates and asks for the picture.
//!
//! It reads no clock and seeds all its randomness, so a recording of its input replays to the same frames.
#![forbid(unsafe_code)]

mod action;
pub mod backdrop;
pub mod hud;
mod menu;
mod scene;
mod showcase;

pub use hud::Hud;
pub use menu::{FrameRate, Menu, News};
pub use scene::{Dialog, Scene};
pub use showcase::Showcase;
