//! Rectangles, with and without rounded corners.

use std::ops::Add;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// Covers nothing, and leaves any rectangle as it is in a union.
    pub const NOTHING: Self = Self { min: Vec2::splat(f32::MAX), max: Vec2::splat(f32::MIN) };
    /// Covers any viewport, and stays finite when moved or scaled.
    pub const EVERYTHING: Self = Self { min: Vec2::splat(-1e12), max: Vec2::splat(1e12) };

    /// The rectangle with this top left corner and size.
    #[inline]
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// The rectangle of this size at the origin.
    #[inline]
    pub fn from_size(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Whether it has no area.
    #[inline]
    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    /// The smallest rectangle around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The area that both cover, or [`Rect::NOTHING`].
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let both = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        if both.is_empty() { Self::NOTHING } else { both }
    }

    /// The same rectangle, moved.
    #[inline]
    pub fn translated(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Larger by `amount` on every side.
    #[inline]
    pub fn grown(self, amount: f32) -> Self {
        Self { min: self.min - amount, max: self.max + amount }
    }

    /// Smaller by `edges`, but never inside out.
    #[inline]
    pub fn inset(self, edges: Edges) -> Self {
        let min = self.min + edges.start();
        Self { min, max: (self.max - edges.end()).max(min) }
    }
}

/// One value for each side of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the sides explain themselves")]
pub struct Edges<T = f32> {
    pub top: T,
    pub right: T,
    pub bottom: T,
    pub left: T,
}

impl<T> Edges<T> {
    /// The same value on every side.
    pub fn all(value: T) -> Self
    where
        T: Clone,
    {
        Self { top: value.clone(), right: value.clone(), bottom: value.clone(), left: value }
    }

    /// Converts each side.
    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Edges<U> {
        Edges {
            top: convert(&self.top),
            right: convert(&self.right),
            bottom: convert(&self.bottom),
            left: convert(&self.left),
        }
    }

    /// The sides, clockwise from the top.
    pub fn sides(&self) -> [&T; 4] {
        [&self.top, &self.right, &self.bottom, &self.left]
    }
}

impl Edges {
    /// Left and top.
    #[inline]
    pub fn start(self) -> Vec2 {
        vec2(self.left, self.top)
    }

    /// Right and bottom.
    #[inline]
    pub fn end(self) -> Vec2 {
        vec2(self.right, self.bottom)
    }

    /// The width and height that the sides take together.
    #[inline]
    pub fn sum(self) -> Vec2 {
        self.start() + self.end()
    }
}

impl Add for Edges {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            top: self.top + other.top,
            right: self.right + other.right,
            bottom: self.bottom + other.bottom,
            left: self.left + other.left,
        }
    }
}

/// A rectangle with elliptical corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// The outer bounds.
    pub rect: Rect,
    /// Each corner's horizontal and vertical radius, clockwise from the top left. Neighbours do not overlap, and a
    /// corner with either radius zero is square.
    pub radii: [Vec2; 4],
}

impl Shape {
    /// Rounds the corners of `rect`, shrinking all radii alike if some would overlap.
    pub fn rounded(rect: Rect, radii: [f32; 4]) -> Self {
        Self::fitted(rect, radii.map(Vec2::splat))
    }

    /// Whether every corner is square.
    pub fn is_rect(&self) -> bool {
        self.radii.iter().all(|radius| radius.min_element() <= 0.0)
    }

    /// The shape inside a border with these widths.
    pub fn inset(&self, edges: Edges) -> Self {
        let cuts = [edges.start(), vec2(edges.right, edges.top), edges.end(), vec2(edges.left, edges.bottom)];
        let radius = |corner: usize| match self.radii[corner] {
            Vec2::ZERO => Vec2::ZERO,
            radius => (radius - cuts[corner]).max(Vec2::ZERO),
        };
        Self::fitted(self.rect.inset(edges), std::array::from_fn(radius))
    }

    fn fitted(rect: Rect, radii: [Vec2; 4]) -> Self {
        let [top_left, top_right, bottom_right, bottom_left] = radii;
        let wanted = vec2(
            (top_left.x + top_right.x).max(bottom_left.x + bottom_right.x),
            (top_left.y + bottom_left.y).max(top_right.y + bottom_right.y),
        );
        let scale = (rect.size() / wanted.max(Vec2::splat(f32::EPSILON))).min_element().clamp(0.0, 1.0);
        Self { rect, radii: radii.map(|radius| radius * scale) }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self { rect, radii: [Vec2::ZERO; 4] }
    }
}
