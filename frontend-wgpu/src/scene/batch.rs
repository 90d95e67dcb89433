//! Sorting items into few draw calls.
//!
//! An item may be drawn early as long as it stays after all that it overlaps, so the texts of many rows can share one
//! call though a fill comes between each two. Any tier can draw the tiers below it, so an item can always join the last
//! call: the number of calls is bounded, and only the cost of a pixel varies.

use std::ops::Range;

use footlight_draw::{Rect, UVec2};

use super::canvas::Item;
use crate::leaf::Material;
use crate::pixels::RectExt;

/// Past this many batches, a new one is begun only for a different texture or host shader.
const BUDGET: usize = 8;
/// What a draw call is worth, in pixels times [`Tier::cost`](crate::gpu::pipelines::Tier::cost).
const CALL_COST: f32 = 100_000.0;

/// The items of one draw call.
struct Batch {
    material: Material,
    pixels: f32,
    items: Vec<u32>,
}

impl Batch {
    /// The work that is wasted if these pixels join, unless they cannot.
    fn waste(&self, material: &Material, pixels: f32) -> Option<f32> {
        let mine = &self.material;
        let cost = mine.tier.max(material.tier).cost();
        (agree(&mine.source, &material.source) && agree(&mine.shader, &material.shader))
            .then(|| pixels * (cost - material.tier.cost()) + self.pixels * (cost - mine.tier.cost()))
    }

    fn add(&mut self, index: u32, material: &Material, pixels: f32) {
        self.material.tier = self.material.tier.max(material.tier);
        self.material.shader = self.material.shader.or(material.shader);
        if self.material.source.is_none() {
            self.material.source.clone_from(&material.source);
        }
        self.pixels += pixels;
        self.items.push(index);
    }
}

fn agree<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// Holds the memory that batching needs, from frame to frame.
#[derive(Default)]
pub struct Batcher {
    batches: Vec<Batch>,
    spare_lists: Vec<Vec<u32>>,
    grid: Grid,
}

impl Batcher {
    /// Sorts the items that touch `area` into batches, and shows each to `emit`: its material and its items' indices.
    pub fn sort(&mut self, items: &[Item], area: Rect, mut emit: impl FnMut(Material, &[u32])) {
        self.grid.reset(area);
        let mut wasted = 0.0;
        for (Item { run, .. }, index) in items.iter().zip(0..) {
            let bounds = run.bounds.intersection(area);
            if bounds.is_empty() {
                continue;
            }
            let (cells, pixels) = (self.grid.cells(bounds), bounds.area());
            let earliest = self.grid.latest(&cells).max(self.batches.len().saturating_sub(2 * BUDGET));
            let chosen = match self.cheapest(earliest, &run.material, pixels) {
                Some((batch, waste)) if wasted + waste < CALL_COST || self.batches.len() >= BUDGET => {
                    wasted += waste;
                    batch
                }
                _ => {
                    wasted = 0.0;
                    let items = self.spare_lists.pop().unwrap_or_default();
                    self.batches.push(Batch { material: run.material.clone(), pixels: 0.0, items });
                    self.batches.len() - 1
                }
            };
            self.batches[chosen].add(index, &run.material, pixels);
            self.grid.mark(&cells, chosen);
        }
        for Batch { material, mut items, .. } in self.batches.drain(..) {
            emit(material, &items);
            items.clear();
            self.spare_lists.push(items);
        }
    }

    /// The batch from `earliest` on that would waste least, and how much.
    fn cheapest(&self, earliest: usize, material: &Material, pixels: f32) -> Option<(usize, f32)> {
        let candidates = self.batches.iter().enumerate().skip(earliest);
        let wastes = candidates.filter_map(|(index, batch)| Some((index, batch.waste(material, pixels)?)));
        wastes.min_by(|(_, one), (_, other)| one.total_cmp(other))
    }
}

/// For each small square of the surface, the latest batch that draws there.
#[derive(Default)]
struct Grid {
    area: Rect,
    /// A cell's side is two to this power.
    shift: u32,
    columns: usize,
    batches: Vec<u16>,
    /// The latest batch of all, for which `u16::MAX` stands in a cell.
    last: usize,
}

struct Cells {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Grid {
    const MAX_SIDE: u32 = 512;

    fn reset(&mut self, area: Rect) {
        let size = area.size().as_uvec2();
        self.area = area;
        self.shift = size.max_element().div_ceil(Self::MAX_SIDE).max(4).next_power_of_two().ilog2();
        self.last = 0;
        let Cells { columns, rows } = self.cells(area);
        self.columns = columns.end;
        self.batches.clear();
        self.batches.resize(columns.end * rows.end, 0);
    }

    fn cells(&self, bounds: Rect) -> Cells {
        let first = (bounds.min - self.area.min).as_uvec2() >> self.shift;
        let last = (bounds.max - self.area.min).as_uvec2().saturating_sub(UVec2::ONE) >> self.shift;
        Cells { columns: first.x as usize..last.x as usize + 1, rows: first.y as usize..last.y as usize + 1 }
    }

    fn latest(&self, cells: &Cells) -> usize {
        let rows = cells.rows.clone().map(|row| &self.batches[row * self.columns..][cells.columns.clone()]);
        match rows.fold(0, |latest, row| row.iter().copied().fold(latest, u16::max)) {
            u16::MAX => self.last,
            latest => latest.into(),
        }
    }

    fn mark(&mut self, cells: &Cells, batch: usize) {
        self.last = self.last.max(batch);
        for row in cells.rows.clone() {
            self.batches[row * self.columns..][cells.columns.clone()].fill(batch.try_into().unwrap_or(u16::MAX));
        }
    }
}
