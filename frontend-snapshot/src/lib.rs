//! Draws Footlight's draw lists on the CPU, and compares the pictures with golden images.
//!
//! It needs no GPU or system library, and uses only arithmetic that IEEE 754 fixes and the `libm` crate, so that a
//! list gives the same pixels on every machine.
//!
//! ```
//! use footlight_draw::{Color, DrawList, Primitive, Rect, Segment, uvec2, vec2};
//! use footlight_snapshot::Renderer;
//!
//! let square = Primitive::Fill(Rect::from_size(vec2(8.0, 8.0)).into(), Color::WHITE);
//! let list = DrawList { size: uvec2(16, 16), root: Some(Segment::leaf([square])) };
//! let picture = Renderer::new().render(&list)?;
//! assert_eq!(picture.pixel(7, 7), Color::WHITE);
//! assert_eq!(picture.pixel(8, 8), Color::BLACK);
//! # Ok::<(), footlight_snapshot::RenderError>(())
//! ```
//!
//! Every pixel is mapped back into the primitive's own coordinates and coloured there, as a fragment shader would do
//! it. One path therefore serves offsets, rotations and perspective, and nothing is resampled.
#![forbid(unsafe_code)]

mod compare;
mod extent;
mod filter;
mod folder;
mod golden;
mod harness;
mod notes;
mod painter;
mod picture;
mod raster;
mod recording_file;
mod renderer;
mod shade;
mod story_file;
mod stream_file;
mod suite;
mod view;

pub use compare::{Difference, Mismatch, Tolerance, compare};
pub use folder::Folder;
pub use golden::{GoldenError, accept_golden, check_golden};
pub use harness::Harness;
pub use picture::{Picture, PictureError};
pub use recording_file::open_recording;
pub use renderer::{RenderError, Renderer};
pub use story_file::StoryFile;
pub use stream_file::{StreamFile, StreamFileError};
pub use suite::{Case, Failure, SearchError};
