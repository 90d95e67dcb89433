//! Elements as selectors see them.

use footlight_style::{Name, SelectorList, States};

use super::siblings::Siblings;
use super::{Content, Element, Node, NodeId, Origin, Tree};

#[derive(Clone, Copy)]
pub struct ElementRef<'a> {
    tree: &'a Tree,
    node: &'a Node,
    element: &'a Element,
}

impl Tree {
    /// Whether it is an element that `selector` matches.
    pub fn matches(&self, id: NodeId, selector: &SelectorList) -> bool {
        self.element_ref(id).is_some_and(|element| selector.matches(element))
    }

    #[inline]
    pub fn element_ref(&self, id: NodeId) -> Option<ElementRef<'_>> {
        let node = self.get(id)?;
        Some(ElementRef { tree: self, node, element: node.element()? })
    }
}

impl ElementRef<'_> {
    fn note_asked(self, bit: u8) {
        self.element.siblings.asked.update(|asked| asked | bit);
    }
}

impl footlight_style::Element for ElementRef<'_> {
    fn tag(self) -> Name {
        self.element.tag
    }

    fn id(self) -> Option<Name> {
        self.element.id
    }

    fn classes(&self) -> &[Name] {
        &self.element.classes
    }

    fn states(self) -> States {
        self.element.states
    }

    fn attribute(&self, name: Name) -> Option<&str> {
        self.element.attribute(name)
    }

    fn parent(self) -> Option<Self> {
        self.tree.element_ref(self.tree.style_parent(self.node)?)
    }

    fn previous_sibling(self) -> Option<Self> {
        self.note_asked(Siblings::ASKED_NEIGHBOURS);
        self.tree.element_ref(self.element.siblings.previous?)
    }

    fn position(self, of_type: bool, from_end: bool) -> i32 {
        let slot = Siblings::slot(of_type, from_end);
        self.note_asked(1 << slot);
        self.element.siblings.positions[slot]
    }

    fn is_empty(self) -> bool {
        self.note_asked(Siblings::ASKED_NEIGHBOURS);
        self.node.children.iter().all(|&child| match &self.tree[child].content {
            Content::Element(element) => element.origin != Origin::Markup,
            Content::Text(_) => false,
            Content::Anchor => true,
        })
    }
}
