//! Finding the element at a point, by the same order and clips as painting.

use footlight_draw::{Rect, Transform, Vec2};
use footlight_style::values::BoxArea;

use super::order::{Grouping, Rank};
use crate::tree::{BoxKind, Cursor, Node, NodeId, Tree};

/// The topmost element at `point` in the document at `root` that takes the pointer, and is in none of `passed`.
pub fn hit(tree: &Tree, root: NodeId, point: Vec2, passed: [Option<NodeId>; 2]) -> Option<NodeId> {
    Search { tree, point, passed }.visit(root, &Transform::Offset(tree.origin(root)), 0).map(|(_, id)| id)
}

/// From the coordinates of `id` to the viewport's, as it was last painted.
pub fn to_viewport(tree: &Tree, id: NodeId) -> Transform {
    let node = &tree[id];
    let placed = node.parent.map_or(Transform::Offset(tree.origin(id)), |parent| {
        let outer = to_viewport(tree, parent);
        let outer = tree[parent].perspective().map_or(outer.clone(), |perspective| outer.after(&perspective));
        outer.after(&Transform::Offset(tree[parent].origin_of(node)))
    });
    node.painted.transform.as_ref().map_or(placed.clone(), |transform| placed.after(transform))
}

impl Tree {
    /// The rectangle around a node's border box in the viewport, after the transforms that it was last painted with.
    pub fn on_screen(&self, id: NodeId) -> Rect {
        to_viewport(self, id).project_rect(self[id].geometry.bounds)
    }
}

struct Search<'a> {
    tree: &'a Tree,
    point: Vec2,
    passed: [Option<NodeId>; 2],
}

impl Search<'_> {
    /// `clipped` is how many of the clips around the node it must escape for the point to be seen.
    fn visit(&self, id: NodeId, to_viewport: &Transform, mut clipped: u8) -> Option<(Rank, NodeId)> {
        let node = &self.tree[id];
        if !node.is_shown()
            || node.kind == BoxKind::Text
            || clipped > node.painted.escapes
            || node.is_exiting()
            || self.passed.contains(&Some(id))
        {
            return None;
        }
        let transformed = node.painted.transform.as_ref().map(|transform| to_viewport.after(transform));
        let to_viewport = transformed.as_ref().unwrap_or(to_viewport);
        let point = to_viewport.unproject(self.point);
        if !point.is_some_and(|point| node.painted.extent.contains(point)) {
            return None;
        }
        if clipped <= node.own_escapes() {
            clipped = 0;
        }
        let (rank, grouping) = node.stacking();
        let inside = point.filter(|point| clipped == 0 && node.style.takes_pointer && node.covers(*point));
        let content_clipped = match point {
            _ if !node.clips() => clipped,
            Some(point) if clipped == 0 && node.geometry.area(BoxArea::Padding).contains(point) => 0,
            _ => clipped.saturating_add(1),
        };
        let to_viewport = node.perspective().map_or(to_viewport.clone(), |perspective| to_viewport.after(&perspective));
        let in_child = |child: NodeId| {
            let is_scrollbar = node.scroll.is_some() && self.tree[child].kind == BoxKind::Part;
            let to_viewport = to_viewport.after(&Transform::Offset(node.origin_of(&self.tree[child])));
            let (rank, found) =
                self.visit(child, &to_viewport, if is_scrollbar { clipped } else { content_clipped })?;
            Some((rank, is_scrollbar, found))
        };
        let window =
            point.map_or(Rect::NOTHING, |point| Rect::new(point + node.scrolled() - node.content_origin(), Vec2::ONE));
        let mut children = Cursor::new(id);
        let near =
            || children.next_in(self.tree, |chunk| !chunk.reach.parts.is_empty() || chunk.reach.may_show_in(window));
        let top = std::iter::from_fn(near).filter_map(in_child).max_by(|a, b| a.0.order(b.0).then(a.1.cmp(&b.1)));
        let top = top.map(|(found_rank, _, found)| match grouping {
            Grouping::Context => (rank, found),
            Grouping::Unit if found_rank.is_in_flow() => (rank, found),
            _ => (found_rank, found),
        });
        inside.map(|_| (rank, id)).into_iter().chain(top).max_by(|a, b| a.0.order(b.0))
    }
}

impl Node {
    fn covers(&self, point: Vec2) -> bool {
        self.geometry.bounds.contains(point)
            || self.geometry.fragments.iter().any(|fragment| fragment.rect.contains(point))
    }
}
