//! Gradients, as written and as fitted to a box.

use std::f32::consts::{FRAC_PI_2, PI, SQRT_2, TAU};

use cssparser::Parser;
use footlight_draw::{Color, Gradient, GradientKind, Shape, Stop, Vec2, vec2};

use super::color::color;
use super::length::{length, position};
use super::scalar::{angle, either};
use super::{Extent, Length};
use crate::mix::{Mix, step};
use crate::scope::{Parsed, Scope, eat, eat_comma, invalid};

const MAX_STOPS: usize = 256;

/// A gradient for a box of any size.
#[derive(Clone, Debug, PartialEq)]
pub struct GradientStyle {
    geometry: Geometry,
    /// A place is `auto` where the stop is spread evenly between its neighbours.
    stops: Vec<(Color, Length)>,
    repeating: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Geometry {
    Angle(f32),
    /// Towards the corner in this direction.
    Corner(Vec2),
    Radial {
        size: RadialSize,
        center: [Length; 2],
    },
    Conic {
        angle: f32,
        center: [Length; 2],
    },
}

#[derive(Clone, Debug, PartialEq)]
enum RadialSize {
    Touching { extent: Extent, is_circle: bool },
    Radii([Length; 2]),
}

impl GradientStyle {
    /// The arguments of the gradient function called `name`, which is in lower case.
    pub(crate) fn parse(name: &str, input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let plain = name.strip_prefix("repeating-").unwrap_or(name);
        let geometry = match plain {
            "horizontal-gradient" => return Self::straight(FRAC_PI_2, input, scope),
            "vertical-gradient" => return Self::straight(PI, input, scope),
            "gradient" => {
                let is_horizontal = either("horizontal", "vertical")(input, scope)?;
                return Self::straight(if is_horizontal { FRAC_PI_2 } else { PI }, input, scope);
            }
            "linear-gradient" => linear(input, scope)?,
            "radial-gradient" => radial(input, scope),
            "conic-gradient" => {
                let angle = if eat(input, "from") { angle(input, scope)? } else { 0.0 };
                Geometry::Conic { angle, center: center(input, scope) }
            }
            _ => return invalid(),
        };
        eat_comma(input);
        let place = |input: &mut Parser, scope: &Scope| match scope.optional(input, length) {
            Some(length) => Ok(length),
            None => Ok(Length::Fraction(angle(input, scope)? / TAU)),
        };
        let mut stops = Vec::new();
        input.parse_comma_separated(|input| {
            let color = color(input, scope)?;
            stops.push((color, scope.optional(input, place).unwrap_or(Length::Auto)));
            stops.extend(scope.optional(input, place).map(|second| (color, second)));
            if stops.len() > MAX_STOPS { invalid() } else { Ok(()) }
        })?;
        Ok(Self { geometry, stops, repeating: plain != name })
    }

    fn straight(angle: f32, input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let start = color(input, scope)?;
        eat_comma(input);
        let stops = vec![(start, Length::Auto), (color(input, scope)?, Length::Auto)];
        Ok(Self { geometry: Geometry::Angle(angle), stops, repeating: false })
    }

    /// The gradient that fills `shape`.
    pub fn fit(&self, shape: Shape) -> Gradient {
        let size = shape.rect.size();
        let point = |[x, y]: &[Length; 2]| vec2(x.resolve(size.x), y.resolve(size.y));
        let line = |direction: Vec2| {
            let length = (direction * size).abs().element_sum().max(1e-3);
            let (middle, half) = (shape.rect.center(), direction * length / 2.0);
            (GradientKind::Linear { start: middle - half, end: middle + half }, length)
        };
        let (kind, length) = match &self.geometry {
            Geometry::Angle(angle) => line(Vec2::from_angle(angle - FRAC_PI_2)),
            Geometry::Corner(corner) => line((vec2(size.y, size.x) * *corner).normalize_or(Vec2::Y)),
            Geometry::Conic { angle, center } => {
                (GradientKind::Conic { center: shape.rect.min + point(center), angle: *angle }, 1.0)
            }
            Geometry::Radial { size: radial, center } => {
                let center = point(center);
                let radii = match radial {
                    RadialSize::Radii(radii) => point(radii),
                    RadialSize::Touching { extent, is_circle } => touching(*extent, *is_circle, center, size),
                };
                let radii = radii.max(Vec2::splat(1e-3));
                (GradientKind::Radial { center: shape.rect.min + center, radii }, radii.x)
            }
        };
        Gradient { shape, kind, stops: self.placed_stops(length), repeating: self.repeating }
    }

