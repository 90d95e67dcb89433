//! The floats of one formatting context, and the room that they leave.

use std::ops::Range;

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::{Clear, Float};

/// All coordinates given and returned are in the content box being laid out.
#[derive(Default)]
pub(super) struct Floats {
    placed: Vec<Placed>,
    /// Where that content box is in the context.
    pub origin: Vec2,
}

struct Placed {
    /// The margin box, in the context.
    rect: Rect,
    side: Float,
    /// The lowest bottom of this float and all before it, which lets a search stop early.
    lowest: f32,
}

impl Floats {
    pub fn count(&self) -> usize {
        self.placed.len()
    }

    /// Whether any float reaches below `y`.
    pub fn reach_below(&self, y: f32) -> bool {
        self.below(y).next().is_some()
    }

    fn below(&self, y: f32) -> impl Iterator<Item = (Rect, Float)> {
        let candidates = self.placed.iter().rev().take_while(move |float| float.lowest - self.origin.y > y);
        candidates.map(|float| (float.rect.translated(-self.origin), float.side)).filter(move |float| float.0.max.y > y)
    }

    /// `y`, or lower if `clear` takes a box below some float.
    pub fn cleared(&self, y: f32, clear: Clear) -> f32 {
        let clears = |side| {
            matches!((clear, side), (Clear::Both, _) | (Clear::Left, Float::Left) | (Clear::Right, Float::Right))
        };
        if clear == Clear::None {
            y
        } else {
            self.below(y).filter(|float| clears(float.1)).fold(y, |y, float| y.max(float.0.max.y))
        }
    }

    /// The first place at or below `y` where `size` fits between the floats in a box `width` wide: its top, and the
    /// free span there. What is too wide goes below them all.
    pub fn find_room(&self, mut y: f32, size: Vec2, width: f32) -> (f32, Range<f32>) {
        loop {
            let (mut span, mut next) = (0.0..width, f32::MAX);
            for (rect, side) in self.below(y).filter(|float| float.0.min.y < y + size.y.max(0.01)) {
                span = if side == Float::Left {
                    rect.max.x.max(span.start)..span.end
                } else {
                    span.start..rect.min.x.min(span.end)
                };
                next = next.min(rect.max.y);
            }
            if span == (0.0..width) || size.x <= span.end - span.start + 0.01 || next == f32::MAX {
                return (y, span);
            }
            y = next;
        }
    }

    /// Where a float with a margin box of `size` would go, at or below `y`.
    pub fn find_place(&self, y: f32, size: Vec2, side: Float, clear: Clear, width: f32) -> Vec2 {
        let below_earlier = self.placed.last().map_or(y, |last| y.max(last.rect.min.y - self.origin.y));
        let (y, span) = self.find_room(self.cleared(below_earlier, clear), size, width);
        vec2(if side == Float::Left { span.start } else { span.end - size.x }, y)
    }

    pub fn add(&mut self, rect: Rect, side: Float) {
        let rect = rect.translated(self.origin);
        let lowest = self.placed.last().map_or(rect.max.y, |last| last.lowest.max(rect.max.y));
        self.placed.push(Placed { rect, side, lowest });
    }
}
