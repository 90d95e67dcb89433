//! States that an element shares with all around it.

use footlight_style::States;

use crate::tree::{NodeId, Tree};

/// An element and all around it, which share a state such as `:hover`.
#[derive(Default)]
pub(super) struct Chain(Vec<NodeId>);

impl Chain {
    pub fn tip(&self) -> Option<NodeId> {
        self.0.first().copied()
    }

    pub fn has(&self, id: NodeId) -> bool {
        self.0.contains(&id)
    }

    /// Moves `state` to `tip` and those around it. Gives the elements that lost it, and those that gained it.
    pub fn move_to(&mut self, tip: Option<NodeId>, state: States, tree: &mut Tree) -> [Vec<NodeId>; 2] {
        if tip == self.tip() {
            return Default::default();
        }
        let new: Vec<_> = tip.into_iter().flat_map(|tip| tree.lineage(tip)).collect();
        let only_in = |these: &[NodeId], those: &[NodeId]| {
            these.iter().copied().filter(|id| !those.contains(id)).collect::<Vec<_>>()
        };
        let (lost, gained) = (only_in(&self.0, &new), only_in(&new, &self.0));
        lost.iter().for_each(|&id| tree.set_state(id, state, false));
        gained.iter().for_each(|&id| tree.set_state(id, state, true));
        self.0 = new;
        [lost, gained]
    }
}
