//! Between amounts of light and sRGB, by table.

use std::array;

use footlight_draw::Color;
use glam::Vec3;

use crate::raster::Pixel;

/// Enough that the darkest shades of sRGB each get more than one.
const STEPS: usize = 4096;
/// Light up to this shows as it is. More is eased towards white.
const KNEE: f32 = 0.6;

pub struct Tone {
    decoded: [f32; 256],
    encoded: [u8; STEPS],
}

impl Tone {
    pub fn new() -> Self {
        let decoded: [f32; 256] = array::from_fn(|value| Color::rgba(value as u8, 0, 0, 0).linear().x);
        let mut value = 0;
        let encoded = array::from_fn(|step| {
            while value < 255 && (decoded[value] + decoded[value + 1]) / 2.0 < step as f32 / (STEPS - 1) as f32 {
                value += 1;
            }
            value as u8
        });
        Self { decoded, encoded }
    }

    #[inline]
    pub fn light(&self, channels: [u8; 3]) -> Vec3 {
        channels.map(|channel| self.decoded[usize::from(channel)]).into()
    }

    /// The opaque colour that shows for this much light.
    #[inline]
    pub fn pixel(&self, light: Vec3) -> Pixel {
        let encode = |light: f32| {
            let excess = light - KNEE;
            let eased = if excess > 0.0 { KNEE + (1.0 - KNEE) * excess / (excess + (1.0 - KNEE)) } else { light };
            self.encoded[usize::from((eased * (STEPS - 1) as f32 + 0.5) as u16).min(STEPS - 1)]
        };
        Pixel([encode(light.x), encode(light.y), encode(light.z), u8::MAX])
    }
}
