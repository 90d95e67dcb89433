//! Finding text that does not fit.

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::BoxArea;

use super::ElementState;
use crate::Ui;
use crate::tree::{BoxKind, Node, NodeId};

/// Rounding can put a word this many pixels over an edge.
const SLACK: f32 = 1.5;

impl Ui {
    /// Each element whose text runs over its edge, with the pixels by which it does. Text that scrolls or ends in an
    /// ellipsis is meant to.
    pub fn overflowing_text(&self) -> Vec<(ElementState, f32)> {
        let texts = self.visible().filter_map(|id| self.overflow_of(id));
        texts.filter_map(|(holder, excess)| Some((self.state_of(holder)?, excess))).collect()
    }

    fn overflow_of(&self, id: NodeId) -> Option<(NodeId, f32)> {
        let words = self.tree[id].text()?.words.iter().filter(|word| !word.word.text().trim().is_empty());
        let baselines = words.map(|word| Rect::new(word.origin, vec2(word.word.width(), 0.0)));
        let span = baselines.reduce(|all, one| Rect { min: all.min.min(one.min), max: all.max.max(one.max) })?;
        let span = span.translated(self.tree.origin(id));
        let boxes = self.tree.lineage(id).skip(1).filter(|&id| self.tree[id].kind != BoxKind::Inline);
        for (index, holder) in boxes.enumerate() {
            let node = &self.tree[holder];
            if is_meant_to_overflow(node) || !self.tree.is_markup(holder) {
                break;
            }
            let room = node.geometry.area(BoxArea::Padding).translated(self.tree.origin(holder));
            let excess = (room.min - span.min).max(span.max - room.max).max(Vec2::ZERO).max_element();
            // Farther out, only an edge that can be seen counts.
            if excess > SLACK && (index == 0 || has_edge(node)) {
                return Some((holder, excess));
            }
            if !node.kind.is_in_flow() {
                break;
            }
        }
        None
    }
}

fn is_meant_to_overflow(node: &Node) -> bool {
    let style = &node.style;
    style.overflow_x.is_scrollable() || style.overflow_y.is_scrollable() || style.rare().text_overflow.is_some()
}

fn has_edge(node: &Node) -> bool {
    let is_painted = node.style.background_color.is_visible() || !node.style.decorator.is_empty();
    is_painted || node.scroll.is_some() || node.geometry.border.sum() != Vec2::ZERO
}
