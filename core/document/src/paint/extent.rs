//! How far each node's picture reaches, which is known without painting it.

use footlight_draw::{Filter, Mat4, Rect, Transform, Vec2, vec2};
use footlight_style::values::{FilterFunction, Length};

use super::{Painted, Painter};
use crate::tree::{BoxKind, CHUNK, Chunk, Dirty, Node, NodeId, Reach};

impl Painter<'_> {
    /// Brings the marked extents under `id` up to date, and drops the segments that no longer hold.
    pub(super) fn update_extent(&mut self, id: NodeId) {
        let node = &mut self.tree[id];
        if node.kind == BoxKind::None {
            node.dirty.remove(Dirty::ANY_PAINT - Dirty::PAINT_BELOW);
            return;
        }
        let dirty = node.dirty.take(Dirty::ANY_PAINT);
        match (node.own_transform(), &mut node.painted.transform) {
            (Some(new), Some(old)) => **old = new,
            (new, old) => *old = new.map(Box::new),
        }
        if dirty == Dirty::MOVE {
            return node.painted.set_extent(node.painted.extent);
        }
        node.painted.view = None;
        node.painted.own.take_if(|_| dirty.contains(Dirty::PAINT));

        let Reach { content, parts, mut escapes } = self.reach_of_children(id);
        let (origin, scrolled) = (self.tree[id].content_origin(), self.tree[id].scrolled());
        let (mut content, parts) = (content.translated(origin - scrolled), parts.translated(origin));
        let own = if self.tree[id].kind == BoxKind::Text { self.text_extent(id) } else { self.tree[id].box_extent() };
        let node = &mut self.tree[id];
        if node.clips() {
            content = content.intersection(node.geometry.bounds);
            escapes = escapes.saturating_sub(1);
        }
        node.painted.escapes = escapes.max(node.own_escapes());
        let extent = own.union(content).union(parts).grown(node.filter_reach());
        node.painted.set_extent(if node.painted.escapes > 0 { Rect::EVERYTHING } else { extent });
    }

    fn reach_of_children(&mut self, id: NodeId) -> Reach {
        let (mut all, count) = (Reach::NOTHING, self.tree[id].children.len());
        for start in (0..count).step_by(CHUNK) {
            let kept =
                self.tree[id].chunks.get(start / CHUNK).filter(|chunk| !chunk.dirty.intersects(Dirty::ANY_PAINT));
            let reach = kept.map(|chunk| chunk.reach).unwrap_or_else(|| {
                let indices = start..count.min(start + CHUNK);
                indices.fold(Reach::NOTHING, |reach, index| reach.union(self.reach_of(self.tree[id].children[index])))
            });
            if let Some(chunk) = self.tree[id].chunks.get_mut(start / CHUNK) {
                *chunk = Chunk { dirty: chunk.dirty - Dirty::ANY_PAINT, reach };
            }
            all = all.union(reach);
        }
        all
    }

    #[inline]
    fn reach_of(&mut self, id: NodeId) -> Reach {
        if self.tree[id].dirty.intersects(Dirty::ANY_PAINT) {
            self.update_extent(id);
        }
        let node = &self.tree[id];
        if !node.is_shown() {
            return Reach::NOTHING;
        }
        let rect = node.painted.outer_extent.translated(node.geometry.offset + node.geometry.shift);
        let reach = Reach { escapes: node.painted.escapes, ..Reach::NOTHING };
        if node.kind == BoxKind::Part { Reach { parts: rect, ..reach } } else { Reach { content: rect, ..reach } }
    }
}

impl Painted {
    fn set_extent(&mut self, extent: Rect) {
        self.extent = extent;
        self.outer_extent = self.transform.as_ref().map_or(extent, |transform| transform.bounds(extent)).grown(1.0);
    }
}

impl Node {
    pub(super) fn filter_reach(&self) -> f32 {
        self.style.filter.iter().map(|filter| Filter::reach(&[FilterFunction::to_filter(*filter)])).sum()
    }

    fn box_extent(&self) -> Rect {
        let geometry = &self.geometry;
        let boxes = geometry.fragments.iter().fold(geometry.bounds, |all, fragment| all.union(fragment.rect));
        let shadows = self.style.box_shadow.iter().filter(|shadow| !shadow.inset);
        shadows.fold(boxes, |all, shadow| {
            all.union(boxes.translated(shadow.offset).grown(shadow.spread + 1.5 * shadow.blur))
        })
    }

    fn point_in_box(&self, x: &Length, y: &Length) -> Vec2 {
        let bounds = self.geometry.bounds;
        bounds.min + vec2(x.resolve(bounds.size().x), y.resolve(bounds.size().y))
    }

    fn own_transform(&self) -> Option<Transform> {
        let style = Some(&self.style).filter(|style| !style.transform.is_empty())?;
        let origin = self.point_in_box(&style.transform_origin_x, &style.transform_origin_y);
        Some(about(origin, style.transform_origin_z, style.transform.matrix(self.geometry.bounds.size())))
    }

    /// The perspective that it gives its children.
    pub(super) fn perspective(&self) -> Option<Transform> {
        let style = Some(&self.style).filter(|style| style.perspective > 0.0)?;
        let mut matrix = Mat4::IDENTITY;
        matrix.z_axis.w = -1.0 / style.perspective.max(1.0);
        Some(about(
            self.point_in_box(&style.rare().perspective_origin_x, &style.rare().perspective_origin_y),
            0.0,
            matrix,
        ))
    }
}

/// `matrix`, with its origin moved. One that has overflowed shows nothing.
fn about(origin: Vec2, depth: f32, matrix: Mat4) -> Transform {
    let origin = origin.extend(depth);
    let columns = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix * (-origin).extend(1.0)];
    let [x, y, z, w] = columns.map(|column| column + (origin * column.w).extend(0.0));
    let whole = Mat4::from_cols(x, y, z, w);
    if whole.abs_diff_eq(Mat4::ZERO, 1e9) { whole.into() } else { Transform::Affine(footlight_draw::Affine2::ZERO) }
}
