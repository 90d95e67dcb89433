//! `data-for`: one element for each row of a list.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use footlight_model::{Item, Node, Reads, Row, Tick, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Binder, Scope};
use crate::load::LoopPlan;
use crate::tree::NodeId;

pub(super) struct Loop {
    /// The node that its rows come just before.
    pub anchor: NodeId,
    plan: Arc<LoopPlan>,
    rows: Vec<Instance>,
    /// The mirror's pass that it last caught up with.
    seen: Option<Tick>,
    /// What changed while it waited for the mirror to read its rows.
    missed: Reads,
    /// The elements of rows that have gone, which stay among the others until their exit is over.
    leaving: Vec<NodeId>,
}

/// Some rows of a list, each with its index.
pub(super) trait Rows<'a>: ExactSizeIterator<Item = (usize, &'a Row)> + Clone {}

impl<'a, I: ExactSizeIterator<Item = (usize, &'a Row)> + Clone> Rows<'a> for I {}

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
        Self { anchor, plan: plan.clone(), rows: Vec::new(), seen: None, missed: Reads::NOTHING, leaving: Vec::new() }
    }

    /// How many rows have elements.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The only rows that need a look, if `list` is the one that it shows, is as long, and is all that has changed.
    fn edited_rows(&self, list: &Node, changed: Reads) -> Option<Range<usize>> {
        let Node::List(list) = list else { return None };
        // No two lists have a row in common.
        let is_same_list = self.rows.first()?.bound_to?.0 == list.rows.first()?.id;
        let is_enough = is_same_list && self.rows.len() == list.rows.len() && !changed.overlaps(self.plan.body_reads);
        Some(list.edited_since(self.seen?)).filter(|_| is_enough)
    }
}

impl<'a> Binder<'a> {
    pub(super) fn update_loop(&mut self, repeat: &mut Loop, changed: Reads) {
        let (changed, reads) = (changed | repeat.missed, repeat.plan.list_reads | repeat.plan.body_reads);
        if (repeat.seen.is_some() && !changed.overlaps(reads))
            || self.tree.get(repeat.anchor).is_none()
            || self.defer_if_exiting(Some(repeat.anchor), changed)
        {
            return;
        }
        let list = self.list(&repeat.plan);
        let done = match repeat.plan.virtualized {
            Some(_) => self.update_virtual(repeat, list, changed),
            None => list.all_rows().map(|rows| {
                let edited = repeat.edited_rows(list, changed);
                match edited.map(|range| (range.start, range.clone().zip(&rows[range]))) {
                    Some((first, rows)) if self.is_aligned(repeat, first, rows.clone()) => {
                        self.update_instances(repeat, first, rows, changed);
                    }
                    _ => self.update_rows(repeat, rows.iter().enumerate(), changed),
                }
            }),
        };
        repeat.missed = if done.is_some() { Reads::NOTHING } else { changed };
    }

    /// Makes the loop show `rows`, each of which comes with its index.
    pub(super) fn update_rows(&mut self, repeat: &mut Loop, rows: impl Rows<'a>, changed: Reads) {
        if repeat.rows.len() != rows.len() || !self.is_aligned(repeat, 0, rows.clone()) {
            self.reconcile(repeat, rows.clone());
        }
        self.update_instances(repeat, 0, rows, changed);
    }

    /// Whether the instances from `first` on are those of `rows` already.
    fn is_aligned(&mut self, repeat: &Loop, first: usize, rows: impl Rows<'a>) -> bool {
        repeat.rows[first..].iter().zip(rows).all(|(instance, (index, row))| {
            instance.bound_to.is_some_and(|(id, _)| id == row.id)
                && (Some(row.changed) <= repeat.seen
                    || self.identity(&repeat.plan, Item { node: &row.node, index }, row.id) == instance.identity)
        })
    }

    /// Runs the bindings of the instances from `first` on, which are those of `rows`.
    fn update_instances(&mut self, repeat: &mut Loop, first: usize, rows: impl Rows<'a>, changed: Reads) {
        let plan = &*repeat.plan.clone();
        for (instance, (index, row)) in repeat.rows[first..].iter_mut().zip(rows) {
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

    /// The value that a loop goes over, which has no rows unless it is a list.
    pub(super) fn list(&mut self, plan: &LoopPlan) -> &'a Node {
        let list = self.evaluate(&plan.location, &[], |around| plan.list.node(around)).unwrap_or(&Node::Unwatched);
        if list.row_count().is_none() && !matches!(list, Node::Value(Value::Nothing) | Node::Unwatched) {
            self.assets.warn(&plan.location, "`data-for` needs a list".into());
        }
        list
    }

    /// Gives each row the instance with its identity, or a new one, and takes away the rest.
    fn reconcile(&mut self, repeat: &mut Loop, rows: impl Rows<'a>) {
        let Some(parent) = self.tree[repeat.anchor].parent else { return };
        repeat.leaving.retain(|root| self.tree.get(*root).is_some());
        let (plan, document) = (&repeat.plan, self.tree[parent].document);
        let old_count = repeat.rows.len() + repeat.leaving.len();
        let mut spare = Spare { in_order: std::mem::take(&mut repeat.rows).into(), passed: FxHashMap::default() };
        repeat.rows.reserve(rows.len());
        self.tree.reserve(rows.len().saturating_sub(old_count).saturating_mul(plan.body.node_count()));
        for (index, row) in rows {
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
        let children = &self.tree[parent].children;
        let end = children.iter().rposition(|child| *child == repeat.anchor).unwrap_or(old_count);
        let (span, roots) = (end - old_count..end, repeat.rows.iter().map(|instance| instance.root));
        if children[span.clone()].iter().copied().eq(roots.clone()) {
            return;
        }
        let mut roots: Vec<_> = roots.collect();
        for root in spare.into_roots() {
            // A virtual list's rows mostly go because they are scrolled away.
            if plan.virtualized.is_some() {
                self.tree.destroy(root);
            } else if self.dismiss_row(root) {
                repeat.leaving.push(root);
            }
        }
        if !repeat.leaving.is_empty() {
            roots = self.with_leaving(roots, &self.tree[parent].children[span.clone()], &repeat.leaving);
        }
        self.tree[parent].children.splice(span, roots);
        self.tree.children_changed(parent);
    }

    /// `roots`, with each of `leaving` after the row that it followed in `old`.
    fn with_leaving(&self, roots: Vec<NodeId>, old: &[NodeId], leaving: &[NodeId]) -> Vec<NodeId> {
        let leaving: FxHashSet<_> = leaving.iter().collect();
        let (mut followers, mut leader) = (FxHashMap::<_, Vec<_>>::default(), None);
        for &root in old {
            if leaving.contains(&root) {
                followers.entry(leader).or_default().push(root);
            } else if self.tree.get(root).is_some() {
                leader = Some(root);
            }
        }
        let leaders = std::iter::once(None).chain(roots.into_iter().map(Some));
        leaders.flat_map(|leader| leader.into_iter().chain(followers.remove(&leader).unwrap_or_default())).collect()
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
