//! Finding the latest batch that draws within a rectangle.

use footlight_draw::{Rect, UVec2};

const CELL_SIDE: u32 = 64;
/// Past this many marks in one cell, the rest are taken to overlap. That keeps a deep pile of items linear.
const MAX_TESTS: usize = 24;
const NO_MARK: u32 = u32::MAX;

/// The rectangles that batches draw in, listed under each cell of a coarse grid that they touch.
#[derive(Default)]
pub struct Overlaps {
    area: Rect,
    columns: u32,
    /// Each cell's newest mark.
    cells: Vec<u32>,
    marks: Vec<Mark>,
}

struct Mark {
    bounds: Rect,
    batch: u32,
    /// The latest batch of this mark and all the older ones in its cell.
    latest: u32,
    older: u32,
}

impl Overlaps {
    /// Starts again, for rectangles within `area`.
    pub fn reset(&mut self, area: Rect) {
        let size = area.size().as_uvec2() / CELL_SIDE + 1;
        (self.area, self.columns) = (area, size.x);
        self.cells.clear();
        self.cells.resize(size.element_product() as usize, NO_MARK);
        self.marks.clear();
    }

    /// The earliest batch in which something drawn in `bounds` would still be over all that it overlaps.
    pub fn earliest(&self, bounds: Rect) -> usize {
        let mut earliest = 0;
        for cell in self.cells_under(bounds) {
            let (mut next, mut tests) = (self.cells[cell], 0);
            while let Some(mark) = self.marks.get(next as usize).filter(|mark| mark.latest > earliest) {
                if tests == MAX_TESTS {
                    earliest = mark.latest;
                } else if !mark.bounds.intersection(bounds).is_empty() {
                    earliest = earliest.max(mark.batch);
                }
                (next, tests) = (mark.older, tests + 1);
            }
        }
        earliest as usize
    }

    pub fn mark(&mut self, bounds: Rect, batch: usize) {
        // Nothing can be drawn before the first batch anyway.
        let batch @ 1.. = batch as u32 else { return };
        for cell in self.cells_under(bounds) {
            let older = std::mem::replace(&mut self.cells[cell], self.marks.len() as u32);
            let latest = self.marks.get(older as usize).map_or(batch, |older| older.latest.max(batch));
            self.marks.push(Mark { bounds, batch, latest, older });
        }
    }

    fn cells_under(&self, bounds: Rect) -> impl Iterator<Item = usize> + use<> {
        let first = (bounds.min - self.area.min).as_uvec2() / CELL_SIDE;
        let end = (bounds.max - self.area.min).as_uvec2().saturating_sub(UVec2::ONE) / CELL_SIDE + 1;
        let columns = self.columns;
        (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| (row * columns + column) as usize))
    }
}

#[cfg(test)]
mod tests {
    use footlight_draw::vec2;

    use super::*;

    fn pixel(x: u32) -> Rect {
        Rect::new(vec2(x as f32, 0.0), vec2(1.0, 1.0))
    }

    #[test]
    fn neighbours_do_not_overlap_and_no_overlap_is_missed_in_a_crowded_cell() {
        let mut overlaps = Overlaps::default();
        overlaps.reset(Rect::from_size(vec2(200.0, 100.0)));
        overlaps.mark(pixel(0), 5);
        assert_eq!((overlaps.earliest(pixel(0)), overlaps.earliest(pixel(1))), (5, 0));
        (1..60).for_each(|x| overlaps.mark(pixel(x), 2));
        assert_eq!((overlaps.earliest(pixel(0)), overlaps.earliest(pixel(100))), (5, 0));
    }
}
