//! The tree that screen readers get, which is built only while one is on.

mod describe;

use accesskit::{Node, NodeId as AccessId, Role, TreeId, TreeInfo, TreeUpdate};
use footlight_draw::Rect;

use crate::Ui;
use crate::probe::Labels;
use crate::tree::{NodeId, Origin};

/// No element has this id.
const WINDOW: AccessId = AccessId(0);

/// What a screen reader has been told.
#[derive(Default)]
pub struct Listener {
    told: Option<TreeUpdate>,
    /// Whether an attribute or a state has changed since, which the picture need not show.
    pub is_stale: bool,
}

impl Ui {
    /// The tree, if a screen reader is on and has not had it as it is now.
    pub(crate) fn accessibility_news(&mut self, has_picture_changed: bool) -> Option<TreeUpdate> {
        self.listener.as_ref().filter(|it| has_picture_changed || it.is_stale || it.told.is_none())?;
        let tree = self.accessibility_tree();
        let listener = self.listener.as_mut()?;
        listener.is_stale = false;
        (listener.told.as_ref() != Some(&tree)).then(|| listener.told.insert(tree).clone())
    }

    /// The documents that take input as of the last frame, as a screen reader would get them.
    pub fn accessibility_tree(&self) -> TreeUpdate {
        let mut builder = Builder { ui: self, labels: self.labels(), nodes: Vec::new() };
        let mut roots: Vec<_> = self.reachable().map(|document| self.documents[document].root).collect();
        roots.reverse();
        let mut documents = Vec::new();
        for root in roots {
            builder.visit(root, &mut documents);
        }
        let mut window = Node::new(Role::Window);
        window.set_children(documents);
        let mut nodes = builder.nodes;
        nodes.push((WINDOW, window));
        let around_focus = self.interaction.focus.element.into_iter().flat_map(|id| self.tree.lineage(id));
        let focus = around_focus.map(access_id).find(|id| nodes.iter().any(|node| node.0 == *id)).unwrap_or(WINDOW);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }
}

fn access_id(id: NodeId) -> AccessId {
    AccessId(id.to_key())
}

struct Builder<'a> {
    ui: &'a Ui,
    labels: Labels,
    nodes: Vec<(AccessId, Node)>,
}

impl Builder<'_> {
    /// Adds to `siblings` the node for `id`, or those for its children if it is only there for layout.
    fn visit(&mut self, id: NodeId, siblings: &mut Vec<AccessId>) {
        let tree = &self.ui.tree;
        if !self.ui.is_perceived(id) {
            return;
        }
        let is_markup = tree[id].element().is_none_or(|element| element.origin == Origin::Markup);
        let Some(mut node) = is_markup.then(|| self.describe(id)).flatten() else {
            return tree[id].children.iter().for_each(|&child| self.visit(child, siblings));
        };
        if !describe::is_named_by_content(node.role()) {
            let mut children = Vec::new();
            tree[id].children.iter().for_each(|&child| self.visit(child, &mut children));
            node.set_children(children);
        }
        // A text has no box of its own.
        let boxed = tree[id].parent.filter(|_| tree[id].text().is_some()).unwrap_or(id);
        let Rect { min, max } = tree.on_screen(boxed);
        if min.is_finite() && max.is_finite() {
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
        }
        siblings.push(access_id(id));
        self.nodes.push((access_id(id), node));
    }
}
