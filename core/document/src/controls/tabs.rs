//! Tab sets.

use footlight_style::{Name, States};

use super::{Correction, Memory};
use crate::names;
use crate::tree::{NodeId, Tree};

#[derive(Default)]
pub struct TabSet {
    active: usize,
}

impl TabSet {
    /// The `tab` or `panel` elements of the set `id`, given the tags of their holder and of themselves.
    fn members(tree: &Tree, id: NodeId, [holder, member]: [Name; 2]) -> Vec<NodeId> {
        let children = |parent: NodeId, tag| tree[parent].children.iter().filter(move |&&id| tree.has_tag(id, tag));
        children(id, holder).flat_map(|&holder| children(holder, member)).copied().collect()
    }

    pub(super) fn settle(tree: &mut Tree, id: NodeId) -> Option<Correction> {
        let lists =
            [[names::TABS, names::TAB], [names::PANELS, names::PANEL]].map(|tags| Self::members(tree, id, tags));
        let Memory::TabSet(set) = tree.memory_mut(id)? else { return None };
        set.active = set.active.min(lists[0].len().max(lists[1].len()).saturating_sub(1));
        let active = set.active;
        for (index, member) in lists.into_iter().flat_map(|list| list.into_iter().enumerate()) {
            tree.set_state(member, States::SELECTED, index == active);
        }
        None
    }

    /// Shows the panel of `tab`. If it did not show, gives the set and the tab's index in it.
    pub fn choose(tree: &mut Tree, tab: NodeId) -> Option<(NodeId, usize)> {
        let id = tree.lineage(tab).nth(2)?;
        let index = Self::members(tree, id, [names::TABS, names::TAB]).iter().position(|member| *member == tab)?;
        let Memory::TabSet(set) = tree.memory_mut(id)? else { return None };
        let is_news = std::mem::replace(&mut set.active, index) != index;
        Self::settle(tree, id);
        is_news.then_some((id, index))
    }
}