    fn placed_stops(&self, length: f32) -> Box<[Stop]> {
        let mut stops: Box<[_]> = self.stops.iter().map(|&(color, _)| Stop { offset: 0.0, color }).collect();
        let mut previous = 0;
        for (index, (_, place)) in self.stops.iter().enumerate() {
            let offset = match place.definite(Some(length)) {
                Some(pixels) => pixels / length,
                None if index == 0 => 0.0,
                None if index + 1 == stops.len() => 1.0,
                None => continue,
            };
            let start = if index == 0 { offset } else { stops[previous].offset };
            for between in previous..=index {
                let share = (between - previous) as f32 / (index - previous).max(1) as f32;
                stops[between].offset = start.mix(&offset.max(start), share);
            }
            previous = index;
        }
        stops
    }
}

fn linear(input: &mut Parser, scope: &Scope) -> Parsed<Geometry> {
    if !eat(input, "to") {
        return Ok(Geometry::Angle(scope.optional(input, angle).unwrap_or(PI)));
    }
    let sides = [("left", Vec2::NEG_X), ("right", Vec2::X), ("top", Vec2::NEG_Y), ("bottom", Vec2::Y)];
    let mut side = || sides.into_iter().find(|(name, _)| eat(input, name)).map(|(_, direction)| direction);
    match (side(), side()) {
        (Some(first), Some(second)) if first.dot(second) == 0.0 => Ok(Geometry::Corner(first + second)),
        (Some(only), None) => Ok(Geometry::Angle((only.to_angle() + FRAC_PI_2).rem_euclid(TAU))),
        _ => invalid(),
    }
}

fn radial(input: &mut Parser, scope: &Scope) -> Geometry {
    let (mut is_circle, mut extent, mut x, mut y) = (None, None, None, None);
    while scope.fill(&mut is_circle, input, either("circle", "ellipse"))
        || scope.fill(&mut extent, input, Extent::parse)
        || scope.fill(&mut x, input, length)
        || scope.fill(&mut y, input, length)
    {}
    let size = match x {
        Some(x) => RadialSize::Radii([x.clone(), y.unwrap_or(x)]),
        None => RadialSize::Touching {
            extent: extent.unwrap_or(Extent::FarthestCorner),
            is_circle: is_circle == Some(true),
        },
    };
    Geometry::Radial { size, center: center(input, scope) }
}

fn center(input: &mut Parser, scope: &Scope) -> [Length; 2] {
    if eat(input, "at") { position(input, scope) } else { [Length::Fraction(0.5), Length::Fraction(0.5)] }
}

fn touching(extent: Extent, is_circle: bool, center: Vec2, size: Vec2) -> Vec2 {
    let (to_start, to_end) = (center.abs(), (size - center).abs());
    let (near, far) = (to_start.min(to_end), to_start.max(to_end));
    match (extent, is_circle) {
        (Extent::ClosestSide, true) => Vec2::splat(near.min_element()),
        (Extent::FarthestSide, true) => Vec2::splat(far.max_element()),
        (Extent::ClosestCorner, true) => Vec2::splat(near.length()),
        (Extent::FarthestCorner, true) => Vec2::splat(far.length()),
        (Extent::ClosestSide, false) => near,
        (Extent::FarthestSide, false) => far,
        (Extent::ClosestCorner, false) => near * SQRT_2,
        (Extent::FarthestCorner, false) => far * SQRT_2,
    }
}

impl Mix for [Length; 2] {
    fn mix(&self, to: &Self, t: f32) -> Self {
        [self[0].mix(&to[0], t), self[1].mix(&to[1], t)]
    }
}

impl Mix for GradientStyle {
    fn mix(&self, to: &Self, t: f32) -> Self {
        if self.stops.len() != to.stops.len() {
            return step(self, to, t);
        }
        let geometry = match (&self.geometry, &to.geometry) {
            (Geometry::Angle(from), Geometry::Angle(to)) => Geometry::Angle(from.mix(to, t)),
            (Geometry::Conic { angle, center }, Geometry::Conic { angle: to_angle, center: to_center }) => {
                Geometry::Conic { angle: angle.mix(to_angle, t), center: center.mix(to_center, t) }
            }
            (Geometry::Radial { size, center }, Geometry::Radial { size: to_size, center: to_center }) => {
                let size = match (size, to_size) {
                    (RadialSize::Radii(from), RadialSize::Radii(to)) => RadialSize::Radii(from.mix(to, t)),
                    _ => step(size, to_size, t),
                };
                Geometry::Radial { size, center: center.mix(to_center, t) }
            }
            (from, to) => step(from, to, t),
        };
        let stops = self.stops.iter().zip(&to.stops).map(|(from, to)| (from.0.mix(&to.0, t), from.1.mix(&to.1, t)));
        Self { geometry, stops: stops.collect(), repeating: step(&self.repeating, &to.repeating, t) }
    }
}
