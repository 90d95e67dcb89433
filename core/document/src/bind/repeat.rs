//! `data-for`: one element for each row of a list.

use std::collections::VecDeque;
use std::sync::Arc;

use compact_str::CompactString;
use footlight_model::{Item, Node, Reads, Row, Tick};
use rustc_hash::FxHashMap;

use super::{Binder, Scope};
use crate::load::LoopPlan;
use crate::tree::NodeId;

pub(super) struct Loop {
    /// The node that its rows come just before.
    anchor: NodeId,
    plan: Arc<LoopPlan>,
    rows: Vec<Instance>,
    /// The mirror's pass that it last caught up with.
    seen: Option<Tick>,
}

/// The nodes and bindings of one row.
struct Instance {
    root: NodeId,
    scope: Scope,
    identity: Identity,
    /// The mirror's row and index that its bindings last ran for.
    bound_to: Option<(u64, usize)>,
}

/// What makes a row the same row from one frame to the next.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    Found(u64),
    Key(CompactString),
}

impl Loop {
    pub fn new(anchor: NodeId, plan: &Arc<LoopPlan>) -> Self {
        Self { anchor, plan: plan.clone(), rows: Vec::new(), seen: None }
    }
}

impl<'a> Binder<'a> {
    pub(super) fn update_loop(&mut self, repeat: &mut Loop, changed: Reads) {
        if repeat.seen.is_some() && !changed.overlaps(repeat.plan.list_reads | repeat.plan.body_reads) {
            return;
        }
        let plan = &*repeat.plan.clone();
        let rows = self.rows(plan);
        let is_aligned = |(instance, row): (&Instance, &Row)| {
            instance.bound_to.is_some_and(|(id, _)| id == row.id)
                && (plan.key.is_none() || Some(row.changed) <= repeat.seen)
        };
        if repeat.rows.len() != rows.len() || !repeat.rows.iter().zip(rows).all(is_aligned) {
            self.reconcile(repeat, rows);
        }
        for (index, (instance, row)) in repeat.rows.iter_mut().zip(rows).enumerate() {
            let mut changed = changed;
            let (old_row, old_index) = instance.bound_to.replace((row.id, index)).unzip();
            if old_row != Some(row.id) || Some(row.changed) > repeat.seen {
                changed |= Reads::row(plan.depth);
            }
            if old_index != Some(index) {
                changed |= Reads::row_index(plan.depth);
                if let Some((_, known)) = self.tree.element_mut(instance.root).and_then(|root| root.row.as_mut()) {
                    *known = index;
                }
            }
            if old_row.is_none() || changed.overlaps(plan.body_reads) {
                self.items.push(Item { node: &row.node, index });
                self.update(&mut instance.scope, changed);
                self.items.pop();
            }
        }
        repeat.seen = Some(self.data.mirror.tick());
    }

    pub(super) fn rows(&mut self, plan: &LoopPlan) -> &'a [Row] {
        match self.evaluate(&plan.location, &[], |around| plan.list.node(around)) {
            Some(Node::List(list)) => &list.rows,
            Some(Node::Value(footlight_model::Value::Nothing) | Node::Unwatched) | None => &[],
            Some(_) => {
                self.assets.warn(&plan.location, "`data-for` needs a list".into());
                &[]
            }
        }
    }

    /// Gives each row the instance with its identity, or a new one, and destroys the rest.
    fn reconcile(&mut self, repeat: &mut Loop, rows: &'a [Row]) {
        let Some(parent) = self.tree[repeat.anchor].parent else { return };
        let (plan, document, old_count) = (&repeat.plan, self.tree[parent].document, repeat.rows.len());
        let mut spare = Spare { in_order: std::mem::take(&mut repeat.rows).into(), passed: FxHashMap::default() };
        repeat.rows.reserve(rows.len());
        for (index, row) in rows.iter().enumerate() {
            let identity = self.identity(plan, Item { node: &row.node, index }, row.id);
            if let Some(instance) = spare.take(&identity) {
                repeat.rows.push(instance);
            } else if self.has_room(&plan.location) {
                let mut scope = Scope::default();
                let root = scope.stamp(self.tree, document, Some(parent), &plan.body);
                if let Some(element) = self.tree.element_mut(root) {
                    element.row = Some((plan.clone(), index));
                }
                repeat.rows.push(Instance { root, scope, identity, bound_to: None });
            } else {
                break;
            }
        }
        let children = &mut self.tree[parent].children;
        let end = children.iter().rposition(|child| *child == repeat.anchor).unwrap_or(old_count);
        let new_roots = repeat.rows.iter().map(|instance| instance.root);
        if children[end - old_count..end].iter().copied().eq(new_roots.clone()) {
            return;
        }
        children.splice(end - old_count..end, new_roots);
        spare.into_roots().into_iter().for_each(|root| self.tree.destroy(root));
        self.tree.children_changed(parent);
    }

    fn identity(&mut self, plan: &LoopPlan, item: Item<'a>, row: u64) -> Identity {
        let Some(key) = &plan.key else { return Identity::Found(row) };
        self.items.push(item);
        let key = self.evaluate(&plan.location, &[], |around| key.evaluate(around));
        self.items.pop();
        Identity::Key(key.into_text())
    }
}

/// The old instances that no row has claimed yet. Rows mostly come in their old order, and then nothing is hashed.
struct Spare {
    in_order: VecDeque<Instance>,
    passed: FxHashMap<Identity, VecDeque<Instance>>,
}

impl Spare {
    fn take(&mut self, identity: &Identity) -> Option<Instance> {
        if let Some(instance) = self.passed.get_mut(identity).and_then(VecDeque::pop_front) {
            return Some(instance);
        }
        while let Some(instance) = self.in_order.pop_front() {
            if instance.identity == *identity {
                return Some(instance);
            }
            self.passed.entry(instance.identity.clone()).or_default().push_back(instance);
        }
        None
    }

    /// Their root nodes, sorted so that nothing depends on the order of a hash table.
    fn into_roots(self) -> Vec<NodeId> {
        let mut roots: Vec<_> =
            self.passed.into_values().flatten().chain(self.in_order).map(|instance| instance.root).collect();
        roots.sort_unstable();
        roots
    }
}
