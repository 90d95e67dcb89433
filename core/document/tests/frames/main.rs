//! What a document draws, and what that costs.

mod generate;
mod incremental;
mod screen;
