//! Keeping nodes in step with the data.
//!
//! A [`Scope`] holds the bindings of a document's body or of one row of a loop. The mirror says which variables and
//! rows changed, and a binding that reads none of them is not evaluated.

mod exit;
mod handler;
mod heights;
mod repeat;
mod view;
mod virtual_list;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

pub use exit::Exit;
use footlight_model::{Finding, Item, Mirror, Reads, Step, Surroundings, Transforms, Value};
use footlight_source::{Diagnostic, Location};
use footlight_style::Stylist;
pub use handler::Outcome;
use repeat::Loop;
use view::BoundView;
pub use virtual_list::VirtualList;

use crate::DocumentId;
use crate::assets::Assets;
use crate::load::{ElementPlan, Plan};
use crate::messages::Messages;
use crate::tree::{Content, Element, NodeId, Tree};

/// How many times the bindings run when they keep finding names or rows that the mirror does not have yet.
pub const MAX_BINDING_ROUNDS: usize = 8;

/// The game's data as documents see it.
#[derive(Default)]
pub struct BoundData {
    pub mirror: Mirror,
    pub transforms: Transforms,
    pub messages: Messages,
    /// What a tool has assigned, until `Ui::handle` has the models.
    pub assignments: Vec<(Vec<Step>, Value)>,
}

impl BoundData {
    /// The message for a name that the game lacks.
    #[cold]
    pub fn unknown(&self, finding: &Finding, at: &Location) -> Diagnostic {
        let fault = |name| Diagnostic::warning(at.clone(), format!("the game has no `{name}` here"));
        match finding {
            Finding::NoField(name, known) => fault(name).suggesting(name, known.iter().map(|known| known.as_str())),
            Finding::Function(name, _) => fault(name).suggesting_or_doubtful(name, self.transforms.names()),
        }
    }
}

#[derive(Default)]
pub struct Scope {
    views: Vec<BoundView>,
    loops: Vec<Loop>,
}

/// One pass over some bindings.
pub struct Binder<'a> {
    tree: &'a mut Tree,
    assets: &'a mut Assets,
    data: &'a BoundData,
    /// The rows that the pass is inside.
    items: smallvec::SmallVec<[Item<'a>; 4]>,
    wanted_names: Vec<String>,
    /// The document's, which says whether an element has an exit.
    stylist: Option<&'a Stylist>,
    /// Whether the document has just been shown, so that the player never saw what now goes.
    is_revealed: bool,
    /// What the bindings that are no longer frozen have missed.
    thawed: Reads,
}

impl<'a> Binder<'a> {
    pub fn new(tree: &'a mut Tree, assets: &'a mut Assets, data: &'a BoundData) -> Self {
        Self {
            tree,
            assets,
            data,
            items: smallvec::SmallVec::new(),
            wanted_names: Vec::new(),
            stylist: None,
            is_revealed: false,
            thawed: Reads::NOTHING,
        }
    }

    /// Brings up to date the bindings in a document's `scope` that read something in `changed`.
    pub fn update_document(&mut self, scope: &mut Scope, stylist: &'a Stylist, is_revealed: bool, mut changed: Reads) {
        (self.stylist, self.is_revealed) = (Some(stylist), is_revealed);
        while changed != Reads::NOTHING {
            self.update(scope, changed);
            changed = std::mem::take(&mut self.thawed);
        }
    }

    fn update(&mut self, scope: &mut Scope, changed: Reads) {
        for view in &mut scope.views {
            self.update_view(view, changed);
        }
        for repeat in &mut scope.loops {
            self.update_loop(repeat, changed);
        }
    }

    /// The names that markup inserted by this pass reads, which the mirror may not have yet.
    pub fn finish(self) -> Vec<String> {
        self.wanted_names
    }

    /// Runs `evaluate` for the binding at `at`, and reports any name that it could not find.
    fn evaluate<T>(
        &mut self,
        at: &Location,
        event: &[(&str, Value)],
        evaluate: impl FnOnce(&Surroundings<'a, '_>) -> T,
    ) -> T {
        let unknown = Cell::new(None);
        let BoundData { mirror, transforms, messages, .. } = self.data;
        let faults = RefCell::new(&mut self.assets.faults);
        let host = &|name: &str, arguments: &[Value]| messages.call(name, arguments, at, &mut faults.borrow_mut());
        let result = evaluate(&Surroundings {
            root: mirror.root(),
            items: &self.items,
            event,
            transforms,
            host,
            unknown: &unknown,
        });
        if let Some(finding) = unknown.into_inner() {
            self.assets.faults.push(self.data.unknown(&finding, at));
        }
        self.assets.counts.evaluated += 1;
        result
    }
}

impl Scope {
    /// Makes the nodes of `plan`, and adds their bindings, which have not run yet.
    pub fn stamp(
        &mut self,
        tree: &mut Tree,
        document: DocumentId,
        parent: Option<NodeId>,
        plan: &Arc<ElementPlan>,
    ) -> NodeId {
        let id = tree.create(document, parent, Content::Element(Element::new(plan, plan.origin)));
        tree.touch_control(id);
        self.views.extend(plan.views.iter().map(|view| BoundView::new(id, view)));
        if tree.element(id).is_some_and(|element| element.custom.is_none()) {
            tree[id].children = self.stamp_all(tree, id, &plan.children);
        }
        id
    }

    fn stamp_all(&mut self, tree: &mut Tree, parent: NodeId, plans: &[Plan]) -> Vec<NodeId> {
        let document = tree[parent].document;
        let mut children = Vec::with_capacity(plans.len());
        for plan in plans {
            match plan {
                Plan::Element(plan) => children.push(self.stamp(tree, document, Some(parent), plan)),
                Plan::Text(text) => children.push(tree.create(document, Some(parent), Content::text(text))),
                Plan::BoundText(view) => {
                    let id = tree.create(document, Some(parent), Content::text(""));
                    self.views.push(BoundView::new(id, view));
                    children.push(id);
                }
                Plan::Loop(plan) => {
                    let anchor = tree.create(document, Some(parent), Content::Anchor);
                    self.loops.push(Loop::new(anchor, plan));
                    let Some(virtualized) = &plan.virtualized else {
                        children.push(anchor);
                        continue;
                    };
                    let spacers = [(); 2].map(|()| self.stamp(tree, document, Some(parent), &virtualized.spacer));
                    tree.virtual_lists.insert(anchor, VirtualList::new(spacers, virtualized, plan.list_reads));
                    children.extend([spacers[0], anchor, spacers[1]]);
                }
            }
        }
        children
    }
}
