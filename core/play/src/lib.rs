//! The one trait that frontends run, and playing it without a player.
//!
//! An [`App`] is a function from its past input to a [`Frame`]. Because it reads nothing else, a [`Recording`] of that
//! input replays to the same frames on any machine. A [`Recorder`] writes one, and a [`Replay`] plays it. A [`Session`]
//! is under both replays and tests: it turns [`Step`]s into input, and stands in for the host.
#![forbid(unsafe_code)]

mod hands;
mod host;
mod missing;
mod recording;
mod replay;
mod session;
mod step;
mod viewer;

use std::time::Duration;

use footlight_app::Frame;
use footlight_document::Ui;
use footlight_input::FrameInput;
pub use hands::{Hands, NO_UI};
pub use host::MemoryHost;
pub use missing::explain_absence;
pub use recording::{Answers, Checkpoint, Header, Line, Recorder, Recording, Script, frames_in};
pub use replay::{Progress, Replay};
pub use session::Session;
pub use step::{Aim, Step};
pub use viewer::Viewer;

/// The frames in a second of a story or a recording.
pub const FRAME_RATE: u32 = 60;
/// The length of one of them.
pub const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(FRAME_RATE as u64));

/// A game, or one screen of it.
pub trait App {
    /// Advances by one frame. The first input starts with the viewport's `Resize` and `Scale`.
    fn step(&mut self, input: &FrameInput) -> Frame;

    /// Its `Ui`, in which tests and tools find elements. Without one, they have only positions and pixels to go by.
    fn ui(&mut self) -> Option<&mut Ui> {
        None
    }
}

impl<A: App + ?Sized> App for Box<A> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        (**self).step(input)
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        (**self).ui()
    }
}
