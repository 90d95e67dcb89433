//! What an element says, and what it is called.

use rustc_hash::FxHashMap;

use crate::tree::{BoxKind, NodeId};
use crate::{Ui, names};

/// The `label` element of each control that has one.
pub type Labels = FxHashMap<NodeId, NodeId>;

impl Ui {
    /// The labels in the documents that show.
    pub(crate) fn labels(&self) -> Labels {
        let labels = self.visible().filter(|&id| self.tree.has_tag(id, names::LABEL));
        labels.filter_map(|label| Some((self.tree.labelled(label, &self.assets.names)?, label))).collect()
    }

    /// The name that a screen reader gives an element.
    pub(crate) fn name_of(&self, id: NodeId, labels: &Labels, is_named_by_content: bool) -> Option<String> {
        let stated = ["aria-label", "alt"].iter().find_map(|name| self.attribute(id, name).filter(|it| !it.is_empty()));
        stated
            .map(str::to_owned)
            .or_else(|| self.text_in(*labels.get(&id)?))
            .or_else(|| is_named_by_content.then(|| self.text_in(id))?)
    }

    /// The words that show in a node, if there are any. A picture stands for its `alt`.
    pub(crate) fn text_in(&self, id: NodeId) -> Option<String> {
        fn gather(ui: &Ui, id: NodeId, out: &mut String) {
            let node = &ui.tree[id];
            let is_inline = matches!(node.kind, BoxKind::Text | BoxKind::Inline);
            out.extend((!is_inline).then_some(' '));
            out.push_str(node.text().map(|text| &*text.source).or(ui.attribute(id, "alt")).unwrap_or_default());
            if node.element().is_some_and(|element| !element.ignores_content()) {
                node.children.iter().filter(|it| ui.is_perceived(**it)).for_each(|it| gather(ui, *it, out));
            }
            out.extend((!is_inline).then_some(' '));
        }
        let mut text = String::new();
        gather(self, id, &mut text);
        Some(collapsed(&text)).filter(|text| !text.is_empty())
    }

    /// The words of an element that are in no other.
    pub(super) fn own_text(&self, id: NodeId) -> String {
        collapsed(&self.tree.own_text(id))
    }

    /// Whether it is shown and is content, unlike a scrollbar or an icon marked `aria-hidden`.
    pub(crate) fn is_perceived(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let is_hidden = matches!(self.attribute(id, "aria-hidden"), Some("true" | "1"));
        node.is_shown() && !node.is_exiting() && !is_hidden && node.can_hold_markup()
    }

    /// Whether a player can work it.
    pub(crate) fn is_operable(&self, id: NodeId) -> bool {
        self.tree.listens_for(id, "click") || self.tree.is_clickable(id) || self.tree[id].style.is_tab_stop
    }

    pub(crate) fn attribute(&self, id: NodeId, name: &str) -> Option<&str> {
        self.tree.attribute(id, self.assets.names.find(name)?)
    }

    /// Whether it can be worked and holds nothing else that can, so that what it says is its name.
    pub(super) fn is_whole_control(&self, id: NodeId) -> bool {
        let mut inside = self.tree.descendants(id, super::is_visible).skip(1);
        self.is_operable(id) && !self.tree.has_tag(id, names::LABEL) && !inside.any(|id| self.is_operable(id))
    }
}

/// With one space between words, and none around them.
pub fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
