//! Colours.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the channels explain themselves")]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    /// Draws nothing.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgba(0, 0, 0, 255);
    /// Opaque white, which leaves an image as it is when used as a tint.
    pub const WHITE: Self = Self::rgba(255, 255, 255, 255);

    /// A colour from its channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// Whether drawing with it has any effect.
    pub const fn is_visible(self) -> bool {
        self.a > 0
    }

    /// The channels with red, green and blue multiplied by alpha.
    pub fn premultiplied(self) -> [u8; 4] {
        let scale = |channel: u8| ((u32::from(channel) * u32::from(self.a) + 127) / 255) as u8;
        [scale(self.r), scale(self.g), scale(self.b), self.a]
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes([self.r, self.g, self.b, self.a]))
    }
}
