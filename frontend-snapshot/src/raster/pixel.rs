//! Arithmetic on premultiplied colours.

use std::array;

use footlight_draw::Color;

/// Premultiplied sRGB: red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel(pub [u8; 4]);

/// Every other channel of a pixel seen as a `u32`. Each has 16 bits of room, so one multiplication serves two.
const LANES: u32 = 0x00ff_00ff;
/// One half in each lane, for rounding.
const HALVES: u32 = 0x0080_0080;

impl Pixel {
    pub const CLEAR: Self = Self([0; 4]);

    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    /// Multiplied by `amount / 255`.
    #[inline]
    pub fn scaled(self, amount: u8) -> Self {
        Self::from_lanes(self.lanes().map(|lanes| {
            let product = lanes * u32::from(amount) + HALVES;
            (product + (product >> 8 & LANES)) >> 8
        }))
    }

    /// Multiplied by `share`, from 0 to 1.
    #[inline]
    pub fn faded(self, share: f32) -> Self {
        self.scaled(Self::level(share))
    }

    /// A share from 0 to 1 as the nearest of a channel's values.
    #[inline]
    pub fn level(share: f32) -> u8 {
        (share * 255.0 + 0.5) as u8
    }

    /// Multiplied channel by channel.
    #[inline]
    pub fn tinted(self, tint: Self) -> Self {
        Self(array::from_fn(|i| ((u16::from(self.0[i]) * u16::from(tint.0[i]) + 127) / 255) as u8))
    }

    /// The colour `weight / 256` of the way to `other`.
    #[inline]
    pub fn mixed(self, other: Self, weight: u32) -> Self {
        let (from, to, weight) = (self.lanes(), other.lanes(), weight.min(256));
        Self::from_lanes(array::from_fn(|i| (from[i] * (256 - weight) + to[i] * weight + HALVES) >> 8))
    }

    /// Blended on top of `below`.
    #[inline]
    pub fn over(self, below: Self) -> Self {
        let below = below.scaled(255 - self.alpha());
        Self(array::from_fn(|i| self.0[i].saturating_add(below.0[i])))
    }

    /// The channels with straight alpha.
    pub fn straight(self) -> [u8; 4] {
        let alpha = u32::from(self.alpha());
        let [r, g, b, _] = self.0.map(|channel| ((u32::from(channel) * 255 + alpha / 2) / alpha.max(1)).min(255) as u8);
        [r, g, b, self.alpha()]
    }

    #[inline]
    fn lanes(self) -> [u32; 2] {
        let bits = u32::from_le_bytes(self.0);
        [bits & LANES, bits >> 8 & LANES]
    }

    #[inline]
    fn from_lanes([even, odd]: [u32; 2]) -> Self {
        Self((even & LANES | (odd & LANES) << 8).to_le_bytes())
    }
}

impl From<Color> for Pixel {
    fn from(color: Color) -> Self {
        Self(color.premultiplied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_rounds_to_nearest_in_every_channel() {
        for (value, amount) in (0..=255).flat_map(|value| (0..=255).map(move |amount| (value, amount))) {
            let channels = [value, 255 - value, value / 2, 255];
            let exact = channels.map(|channel| (f64::from(channel) * f64::from(amount) / 255.0).round() as u8);
            assert_eq!(Pixel(channels).scaled(amount).0, exact);
        }
    }
}
