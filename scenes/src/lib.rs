//! Footlight's showcase, written on the public API as an example to copy.
//!
//! *Lanternmere* is a small game whose looks, words and data are all in `ui/`. This crate has only state and reactions:
//!
//! - Each screen has a module with a plain struct that derives `Model`. Its document binds to the fields by name.
//! - An enum that derives `Event` lists the callbacks that documents can make.
//! - [`Showcase`] is the `App`. Each step hands input to the `Ui`, reacts, simulates and asks for the picture.
//!
//! It reads no clock and seeds all its randomness, so a recording of its input replays to the same frames.
#![forbid(unsafe_code)]

mod action;
pub mod backdrop;
mod camera;
#[cfg(feature = "characters")]
pub mod characters;
mod controls;
mod data;
pub mod developer;
pub mod dialogue;
pub mod hud;
pub mod input;
pub mod inventory;
pub mod loading;
pub mod menu;
pub mod nav;
mod scene;
pub mod settings;
pub mod shop;
mod showcase;
mod sound;
mod toast;

pub use scene::{Dialog, Scene};
pub use showcase::{Models, Setup, Showcase};
pub use toast::Toast;
