//! A draw list with no segments or ids, to compare, hash and snapshot.

mod text;

use std::mem;

use glam::UVec2;

use crate::{Backdrop, Context, DrawList, Filter, Layer, Primitive, Rect, Segment, Shape, Shared, Transform, Visitor};

/// What a draw list shows, in paint order.
///
/// It is the same however primitives are grouped into segments and whatever is shared. Primitives keep their own
/// coordinates, so moving one is not the same as moving its segment. It displays as one line for each entry, with
/// every number exact and a hash in place of each bitmap, glyph run and 3D view.
#[derive(Clone, Debug, PartialEq)]
pub struct Flat {
    /// The viewport.
    pub size: UVec2,
    /// Each primitive that may be visible, after the clips and layers that it is in.
    pub entries: Vec<Entry>,
}

/// A primitive, or the start of a clip or layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The number of clips and layers that it is in. Each lasts until the next entry that is no deeper than itself.
    pub depth: usize,
    /// From its coordinates to the viewport's.
    pub transform: Transform,
    /// What it is.
    pub item: Item,
}

/// What an [`Entry`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A primitive and its opacity.
    Primitive(Primitive, f32),
    /// A clip.
    Clip(Shape),
    /// A [`Layer`].
    Layer {
        /// As in [`Layer::backdrop`].
        backdrop: Option<Backdrop>,
        /// As in [`Layer::filters`].
        filters: Box<[Filter]>,
        /// The entries of [`Layer::mask`], with depths that start again from 0.
        mask: Option<Vec<Entry>>,
    },
}

impl DrawList {
    /// The form in which to compare lists.
    pub fn flatten(&self) -> Flat {
        let mut flattener = Flattener::default();
        self.walk(&mut flattener);
        Flat { size: self.size, entries: flattener.entries }
    }
}

impl Flat {
    /// The XXH3 hash of the displayed text, which is the same on every machine.
    pub fn digest(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.to_string().as_bytes())
    }
}

/// Writes a clip or layer only once something shows in it, so that empty ones leave no trace.
#[derive(Default)]
struct Flattener {
    entries: Vec<Entry>,
    /// The clips and layers that the walk is in, and that are not written yet.
    pending: Vec<Entry>,
    /// The number that it is in, and that are.
    written: usize,
    /// The indices of the clips and layers that the last entry is in, or is. The first `written` are still open.
    scopes: Vec<usize>,
}

impl Flattener {
    fn entry(&self, item: Item, context: &Context) -> Entry {
        // The same transform can be reached in different forms.
        Entry { depth: self.written + self.pending.len(), transform: context.transform.to_mat4().into(), item }
    }

    fn write_pending(&mut self) {
        for entry in mem::take(&mut self.pending) {
            let just_ended = self.scopes.get(self.written).map(|&index| &self.entries[index]);
            // Two equal clips in a row are one clip. The same is not true of layers.
            if !(matches!(entry.item, Item::Clip(_)) && just_ended == Some(&entry)) {
                self.scopes.truncate(self.written);
                self.scopes.push(self.entries.len());
                self.entries.push(entry);
            }
            self.written += 1;
        }
        self.scopes.truncate(self.written);
    }

    fn end_scope(&mut self) {
        if self.pending.pop().is_none() {
            self.written -= 1;
        }
    }
}

fn shows(rect: Rect, context: &Context) -> bool {
    !context.transform.viewport_bounds(rect).intersection(context.visible).is_empty()
}

impl Visitor for Flattener {
    fn primitives(&mut self, _: &Shared<Segment>, primitives: &[Primitive], context: &Context) {
        for primitive in primitives.iter().filter(|primitive| shows(primitive.bounds(), context)) {
            self.write_pending();
            self.entries.push(self.entry(Item::Primitive(primitive.clone(), context.opacity), context));
        }
    }

    fn push_clip(&mut self, shape: &Shape, context: &Context) {
        self.pending.push(self.entry(Item::Clip(*shape), context));
    }

    fn pop_clip(&mut self) {
        self.end_scope();
    }

    fn layer(&mut self, _: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) {
        let mask = layer.mask.as_ref().map(|mask| {
            let mut flattener = Self::default();
            mask.walk(&Context { opacity: 1.0, ..context.clone() }, &mut flattener);
            flattener.entries
        });
        let item = Item::Layer { backdrop: layer.backdrop.clone(), filters: layer.filters.clone(), mask };
        self.pending.push(self.entry(item, context));
        let reached = Context { visible: context.visible.grown(Filter::reach(&layer.filters)), ..context.clone() };
        if layer.backdrop.as_ref().is_some_and(|backdrop| shows(backdrop.shape.rect, &reached)) {
            self.write_pending();
        }
        content(self);
        self.end_scope();
    }
}
