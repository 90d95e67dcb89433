//! The children that are not in the markup: parts, `::before`, `::after` and a drag's copy.

use std::sync::Arc;

use footlight_style::{Name, PseudoElement};

use super::{Content, Element, NodeId, Origin, Tree};
use crate::load::ElementPlan;

impl Tree {
    /// Adds an element that is not in the markup at `index` in `owner`.
    pub fn insert_generated(&mut self, owner: NodeId, index: usize, tag: Name, origin: Origin) -> Option<NodeId> {
        let plan = Arc::new(ElementPlan::bare(tag, self.element(owner)?.plan.location.clone()));
        Some(self.insert(owner, index, Content::Element(Element::new(&plan, origin))))
    }

    pub fn append_part(&mut self, owner: NodeId, tag: Name) -> Option<NodeId> {
        self.insert_generated(owner, usize::MAX, tag, Origin::Part)
    }

    /// The part of `owner` with this tag.
    pub fn part(&self, owner: NodeId, tag: Name) -> Option<NodeId> {
        let is_it = |part: &Element| part.origin == Origin::Part && part.tag == tag;
        self[owner].children.iter().rev().copied().find(|&child| self.element(child).is_some_and(is_it))
    }

    /// The element that `id` is a part of, or else `id` itself.
    pub fn owner(&self, id: NodeId) -> NodeId {
        self.lineage(id).find(|&id| self.element(id).is_none_or(|element| element.origin != Origin::Part)).unwrap_or(id)
    }

    /// Destroys all in `parent` but its generated children.
    pub fn clear_markup(&mut self, parent: NodeId) {
        let children = std::mem::take(&mut self[parent].children);
        let is_generated =
            |id: &NodeId| self.element(*id).is_some_and(|it| !matches!(it.origin, Origin::Markup | Origin::Spacer));
        let (generated, markup): (Vec<_>, Vec<_>) = children.into_iter().partition(is_generated);
        markup.into_iter().for_each(|child| self.destroy(child));
        self[parent].children = generated;
        self.children_changed(parent);
    }

    /// Puts `::before` in front of the content of `parent`, and its other generated children behind.
    pub fn reorder_generated(&mut self, parent: NodeId) {
        let mut children = std::mem::take(&mut self[parent].children);
        children.sort_by_key(|id| match self.element(*id).map(|element| element.origin) {
            Some(Origin::Pseudo(PseudoElement::Before)) => 0,
            Some(Origin::Markup | Origin::Spacer) | None => 1,
            Some(_) => 2,
        });
        self[parent].children = children;
        self.children_changed(parent);
    }
}
