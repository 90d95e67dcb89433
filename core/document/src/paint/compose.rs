//! Putting a node's own segment and its children's slices in paint order.

use footlight_draw::{Backdrop, Group, Layer, Placement, Rect, Segment, Shape, Transform, Vec2};
use footlight_style::values::{BoxArea, FilterFunction};

use super::boxes::Outline;
use super::order::{Grouping, Rank};
use super::{Painter, Slice, View, snap};
use crate::tree::{BoxKind, Chunk, Cursor, NodeId};

impl Painter<'_> {
    /// Adds to the scratch list the slices of `id`, whose origin is at `origin` in a parent that is seen as `around`.
    #[inline]
    pub(super) fn gather(&mut self, id: NodeId, origin: Vec2, around: &View) {
        let node = &self.tree[id];
        let window = if node.painted.escapes > 0 { Rect::EVERYTHING } else { around.visible.translated(-origin) };
        if window.intersection(node.painted.outer_extent).is_empty() || !node.is_shown() {
            return;
        }
        let window = if node.painted.transform.is_some() { Rect::EVERYTHING } else { window.grown(1.0) };
        let pixel = snap(origin + around.fraction);
        let fraction = if node.keeps_fraction() { origin + around.fraction - pixel } else { Vec2::ZERO };
        let view = View { visible: window.intersection(node.painted.extent), fraction };
        if node.painted.view != Some(view) {
            self.compose(id, view);
        }
        let node = &self.tree[id];
        let moved = Transform::Offset(pixel);
        for Slice { rank, escapes, placement } in &node.painted.slices {
            let transform = match &node.painted.transform {
                Some(own) => moved.after(own).after(&placement.transform),
                None => moved.after(&placement.transform),
            };
            let (segment, opacity) = (placement.segment.clone(), placement.opacity.or(node.style.opacity.0));
            self.scratch.slices.push(Slice {
                rank: *rank,
                escapes: *escapes,
                placement: Placement { segment, transform, opacity },
            });
        }
    }

    fn compose(&mut self, id: NodeId, view: View) {
        self.assets.counts.composed += 1;
        let node = &self.tree[id];
        let (rank, grouping) = node.stacking();
        let size = snap(view.fraction + node.geometry.bounds.size());
        let start = self.scratch.slices.len();
        if let Some(segment) = self.own_segment(id, size, view.fraction) {
            self.scratch.slices.push(Slice { rank, escapes: 0, placement: segment.into() });
        }
        let content_start = self.scratch.slices.len();
        if !self.tree[id].children.is_empty() {
            self.gather_content(id, &view, size);
        }

        let slices = &mut self.scratch.slices;
        sort(&mut slices[content_start..]);
        let is_layer = self.tree[id].is_layer();
        for slice in &mut slices[content_start..] {
            let is_taken = match grouping {
                Grouping::Open => false,
                Grouping::Unit => slice.rank.is_in_flow(),
                Grouping::Context => true,
            };
            if is_taken {
                slice.rank = rank;
            }
            if is_layer || self.tree[id].parent.is_none() {
                slice.escapes = 0;
            }
        }
        sort(&mut slices[start..]);
        if is_layer {
            self.make_layer(id, start, rank, size);
        }
        merge_runs(&mut self.scratch.slices, start, None);

        let node = &mut self.tree[id];
        let own_escapes = node.own_escapes();
        node.painted.view = Some(view);
        node.painted.slices.clear();
        node.painted.slices.extend(
            self.scratch.slices.drain(start..).map(|slice| Slice { escapes: slice.escapes.max(own_escapes), ..slice }),
        );
    }

    /// Adds the slices of the children of `id`, clipped if it clips them, and then those of its parts.
    fn gather_content(&mut self, id: NodeId, view: &View, size: Vec2) {
        let node = &self.tree[id];
        let (start, scrolls) = (self.scratch.slices.len(), node.scroll.is_some());
        let clip = node.clips().then(|| Outline::of(node, size).shape(BoxArea::Padding));
        let unclipped = View { visible: view.visible.grown(node.filter_reach()), ..*view };
        let clipped =
            View { visible: clip.map_or(unclipped.visible, |clip| unclipped.visible.intersection(clip.rect)), ..*view };

        self.gather_children(id, &clipped, false);
        if let Some(perspective) = self.tree[id].perspective() {
            for Slice { placement, .. } in &mut self.scratch.slices[start..] {
                // What has no depth is the same with or without it, and is cheaper to draw without.
                if placement.bounds().size().max_element() > 1e9 {
                    placement.transform = perspective.after(&placement.transform);
                }
            }
        }
        if let Some(clip) = &clip {
            sort(&mut self.scratch.slices[start..]);
            merge_runs(&mut self.scratch.slices, start, Some(clip));
        }
        if scrolls {
            self.gather_children(id, &unclipped, true);
        }
    }

    /// Gathers the children that `are_scrollbars`, or those that are not.
    fn gather_children(&mut self, id: NodeId, view: &View, are_scrollbars: bool) {
        let node = &self.tree[id];
        let (origin, scrolled, scrolls) = (node.content_origin(), node.scrolled(), node.scroll.is_some());
        let window = view.visible.translated(scrolled - origin);
        let may_show =
            |chunk: &Chunk| !chunk.reach.parts.is_empty() || (!are_scrollbars && chunk.reach.may_show_in(window));
        let mut children = Cursor::new(id);
        while let Some(child) = children.next_in(self.tree, may_show) {
            let node = &self.tree[child];
            let is_part = node.kind == BoxKind::Part;
            if (scrolls && is_part) == are_scrollbars {
                let place = origin + node.geometry.offset + node.geometry.shift;
                self.gather(child, if is_part { place } else { place - scrolled }, view);
            }
        }
    }

    /// Replaces the slices from `start` on with one that filters and masks them.
    fn make_layer(&mut self, id: NodeId, start: usize, rank: Rank, size: Vec2) {
        let children = self.scratch.slices.drain(start..).map(|slice| slice.placement).collect();
        let (outline, style) = (Outline::of(&self.tree[id], size), self.tree[id].style.clone());
        let filters = |functions: &[FilterFunction]| functions.iter().map(|function| function.to_filter()).collect();
        let has_backdrop = !style.backdrop_filter.is_empty();
        let layer = Layer {
            backdrop: has_backdrop
                .then(|| Backdrop { shape: outline.shape(BoxArea::Border), filters: filters(&style.backdrop_filter) }),
            filters: filters(&style.filter),
            mask: (!style.mask_image.is_empty()).then(|| {
                self.paint_decorators(id, &style.mask_image, &outline, BoxArea::Border);
                Segment::leaf(self.scratch.primitives.drain(..).collect::<Box<_>>())
            }),
        };
        let segment = Segment::group(Group { children, clip: None, layer: Some(Box::new(layer)) });
        self.scratch.slices.push(Slice { rank, escapes: 0, placement: segment.into() });
    }
}

fn sort(slices: &mut [Slice]) {
    if !slices.is_sorted_by(|a, b| a.rank <= b.rank) {
        slices.sort_by(|a, b| a.rank.order(b.rank));
    }
}

/// Makes one slice of each run of like ones from `start` on, clipped by `clip` unless it escapes.
fn merge_runs(slices: &mut Vec<Slice>, mut start: usize, clip: Option<&Shape>) {
    while let Some(&Slice { rank, escapes, .. }) = slices.get(start) {
        let length = slices[start..].iter().take_while(|slice| slice.rank == rank && slice.escapes == escapes).count();
        let applied = clip.filter(|_| escapes == 0).map(|clip| Box::new(*clip));
        if length > 1 || applied.is_some() {
            let children = slices.drain(start..start + length).map(|slice| slice.placement).collect();
            let placement = Segment::group(Group { children, clip: applied, layer: None }).into();
            slices.insert(start, Slice { rank, escapes, placement });
        }
        slices[start].escapes = escapes.saturating_sub(clip.is_some().into());
        start += 1;
    }
}
