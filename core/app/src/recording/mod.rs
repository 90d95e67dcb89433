//! Recordings: an app's input, kept so that it can be played again.

mod format;
mod parse;
mod recorder;
#[cfg(test)]
mod tests;

pub use format::Header;
pub use parse::Recording;
pub use recorder::Recorder;
