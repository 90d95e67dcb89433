//! Seeing the documents as a player does, for tests and tools.

mod examine;
mod outline;
mod overflow;
mod target;
mod words;

pub use examine::{Examination, Trace};
pub use outline::ElementState;
pub use target::{Miss, Target};
#[cfg(feature = "accesskit")]
pub use words::Labels;

use crate::Ui;
use crate::tree::{Node, NodeId, Origin};

impl Ui {
    /// An element that is in a transition, an animation that will end or a glide to a scroll offset, if any is.
    pub fn unsettled(&self) -> Option<ElementState> {
        let now = self.now.as_secs_f64();
        let glides = |id: NodeId| self.tree[id].scroll.as_ref().is_some_and(|scroll| scroll.target.is_some());
        let moving = self.visible().find(|&id| glides(id) || self.tree.has_ending_motion(id, f64::MIN, now))?;
        self.state_of(moving)
    }

    /// Every node that shows, from the front document to the back.
    fn visible(&self) -> impl Iterator<Item = NodeId> {
        self.shown.iter().rev().flat_map(|id| self.tree.descendants(self.documents[*id].root, is_visible))
    }

    fn is_markup(&self, id: NodeId) -> bool {
        self.tree.element(id).is_some_and(|element| element.origin == Origin::Markup)
    }
}

/// Whether a node shows, and is not the copy that follows a drag.
fn is_visible(node: &Node) -> bool {
    node.is_shown() && !node.element().is_some_and(|element| matches!(element.origin, Origin::Ghost(_)))
}
