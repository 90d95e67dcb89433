//! Marking the work that a change of style makes for layout and paint.

use footlight_style::values::{Display, Float, Position};
use footlight_style::{Impact, Property, PropertySet};

use super::Restyler;
use crate::names;
use crate::tree::{BoxKind, Dirty, NodeId, Origin};

impl Restyler<'_> {
    pub(super) fn mark_text(&mut self, id: NodeId, impact: Impact) {
        if impact.contains(Impact::TEXT) {
            self.tree.mark(id, Dirty::SHAPE | Dirty::LAYOUT);
        } else if impact.contains(Impact::LAYOUT) {
            self.tree.mark(id, Dirty::LAYOUT);
        } else if impact.contains(Impact::PAINT) {
            self.tree.mark(id, Dirty::PAINT);
        }
    }

    /// Marks the work that `changed` makes, and tells whether the element's box is now of another kind.
    pub(super) fn mark_change(&mut self, id: NodeId, changed: PropertySet, may_change_kind: bool) -> bool {
        const MOVES: PropertySet = PropertySet::of(&[Property::Opacity, Property::Transform]);
        let impact = changed.impact();
        let node = &self.tree[id];
        // A transform or an effect makes a box the one that absolute boxes in it are placed in.
        let contains_changed = impact.contains(Impact::COMPOSE)
            && node.holds_placed
            && node.memo.frame.is_some() != node.contains_absolutes();
        let may_clip = impact.contains(Impact::PAINT) && node.holds_placed && node.scroll.is_some();
        let is_new_box = impact.contains(Impact::BOX) || (may_change_kind && self.box_kind(id) != node.kind);
        if is_new_box {
            self.change_box(id);
        } else if impact.intersects(Impact::LAYOUT | Impact::TEXT) {
            self.tree.mark_resized(id);
        }
        let mut dirty = Dirty::empty();
        dirty.set(Dirty::PLACE, impact.contains(Impact::OFFSET) || contains_changed || may_clip);
        dirty.set(Dirty::PAINT, impact.intersects(Impact::PAINT | Impact::TEXT));
        dirty.set(Dirty::COMPOSE, (changed - MOVES).impact().contains(Impact::COMPOSE));
        dirty.set(Dirty::MOVE, !(changed & MOVES).is_empty());
        if impact.contains(Impact::OFFSET) && self.tree[id].kind == BoxKind::Part {
            self.tree.mark_resized(id);
        }
        if !dirty.is_empty() {
            self.tree.mark(id, dirty);
        }
        is_new_box
    }

    fn change_box(&mut self, id: NodeId) {
        let kind = self.box_kind(id);
        let node = &mut self.tree[id];
        (node.kind, node.geometry, node.memo) = (kind, Default::default(), Default::default());
        let scrolls = node.style.is_scroll_container() && kind != BoxKind::Inline;
        if scrolls {
            node.scroll.get_or_insert_default();
        } else if node.scroll.take().is_some() {
            self.remove_scrollbars(id);
        }
        let node = &self.tree[id];
        let (mut above, is_placed) = (node.parent, node.style.position != Position::Static);
        let is_sticky = node.style.position == Position::Sticky;
        self.tree.mark_resized(id);
        self.tree.mark(id, Dirty::PAINT);
        if let Some(parent) = above {
            self.tree.mark(parent, Dirty::LAYOUT | Dirty::COMPOSE);
        }
        while let Some(node) = above
            .map(|id| &mut self.tree[id])
            .filter(|node| (is_placed && !node.holds_placed) || (is_sticky && !node.holds_sticky))
        {
            (node.holds_placed, node.holds_sticky) = (true, node.holds_sticky || is_sticky);
            above = node.parent;
        }
    }

    fn box_kind(&self, id: NodeId) -> BoxKind {
        let node = &self.tree[id];
        let (Some(element), style) = (node.element(), &node.style) else { return node.kind };
        let container = node.parent.map(|parent| self.tree[parent].style.display);
        let is_in_table = matches!(container, Some(Display::Table | Display::InlineTable))
            || node.parent.is_some_and(|parent| self.tree[parent].kind == BoxKind::Band);
        match style.display {
            Display::None => BoxKind::None,
            _ if element.origin == Origin::Part => BoxKind::Part,
            _ if style.position.is_absolute() || container.is_none() => BoxKind::Absolute,
            _ if matches!(
                container,
                Some(Display::Flex | Display::InlineFlex | Display::Grid | Display::InlineGrid)
            ) =>
            {
                BoxKind::Item
            }
            Display::TableRow | Display::TableRowGroup | Display::TableColumn | Display::TableColumnGroup
                if is_in_table =>
            {
                BoxKind::Band
            }
            _ if is_in_table => BoxKind::Cell,
            _ if element.tag == names::BR => BoxKind::Break,
            _ if style.float != Float::None => BoxKind::Float,
            Display::Inline if !element.is_replaced() => BoxKind::Inline,
            Display::Inline
            | Display::InlineBlock
            | Display::InlineFlex
            | Display::InlineGrid
            | Display::InlineTable => BoxKind::Atomic,
            _ => BoxKind::Block,
        }
    }
}
