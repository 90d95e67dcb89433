//! Which samples a triangle covers.
//!
//! Edges are found from homogeneous coordinates, so a triangle that reaches behind the camera needs no cutting. Two
//! triangles work out the same numbers for the edge that they share, so no sample falls between them or in both.

use footlight_draw::UVec2;
use glam::{DVec3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, dvec3, vec3};

use crate::raster::Span;

/// Turns clip space into the pixels of a picture of this size, still multiplied by w.
pub fn to_pixels(size: UVec2) -> Mat4 {
    let half = size.as_vec2() / 2.0;
    Mat4::from_translation(half.extend(0.0)) * Mat4::from_scale(vec3(half.x, -half.y, 1.0))
}

/// A triangle in a picture. Each plane gives a value when dotted with `(x, y, 1)`.
pub struct Triangle {
    /// Positive inside, and in proportion to the weight of the opposite corner.
    edges: [DVec3; 3],
    /// Greater is nearer.
    depth: DVec3,
    /// What is nearer than this does not show.
    nearest: f32,
    is_front: bool,
    width: f64,
    pub rows: Span,
}

/// A place on a triangle.
#[derive(Clone, Copy)]
pub struct Weights {
    /// The share of each corner.
    pub corners: Vec3,
    /// Whether the corners run anticlockwise in the picture.
    pub is_front: bool,
}

/// The samples of one row that a triangle covers.
pub struct Stretch {
    pub columns: Span,
    first: f32,
    step: f32,
    nearest: f32,
}

impl Triangle {
    /// The rows that a triangle may touch, which are none if it is out of the picture.
    pub fn rows(corners: [Vec4; 3], size: UVec2) -> Span {
        let size = size.as_vec2();
        let beyond = |it: Vec4| {
            it.xy().cmplt(Vec2::ZERO).bitmask()
                | it.xy().cmpgt(size * it.w).bitmask() << 2
                | u32::from(it.w <= 0.0) << 4
        };
        if beyond(corners[0]) & beyond(corners[1]) & beyond(corners[2]) != 0 {
            return Span::EMPTY;
        }
        if corners.iter().any(|corner| corner.w <= 0.0) {
            return Span { start: 0, end: size.y as i32 };
        }
        let heights = Vec3::from(corners.map(|corner| corner.y / corner.w));
        Span { start: heights.min_element().max(0.0) as i32, end: (heights.max_element() + 1.0).min(size.y) as i32 }
    }

    /// `None` if it has no area or is not finite. The corners are as [`to_pixels`] gives them.
    pub fn new(corners: [Vec4; 3], size: UVec2) -> Option<Self> {
        let [a, b, c] = corners.map(|corner| corner.xyw().as_dvec3());
        let edges = [b.cross(c), c.cross(a), a.cross(b)];
        let volume = edges[0].dot(a);
        let depth = edges.iter().zip(corners).map(|(edge, corner)| edge * f64::from(corner.z)).sum::<DVec3>() / volume;
        depth.is_finite().then(|| Self {
            edges: if volume < 0.0 { edges.map(|edge| -edge) } else { edges },
            depth,
            nearest: 1.0,
            is_front: volume < 0.0,
            width: size.x.into(),
            rows: Self::rows(corners, size),
        })
    }

    /// The same, but shown even where it is nearer than the near plane.
    pub fn unclipped(self) -> Self {
        Self { nearest: f32::INFINITY, ..self }
    }

    /// The pixels of row `y` in which the point `sample` is covered.
    #[inline]
    pub fn stretch(&self, y: i32, sample: Vec2) -> Stretch {
        let (shift, y) = (f64::from(sample.x), f64::from(y) + f64::from(sample.y));
        let (mut start, mut end) = (0.0, self.width);
        for edge in self.edges {
            let at_zero = edge.y * y + edge.z;
            if edge.x > 0.0 {
                start = f64::max(start, -at_zero / edge.x - shift);
            } else if edge.x < 0.0 {
                end = f64::min(end, -at_zero / edge.x - shift);
            } else if at_zero < 0.0 || (at_zero == 0.0 && edge.y < 0.0) {
                end = 0.0;
            }
        }
        let ceil = |value: f64| value as i32 + i32::from(f64::from(value as i32) < value);
        let columns = if start < end { Span { start: ceil(start), end: ceil(end) } } else { Span::EMPTY };
        let first = self.depth.dot(dvec3(f64::from(columns.start) + shift, y, 1.0)) as f32;
        Stretch { columns, first, step: self.depth.x as f32, nearest: self.nearest }
    }

    /// The place that a pixel's centre shows, or one near it if that is outside.
    #[inline]
    pub fn weights(&self, x: i32, y: i32) -> Weights {
        let centre = dvec3(f64::from(x) + 0.5, f64::from(y) + 0.5, 1.0);
        let shares = Vec3::from(self.edges.map(|edge| (edge.dot(centre) as f32).max(f32::MIN_POSITIVE)));
        Weights { corners: shares * shares.element_sum().recip(), is_front: self.is_front }
    }
}

impl Stretch {
    /// The depth `index` columns from its start. Where it is too near to show, that is less than any other.
    #[inline]
    pub fn depth(&self, index: i32) -> f32 {
        let depth = self.first + self.step * index as f32;
        if depth > self.nearest { -1.0 } else { depth }
    }
}
