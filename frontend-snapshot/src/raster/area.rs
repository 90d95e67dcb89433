//! Runs and rectangles of whole pixels, in viewport coordinates.

use std::ops::Range;

use footlight_draw::Rect;
use glam::{IVec2, Vec2};

/// Consecutive columns or rows. It is empty unless `start < end`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: i32,
    pub end: i32,
}

impl Span {
    /// Farther than any surface reaches, yet near enough that sums of coordinates cannot overflow.
    pub const FAR: i32 = 1 << 24;
    pub const ALL: Self = Self { start: -Self::FAR, end: Self::FAR };
    pub const EMPTY: Self = Self { start: 0, end: 0 };

    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    pub fn len(self) -> usize {
        (self.end - self.start).max(0) as usize
    }

    pub fn iter(self) -> Range<i32> {
        self.start..self.end
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    /// Both, and all between them.
    pub fn hull(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { start: self.start.min(other.start), end: self.end.max(other.end) },
        }
    }

    /// What is left before and after `gap`.
    pub fn without(self, gap: Self) -> [Self; 2] {
        match self.intersection(gap) {
            gap if gap.is_empty() => [self, Self::EMPTY],
            gap => [Self { end: gap.start, ..self }, Self { start: gap.end, ..self }],
        }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub columns: Span,
    pub rows: Span,
}

impl Area {
    pub const EMPTY: Self = Self { columns: Span::EMPTY, rows: Span::EMPTY };

    pub fn new(min: IVec2, max: IVec2) -> Self {
        Self { columns: Span { start: min.x, end: max.x }, rows: Span { start: min.y, end: max.y } }
    }

    /// Every pixel that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        if rect.is_empty() {
            return Self::EMPTY;
        }
        let far = Vec2::splat(Span::FAR as f32);
        Self::new(rect.min.clamp(-far, far).floor().as_ivec2(), rect.max.clamp(-far, far).ceil().as_ivec2())
    }

    pub fn is_empty(self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }

    /// The number of pixels.
    pub fn len(self) -> usize {
        self.columns.len().saturating_mul(self.rows.len())
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { columns: self.columns.intersection(other.columns), rows: self.rows.intersection(other.rows) }
    }

    /// Larger by `margin` on every side, unless it is empty.
    pub fn grown(self, margin: i32) -> Self {
        let grow = |span: Span| Span { start: span.start - margin, end: span.end + margin };
        if self.is_empty() { Self::EMPTY } else { Self { columns: grow(self.columns), rows: grow(self.rows) } }
    }
}
