//! What devices did, as plain data that can be recorded and played again.
#![forbid(unsafe_code)]

mod event;
mod keyboard;
mod pad;

pub use event::{Assist, FingerId, FrameInput, InputEvent, MouseButton};
pub use keyboard::{Key, KeyStroke, Modifiers, UnknownKey};
pub use pad::{PadAxis, PadButton, PadId};
