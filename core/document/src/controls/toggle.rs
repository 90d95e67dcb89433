//! Checkboxes and radio buttons.

use footlight_model::Value;
use footlight_style::{Names, States};

use super::{Correction, Kind, spells};
use crate::names;
use crate::tree::{Element, NodeId, Tree};

pub struct Toggle;

impl Toggle {
    pub fn is_checked(element: &Element) -> bool {
        element.attribute(names::CHECKED).is_some()
    }

    /// What it stands for while it is checked.
    pub(super) fn value(element: &Element) -> &str {
        element.attribute(names::VALUE).unwrap_or("on")
    }

    pub(super) fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        let element = tree.element(id)?;
        let is_checked = match bound {
            Some(bound) if element.control_kind() == Some(Kind::Radio) => spells(Self::value(element), bound),
            Some(bound) => bound.is_true(),
            None => Self::is_checked(element),
        };
        Self::set(tree, id, is_checked, table);
        None
    }

    /// Acts on a click, and gives the controls that it changed.
    pub fn click(tree: &mut Tree, id: NodeId, table: &mut Names) -> Vec<NodeId> {
        let Some(element) = tree.element(id) else { return Vec::new() };
        Self::set(tree, id, element.control_kind() == Some(Kind::Radio) || !Self::is_checked(element), table)
    }

    /// Gives the controls that changed: the rest of its group first, and then itself.
    fn set(tree: &mut Tree, id: NodeId, is_checked: bool, table: &mut Names) -> Vec<NodeId> {
        let is_lit = |id: NodeId| tree.element(id).is_some_and(|element| element.states.contains(States::CHECKED));
        let mut changed = Vec::new();
        if is_lit(id) != is_checked {
            changed.extend(is_checked.then(|| Self::group(tree, id)).into_iter().flatten().filter(|&id| is_lit(id)));
            changed.push(id);
        }
        for &each in changed.iter().chain([&id]) {
            let is_checked = is_checked && each == id;
            tree.set_attribute(each, names::CHECKED, is_checked.then_some(""), table);
            tree.set_state(each, States::CHECKED, is_checked);
        }
        changed
    }

    /// The radio buttons with its name in its form, or else outside any form in its document.
    fn group(tree: &Tree, id: NodeId) -> Vec<NodeId> {
        let name_of = |id| {
            let radio = tree.element(id).filter(|element| element.control_kind() == Some(Kind::Radio))?;
            radio.attribute(names::NAME).filter(|name| !name.is_empty())
        };
        let scope_of = |id| tree.enclosing(id, names::FORM).or_else(|| tree.lineage(id).last());
        let (Some(name), Some(scope)) = (name_of(id), scope_of(id)) else { return Vec::new() };
        let all = tree.descendants(scope, |_| true);
        all.filter(|&other| name_of(other) == Some(name) && scope_of(other) == Some(scope)).collect()
    }
}
