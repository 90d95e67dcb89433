//! Which element has the focus.

use footlight_draw::Vec2;
use footlight_style::States;

use super::Chain;
use crate::tree::{Node, NodeId};
use crate::{DocumentId, Ui, names};

#[derive(Default)]
pub struct Focus {
    pub element: Option<NodeId>,
    chain: Chain,
    /// Whether keys or a pad were used last, so that the focus should show.
    is_visible: bool,
    /// Where the focused control was last seen, so that its neighbour can take over when it goes.
    last_seen: Option<(DocumentId, Vec2)>,
}

impl Ui {
    pub(super) fn focus(&mut self, target: Option<NodeId>, is_visible: bool) {
        let (focus, tree) = (&mut self.interaction.focus, &mut self.tree);
        if let Some(old) = std::mem::replace(&mut focus.element, target).filter(|old| Some(*old) != target) {
            tree.set_state(old, States::FOCUS_VISIBLE, false);
        }
        if let Some(target) = target {
            tree.set_state(target, States::FOCUS_VISIBLE, is_visible);
        }
        focus.is_visible = is_visible;
        let [lost, gained] = focus.chain.move_to(target, States::FOCUS, tree);
        lost.into_iter().for_each(|id| self.emit("blur", id, |_| Vec::new()));
        gained.into_iter().for_each(|id| self.emit("focus", id, |_| Vec::new()));
    }

    /// Focuses the control that was pressed, or else the nearest element that can be focused.
    pub(super) fn focus_by_pointer(&mut self, pressed: NodeId) {
        let mut able = self.tree.lineage(self.tree.owner(pressed)).filter(|&id| self.tree[id].style.takes_focus);
        if let Some(target) = able.clone().find(|&id| self.tree[id].style.is_tab_stop).or_else(|| able.next()) {
            self.focus(Some(target), false);
        }
    }

    /// Focuses what keys or a pad went to, and shows it.
    pub(super) fn focus_by_key(&mut self, target: NodeId) {
        self.focus(Some(target), true);
        self.scroll_into_view(target);
    }

    /// Whether keys and pads can stop at an element that is shown.
    pub(super) fn is_control(&self, id: NodeId) -> bool {
        self.tree.get(id).is_some_and(|node| node.style.is_tab_stop && node.style.takes_focus) && !self.is_disabled(id)
    }

    /// The shown elements of a document, in tab order.
    pub(super) fn shown_elements(&self, document: DocumentId) -> impl Iterator<Item = NodeId> {
        self.tree.descendants(self.documents[document].root, |node: &Node| node.is_shown() && node.element().is_some())
    }

    pub(super) fn controls(&self, document: DocumentId) -> impl Iterator<Item = NodeId> {
        self.shown_elements(document).filter(|&id| self.is_control(id))
    }

    /// Moves the focus into a document that was just `revealed`, or off an element that has gone. Tells whether it did.
    pub(crate) fn settle_focus(&mut self, revealed: Option<DocumentId>) -> bool {
        let Focus { element, is_visible, last_seen, .. } = self.interaction.focus;
        let wants_focus =
            |id: &NodeId| self.tree.element(*id).is_some_and(|element| element.attribute(names::AUTOFOCUS).is_some());
        let is_there = |id: NodeId| {
            self.tree.is_shown(id) && self.shown.contains(&self.tree[id].document) && !self.is_disabled(id)
        };
        let target = match revealed.and_then(|document| self.controls(document).find(wants_focus)) {
            Some(first) => Some(first),
            None if element.is_none_or(is_there) => element,
            None => last_seen.filter(|seen| self.shown.contains(&seen.0)).and_then(|(document, place)| {
                let distance = |id: &NodeId| self.tree.border_box(*id).center().distance_squared(place);
                self.controls(document).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            }),
        };
        let seen = target
            .filter(|&id| self.tree[id].style.is_tab_stop)
            .map(|id| (self.tree[id].document, self.tree.border_box(id).center()));
        self.interaction.focus.last_seen = seen;
        if target != element {
            self.focus(target, is_visible);
        }
        target != element
    }
}
