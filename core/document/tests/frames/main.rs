//! What a document draws, and what that costs.

mod bad_input;
mod incremental;
mod motion;
mod screen;
mod work;
