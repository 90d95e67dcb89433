//! Stories: a document, sample data and a script of input.
//!
//! A story shows a screen without the game behind it. An artist previews with one, a test pins one, and a benchmark
//! times one.
#![forbid(unsafe_code)]

mod player;
mod step;
mod story;

pub use player::Player;
pub use story::Story;
