//! Cutting large shapes into parts, so that most of their pixels need a cheap shader or none.

use footlight_draw::{Edges, Rect, Shape, Vec2, vec2};

use crate::pixels::{RectExt, inside_corners};

/// Fewer pixels than this are not worth the quads that it takes to treat them apart.
pub const LARGE_AREA: f32 = 1024.0;

/// A large rectangle of whole pixels that lies more than `margin` inside `shape`, and clear of its soft edge.
pub fn interior(shape: &Shape, margin: f32) -> Option<Rect> {
    // An ellipse passes its corner's diagonal at 1 - 1/√2 of each radius.
    let interior = inside_corners(shape, Vec2::splat(0.3)).grown(-margin - 1.0).rounded_in();
    (interior.area() > LARGE_AREA).then_some(interior)
}

/// A box on the pixel grid, cut three by three so that only the corner cells hold curves or mitres.
pub struct Slices {
    xs: [f32; 4],
    ys: [f32; 4],
}

impl Slices {
    /// `None` if the box or its border is off the grid, or is nearly all corners.
    pub fn new(shape: &Shape, border: Edges) -> Option<Self> {
        let outer = shape.rect;
        let padding = Rect { min: outer.min + border.start(), max: outer.max - border.end() };
        if !outer.is_aligned() || !padding.is_aligned() || padding.is_empty() || !outer.encloses(padding) {
            return None;
        }
        let straight = inside_corners(shape, Vec2::ONE);
        let min = straight.min.max(padding.min).ceil().min(outer.max);
        let max = straight.max.min(padding.max).floor().max(min);
        let corners = (outer.size() - (max - min)).element_product();
        (outer.area() - corners > LARGE_AREA).then_some(Self {
            xs: [outer.min.x, min.x, max.x, outer.max.x],
            ys: [outer.min.y, min.y, max.y, outer.max.y],
        })
    }

    /// The corner cells, clockwise from the top left.
    pub fn corners(&self) -> [Rect; 4] {
        [(0, 0), (2, 0), (2, 2), (0, 2)].map(|(column, row)| self.cell(column, row))
    }

    /// The cells between the corners, clockwise from the top.
    pub fn sides(&self) -> [Rect; 4] {
        [(1, 0), (2, 1), (1, 2), (0, 1)].map(|(column, row)| self.cell(column, row))
    }

    /// All but the corners.
    pub fn cross(&self) -> [Rect; 3] {
        let [top, right, bottom, left] = self.sides();
        [Rect { min: top.min, max: bottom.max }, left, right]
    }

    fn cell(&self, column: usize, row: usize) -> Rect {
        Rect { min: vec2(self.xs[column], self.ys[row]), max: vec2(self.xs[column + 1], self.ys[row + 1]) }
    }
}

/// The rectangle that each side of a square border covers, corners included, clockwise from the top.
pub fn bars(outer: Rect, widths: Edges) -> [Rect; 4] {
    let Rect { min, max } = outer;
    [
        Rect { min, max: vec2(max.x, min.y + widths.top) },
        Rect { min: vec2(max.x - widths.right, min.y), max },
        Rect { min: vec2(min.x, max.y - widths.bottom), max },
        Rect { min, max: vec2(min.x + widths.left, max.y) },
    ]
}
