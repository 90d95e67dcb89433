//! Which element has the focus.

use footlight_draw::Vec2;
use footlight_style::States;

use super::chain::Chain;
use super::dispatch::parameter;
use crate::controls::Field;
use crate::tree::{BoxKind, Node, NodeId};
use crate::{DocumentId, Ui, names};

#[derive(Default)]
pub struct Focus {
    pub element: Option<NodeId>,
    chain: Chain,
    /// Whether the pointer moved it last, so that it need not show.
    is_by_pointer: bool,
    /// Where the focused control was last seen, so that its neighbour can take over when it goes.
    last_seen: Option<(DocumentId, Vec2)>,
    /// Where it goes with the next frame, since a modal document has come or gone.
    summons: Option<Summons>,
}

/// Where the focus was.
#[derive(Clone, Copy)]
pub struct Bookmark {
    element: Option<NodeId>,
    last_seen: Option<(DocumentId, Vec2)>,
}

#[derive(Clone, Copy)]
enum Summons {
    Into(DocumentId),
    Back(Bookmark),
}

impl Focus {
    pub fn bookmark(&self) -> Bookmark {
        match self.summons {
            Some(Summons::Back(bookmark)) => bookmark,
            _ => Bookmark { element: self.element, last_seen: self.last_seen },
        }
    }

    pub fn enter(&mut self, document: DocumentId) {
        self.summons = Some(Summons::Into(document));
    }

    pub fn summon(&mut self, element: NodeId) {
        self.return_to(Bookmark { element: Some(element), last_seen: self.last_seen });
    }

    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.summons = Some(Summons::Back(bookmark));
    }
}

impl Ui {
    pub(super) fn focus(&mut self, target: Option<NodeId>, is_visible: bool) {
        self.close_list_unless_at(target);
        let (focus, tree) = (&mut self.interaction.focus, &mut self.tree);
        let old = std::mem::replace(&mut focus.element, target);
        for (id, is_focused) in [(old, false), (target, true)].into_iter().filter_map(|(id, is)| Some((id?, is))) {
            let is_whole_document = tree.get(id).is_some_and(|node| node.parent.is_none());
            tree.set_state(id, States::FOCUS_VISIBLE, is_visible && Some(id) == target && !is_whole_document);
            if old != target {
                Field::set_focused(tree, id, is_focused);
                self.interaction.editing.moved_at = self.now;
            }
        }
        focus.is_by_pointer = !is_visible;
        let [lost, gained] = focus.chain.move_to(target, States::FOCUS, tree);
        lost.into_iter().for_each(|id| self.announce("blur", id));
        gained.into_iter().for_each(|id| self.emit("focus", id, |_| vec![parameter("focus_visible", is_visible)]));
        // The click that focuses a control may also take it away, before any frame has seen it focused.
        self.note_focus_place();
    }

    fn note_focus_place(&mut self) {
        let place = |id| (self.tree[id].document, self.tree.border_box(id).center());
        self.interaction.focus.last_seen = self.focused_control().map(place);
    }

    /// Focuses the nearest element that can be, as RmlUi does, though that may be a part or be inside a control.
    pub(super) fn focus_by_pointer(&mut self, pressed: NodeId) {
        // What is in a part may be made again at any time.
        let part = self.tree.lineage(pressed).filter(|&id| self.tree[id].kind == BoxKind::Part).last();
        let start =
            part.map_or(pressed, |it| if self.tree.has_tag(it, names::SELECT_BOX) { self.tree.owner(it) } else { it });
        if let Some(target) = self.tree.lineage(start).find(|&id| self.tree[id].style.takes_focus) {
            self.focus(Some(target), false);
        }
    }

    /// Whether an element is shown, takes input and is not behind a modal document.
    pub(super) fn can_hold_focus(&self, id: NodeId) -> bool {
        self.tree.is_shown(id) && self.is_reachable(id) && !self.tree.is_disabled(id)
    }

    /// The element that has the focus, if it can still hold it.
    pub(super) fn focused_element(&self) -> Option<NodeId> {
        self.interaction.focus.element.filter(|&id| self.can_hold_focus(id))
    }

    /// The control that has the focus, or that the focused element is in.
    pub(super) fn focused_control(&self) -> Option<NodeId> {
        let focused = self.focused_element()?;
        self.tree.lineage(focused).find(|&id| self.is_control(id))
    }

    /// Focuses what keys or a pad went to, and shows it.
    pub(super) fn focus_by_key(&mut self, target: NodeId) {
        self.focus(Some(target), true);
        self.scroll_into_view(target);
    }

    /// Whether keys and pads can stop at an element that is shown.
    pub(super) fn is_control(&self, id: NodeId) -> bool {
        self.tree.get(id).is_some_and(|node| node.style.is_tab_stop && node.style.takes_focus)
            && !self.tree.is_disabled(id)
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
        let Bookmark { element, last_seen } = self.interaction.focus.bookmark();
        let is_reachable = |document: &DocumentId| self.reachable().any(|each| each == *document);
        let modal = match self.interaction.focus.summons {
            Some(Summons::Into(document)) => Some(document).filter(is_reachable),
            _ => None,
        };
        let wants_focus = |id: &NodeId| self.tree.attribute(*id, names::AUTOFOCUS).is_some();
        let entered = modal.or(revealed.filter(is_reachable));
        let target = match entered.and_then(|document| self.controls(document).find(wants_focus)) {
            Some(first) => Some(first),
            None if element.is_none_or(|id| self.can_hold_focus(id)) => element,
            None => last_seen.filter(|seen| is_reachable(&seen.0)).and_then(|(document, place)| {
                let distance = |id: &NodeId| self.tree.border_box(*id).center().distance_squared(place);
                self.controls(document).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            }),
        };
        // A document takes the focus for itself only from another whole document, so that a notice interrupts nothing.
        let is_in_use = target.is_some_and(|id| self.tree[id].parent.is_some());
        let target = entered.filter(|_| !is_in_use).map(|document| self.documents[document].root).or(target);
        let has_moved = target != self.interaction.focus.element;
        if has_moved {
            self.focus(target, !self.interaction.focus.is_by_pointer);
        }
        self.note_focus_place();
        self.interaction.focus.summons = None;
        has_moved
    }
}
