//! Elements as layout left them, whether or not they can be seen.

use footlight_draw::Rect;
use footlight_style::SelectorList;

use crate::Ui;
use crate::tree::{BoxKind, Node, NodeId, Origin};

/// An element as it was at the last frame.
#[derive(Clone, Debug, PartialEq)]
pub struct ElementInfo {
    /// In lower case.
    pub tag: String,
    /// Its id, if it has one.
    pub id: Option<String>,
    /// Its border box in the viewport, after scrolling and before transforms. For an inline element, this is its part
    /// on its first line.
    pub rect: Rect,
    /// Its own texts, joined.
    pub text: String,
}

impl Ui {
    /// Every displayed element that is in the markup, in document order, from the back document to the front.
    pub fn elements(&self) -> Vec<ElementInfo> {
        let is_listed = |node: &Node| {
            node.kind != BoxKind::None && node.element().is_some_and(|element| element.origin == Origin::Markup)
        };
        self.shown_roots()
            .flat_map(|root| self.tree.descendants(root, is_listed))
            .filter_map(|id| self.describe(id))
            .collect()
    }

    /// The first displayed element that matches a CSS selector, looking in the front document first.
    pub fn find(&mut self, selector: &str) -> Option<ElementInfo> {
        let selector = SelectorList::parse(selector, &mut self.assets.names)?;
        let roots = self.shown_roots().rev();
        let mut displayed = roots.flat_map(|root| self.tree.descendants(root, |node| node.kind != BoxKind::None));
        self.describe(displayed.find(|&id| self.tree.matches(id, &selector))?)
    }

    /// The element that has the focus, unless that is none or a whole document.
    pub fn focused(&self) -> Option<ElementInfo> {
        self.describe(self.focus_inside_document()?)
    }

    pub(crate) fn describe(&self, id: NodeId) -> Option<ElementInfo> {
        let (element, names) = (self.tree.element(id)?, &self.assets.names);

        Some(ElementInfo {
            tag: names.text(element.tag).to_owned(),
            id: element.id.map(|id| names.text(id).to_owned()),
            rect: self.tree.border_box(id),
            text: self.tree.own_text(id),
        })
    }
}
