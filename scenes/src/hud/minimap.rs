//! What moves on the minimap.

use std::ops::Range;

use footlight_core::Model;
use oorandom::Rand32;

use super::between;

/// Where blips stay, in percent of the map.
const BOUNDS: Range<f32> = 12.0..88.0;
/// In percent of the map a second.
const VELOCITY: Range<f32> = -7.0..7.0;

/// A mark on the minimap.
#[derive(Debug, Model)]
pub struct Blip {
    /// What it marks.
    pub kind: BlipKind,
    /// From the left and from the top, in percent.
    pub place: [f32; 2],
    #[model(skip)]
    velocity: [f32; 2],
}

/// What a [`Blip`] marks.
#[derive(Clone, Copy, Debug, Model)]
pub enum BlipKind {
    /// Something that prowls.
    Hostile,
    /// A lantern adrift.
    Lantern,
}

impl Blip {
    pub(super) fn scatter<const N: usize>(random: &mut Rand32) -> [Self; N] {
        std::array::from_fn(|index| Self {
            kind: if index % 2 == 0 { BlipKind::Hostile } else { BlipKind::Lantern },
            place: [BOUNDS; 2].map(|range| between(random, range)),
            velocity: [VELOCITY; 2].map(|range| between(random, range)),
        })
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for (place, velocity) in self.place.iter_mut().zip(&mut self.velocity) {
            let unbounded = *place + *velocity * seconds;
            *place = unbounded.clamp(BOUNDS.start, BOUNDS.end);
            if *place != unbounded {
                *velocity = -*velocity;
            }
        }
    }
}
