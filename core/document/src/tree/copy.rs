//! Copies of nodes as they now look, with no bindings and no handlers.

use std::sync::Arc;

use super::{Content, Element, NodeId, Origin, Tree};
use crate::load::ElementPlan;
use crate::names;

impl Tree {
    /// Puts a copy of `source`, and of all in it, at `index` among the children of `parent`.
    pub fn insert_copy(&mut self, source: NodeId, parent: NodeId, index: usize) -> Option<NodeId> {
        // Each level of drop-downs in options would double the copying.
        if self.has_tag(source, names::SELECT) && self.enclosing(parent, names::SELECT).is_some() {
            return None;
        }
        let content = match &self[source].content {
            Content::Element(element) if !matches!(element.origin, Origin::Pseudo(_)) => {
                Content::Element(element.copy())
            }
            Content::Text(text) => Content::text(&text.source),
            _ => return None,
        };
        let copy = self.insert(parent, index, content);
        self.copy_bound_styles(source, copy);
        self.touch_control(copy);
        // A button makes the text of its value for itself.
        let label = self.button_label(source);
        for child in self[source].children.clone().into_iter().filter(|&child| Some(child) != label) {
            self.insert_copy(child, copy, usize::MAX);
        }
        Some(copy)
    }
}

impl Element {
    fn copy(&self) -> Self {
        let mut attributes = self.attributes().to_vec();
        // A copy of a radio button would otherwise join its group, and a copy of any control its form.
        attributes.retain(|attribute| attribute.0 != names::NAME);
        let plan = ElementPlan {
            id: self.id,
            classes: self.classes.clone(),
            attributes: Arc::new(attributes),
            inline: self.plan.inline.clone(),
            source: self.plan.source.clone(),
            ..ElementPlan::bare(self.tag, self.plan.location.clone())
        };
        Self::new(&Arc::new(plan), self.origin)
    }
}
