//! Each element's place among its siblings, for selectors such as `:nth-child`.

use std::cell::Cell;

use footlight_style::{Feature, Name};

use super::{Dirty, Element, NodeId, Origin, Tree};

/// An element's place among the elements in its parent's markup.
#[derive(Default)]
pub struct Siblings {
    pub previous: Option<NodeId>,
    /// Indexed by [`Siblings::slot`].
    pub positions: [i32; 4],
    /// A bit for each position that a selector asked for, and [`Siblings::ASKED_NEIGHBOURS`].
    pub asked: Cell<u8>,
}

impl Siblings {
    /// A selector asked for the element before it, or whether it is empty.
    pub const ASKED_NEIGHBOURS: u8 = 1 << 4;

    pub fn slot(of_type: bool, from_end: bool) -> usize {
        2 * usize::from(of_type) + usize::from(from_end)
    }
}

impl Tree {
    /// Numbers the children of `parent` again, and adds to `moved` those whose selectors would notice.
    pub fn renumber(&mut self, parent: NodeId, moved: &mut Vec<NodeId>) {
        let is_counted = |element: &&mut Element| element.origin == Origin::Markup;
        let mut of_type = smallvec::SmallVec::<[(Name, i32); 4]>::new();
        self.index_children(parent);
        let count = self[parent].children.len();
        for from_end in [false, true] {
            let (mut position, mut previous) = (0, None);
            of_type.clear();
            for index in 0..count {
                let id = self[parent].children[if from_end { count - 1 - index } else { index }];
                let Some(element) = self.element_mut(id).filter(is_counted) else { continue };
                let tag = of_type.iter().position(|known| known.0 == element.tag).unwrap_or_else(|| {
                    of_type.push((element.tag, 0));
                    of_type.len() - 1
                });
                (position, of_type[tag].1) = (position + 1, of_type[tag].1 + 1);
                let siblings = &mut element.siblings;
                let mut changed = if from_end { 0 } else { Siblings::ASKED_NEIGHBOURS };
                for (by_type, new) in [(false, position), (true, of_type[tag].1)] {
                    let slot = Siblings::slot(by_type, from_end);
                    changed |= u8::from(std::mem::replace(&mut siblings.positions[slot], new) != new) << slot;
                }
                if !from_end {
                    siblings.previous = previous.replace(id);
                }
                moved.extend((changed & siblings.asked.get() != 0).then_some(id));
            }
        }
        let has_been_asked = |element: &Element| element.siblings.asked.get() & Siblings::ASKED_NEIGHBOURS != 0;
        moved.extend(self.element(parent).is_some_and(has_been_asked).then_some(parent));
    }

    /// Numbers the children of those of `nodes` that are new or have had children come or go.
    pub fn renumber_stale(&mut self, nodes: &[NodeId]) {
        let is_new = |id: &NodeId| self[*id].dirty.contains(Dirty::NEW);
        let changed =
            self.changed_features.iter().filter(|change| change.1 == Feature::Structure).map(|change| change.0);
        let mut stale: Vec<_> =
            changed.filter(|id| self.get(*id).is_some()).chain(nodes.iter().copied().filter(is_new)).collect();
        stale.sort_unstable();
        stale.dedup();
        for parent in stale {
            let mut moved = Vec::new();
            self.renumber(parent, &mut moved);
            // The next frame will find them in their new places already.
            if !moved.is_empty() {
                self.mark(parent, Dirty::MATCH_ALL);
            }
        }
    }
}
