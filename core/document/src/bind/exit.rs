//! Elements that linger after their data has gone, for as long as `:exiting` animates them.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_model::Reads;
use footlight_style::{Feature, States};

use super::Binder;
use crate::Ui;
use crate::load::StyleTarget;
use crate::tree::{BoxKind, Node, NodeId, Tree};

/// An element on its way out.
pub struct Exit {
    end: End,
    /// When it was first styled as exiting, in seconds.
    since: Option<f64>,
    /// What changed while the bindings in it were frozen.
    missed: Reads,
}

/// What becomes of an element when its exit is over.
enum End {
    /// It is a row, and is destroyed.
    Remove,
    /// It has a `data-if`, which sets this `display`.
    Hide(Arc<StyleTarget>),
}

impl Node {
    pub fn is_exiting(&self) -> bool {
        self.element().is_some_and(|element| element.states.contains(States::EXITING))
    }
}

impl Tree {
    /// Whether it is the element of a row that the game no longer has.
    pub(super) fn is_leaving_row(&self, id: NodeId) -> bool {
        matches!(self.exits.get(&id), Some(Exit { end: End::Remove, .. }))
    }

    fn set_displayed(&mut self, id: NodeId, display: &Arc<StyleTarget>, is_displayed: bool) {
        self.set_style(id, display, CompactString::const_new(if is_displayed { "" } else { "none" }));
    }
}

impl Binder<'_> {
    /// Takes away a row's element, which its parent no longer lists. Tells whether it lingers, and must be listed.
    pub(super) fn dismiss_row(&mut self, root: NodeId) -> bool {
        let lingers = self.start_exit(root, End::Remove);
        if !lingers {
            self.tree.destroy(root);
        }
        lingers
    }

    /// Applies `data-if`.
    pub(super) fn set_present(&mut self, id: NodeId, display: &Arc<StyleTarget>, is_present: bool) {
        if is_present {
            self.tree.set_state(id, States::EXITING, false);
            self.thawed |= self.tree.exits.remove(&id).map_or(Reads::NOTHING, |exit| exit.missed);
        } else if self.tree.exits.contains_key(&id) || self.start_exit(id, End::Hide(display.clone())) {
            return;
        }
        self.tree.set_displayed(id, display, is_present);
    }

    /// Tells whether the element is to be kept for now. One that no `:exiting` rule is about costs nothing more.
    fn start_exit(&mut self, id: NodeId, end: End) -> bool {
        let (Some(stylist), Some(element)) = (self.stylist, self.tree.element_ref(id)) else { return false };
        if stylist.reach(Feature::State(States::EXITING), element).is_empty() {
            return false;
        }
        self.tree.set_state(id, States::EXITING, true);
        let lingers = !self.is_revealed && self.tree.is_shown(id);
        if lingers {
            // A row may go while its own `data-if` is already taking it out.
            let since = self.tree.exits.get(&id).and_then(|exit| exit.since);
            self.tree.exits.insert(id, Exit { end, since, missed: Reads::NOTHING });
        }
        lingers
    }

    /// Whether a binding on `id` must keep what it shows, since `id` is in an element on its way out. It gets
    /// `changed` again afterwards.
    pub(super) fn defer_if_exiting(&mut self, id: Option<NodeId>, changed: Reads) -> bool {
        let Some(id) = id.filter(|_| !self.tree.exits.is_empty()) else { return false };
        let exiting = self.tree.lineage(id).find(|id| self.tree.exits.contains_key(id));
        exiting.and_then(|id| self.tree.exits.get_mut(&id)).map(|exit| exit.missed |= changed).is_some()
    }
}

impl Ui {
    /// Takes away the exiting elements that have stopped moving, and tells whether there were any.
    pub(crate) fn finish_exits(&mut self) -> bool {
        if self.tree.exits.is_empty() {
            return false;
        }
        let (now, mut exits) = (self.now.as_secs_f64(), std::mem::take(&mut self.tree.exits));
        let count = exits.len();
        exits.retain(|&id, exit| {
            let Some(document) = self.tree.get(id).map(|node| node.document) else { return false };
            let since = *exit.since.get_or_insert(now);
            let is_moving = self.shown.contains(&document)
                && self.tree.is_shown(id)
                && (self.tree.descendants(id, |node| node.kind != BoxKind::None))
                    .any(|id| self.tree.has_ending_motion(id, since, now));
            if !is_moving {
                self.documents[document].unseen |= exit.missed;
                match &exit.end {
                    End::Remove => self.tree.remove(id),
                    End::Hide(display) => self.tree.set_displayed(id, display, false),
                }
            }
            is_moving
        });
        self.tree.exits = exits;
        self.tree.exits.len() < count
    }
}
