//! From what devices did to what the player meant.
//!
//! A game declares each [`InputAction`] with its default [`Binding`]s, and asks an [`ActionMap`] about them every
//! frame. [`Input`] holds the devices, a map for each player, the capture of new bindings, and their file. A `Ui` has
//! one and feeds it; a game without a `Ui` calls [`Input::update`].
#![forbid(unsafe_code)]

mod action;
mod binding;
mod capture;
mod control;
mod device;
mod devices;
mod glyph;
mod input;
mod map;
mod prompt;
mod saved;
mod trigger;
pub mod ui;

pub use action::{ActionKind, GAME, InputAction};
pub use binding::Binding;
pub use capture::{Capture, Captured, Placing};
pub use control::{Axis, Control, Sign};
pub use device::{Device, DeviceId, Identity};
pub use devices::Devices;
pub use glyph::{Cap, Face, Glyph, GlyphStyle, Symbol};
pub use input::Input;
pub use map::{ActionMap, Claim, Fire};
pub use prompt::Shown;
pub use trigger::Trigger;
