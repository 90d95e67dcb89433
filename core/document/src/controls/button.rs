//! `input` of the types `button` and `submit`, which show their `value` before their content.

use footlight_model::Value;
use footlight_style::Names;

use super::{Correction, Memory};
use crate::names;
use crate::tree::{Content, NodeId, Tree};

#[derive(Default)]
pub(super) struct Button {
    /// The text that shows its value.
    pub label: Option<NodeId>,
}

impl Tree {
    /// The text that shows the `value` of the button `id`.
    pub fn button_label(&self, id: NodeId) -> Option<NodeId> {
        if let Memory::Button(button) = self.memory(id)? { button.label } else { None }
    }
}

impl Button {
    pub fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        if let Some(bound) = bound {
            tree.set_value(id, &bound.to_string(), table);
        }
        let value = tree.attribute(id, names::VALUE).unwrap_or_default().to_owned();
        match tree.button_label(id).filter(|&label| tree.get(label).is_some()) {
            Some(label) => tree.set_text(label, &value),
            None if value.is_empty() => {}
            None => {
                let label = tree.insert(id, 0, Content::text(&value));
                tree.reorder_generated(id);
                *tree.memory_mut(id)? = Memory::Button(Self { label: Some(label) });
            }
        }
        None
    }
}
