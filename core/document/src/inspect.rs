//! Looking inside a `Ui`, for tests and tools.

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

/// How much work each stage has done since the `Ui` was made. Tests guard speed with these, and never with a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Bindings evaluated.
    pub evaluated: u64,
    /// Elements restyled.
    pub restyled: u64,
    /// Boxes whose content was laid out.
    pub laid_out: u64,
    /// Nodes whose own primitives were made.
    pub painted: u64,
    /// Nodes whose segments were put together.
    pub composed: u64,
}

impl std::ops::Sub for Counts {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            evaluated: self.evaluated - earlier.evaluated,
            restyled: self.restyled - earlier.restyled,
            laid_out: self.laid_out - earlier.laid_out,
            painted: self.painted - earlier.painted,
            composed: self.composed - earlier.composed,
        }
    }
}

impl Ui {
    /// Every displayed element that is in the markup, in document order, from the back document to the front.
    pub fn elements(&self) -> Vec<ElementInfo> {
        let is_listed = |node: &Node| {
            node.kind != BoxKind::None && node.element().is_some_and(|element| element.origin == Origin::Markup)
        };
        let roots = self.shown.iter().map(|id| self.documents[*id].root);
        roots.flat_map(|root| self.tree.descendants(root, is_listed)).filter_map(|id| self.describe(id)).collect()
    }

    /// The first displayed element that matches a CSS selector, looking in the front document first.
    pub fn find(&mut self, selector: &str) -> Option<ElementInfo> {
        let selector = SelectorList::parse(selector, &mut self.assets.names)?;
        let roots = self.shown.iter().rev().map(|id| self.documents[*id].root);
        let mut displayed = roots.flat_map(|root| self.tree.descendants(root, |node| node.kind != BoxKind::None));
        self.describe(displayed.find(|&id| self.tree.handle(id).is_some_and(|element| selector.matches(element)))?)
    }

    /// The element that has the focus, unless that is none or a whole document.
    pub fn focused(&self) -> Option<ElementInfo> {
        self.describe(
            self.interaction.focus.element.filter(|&id| self.tree.get(id).is_some_and(|node| node.parent.is_some()))?,
        )
    }

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.assets.counts
    }

    pub(crate) fn describe(&self, id: NodeId) -> Option<ElementInfo> {
        let (element, names) = (self.tree.element(id)?, &self.assets.names);
        let texts = self.tree[id].children.iter().filter_map(|child| self.tree[*child].text());
        Some(ElementInfo {
            tag: names.text(element.tag).to_owned(),
            id: element.id.map(|id| names.text(id).to_owned()),
            rect: self.tree.border_box(id),
            text: texts.map(|text| text.source.as_str()).collect(),
        })
    }
}
