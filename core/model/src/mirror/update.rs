//! Bringing a mirror up to date.

use super::align::{Source, align};
use super::compare::Compare;
use super::{List, Node, Pass, Row};
use crate::{Fields, Model, Reader, Reads, RecordReader, Value};

/// The depth of the records whose fields are variables: the root is the record of models.
const VARIABLES: u32 = 1;

/// Gives a node the values of a model, and tells whether it had others.
pub(super) struct Update<'a> {
    pub node: &'a mut Node,
    pub pass: &'a mut Pass,
    pub depth: u32,
}

impl<'n> Update<'n> {
    #[inline]
    fn value(self, is_same: bool, value: impl FnOnce() -> Value) -> bool {
        if !is_same {
            self.replace(Node::Value(value()));
        }
        !is_same
    }

    fn replace(self, node: Node) -> Self {
        if self.depth <= VARIABLES {
            self.pass.changed = Reads::EVERYTHING;
        }
        *self.node = node;
        self
    }

    fn fields(self, changed: bool) -> UpdateFields<'n> {
        let (names, nodes) = match self.node {
            Node::Record(names, nodes) => (&*names, &mut nodes[..]),
            _ => (&Fields::Static(&[]), &mut [][..]),
        };
        UpdateFields { names, nodes, next: 0, pass: self.pass, depth: self.depth, changed }
    }
}

impl<'n> Reader for Update<'n> {
    type Output = bool;
    type Record = UpdateFields<'n>;

    #[inline]
    fn nothing(self) -> bool {
        let is_same = Compare(self.node).nothing();
        self.value(is_same, || Value::Nothing)
    }

    #[inline]
    fn bool(self, value: bool) -> bool {
        let is_same = Compare(self.node).bool(value);
        self.value(is_same, || value.into())
    }

    #[inline]
    fn number(self, value: f64) -> bool {
        let is_same = Compare(self.node).number(value);
        self.value(is_same, || value.into())
    }

    #[inline]
    fn text(self, value: &str) -> bool {
        let is_same = Compare(self.node).text(value);
        self.value(is_same, || value.into())
    }

    fn list<'a, M: Model + 'a>(mut self, len: usize, item: impl Fn(usize) -> &'a M) -> bool {
        let is_new = !matches!(self.node, Node::List(_));
        if is_new {
            self = self.replace(Node::List(Box::default()));
        }
        let Node::List(list) = self.node else { return true };
        list.update(len, item, self.pass, self.depth + 1) || is_new
    }

    fn map<'a, M: Model + 'a>(mut self, entries: impl Iterator<Item = (&'a str, &'a M)> + Clone) -> bool {
        let keys = entries.clone().map(|entry| entry.0);
        let is_new = !matches!(self.node, Node::Record(known, _) if known.iter().eq(keys.clone()));
        if is_new {
            let nodes = keys.clone().map(|_| Node::UNREAD).collect();
            self = self.replace(Node::Record(Fields::Shared(keys.map(Into::into).collect()), nodes));
        }
        let mut record = self.fields(is_new);
        entries.for_each(|(_, model)| record.field(model));
        record.finish()
    }

    #[inline]
    fn record(mut self, fields: &Fields) -> UpdateFields<'n> {
        let is_new = !matches!(self.node, Node::Record(known, _) if known == fields);
        if is_new {
            let watches = |name| self.pass.watched.contains(name) || self.pass.watched.contains(Reads::ANY_NAME);
            let nodes = fields.iter().map(|name| if watches(name) { Node::UNREAD } else { Node::Unwatched }).collect();
            self = self.replace(Node::Record(fields.clone(), nodes));
        }
        self.fields(is_new)
    }
}

pub(super) struct UpdateFields<'a> {
    names: &'a Fields,
    nodes: &'a mut [Node],
    next: usize,
    pass: &'a mut Pass,
    depth: u32,
    changed: bool,
}

impl RecordReader for UpdateFields<'_> {
    type Output = bool;

    #[inline]
    fn field<M: Model + ?Sized>(&mut self, value: &M) {
        let node = self.nodes.get_mut(self.next).filter(|node| !matches!(node, Node::Unwatched));
        if node.is_some_and(|node| value.read(Update { node, pass: self.pass, depth: self.depth + 1 })) {
            self.changed = true;
            if self.depth == VARIABLES {
                self.pass.changed |= Reads::variable(self.names.name(self.next));
            }
        }
        self.next += 1;
    }

    #[inline]
    fn finish(self) -> bool {
        self.changed
    }
}

impl List {
    fn update<'a, M: Model + 'a>(
        &mut self,
        len: usize,
        item: impl Fn(usize) -> &'a M,
        pass: &mut Pass,
        depth: u32,
    ) -> bool {
        let is_same = |index: usize, row: &Row| item(index).read(Compare(&row.node));
        let kept = self.rows.iter().take(len).enumerate().take_while(|(index, row)| is_same(*index, row)).count();
        if kept == len && len == self.rows.len() {
            return false;
        }
        let mut next_row = pass.next_row;
        let mut new_row = || {
            next_row += 1;
            Row { node: Node::UNREAD, id: next_row, changed: pass.tick }
        };
        match align(self.rows.len() - kept, len - kept, |old, new| is_same(kept + new, &self.rows[kept + old])) {
            None => self.rows.resize_with(len, new_row),
            Some(sources) => {
                let mut old: Vec<_> = self.rows.drain(kept..).map(Some).collect();
                let take = |source| if let Source::Old(index) = source { old[index].take() } else { None };
                self.rows.extend(sources.into_iter().map(take).map(|row| row.unwrap_or_else(&mut new_row)));
            }
        }
        pass.next_row = next_row;
        for (index, row) in self.rows.iter_mut().enumerate().skip(kept) {
            if item(index).read(Update { node: &mut row.node, pass, depth }) {
                row.changed = pass.tick;
            }
        }
        true
    }
}
