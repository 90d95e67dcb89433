//! Successive draw lists as bytes: a keyframe, then what changed.
//!
//! ```
//! use footlight_draw::stream::{Decoder, Encoder};
//! use footlight_draw::{Color, DrawList, Primitive, Rect, Segment, uvec2, vec2};
//!
//! let square = Primitive::Fill(Rect::from_size(vec2(8.0, 8.0)).into(), Color::WHITE);
//! let list = DrawList { size: uvec2(16, 16), root: Some(Segment::leaf([square])) };
//!
//! let (mut encoder, mut bytes) = (Encoder::new(), Vec::new());
//! encoder.encode(&list, &mut bytes)?;
//! encoder.encode(&list, &mut bytes)?;
//!
//! let (mut decoder, mut rest) = (Decoder::new(), &bytes[..]);
//! while !rest.is_empty() {
//!     assert_eq!(decoder.decode(&mut rest)?, list);
//! }
//! # Ok::<(), footlight_draw::stream::StreamError>(())
//! ```
//!
//! A frame defines the segments, glyph runs, meshes and bitmaps that the last frame did not have, parts first, and then
//! names its root. A group may take runs of its children from the group that it replaces. A frame like the last is one
//! byte.
//!
//! Ids are not sent with definitions, nor are releases: both ends keep the same table, which gives each definition the
//! next free id and frees whatever the new root does not reach.
//!
//! The format is for frames in flight and for short-lived captures. It changes with the draw list, and only one
//! [`VERSION`] is read, so keep recordings of input instead.

mod decoder;
mod delta;
mod encoder;
mod table;
mod wire;

pub use decoder::Decoder;
pub use encoder::Encoder;
pub(crate) use wire::{digest, view_digest};

/// The version of the format. It must rise whenever a type in the draw list changes its serialized form.
pub const VERSION: u8 = 1;
/// The deepest that segments may nest.
pub const MAX_DEPTH: usize = 1024;
/// The most segments, primitives and glyphs in a frame, counting a shared one each time that it is placed. A 3D
/// view counts as [`View::items`](crate::View::items) says.
pub const MAX_ITEMS: usize = 1 << 22;
/// The most placements, primitives and glyphs in a frame and the one before it, counting a shared one once.
pub const MAX_STORED: usize = 1 << 21;

/// Why a frame could not be written or read. The stream can go on only from a keyframe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StreamError {
    /// The bytes do not begin with a keyframe.
    #[error("this is not the start of a draw-list stream")]
    NoKeyframe,
    /// The stream has this other version.
    #[error("the draw-list stream has version {0}, but this program reads only version {VERSION}")]
    Version(u8),
    /// The bytes end within a frame.
    #[error("the draw-list stream ends in the middle of a frame")]
    Truncated,
    /// The bytes make no sense, for this reason.
    #[error("the draw-list stream is damaged: {0}")]
    Damaged(String),
    /// The frame is past [`MAX_DEPTH`].
    #[error("the draw list nests segments more than {MAX_DEPTH} deep")]
    TooDeep,
    /// The frame is past [`MAX_ITEMS`] or [`MAX_STORED`].
    #[error(
        "the draw list places more than {MAX_ITEMS} segments, primitives, glyphs and triangles, or holds more than {MAX_STORED}"
    )]
    TooLarge,
}

impl StreamError {
    fn damaged(reason: impl ToString) -> Self {
        Self::Damaged(reason.to_string())
    }
}
