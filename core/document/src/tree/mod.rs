//! The nodes of all documents, in one arena.

mod chunks;
mod copy;
mod dirty;
mod element;
mod element_ref;
mod generated;
mod geometry;
mod node;
mod siblings;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub use chunks::{CHUNK, Chunk, Cursor, Reach};
pub use dirty::Dirty;
pub use element::{Element, Origin};
use footlight_style::{Feature, Inherited, Property, Style};
pub use geometry::{Axis, Fragment, Geometry, Scroll};
pub use node::{BoxKind, Content, Node};
use slotmap::SlotMap;

use crate::DocumentId;
use crate::bind::{Exit, VirtualList};
use crate::custom::CustomTags;
use crate::names;
use crate::prompt::Prompt;

/// The most nodes that a `Ui` holds.
pub const MAX_NODES: usize = 500_000;

slotmap::new_key_type! {
    /// A node, for as long as it exists. It is never mistaken for a later one.
    pub struct NodeId;
}

impl NodeId {
    /// The number that tools and screen readers know it by.
    pub fn to_key(self) -> u64 {
        slotmap::Key::data(&self).as_ffi()
    }

    /// The node with this number, which need not exist.
    pub fn from_key(key: u64) -> Self {
        slotmap::KeyData::from_ffi(key).into()
    }
}

pub struct Tree {
    nodes: SlotMap<NodeId, Node>,
    /// The style of text, and of elements that have not been styled yet.
    blank: Arc<Style>,
    /// What changed about elements since they were last matched. `Structure` stands for its children.
    pub changed_features: Vec<(NodeId, Feature)>,
    /// The controls whose attributes, variable or content changed since they last settled.
    pub stale_controls: Vec<NodeId>,
    /// The transitions and animations that have just ended, each with the name of its event.
    pub ended_motions: Vec<(NodeId, &'static str, Property)>,
    /// The elements that are kept only until their exit animations end.
    pub exits: BTreeMap<NodeId, Exit>,
    /// By their loop's anchor.
    pub virtual_lists: BTreeMap<NodeId, VirtualList>,
    pub custom: CustomTags,
    pub prompts: Vec<Prompt>,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            nodes: SlotMap::default(),
            blank: Arc::new(Style::inheriting(Arc::default())),
            changed_features: Vec::new(),
            stale_controls: Vec::new(),
            ended_motions: Vec::new(),
            exits: BTreeMap::new(),
            virtual_lists: BTreeMap::new(),
            custom: CustomTags::default(),
            prompts: Vec::new(),
        }
    }
}

impl Tree {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Makes room for `count` more nodes at once, which spares a long list from doubling the arena again and again.
    pub fn reserve(&mut self, count: usize) {
        // The extra is for scrollbars and the like, the first of which would otherwise double it after all.
        let count = count.min(MAX_NODES);
        self.nodes.reserve(count + count / 8);
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    pub fn element(&self, id: NodeId) -> Option<&Element> {
        self.get(id)?.element()
    }

    pub fn element_mut(&mut self, id: NodeId) -> Option<&mut Element> {
        self.nodes.get_mut(id)?.element_mut()
    }

    pub fn blank_style(&self) -> &Arc<Style> {
        &self.blank
    }

    /// Makes a node that is not yet among its parent's children.
    pub fn create(&mut self, document: DocumentId, parent: Option<NodeId>, content: Content) -> NodeId {
        let id = self.nodes.insert(Node::new(document, parent, content, self.blank.clone()));
        self.adopt_if_custom(id);
        if self.has_tag(id, names::PROMPT) {
            self.prompts.push(Prompt::new(id));
        }
        id
    }

    /// Makes a node at `index` among the children of `parent`, or after them all.
    pub fn insert(&mut self, parent: NodeId, index: usize, content: Content) -> NodeId {
        let id = self.create(self[parent].document, Some(parent), content);
        let children = &mut self[parent].children;
        children.insert(index.min(children.len()), id);
        self.children_changed(parent);
        id
    }

    pub fn append(&mut self, parent: NodeId, content: Content) -> NodeId {
        self.insert(parent, usize::MAX, content)
    }

    /// Takes a node from its parent and destroys it.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.get(id).and_then(|node| node.parent) {
            self[parent].children.retain(|child| *child != id);
            self.children_changed(parent);
        }
        self.destroy(id);
    }

    /// Destroys a node, and all in it, that its parent no longer lists.
    pub fn destroy(&mut self, id: NodeId) {
        for child in self.nodes.remove(id).map(|node| node.children).unwrap_or_default() {
            self.destroy(child);
        }
    }

    pub fn children_changed(&mut self, parent: NodeId) {
        self[parent].chunks = Box::default();
        self.changed_features.push((parent, Feature::Structure));
        self.touch_control(parent);
        self.mark(parent, Dirty::STYLE_BELOW | Dirty::LAYOUT | Dirty::COMPOSE);
    }

    /// The child at `index`, for loops that change the tree as they go.
    pub fn child(&self, parent: NodeId, index: usize) -> Option<NodeId> {
        self[parent].children.get(index).copied()
    }

    /// `id` and each node around it, innermost first.
    pub fn lineage(&self, id: NodeId) -> Lineage<'_> {
        Lineage { tree: self, next: Some(id) }
    }

    /// `root` and all in it, in document order, but for what is in a node that `enters` refuses.
    pub fn descendants(&self, root: NodeId, enters: impl Fn(&Node) -> bool) -> impl Iterator<Item = NodeId> {
        let mut pending = vec![root];
        std::iter::from_fn(move || {
            let id = std::iter::from_fn(|| pending.pop()).find(|&id| enters(&self[id]))?;
            pending.extend(self[id].children.iter().rev());
            Some(id)
        })
    }

    /// The inherited properties of an element, or of the element that a text is in.
    pub fn inherited(&self, id: NodeId) -> &Arc<Inherited> {
        match &self[id] {
            Node { content: Content::Text(_), parent: Some(parent), .. } => &self[*parent].style.inherited,
            node => &node.style.inherited,
        }
    }

    /// Whether it and all around it make a box and are not hidden.
    pub fn is_shown(&self, id: NodeId) -> bool {
        self.get(id).is_some() && self.lineage(id).all(|id| self[id].is_shown())
    }

    /// The texts that are children of `id`, joined.
    pub fn own_text(&self, id: NodeId) -> String {
        self[id].children.iter().filter_map(|child| Some(self[*child].text()?.source.as_str())).collect()
    }

    pub fn set_text(&mut self, id: NodeId, source: &str) {
        if let Content::Text(text) = &mut self[id].content
            && text.source != source
        {
            text.source = source.into();
            self.mark(id, Dirty::SHAPE | Dirty::LAYOUT);
            if let Some(parent) = self[id].parent {
                self.touch_control(parent);
            }
        }
    }
}

#[derive(Clone)]
pub struct Lineage<'a> {
    tree: &'a Tree,
    next: Option<NodeId>,
}

impl Iterator for Lineage<'_> {
    type Item = NodeId;

    fn next(&mut self) -> Option<NodeId> {
        let id = self.next?;
        self.next = self.tree.get(id)?.parent;
        Some(id)
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<NodeId> for Tree {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }
}
