//! Drop-downs. The options are in the `selectbox` part, and `selectvalue` shows a copy of the chosen one's content.

use footlight_model::Value;
use footlight_style::{Names, States};

use super::{Correction, Memory, spells};
use crate::names;
use crate::tree::{BoxKind, Dirty, NodeId, Origin, Tree};

#[derive(Clone, Copy, Default)]
pub struct Select {
    pub chosen: Option<NodeId>,
    /// Whether the next layout must scroll the list to the chosen option.
    pub(super) reveals_chosen: bool,
}

impl Tree {
    pub fn select(&self, id: NodeId) -> Option<Select> {
        if let Memory::Select(select) = self.memory(id)? { Some(*select) } else { None }
    }

    pub(super) fn select_mut(&mut self, id: NodeId) -> Option<&mut Select> {
        if let Memory::Select(select) = self.memory_mut(id)? { Some(select) } else { None }
    }
}

impl Select {
    fn options(tree: &Tree, id: NodeId) -> Vec<NodeId> {
        let all = tree.part(id, names::SELECT_BOX).into_iter().flat_map(|list| tree.descendants(list, |_| true));
        all.filter(|&id| tree.has_tag(id, names::OPTION)).collect()
    }

    /// An option's `value`, or else its text.
    fn value_of(tree: &Tree, option: NodeId) -> String {
        let text = || {
            let texts = tree.descendants(option, |_| true).filter_map(|id| tree[id].text());
            texts.map(|text| text.source.as_str()).collect::<String>().trim().to_owned()
        };
        tree.attribute(option, names::VALUE).map_or_else(text, str::to_owned)
    }

    pub(super) fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        let (options, before) = (Self::options(tree, id), tree.select(id)?.chosen);
        let current = before.filter(|chosen| options.contains(chosen));
        let is_selected = |option: NodeId| tree.attribute(option, names::SELECTED).is_some();
        // Several options may have one value, and then the choice stays where it is.
        let with_value = |value: &Value| {
            current.iter().chain(&options).copied().find(|&option| spells(&Self::value_of(tree, option), value))
        };
        let newly_selected = options.iter().copied().rfind(|option| Some(*option) != current && is_selected(*option));
        let wanted = match bound {
            Some(bound) => with_value(bound),
            None => newly_selected.or_else(|| with_value(&tree.attribute(id, names::VALUE)?.into())),
        };
        let chosen = wanted.or(newly_selected).or(current).or(options.first().copied());
        Self::show(tree, id, chosen, table);
        (bound.is_some() && wanted.is_none() && chosen.is_some()).then_some(Correction { has_moved: chosen != before })
    }

    fn show(tree: &mut Tree, id: NodeId, chosen: Option<NodeId>, table: &mut Names) -> Option<()> {
        let select = tree.select_mut(id)?;
        select.reveals_chosen |= std::mem::replace(&mut select.chosen, chosen) != chosen;
        for option in Self::options(tree, id) {
            tree.set_attribute(option, names::SELECTED, (Some(option) == chosen).then_some(""), table);
            tree.set_state(option, States::CHECKED, Some(option) == chosen);
        }
        tree.mark(id, Dirty::PLACE);
        let display = tree.part(id, names::SELECT_VALUE)?;
        let is_content = |child: &NodeId| tree.element(*child).is_none_or(|child| child.origin == Origin::Markup);
        let content = |id: NodeId| tree[id].children.iter().copied().filter(is_content).collect::<Vec<_>>();
        let (old, new) = (content(display), chosen.map(content).unwrap_or_default());
        old.into_iter().for_each(|child| tree.remove(child));
        for (index, child) in new.into_iter().enumerate() {
            tree.insert_copy(child, display, index);
        }
        tree.set_value(id, &Self::value_of(tree, chosen?), table);
        Some(())
    }

    /// Chooses `option`, and tells whether that is news.
    pub fn choose(tree: &mut Tree, id: NodeId, option: NodeId, table: &mut Names) -> bool {
        let is_news = tree.select(id).is_some_and(|select| select.chosen != Some(option));
        is_news && Self::show(tree, id, Some(option), table).is_some()
    }

    /// The option that is `steps` after the chosen one, or as far as there are any, among those that can be chosen.
    pub fn neighbour(tree: &Tree, id: NodeId, steps: isize) -> Option<NodeId> {
        let (mut options, chosen) = (Self::options(tree, id), tree.select(id)?.chosen);
        if steps < 0 {
            options.reverse();
        }
        let beyond = options.into_iter().skip_while(|option| Some(*option) != chosen).skip(1);
        let is_able = |option: &NodeId| tree[*option].kind != BoxKind::None && !tree.is_disabled(*option);
        beyond.filter(is_able).take(steps.unsigned_abs()).last()
    }

    pub fn is_open(tree: &Tree, id: NodeId) -> bool {
        tree.element(id).is_some_and(|select| select.states.contains(States::CHECKED))
    }

    pub fn set_open(tree: &mut Tree, id: NodeId, is_open: bool) {
        let Some(select) = tree.select_mut(id) else { return };
        select.reveals_chosen = true;
        let parts = [names::SELECT_VALUE, names::SELECT_ARROW].map(|tag| tree.part(id, tag));
        parts.into_iter().flatten().chain([id]).for_each(|id| tree.set_state(id, States::CHECKED, is_open));
        tree.mark(id, Dirty::PLACE);
    }
}
