//! Recordings: an app's input, kept so that it can be played again.

mod header;
mod line;
mod parse;
mod recorder;
mod script;
mod secrets;
mod spelling;
mod tape;

pub use header::{Answers, Header};
pub use line::{Checkpoint, Line, frames_in};
pub use parse::Recording;
pub use recorder::Recorder;
pub use script::Script;
