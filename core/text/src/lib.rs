//! Fonts, shaping and glyph bitmaps.
//!
//! Text is cut into words by [`split`]. [`Fonts`] shapes each word once and rasterises it when it is first seen on
//! screen; lines are put together by the caller. Sizes and advances are whole pixels, as in RmlUi, so text wraps at the
//! same places and every glyph lands on the pixel grid.
#![forbid(unsafe_code)]

mod faces;
mod fonts;
mod halo;
mod raster;
mod shaper;
mod split;

pub use faces::{FaceOptions, NotAFont};
pub use fonts::{Font, FontQuery, Fonts, Metrics, Word};
pub use halo::Halo;
pub use split::{Chunk, SplitOptions, graphemes, split, visual_order};
