//! Giving elements their styles, and marking what each change of style costs.

mod bound;
mod differences;
mod generated;
mod impact;
mod motion;
mod overlay;
mod overrides;

use std::sync::Arc;

pub use differences::Differences;
use footlight_style::{Feature, PropertySet, Reach, Style, StyleRequest, Stylist};
pub use overlay::Overlay;
pub use overrides::Overrides;

use crate::assets::Assets;
use crate::tree::{BoxKind, Cursor, Dirty, NodeId, Origin, Tree};

/// One pass over a document's styles.
pub struct Restyler<'a> {
    pub tree: &'a mut Tree,
    pub assets: &'a mut Assets,
    pub stylist: &'a mut Stylist,
    /// In seconds.
    pub now: f64,
    /// Receives each element whose style will change with time, and when it next does.
    pub moving: &'a mut Vec<(NodeId, f64)>,
    pub differences: Differences,
}

/// What an element's parent asks of it.
#[derive(Clone, Copy, Default)]
struct Demand {
    /// It may match other rules, and so may all in it.
    rematch_all: bool,
    /// It was not displayed before, so it starts its animations and makes no transition.
    is_revealed: bool,
    /// The parent's inherited properties or kind of box changed.
    reinherit: bool,
    /// Which inherited properties did.
    inherited: PropertySet,
}

impl Restyler<'_> {
    /// Restyles what is marked under `root`, or everything if the document has just been shown.
    pub fn run(&mut self, root: NodeId, is_revealed: bool) {
        self.visit(root, Demand { rematch_all: is_revealed, is_revealed, ..Demand::default() });
    }

    /// Marks the elements that may match differently now that `feature` of `id` has changed.
    pub fn invalidate(tree: &mut Tree, stylist: &Stylist, id: NodeId, feature: Feature) {
        if feature != Feature::Structure {
            return Self::mark_reach(tree, stylist, id, feature);
        }
        let mut moved = Vec::new();
        tree.renumber(id, &mut moved);
        moved.into_iter().for_each(|id| Self::mark_reach(tree, stylist, id, feature));
    }

    fn mark_reach(tree: &mut Tree, stylist: &Stylist, id: NodeId, feature: Feature) {
        let Some(reach) = tree.element_ref(id).map(|element| stylist.reach(feature, element)) else { return };
        if reach.contains(Reach::DESCENDANTS) {
            tree.mark(id, Dirty::MATCH | Dirty::MATCH_ALL);
        } else if reach.contains(Reach::SELF) {
            tree.mark(id, Dirty::MATCH);
        }
        if let Some(parent) = tree[id].parent.filter(|_| reach.contains(Reach::SIBLINGS)) {
            tree.mark(parent, Dirty::MATCH_ALL);
        }
    }

    fn visit(&mut self, id: NodeId, demand: Demand) {
        let node = &self.tree[id];
        if node.kind == BoxKind::Text {
            return self.mark_text(id, demand.inherited.impact());
        }
        let (dirty, was_hidden) = (node.dirty, node.kind == BoxKind::None);
        let Some(origin) = node.element().map(|element| element.origin) else { return };
        let is_new = dirty.contains(Dirty::NEW);
        if is_new {
            self.tree.renumber(id, &mut Vec::new());
        }
        let rematches = demand.rematch_all || dirty.contains(Dirty::MATCH);
        let mut below =
            Demand { rematch_all: demand.rematch_all || dirty.contains(Dirty::MATCH_ALL), ..Demand::default() };
        if rematches || demand.reinherit || dirty.contains(Dirty::OVERLAY) {
            self.assets.counts.restyled += 1;
            let cause = overlay::Cause { is_revealed: demand.is_revealed || is_new, inherited: demand.inherited };
            let base = (rematches || demand.reinherit).then(|| self.cascade(id, origin)).flatten();
            let (changed, inherited_changed) = self.apply(id, base, cause);
            let kind_changed = self.mark_change(id, changed, was_hidden || demand.reinherit);
            if rematches || kind_changed {
                self.update_generated(id);
            }
            below.reinherit = inherited_changed || kind_changed;
            below.inherited = changed & PropertySet::INHERITED;
            below.is_revealed = demand.is_revealed || was_hidden;
            below.rematch_all |= below.is_revealed;
        }
        if self.tree[id].kind == BoxKind::None {
            // What is in it is left as it is, since all of that is restyled when it shows again.
            self.tree[id].dirty.remove(Dirty::ANY_STYLE - Dirty::STYLE_BELOW);
            return;
        }
        let visits_all = below.rematch_all || below.reinherit;
        if visits_all || self.tree[id].dirty.intersects(Dirty::STYLE_BELOW) {
            let mut children = Cursor::new(id);
            while let Some(child) =
                if visits_all { children.next(self.tree) } else { children.next_marked(self.tree, Dirty::ANY_STYLE) }
            {
                self.visit(child, below);
            }
        }
        self.tree[id].dirty.remove(Dirty::ANY_STYLE);
    }

    /// The style that the sheets and its inline declarations give an element.
    fn cascade(&mut self, id: NodeId, origin: Origin) -> Option<Arc<Style>> {
        self.rebuild_inline(id);
        let tree = &*self.tree;
        let (parent, element) = (tree.style_parent(&tree[id]), tree.element(id)?);
        let (subject, pseudo_element) = match origin {
            Origin::Pseudo(which) => (parent?, Some(which)),
            _ => (id, None),
        };
        let request = StyleRequest {
            parent: &parent.map_or(tree.blank_style(), |parent| &tree[parent].style).inherited,
            inline: element
                .overlay
                .as_ref()
                .and_then(|overlay| overlay.inline.as_ref())
                .or(element.plan.inline.as_ref()),
            pseudo_element,
        };
        Some(self.stylist.style(tree.element_ref(subject)?, &request, &mut self.assets.faults))
    }
}
