//! The one trait that frontends run.
//!
//! An [`App`] is a function from its past input to a [`Frame`]. Because it reads nothing else, a recording of that
//! input replays to the same frames on any machine.
#![forbid(unsafe_code)]

#[cfg(feature = "accesskit")]
mod assist;
mod frame;
mod recording;
mod request;

#[cfg(feature = "accesskit")]
pub use accesskit;
#[cfg(feature = "accesskit")]
pub use assist::assist_input;
use footlight_input::FrameInput;
pub use frame::{Frame, Used};
pub use recording::{Header, Recorder, Recording};
pub use request::{Clip, FileRequest, Request, Rumble, Sound};

/// A game, or one screen of it.
pub trait App {
    /// Advances by one frame. The first input starts with the viewport's `Resize` and `Scale`.
    fn step(&mut self, input: &FrameInput) -> Frame;
}

impl<A: App + ?Sized> App for Box<A> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        (**self).step(input)
    }
}
