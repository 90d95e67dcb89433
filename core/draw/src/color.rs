//! Colours.

use std::fmt;

use glam::Vec3;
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

    /// An opaque colour, written as `0xrrggbb`.
    pub const fn hex(digits: u32) -> Self {
        let [_, r, g, b] = digits.to_be_bytes();
        Self::rgba(r, g, b, u8::MAX)
    }

    /// Whether drawing with it has any effect.
    pub const fn is_visible(self) -> bool {
        self.a > 0
    }

    /// Red, green and blue as amounts of light, from 0 to 1.
    pub fn linear(self) -> Vec3 {
        (Vec3::new(self.r.into(), self.g.into(), self.b.into()) / 255.0)
            .map(|value| if value <= 0.04045 { value / 12.92 } else { libm::powf((value + 0.055) / 1.055, 2.4) })
    }

    /// The nearest opaque colour to these amounts of light.
    pub fn from_linear(light: Vec3) -> Self {
        let encode = |it: f32| if it <= 0.003_130_8 { it * 12.92 } else { 1.055 * libm::powf(it, 1.0 / 2.4) - 0.055 };
        let [r, g, b] = light.to_array().map(|value| (encode(value) * 255.0 + 0.5) as u8);
        Self::rgba(r, g, b, u8::MAX)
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
