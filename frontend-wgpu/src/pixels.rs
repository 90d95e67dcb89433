//! Rectangles on the pixel grid.

use footlight_draw::{Rect, Shape, Vec2, vec2};

/// What the renderer asks of a rectangle, beyond what a draw list does.
pub trait RectExt: Sized {
    /// Width times height, or 0 if it is empty.
    fn area(self) -> f32;
    /// The pixels that it touches. A rectangle with a NaN in it touches none.
    fn rounded_out(self) -> Self;
    /// The pixels that it covers wholly.
    fn rounded_in(self) -> Self;
    /// Whether every edge lies between two pixels.
    fn is_aligned(&self) -> bool;
    /// Whether all of `other` is inside.
    fn encloses(self, other: Self) -> bool;
    /// Up to four strips that make up all of it but `hole`, which must be inside.
    fn around(self, hole: Self) -> impl Iterator<Item = Self>;
    /// Left, top, right and bottom.
    fn to_array(self) -> [f32; 4];
}

impl RectExt for Rect {
    fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.size().element_product() }
    }

    fn rounded_out(self) -> Self {
        if self.is_empty() { Self::NOTHING } else { Self { min: self.min.floor(), max: self.max.ceil() } }
    }

    fn rounded_in(self) -> Self {
        let inner = Self { min: self.min.ceil(), max: self.max.floor() };
        if inner.is_empty() { Self::NOTHING } else { inner }
    }

    fn is_aligned(&self) -> bool {
        is_whole(self.min) && is_whole(self.max)
    }

    fn encloses(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    fn around(self, hole: Self) -> impl Iterator<Item = Self> {
        let strips = [
            Self { min: self.min, max: vec2(self.max.x, hole.min.y) },
            Self { min: vec2(self.min.x, hole.min.y), max: vec2(hole.min.x, hole.max.y) },
            Self { min: vec2(hole.max.x, hole.min.y), max: vec2(self.max.x, hole.max.y) },
            Self { min: vec2(self.min.x, hole.max.y), max: self.max },
        ];
        strips.into_iter().filter(|strip| !strip.is_empty())
    }

    fn to_array(self) -> [f32; 4] {
        [self.min.x, self.min.y, self.max.x, self.max.y]
    }
}

/// Whether both coordinates are integers.
pub fn is_whole(point: Vec2) -> bool {
    point.as_ivec2().as_vec2() == point
}

/// The shape's rectangle, with each side moved in by `share` of the larger radius beside it.
pub fn inside_corners(shape: &Shape, share: Vec2) -> Rect {
    let [top_left, top_right, bottom_right, bottom_left] = shape.radii.map(|radius| radius.max(Vec2::ZERO) * share);
    Rect {
        min: shape.rect.min + vec2(top_left.x.max(bottom_left.x), top_left.y.max(top_right.y)),
        max: shape.rect.max - vec2(top_right.x.max(bottom_right.x), bottom_left.y.max(bottom_right.y)),
    }
}
