//! Pixels in memory.

use std::ops::Range;

use super::{Area, Pixel, Span};

/// The pixels of one area of the viewport.
pub struct Surface {
    area: Area,
    /// Row by row, top first.
    pub pixels: Vec<Pixel>,
}

impl Surface {
    pub fn new(area: Area, color: Pixel) -> Self {
        Self { area, pixels: vec![color; area.len()] }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// The pixel there, or a clear one outside the area.
    pub fn get(&self, x: i32, y: i32) -> Pixel {
        let inside = self.area.columns.iter().contains(&x) && self.area.rows.iter().contains(&y);
        if inside { self.row(Span { start: x, end: x + 1 }, y)[0] } else { Pixel::CLEAR }
    }

    /// A part of row `y`, which must be within the area.
    pub fn row(&self, columns: Span, y: i32) -> &[Pixel] {
        &self.pixels[self.indices(columns, y)]
    }

    /// Like [`Surface::row`].
    pub fn row_mut(&mut self, columns: Span, y: i32) -> &mut [Pixel] {
        let indices = self.indices(columns, y);
        &mut self.pixels[indices]
    }

    /// Changes every pixel, given its column and row.
    pub fn update(&mut self, change: impl Fn(Pixel, i32, i32) -> Pixel) {
        let Area { columns, rows } = self.area;
        for (row, y) in self.pixels.chunks_mut(columns.len().max(1)).zip(rows.iter()) {
            for (pixel, x) in row.iter_mut().zip(columns.iter()) {
                *pixel = change(*pixel, x, y);
            }
        }
    }

    fn indices(&self, columns: Span, y: i32) -> Range<usize> {
        let row = (y - self.area.rows.start) as usize * self.area.columns.len();
        let start = row + (columns.start - self.area.columns.start) as usize;
        start..start + columns.len()
    }
}
