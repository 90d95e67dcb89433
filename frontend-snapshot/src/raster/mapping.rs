//! From viewport pixels back to a segment's own coordinates.

use footlight_draw::{Rect, Transform};
use glam::{Mat3, Vec2, Vec3, vec2};

use super::{Area, Span};

/// A transform that can be undone.
#[derive(Clone)]
pub struct Mapping {
    transform: Transform,
    inverse: Mat3,
    is_affine: bool,
}

/// A pixel as a segment sees it.
pub struct Sample {
    /// Its centre.
    pub point: Vec2,
    /// The step to the next pixel on the right.
    across: Vec2,
    /// The step to the next pixel below.
    down: Vec2,
}

/// The viewport's view of a rectangle: a convex figure, with whatever is behind the viewer cut off.
pub struct Quad {
    /// A point is inside when its dot product with each is positive.
    sides: [Vec3; 4],
}

impl Mapping {
    /// `None` if the transform flattens everything to a line, or is not finite.
    pub fn new(transform: &Transform) -> Option<Self> {
        let inverse = match transform {
            Transform::Offset(offset) => Mat3::from_translation(-*offset),
            _ => transform.homography().as_dmat3().try_inverse()?.as_mat3(),
        };
        let is_affine = inverse.row(2) == Vec3::Z;
        inverse.is_finite().then(|| Self { transform: transform.clone(), inverse, is_affine })
    }

    /// The whole transform, if it is only a move.
    pub fn offset(&self) -> Option<Vec2> {
        match self.transform {
            Transform::Offset(offset) => Some(offset),
            _ => None,
        }
    }

    /// Pixels outside this area do not touch `rect`.
    pub fn area(&self, rect: Rect) -> Area {
        Area::around(self.transform.viewport_bounds(rect))
    }

    /// The centre of a pixel.
    #[inline]
    pub fn point(&self, x: i32, y: i32) -> Vec2 {
        let source = self.source(x, y);
        if self.is_affine { source.truncate() } else { source.truncate() / source.z }
    }

    /// The centre and extent of a pixel, unless it is beyond the horizon.
    #[inline]
    pub fn sample(&self, x: i32, y: i32) -> Option<Sample> {
        let (point, depth) = (self.point(x, y), self.source(x, y).z);
        let step =
            |axis: Vec3| if self.is_affine { axis.truncate() } else { (axis.truncate() - point * axis.z) / depth };
        (depth > 0.0).then(|| Sample { point, across: step(self.inverse.x_axis), down: step(self.inverse.y_axis) })
    }

    /// Where `rect` goes.
    pub fn quad(&self, rect: Rect) -> Quad {
        if rect.is_empty() {
            return Quad { sides: [Vec3::NEG_Z; 4] };
        }
        let rect = rect.intersection(Rect::EVERYTHING);
        let [x, y, w] = [0, 1, 2].map(|row| self.inverse.row(row));
        Quad { sides: [x - rect.min.x * w, rect.max.x * w - x, y - rect.min.y * w, rect.max.y * w - y] }
    }

    #[inline]
    fn source(&self, x: i32, y: i32) -> Vec3 {
        self.inverse.x_axis * (x as f32 + 0.5) + (self.inverse.y_axis * (y as f32 + 0.5) + self.inverse.z_axis)
    }
}

impl Sample {
    /// The share of the pixel where a function is positive, given its value and gradient at the centre.
    #[inline]
    pub fn share(&self, value: f32, gradient: Vec2) -> f32 {
        let per_pixel = vec2(gradient.dot(self.across), gradient.dot(self.down)).length();
        (value / per_pixel + 0.5).clamp(0.0, 1.0)
    }

    /// The share of the pixel within `rect`, which may be thinner than it.
    #[inline]
    pub fn share_of(&self, rect: Rect) -> f32 {
        let between = |axis: Vec2| {
            self.share((self.point - rect.min).dot(axis), axis) - self.share((self.point - rect.max).dot(axis), axis)
        };
        between(Vec2::X).max(0.0) * between(Vec2::Y).max(0.0)
    }
}

impl Quad {
    /// The pixels of row `y` that may be partly inside.
    pub fn touched(&self, y: i32) -> Span {
        self.span(y, 0.5)
    }

    /// The pixels of row `y` that are wholly inside.
    pub fn covered(&self, y: i32) -> Span {
        self.span(y, -0.5)
    }

    /// The pixels whose centres are inside once every side has moved out by `slack` pixels along both axes.
    fn span(&self, y: i32, slack: f32) -> Span {
        let (mut first, mut last) = (Span::ALL.start as f32, Span::ALL.end as f32);
        for side in self.sides {
            let at_zero = side.x * 0.5 + side.y * (y as f32 + 0.5) + side.z + slack * (side.x.abs() + side.y.abs());
            if side.x > 0.0 {
                first = first.max(-at_zero / side.x);
            } else if side.x < 0.0 {
                last = last.min(-at_zero / side.x);
            } else if at_zero < 0.0 {
                return Span::EMPTY;
            }
        }
        if first > last {
            return Span::EMPTY;
        }
        Span { start: libm::ceilf(first) as i32, end: libm::floorf(last) as i32 + 1 }
    }
}
