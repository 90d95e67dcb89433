//! Gradients. Stops are looked up exactly, not through a table, so a hard stop lands on the right pixel at any size.

use std::f32::consts::TAU;

use footlight_draw::{Gradient, GradientKind, Vec2};

use super::Brush;
use crate::raster::{Pixel, Stencil};

impl Brush<'_> {
    pub(super) fn gradient(&mut self, gradient: &Gradient) {
        let Some(mut ramp) = Ramp::new(gradient) else { return };
        let (mapping, stencil) = (self.mapping, &Stencil::shape(&gradient.shape, self.mapping));
        match gradient.kind {
            GradientKind::Linear { start, end } => {
                let slope = (end - start) / (end - start).length_squared().max(f32::MIN_POSITIVE);
                let offset = |x, y| (mapping.point(x, y) - start).dot(slope);
                self.canvas.paint(stencil, self.opacity, |span, y, colors| {
                    if offset(span.start, y) == offset(span.end - 1, y) {
                        return colors.fill(ramp.color(offset(span.start, y)));
                    }
                    colors.iter_mut().zip(span.iter()).for_each(|(color, x)| *color = ramp.color(offset(x, y)));
                });
            }
            GradientKind::Radial { center, radii } => self.canvas.paint_each(stencil, self.opacity, |x, y| {
                ramp.color(((mapping.point(x, y) - center) / radii).length())
            }),
            GradientKind::Conic { center, angle } => self.canvas.paint_each(stencil, self.opacity, |x, y| {
                let Vec2 { x, y } = mapping.point(x, y) - center;
                ramp.color(fraction((libm::atan2f(x, -y) - angle) / TAU))
            }),
        }
    }
}

fn fraction(value: f32) -> f32 {
    value - libm::floorf(value)
}

/// A gradient's colour as a function of the offset.
struct Ramp {
    /// From before the first stop to after the last.
    stretches: Vec<Stretch>,
    /// The stretch that was used last, which the next pixel most likely needs too.
    current: Stretch,
    /// The start and length of what repeats.
    period: Option<(f32, f32)>,
}

/// The part of a ramp between two stops.
#[derive(Clone, Copy)]
struct Stretch {
    start: f32,
    end: f32,
    /// The growth of the weight of `to`, which ends at 256.
    rate: f32,
    from: Pixel,
    to: Pixel,
}

impl Ramp {
    fn new(gradient: &Gradient) -> Option<Self> {
        let (first, last) = (gradient.stops.first()?, gradient.stops.last()?);
        let stretch =
            |start: f32, end: f32, from: Pixel, to| Stretch { start, end, rate: 256.0 / (end - start), from, to };
        let before = stretch(f32::MIN, first.offset, first.color.into(), first.color.into());
        let after = stretch(last.offset, f32::MAX, last.color.into(), last.color.into());
        let between =
            gradient.stops.array_windows().map(|[a, b]| stretch(a.offset, b.offset, a.color.into(), b.color.into()));
        let length = last.offset - first.offset;
        Some(Self {
            stretches: [before].into_iter().chain(between).chain([after]).collect(),
            current: before,
            period: (gradient.repeating && length > 0.0).then_some((first.offset, length)),
        })
    }

    #[inline]
    fn color(&mut self, offset: f32) -> Pixel {
        let offset = self.period.map_or(offset, |(start, length)| start + fraction((offset - start) / length) * length);
        if !(self.current.start..self.current.end).contains(&offset) {
            let index = self.stretches.partition_point(|stretch| stretch.end <= offset);
            self.current = self.stretches[index.min(self.stretches.len() - 1)];
        }
        let Stretch { start, rate, from, to, .. } = self.current;
        from.mixed(to, ((offset - start) * rate + 0.5) as u32)
    }
}
