//! What devices did, as plain data that can be recorded and played again.
#![forbid(unsafe_code)]

mod direction;
mod event;
mod file;
mod keyboard;
mod pad;

pub use direction::Direction;
pub use event::{Assist, FingerId, FrameInput, InputEvent, MouseButton};
pub use file::FileAnswer;
pub use keyboard::{Key, KeyStroke, Modifiers, UnknownKey};
pub use pad::{PadAxis, PadButton, PadId, PadInfo, PadKind};
