//! Seeing the documents as a player does, for tests and tools.

mod examine;
mod info;
mod outline;
mod overflow;
mod target;
mod words;
mod work;

pub use examine::Examination;
pub use info::ElementInfo;
pub use outline::ElementState;
pub use target::{Miss, Target};
#[cfg(feature = "accesskit")]
pub use words::Labels;
pub use work::{Counts, Trace};

use crate::Ui;
use crate::tree::{Node, NodeId, Origin};

impl Ui {
    /// An element that is in a transition, an animation that will end or a glide to a scroll offset, if any is.
    pub fn unsettled(&self) -> Option<ElementState> {
        let now = self.now.as_secs_f64();
        let glides = |id: NodeId| self.tree[id].scroll.as_ref().is_some_and(|scroll| scroll.target.is_some());
        let moving = self.visible().find(|&id| glides(id) || self.tree.has_ending_motion(id, f64::MIN, now));
        self.state_of(moving.or_else(|| self.pending_hover())?)
    }

    /// The element that has the focus, unless that is a body.
    fn focus_inside_document(&self) -> Option<NodeId> {
        self.interaction.focus.element.filter(|&id| self.tree.get(id).is_some_and(|node| node.parent.is_some()))
    }

    /// Every node that shows, from the front document to the back.
    fn visible(&self) -> impl Iterator<Item = NodeId> {
        self.shown_roots().rev().flat_map(|root| self.tree.descendants(root, is_visible))
    }
}

/// Whether a node shows, and is not the copy that follows a drag.
fn is_visible(node: &Node) -> bool {
    node.is_shown() && !node.element().is_some_and(|element| matches!(element.origin, Origin::Ghost(_)))
}
