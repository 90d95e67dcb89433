//! Values part of the way from one to another.

use std::sync::Arc;

use footlight_draw::{Color, Vec2};

/// A value that transitions and keyframes can move.
pub(crate) trait Mix: Clone {
    /// The value `t` of the way to `to`. Some easings take `t` beyond 0 to 1. By default there is nothing between.
    fn mix(&self, to: &Self, t: f32) -> Self {
        step(self, to, t)
    }
}

/// Keeps the old value until the end.
pub(crate) fn step<T: Clone>(from: &T, to: &T, t: f32) -> T {
    if t < 1.0 { from } else { to }.clone()
}

impl Mix for f32 {
    fn mix(&self, to: &Self, t: f32) -> Self {
        self + (to - self) * t
    }
}

impl Mix for Vec2 {
    fn mix(&self, to: &Self, t: f32) -> Self {
        self.lerp(*to, t)
    }
}

impl Mix for Color {
    /// Mixes light, with a gamma of 2, so that the colours between two bright ones are not muddy.
    fn mix(&self, to: &Self, t: f32) -> Self {
        let light = |channel: u8| f32::from(channel) * f32::from(channel);
        let channel = |from, to| (light(from).mix(&light(to), t).max(0.0).sqrt() + 0.5) as u8;
        let alpha = f32::from(self.a).mix(&f32::from(to.a), t) + 0.5;
        Self::rgba(channel(self.r, to.r), channel(self.g, to.g), channel(self.b, to.b), alpha as u8)
    }
}

impl<T: Mix> Mix for Option<T> {
    fn mix(&self, to: &Self, t: f32) -> Self {
        match (self, to) {
            (Some(from), Some(to)) => Some(from.mix(to, t)),
            _ => step(self, to, t),
        }
    }
}

impl Mix for bool {}
impl Mix for i32 {}
impl Mix for u16 {}
impl Mix for Arc<str> {}
