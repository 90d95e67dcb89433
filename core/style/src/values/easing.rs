//! Curves from time to progress.

use std::f32::consts::{FRAC_PI_2, PI};

use cssparser::{Parser, Token, match_ignore_ascii_case};

use super::scalar::number;
use crate::scope::{Parsed, Scope, eat, eat_comma, invalid};

/// An RCSS tween or a CSS timing function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easing(Curve);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Curve {
    In(Tween),
    Out(Tween),
    InOut(Tween),
    Bezier([f32; 4]),
    Steps { count: u16, jumps_at_start: bool, jumps_at_end: bool },
}

/// The shape of a curve that starts slowly.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tween {
    Power(u8),
    Back,
    Bounce,
    Circular,
    Elastic,
    Exponential,
    Sine,
}

impl Easing {
    /// Progress is time.
    pub const LINEAR: Self = Self(Curve::In(Tween::Power(1)));

    /// The progress at `t`, which runs from 0 to 1.
    pub fn at(self, t: f32) -> f32 {
        match self.0 {
            Curve::Steps { count, jumps_at_start, jumps_at_end } => {
                let jumps = f32::from(count) - 1.0 + f32::from(jumps_at_start) + f32::from(jumps_at_end);
                (((t * f32::from(count)).floor() + f32::from(jumps_at_start)) / jumps.max(1.0)).min(1.0)
            }
            _ if t <= 0.0 || t >= 1.0 => t.clamp(0.0, 1.0),
            Curve::In(tween) => tween.at(t),
            Curve::Out(tween) => 1.0 - tween.at(1.0 - t),
            Curve::InOut(tween) if t < 0.5 => tween.at(2.0 * t) / 2.0,
            Curve::InOut(tween) => 1.0 - tween.at(2.0 - 2.0 * t) / 2.0,
            Curve::Bezier(points) => bezier(points, t),
        }
    }

    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        Ok(Self(match input.next()?.clone() {
            Token::Ident(name) => named(&name.to_ascii_lowercase()).map_or_else(invalid, Ok)?,
            Token::Function(name) if name.eq_ignore_ascii_case("steps") => input.parse_nested_block(steps)?,
            Token::Function(name) if name.eq_ignore_ascii_case("cubic-bezier") => {
                let points =
                    input.parse_nested_block(|input| input.parse_comma_separated(|input| number(input, scope)))?;
                match points[..] {
                    [x1 @ 0.0..=1.0, y1, x2 @ 0.0..=1.0, y2] => Curve::Bezier([x1, y1, x2, y2]),
                    _ => return invalid(),
                }
            }
            _ => return invalid(),
        }))
    }
}

fn named(name: &str) -> Option<Curve> {
    let (tween, ends) = name.split_once('-').unwrap_or((name, ""));
    let tween = match (tween, ends) {
        ("linear", "") => return Some(Easing::LINEAR.0),
        ("ease", "") => return Some(Curve::Bezier([0.25, 0.1, 0.25, 1.0])),
        ("ease", "in") => return Some(Curve::Bezier([0.42, 0.0, 1.0, 1.0])),
        ("ease", "out") => return Some(Curve::Bezier([0.0, 0.0, 0.58, 1.0])),
        ("ease", "in-out") => return Some(Curve::Bezier([0.42, 0.0, 0.58, 1.0])),
        ("step", "start" | "end") => {
            return Some(Curve::Steps { count: 1, jumps_at_start: ends == "start", jumps_at_end: ends == "end" });
        }
        ("linear", _) => Tween::Power(1),
        ("quadratic", _) => Tween::Power(2),
        ("cubic", _) => Tween::Power(3),
        ("quartic", _) => Tween::Power(4),
        ("quintic", _) => Tween::Power(5),
        ("back", _) => Tween::Back,
        ("bounce", _) => Tween::Bounce,
        ("circular", _) => Tween::Circular,
        ("elastic", _) => Tween::Elastic,
        ("exponential", _) => Tween::Exponential,
        ("sine", _) => Tween::Sine,
        _ => return None,
    };
    match ends {
        "in" => Some(Curve::In(tween)),
        "out" => Some(Curve::Out(tween)),
        "in-out" => Some(Curve::InOut(tween)),
        _ => None,
    }
}

fn steps(input: &mut Parser) -> Parsed<Curve> {
    let Ok(count @ 1..) = u16::try_from(input.expect_integer()?) else { return invalid() };
    let (jumps_at_start, jumps_at_end) = if !eat_comma(input) || eat(input, "end") {
        (false, true)
    } else {
        match_ignore_ascii_case! { input.expect_ident()?,
            "start" | "jump-start" => (true, false),
            "jump-end" => (false, true),
            "jump-both" => (true, true),
            "jump-none" => (false, false),
            _ => return invalid(),
        }
    };
    Ok(Curve::Steps { count, jumps_at_start, jumps_at_end })
}

impl Tween {
    fn at(self, t: f32) -> f32 {
        match self {
            Self::Power(power) => (1..power).fold(t, |product, _| product * t),
            Self::Back => t * t * (2.70158 * t - 1.70158),
            Self::Bounce => {
                // Four parabolas, each a quarter the height of the one before, counted from the end.
                let x = (1.0 - t) * 2.75;
                let arcs = [(1.0, 0.0, 1.0), (2.0, 1.5, 0.25), (2.5, 2.25, 0.0625)];
                let (_, middle, height) = arcs.into_iter().find(|arc| x < arc.0).unwrap_or((2.75, 2.625, 0.015_625));
                height - (x - middle) * (x - middle)
            }
            Self::Circular => 1.0 - (1.0 - t * t).sqrt(),
            Self::Elastic => -libm::expf(7.24 * (t - 1.0)) * libm::sinf((t - 1.1) * 5.0 * PI),
            Self::Exponential => libm::expf(7.24 * (t - 1.0)),
            Self::Sine => 1.0 - libm::cosf(t * FRAC_PI_2),
        }
    }
}

/// Finds by bisection where the curve's x is `t`, and gives its y there.
fn bezier([x1, y1, x2, y2]: [f32; 4], t: f32) -> f32 {
    let along = |a: f32, b: f32, s: f32| 3.0 * s * (1.0 - s) * (a * (1.0 - s) + b * s) + s * s * s;
    let (mut s, mut stride) = (0.5, 0.25);
    for _ in 0..16 {
        s += if along(x1, x2, s) < t { stride } else { -stride };
        stride /= 2.0;
    }
    along(y1, y2, s)
}
