//! Progress bars and gauges.

use std::f32::consts::{FRAC_PI_2, TAU};

use footlight_draw::{Color, Gradient, GradientKind, Rect, Stop, Vec2};
use footlight_model::Value;
use footlight_style::Names;

use super::Correction;
use crate::names;
use crate::tree::{Axis, Dirty, Element, NodeId, Tree};

/// A progress bar, as its attributes describe it.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// How full it is, from 0 to 1.
    share: f32,
    growth: Growth,
}

#[derive(Clone, Copy)]
enum Growth {
    Straight {
        axis: Axis,
        is_backwards: bool,
    },
    /// `start` is in quarter turns clockwise from the top.
    Round {
        start: f32,
        is_clockwise: bool,
    },
}

impl Progress {
    pub fn of(element: &Element) -> Self {
        let word = |name| element.attribute(name).unwrap_or_default().to_ascii_lowercase();
        let max = element.number(names::MAX).filter(|max| *max > 0.0).unwrap_or(1.0);
        let growth = match word(names::DIRECTION).as_str() {
            way @ ("clockwise" | "counter-clockwise") => {
                let edge = word(names::START_EDGE);
                let start = ["top", "right", "bottom", "left"].iter().position(|known| *known == edge).unwrap_or(0);
                Growth::Round { start: start as f32, is_clockwise: way == "clockwise" }
            }
            way @ ("top" | "bottom") => Growth::Straight { axis: Axis::Y, is_backwards: way == "top" },
            way => Growth::Straight { axis: Axis::X, is_backwards: way == "left" },
        };
        Self { share: (element.number(names::VALUE).unwrap_or(0.0) / max).clamp(0.0, 1.0), growth }
    }

    pub fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        if let Some(bound) = bound {
            tree.set_value(id, &bound.to_string(), table);
        }
        tree.require_part(id, names::FILL);
        tree.mark(id, Dirty::PLACE);
        None
    }

    /// The part of `whole` that a straight bar has filled. A gauge takes all of it, and has a [`Self::mask`].
    pub fn filled(self, whole: Rect) -> Rect {
        let Growth::Straight { axis, is_backwards } = self.growth else { return whole };
        let empty = whole.size() * axis.vector(1.0 - self.share, 0.0);
        if is_backwards { Rect { min: whole.min + empty, ..whole } } else { Rect { max: whole.max - empty, ..whole } }
    }

    /// What is opaque over the sector of `area` that a gauge has filled, unless that is all of it.
    pub fn mask(self, area: Rect) -> Option<Gradient> {
        let Growth::Round { start, is_clockwise } = self.growth else { return None };
        let (start, sweep) = (start * FRAC_PI_2, self.share * TAU);
        // The sweep is even around a circle, which is then stretched to the area.
        let end = if is_clockwise { start + sweep } else { start - sweep };
        let towards = Vec2::new(libm::sinf(end), libm::cosf(end)) * area.size();
        let offset = ((libm::atan2f(towards.x, towards.y) - start) / TAU).rem_euclid(1.0);
        let colors = if is_clockwise { [Color::WHITE, Color::TRANSPARENT] } else { [Color::TRANSPARENT, Color::WHITE] };
        (self.share < 1.0).then(|| Gradient {
            shape: area.into(),
            kind: GradientKind::Conic { center: area.center(), angle: start },
            stops: colors.map(|color| Stop { offset, color }).into(),
            repeating: false,
        })
    }

    pub fn is_empty(self) -> bool {
        self.share < 1e-5
    }
}
