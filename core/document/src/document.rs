//! One loaded document, and its way through the stages.

use footlight_draw::Placement;
use footlight_model::Reads;
use footlight_style::Stylist;

use crate::assets::Assets;
use crate::bind::{Binder, BoundData, Scope};
use crate::controls::Field;
use crate::layout::Layout;
use crate::load::Loaded;
use crate::paint::{Painter, Scratch};
use crate::restyle::Restyler;
use crate::tree::{Dirty, NodeId, Tree};
use crate::ui::Carried;

slotmap::new_key_type! {
    /// A document in a [`Ui`](crate::Ui). After the document is closed, calls with its id do nothing.
    pub struct DocumentId;
}

pub(crate) struct Document {
    pub path: String,
    pub root: NodeId,
    pub stylist: Stylist,
    scope: Scope,
    /// What changed in the data since its bindings last ran. A hidden document lets this pile up.
    pub unseen: Reads,
    /// Whether it has been shown since it was last styled.
    pub is_revealed: bool,
    /// The elements whose style changes with time, and when each next does.
    moving: Vec<(NodeId, f64)>,
    /// What the player had done to it before it was reloaded, until it has elements to take that.
    pub carried: Vec<Carried>,
}

impl Document {
    pub fn new(id: DocumentId, path: String, loaded: Loaded, tree: &mut Tree, assets: &Assets) -> Self {
        let Loaded { body, sheets, .. } = loaded;
        let mut scope = Scope::default();
        let root = scope.stamp(tree, id, None, &body);
        let stylist = Stylist::new(sheets, &assets.environment);
        let (moving, carried) = Default::default();
        Self { path, root, stylist, scope, unseen: Reads::EVERYTHING, is_revealed: true, moving, carried }
    }

    pub fn bind(&mut self, tree: &mut Tree, assets: &mut Assets, data: &mut BoundData) {
        if self.unseen != Reads::NOTHING {
            let mut binder = Binder::new(tree, assets, data);
            binder.update_document(&mut self.scope, &self.stylist, self.is_revealed, std::mem::take(&mut self.unseen));
            binder.finish().iter().for_each(|name| data.mirror.watch(name));
        }
    }

    /// Restyles and lays out what has changed, as of `now`.
    pub fn restyle_and_lay_out(&mut self, tree: &mut Tree, assets: &mut Assets, now: f64, pass: u64) {
        self.moving.retain(|&(id, due)| {
            let is_due = due <= now;
            if is_due && tree.get(id).is_some() {
                tree.mark(id, Dirty::OVERLAY);
            }
            !is_due
        });
        let is_revealed = std::mem::take(&mut self.is_revealed);
        if is_revealed || tree[self.root].dirty.intersects(Dirty::ANY_STYLE) {
            let waiting = self.moving.len();
            Restyler {
                tree,
                assets,
                stylist: &mut self.stylist,
                now,
                moving: &mut self.moving,
                differences: Default::default(),
            }
            .run(self.root, is_revealed);
            // One that was restyled while it waited for its start is now listed twice.
            if waiting > 0 {
                self.moving.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
                self.moving.dedup_by_key(|entry| entry.0);
            }
        }
        Layout::new(tree, assets, &self.stylist, pass).run(self.root);
    }

    pub fn paint(&self, tree: &mut Tree, assets: &mut Assets, scratch: &mut Scratch) -> Option<Placement> {
        Painter { tree, assets, stylist: &self.stylist, scratch }.run(self.root)
    }

    /// When a transition or animation next changes something.
    pub fn next_change(&self) -> Option<f64> {
        self.moving.iter().map(|entry| entry.1).reduce(f64::min)
    }

    /// Follows a change of viewport, scale or theme.
    pub fn follow_environment(&mut self, tree: &mut Tree, assets: &Assets) {
        if self.stylist.set_environment(&assets.environment) {
            self.restyle_all(tree);
        }
        tree.mark(self.root, Dirty::PLACE | Dirty::MOVE);
    }

    /// Sprites may have changed too, so whatever shows an image looks for it again.
    pub fn restyle_all(&self, tree: &mut Tree) {
        for id in tree.descendants(self.root, |_| true).collect::<Vec<_>>() {
            if tree.element_mut(id).is_some_and(|element| element.picture.take().is_some()) {
                tree.mark_resized(id);
                tree.mark(id, Dirty::PAINT);
            }
            if !tree[id].style.decorator.is_empty() || !tree[id].style.mask_image.is_empty() {
                tree.mark(id, Dirty::PAINT);
            }
        }
        tree.mark(self.root, Dirty::MATCH | Dirty::MATCH_ALL);
    }

    /// Follows a change in the loaded fonts.
    pub fn follow_fonts(&self, tree: &mut Tree) {
        if !tree[self.root].dirty.contains(Dirty::NEW) {
            self.forget_layout(tree);
        }
    }

    /// Drops all that was worked out from the markup, the data and the state.
    pub fn forget(&mut self, tree: &mut Tree) {
        self.unseen = Reads::EVERYTHING;
        self.stylist.forget_styles();
        self.restyle_all(tree);
        self.forget_layout(tree);
    }

    fn forget_layout(&self, tree: &mut Tree) {
        for id in tree.descendants(self.root, |_| true).collect::<Vec<_>>() {
            tree.renumber(id, &mut Vec::new());
            tree.field_mut(id).into_iter().for_each(Field::forget);
            let node = &mut tree[id];
            (node.memo, node.painted, node.geometry) = Default::default();
            tree.mark(id, Dirty::SHAPE | Dirty::LAYOUT | Dirty::PLACE | Dirty::PAINT);
        }
    }
}
