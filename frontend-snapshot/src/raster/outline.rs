//! How much of each pixel a rounded rectangle covers.

use std::f32::consts::FRAC_1_SQRT_2;

use footlight_draw::{Rect, Shape};
use glam::{Vec2, vec2};

use super::mapping::Quad;
use super::{Area, Mapping, Span};

/// A shape, placed in the viewport.
pub struct Outline {
    shape: Shape,
    mapping: Mapping,
    bounds: Quad,
    /// Rectangles clear of the corners: a wide one, a tall one and one between. Their pixels need no arithmetic.
    cores: [Quad; 3],
}

impl Outline {
    /// The way into a rectangle from each corner, clockwise from the top left.
    pub const INWARDS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

    pub fn new(shape: &Shape, mapping: &Mapping) -> Self {
        let Shape { rect, radii } = *shape;
        let radius = radii.into_iter().fold(Vec2::ZERO, Vec2::max);
        let core = |inset: Vec2| mapping.quad(Rect { min: rect.min + inset, max: rect.max - inset });
        let cores = [radius.with_x(0.0), radius.with_y(0.0), radius * (1.0 - FRAC_1_SQRT_2)].map(core);
        Self { shape: *shape, mapping: mapping.clone(), bounds: mapping.quad(rect), cores }
    }

    /// Pixels outside this area are not touched.
    pub fn area(&self) -> Area {
        self.mapping.area(self.shape.rect)
    }

    /// Pixels of row `y` outside this span are not touched.
    pub fn touched(&self, y: i32) -> Span {
        self.bounds.touched(y)
    }

    /// Pixels of row `y` that are known to be wholly inside.
    pub fn covered(&self, y: i32) -> Span {
        // The shape is convex, so what lies between two cores is inside too.
        self.cores.iter().map(|core| core.covered(y)).fold(Span::EMPTY, Span::hull)
    }

    /// Whether all of `area` is known to be inside.
    pub fn covers(&self, area: Area) -> bool {
        [area.rows.start, area.rows.end - 1].into_iter().all(|y| self.covered(y).contains(area.columns))
    }

    /// The share of a pixel that is inside.
    pub fn coverage(&self, x: i32, y: i32) -> f32 {
        let Some(sample) = self.mapping.sample(x, y) else { return 0.0 };
        let mut coverage = sample.share_of(self.shape.rect);
        for ((corner, radius), inwards) in
            self.shape.rect.corners().into_iter().zip(self.shape.radii).zip(Self::INWARDS)
        {
            let from_center = radius - (sample.point - corner) * inwards;
            if from_center.min_element() > 0.0 && radius.min_element() > 0.0 {
                let on_circle = from_center / radius;
                let distance = on_circle.length();
                coverage = coverage.min(sample.share(1.0 - distance, on_circle * inwards / (radius * distance)));
            }
        }
        coverage
    }
}
