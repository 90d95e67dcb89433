//! Testing with no window. A [`Harness`] plays an app from a test, a [`Suite`] checks a folder of stories and
//! recordings against their golden images, and a [`Monkey`] plays at random. Under them is a [`Renderer`] on the CPU.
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
mod explain;
mod extent;
mod filter;
mod golden;
mod harness;
mod monkey;
mod notes;
mod painter;
mod panics;
mod picture;
mod raster;
mod recording_file;
mod renderer;
#[cfg(feature = "suite")]
mod report;
mod shade;
mod story_file;
mod stream_file;
#[cfg(feature = "suite")]
mod suite;
pub mod triangles;
mod view;

pub use compare::{Difference, Mismatch, Tolerance, compare};
pub use explain::Reason;
pub use footlight_disk::Folder;
pub use golden::{GoldenError, accept_golden, check_golden};
pub use harness::Harness;
pub use monkey::{Crash, Findings, Monkey};
pub use picture::{Picture, PictureError};
pub use recording_file::open_recording;
pub use renderer::{RenderError, Renderer};
#[cfg(feature = "suite")]
pub use report::{CaseReport, Png, Report, ReportError, Review, Shot, Still, Verdict};
pub use story_file::StoryFile;
pub use stream_file::{StreamFile, StreamFileError};
#[cfg(feature = "suite")]
pub use suite::{Pending, SearchError, Shard, Suite};

/// Writes a file, making its folder if need be.
fn write_file(path: &std::path::Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::write(path, bytes)
}

/// Fails the calling test with the error.
#[track_caller]
fn or_fail<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(why) => panic!("{why}"),
    }
}
