//! Box shadows, worked out at each point with no picture to blur.
//!
//! A blurred rectangle is the product of two blurred intervals. A rounded one is that, less a staircase of thin
//! rectangles in each corner, whose steps are too small to survive the blur.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use footlight_draw::{Rect, Shadow, Shape, Vec2};

use super::Brush;
use crate::raster::{Outline, Pixel, Stencil};

/// A blur this small does no more than anti-aliasing does.
const LEAST_SIGMA: f32 = 0.25;
/// How far a blur reaches, in standard deviations.
const REACH: f32 = 3.0;
/// The most steps in one corner's staircase.
const MAX_STEPS: f32 = 1024.0;

impl Brush<'_> {
    pub(super) fn shadow(&mut self, shadow: &Shadow) {
        let (mapping, color) = (self.mapping, Pixel::from(shadow.color));
        let stencil = if shadow.inset {
            Stencil::shape(&shadow.caster, mapping)
        } else {
            Stencil::around(shadow.shape.rect.grown(REACH * shadow.sigma.max(0.0)), mapping)
                .without(&shadow.caster, mapping)
        };
        let shade = |inside: f32| color.faded(if shadow.inset { 1.0 - inside } else { inside });
        if shadow.sigma >= LEAST_SIGMA {
            let blurred = Blurred::new(&shadow.shape, shadow.sigma);
            self.canvas.paint_each(&stencil, self.opacity, |x, y| shade(blurred.at(mapping.point(x, y))));
        } else {
            let outline = Outline::new(&shadow.shape, mapping);
            self.canvas.paint_each(&stencil, self.opacity, |x, y| shade(outline.coverage(x, y)));
        }
    }
}

/// A blurred shape. Its lengths are in standard deviations.
struct Blurred {
    /// One over the standard deviation.
    scale: f32,
    rect: Rect,
    corners: Vec<Corner>,
}

/// What rounding takes from one corner, in coordinates that run inwards from it.
struct Corner {
    origin: Vec2,
    inwards: Vec2,
    radius: Vec2,
    /// Rectangles that start at `x = 0`, in order of `y`.
    steps: Vec<Rect>,
}

impl Blurred {
    fn new(shape: &Shape, sigma: f32) -> Self {
        let scale = sigma.recip();
        let rect = Rect { min: shape.rect.min * scale, max: shape.rect.max * scale };
        let corners = (0..4).filter(|&corner| shape.radii[corner].min_element() > 0.0);
        let corners = corners.map(|i| Corner::new(rect.corners()[i], Outline::INWARDS[i], shape.radii[i] * scale));
        Self { scale, rect, corners: corners.collect() }
    }

    /// The share of the blur around `point` that is inside the shape.
    fn at(&self, point: Vec2) -> f32 {
        let point = point * self.scale;
        blurred_rect(self.rect, point) - self.corners.iter().map(|corner| corner.at(point)).sum::<f32>()
    }
}

impl Corner {
    fn new(origin: Vec2, inwards: Vec2, radius: Vec2) -> Self {
        let count = (radius.max_element() * 2.5).clamp(6.0, MAX_STEPS) as u32;
        let on_arc = |step: f32| {
            let (sine, cosine) = libm::sincosf(FRAC_PI_2 * step / count as f32);
            radius * (1.0 - Vec2::new(sine, cosine))
        };
        let step = |index: u32| {
            let [from, middle, to] = [0.0, 0.5, 1.0].map(|part| on_arc(index as f32 + part));
            // Simpson's rule makes the step as large as the curved sliver that it stands for.
            let width = (from.x + 4.0 * middle.x + to.x) / 6.0;
            Rect { min: from.with_x(0.0), max: to.with_x(width) }
        };
        Self { origin, inwards, radius, steps: (0..count).map(step).collect() }
    }

    fn at(&self, point: Vec2) -> f32 {
        let point = (point - self.origin) * self.inwards;
        if (point - self.radius).max_element() > REACH {
            return 0.0;
        }
        let first = self.steps.partition_point(|step| step.max.y < point.y - REACH);
        let is_near = |step: &&Rect| step.min.y < point.y + REACH && step.max.x > point.x - REACH;
        self.steps[first..].iter().take_while(is_near).map(|step| blurred_rect(*step, point)).sum()
    }
}

#[inline]
fn blurred_rect(rect: Rect, point: Vec2) -> f32 {
    let (low, high) = (point - rect.min, point - rect.max);
    let [left, top, right, bottom] = [low.x, low.y, high.x, high.y].map(normal_cdf);
    (left - right).max(0.0) * (top - bottom).max(0.0)
}

/// The standard normal distribution function, to within 0.0003, by formula 7.1.27 of Abramowitz and Stegun.
#[inline]
fn normal_cdf(z: f32) -> f32 {
    let x = z.abs() * FRAC_1_SQRT_2;
    let base = 1.0 + x * (0.278_393 + x * (0.230_389 + x * (0.000_972 + x * 0.078_108)));
    let square = base * base;
    0.5 + (0.5 - 0.5 / (square * square)).copysign(z)
}
