//! Pixels: images, glyphs, and the runs of glyphs that make words.

use std::fmt;

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{Rect, Shared};

/// What a bitmap's bytes mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PixelFormat {
    /// One byte of coverage a pixel.
    Coverage,
    /// Four bytes a pixel: sRGB, premultiplied by alpha.
    Rgba,
}

impl PixelFormat {
    /// The bytes in one pixel.
    pub const fn bytes(self) -> usize {
        match self {
            Self::Coverage => 1,
            Self::Rgba => 4,
        }
    }
}

/// Rows of pixels, top first, with no padding.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(UVec2, PixelFormat, Box<[u8]>)", into = "(UVec2, PixelFormat, Box<[u8]>)")]
pub struct Bitmap {
    size: UVec2,
    format: PixelFormat,
    pixels: Box<[u8]>,
}

impl Bitmap {
    /// The longest side that a bitmap may have.
    pub const MAX_SIDE: u32 = 8192;

    /// `None` unless each side is from 1 to [`Bitmap::MAX_SIDE`] and `pixels` has exactly that many.
    pub fn new(size: UVec2, format: PixelFormat, pixels: impl Into<Box<[u8]>>) -> Option<Self> {
        let pixels = pixels.into();
        let fits = size.min_element() > 0 && size.max_element() <= Self::MAX_SIDE;
        (fits && pixels.len() == size.element_product() as usize * format.bytes()).then_some(Self {
            size,
            format,
            pixels,
        })
    }

    /// Width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// What the bytes mean.
    pub fn format(&self) -> PixelFormat {
        self.format
    }

    /// The bytes.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }
}

impl TryFrom<(UVec2, PixelFormat, Box<[u8]>)> for Bitmap {
    type Error = &'static str;

    fn try_from((size, format, pixels): (UVec2, PixelFormat, Box<[u8]>)) -> Result<Self, Self::Error> {
        Self::new(size, format, pixels).ok_or("a bitmap's pixels do not match its size")
    }
}

impl From<Bitmap> for (UVec2, PixelFormat, Box<[u8]>) {
    fn from(bitmap: Bitmap) -> Self {
        (bitmap.size, bitmap.format, bitmap.pixels)
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {}x{}", self.format, self.size.x, self.size.y)
    }
}

/// A glyph's bitmap, drawn at its own size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glyph {
    /// Coverage takes the text's colour. A colour bitmap, such as an emoji, takes only its alpha.
    pub bitmap: Shared<Bitmap>,
    /// The bitmap's top left corner, in whole pixels from the run's origin.
    pub offset: Vec2,
}

impl Glyph {
    /// Where the bitmap goes, from the run's origin.
    pub fn rect(&self) -> Rect {
        Rect::new(self.offset, self.bitmap.size().as_vec2())
    }
}

/// The glyphs of a word, shared by every place that shows it.
#[derive(Debug, PartialEq, Serialize)]
pub struct GlyphRun {
    glyphs: Box<[Glyph]>,
    #[serde(skip)]
    bounds: Rect,
}

impl GlyphRun {
    /// A run of these glyphs, drawn in order.
    pub fn new(glyphs: impl Into<Box<[Glyph]>>) -> Self {
        let glyphs = glyphs.into();
        Self { bounds: glyphs.iter().map(Glyph::rect).fold(Rect::NOTHING, Rect::union), glyphs }
    }

    /// The glyphs.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// The rectangle around them, from the run's origin.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}

impl<'de> Deserialize<'de> for GlyphRun {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Stored {
            glyphs: Box<[Glyph]>,
        }
        Stored::deserialize(deserializer).map(|stored| Self::new(stored.glyphs))
    }
}
