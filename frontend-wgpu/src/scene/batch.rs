//! Sorting items into few draw calls.
//!
//! An item may be drawn early as long as it stays after all that it overlaps, so the texts of many rows can share one
//! call though a fill comes between each two. Any tier can draw the tiers below it, so an item can always join the last
//! call: the number of calls is bounded, and only the cost of a pixel varies.

use footlight_draw::Rect;

use super::canvas::Item;
use super::overlap::Overlaps;
use crate::leaf::Material;
use crate::pixels::RectExt;

/// Once this many batches could take an item, it begins no new one. Those of other textures or shaders do not count.
const BUDGET: usize = 8;
/// What a draw call is worth, in pixels times their tier's cost.
const CALL_COST: f32 = 100_000.0;

/// The items of one draw call.
struct Batch {
    material: Material,
    pixels: f32,
    items: Vec<u32>,
}

impl Batch {
    fn takes(&self, material: &Material) -> bool {
        agree(&self.material.source, &material.source) && agree(&self.material.shader, &material.shader)
    }

    /// The work that is wasted if these pixels join, unless they cannot.
    fn waste(&self, material: &Material, pixels: f32) -> Option<f32> {
        let mine = &self.material;
        let cost = mine.tier.max(material.tier).cost();
        self.takes(material).then(|| pixels * (cost - material.tier.cost()) + self.pixels * (cost - mine.tier.cost()))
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
    overlaps: Overlaps,
}

impl Batcher {
    /// Sorts the items that touch `area` into batches, and shows each to `emit`: its material and its items' indices.
    pub fn sort(&mut self, items: &[Item], area: Rect, mut emit: impl FnMut(Material, &[u32])) {
        self.overlaps.reset(area);
        let mut wasted = 0.0;
        for (Item { run, .. }, index) in items.iter().zip(0..) {
            let bounds = run.bounds.intersection(area);
            if bounds.is_empty() {
                continue;
            }
            let pixels = bounds.area();
            let earliest = self.overlaps.earliest(bounds).max(self.batches.len().saturating_sub(2 * BUDGET));
            let chosen = match self.cheapest(earliest, &run.material, pixels) {
                Some((batch, waste)) if self.should_join(batch, &run.material, wasted + waste) => {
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
            self.overlaps.mark(bounds, chosen);
        }
        for Batch { material, mut items, .. } in self.batches.drain(..) {
            emit(material, &items);
            items.clear();
            self.spare_lists.push(items);
        }
    }

    /// Whether joining is better than a new batch, given the work that would be wasted since the last new one.
    fn should_join(&self, batch: usize, material: &Material, wasted: f32) -> bool {
        // Raising a batch's tier spoils it for the many cheap items that are likely to follow in a busy frame.
        let spoils = material.tier > self.batches[batch].material.tier && self.batches.len() > 1;
        let recent = self.batches.iter().rev().take(2 * BUDGET);
        (wasted < CALL_COST && !spoils) || recent.filter(|batch| batch.takes(material)).count() >= BUDGET
    }

    /// The batch from `earliest` on that would waste least, and how much.
    fn cheapest(&self, earliest: usize, material: &Material, pixels: f32) -> Option<(usize, f32)> {
        let candidates = self.batches.iter().enumerate().skip(earliest);
        let wastes = candidates.filter_map(|(index, batch)| Some((index, batch.waste(material, pixels)?)));
        wastes.min_by(|(_, one), (_, other)| one.total_cmp(other))
    }
}
