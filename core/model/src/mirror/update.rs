//! Bringing a mirror up to date.

use super::align::{Source, align};
use super::compare::Compare;
use super::{Edit, List, Node, Pass, Row};
use crate::{Fields, Model, Reader, Reads, RecordReader, Stamp, Value};

/// The depth of the records whose fields are variables: the root is the record of models.
const VARIABLES: u32 = 1;
/// The depth that a row starts from, which tells what is in a row from what is not.
pub(super) const IN_ROW: u32 = 1 << 16;

/// Gives a node the values of a model, and tells whether it had others.
pub(super) struct Update<'a> {
    pub node: &'a mut Node,
    pub pass: &'a mut Pass,
    pub depth: u32,
    /// The name of the field that it is, if it is one.
    pub name: &'a str,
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

    /// Whether a list here is mirrored only where it is read.
    fn is_windowed(&self) -> bool {
        self.depth < IN_ROW
            && match &*self.node {
                Node::Window(window) => !window.is_needed_whole.get(),
                Node::List(list) if list.is_needed_whole.get() => false,
                _ => self.pass.windowed.contains(self.name),
            }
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
        let fresh = match (&*self.node, self.is_windowed()) {
            (Node::Window(_), true) | (Node::List(_), false) => None,
            (_, true) => Some(Node::Window(Box::default())),
            (Node::Window(_), false) => {
                Some(Node::List(Box::new(List { is_needed_whole: true.into(), ..List::default() })))
            }
            (_, false) => Some(Node::List(Box::default())),
        };
        let is_new = fresh.is_some();
        if let Some(node) = fresh {
            self = self.replace(node);
        }
        match self.node {
            Node::List(list) => list.update(len, item, self.pass) || is_new,
            Node::Window(window) => window.update(len, item, self.pass) || is_new,
            _ => true,
        }
    }

    fn tracked<M: Model>(self, stamp: &Stamp, value: &M) -> bool {
        if matches!(self.node, Node::List(list) if list.stamp.as_ref() == Some(stamp)) {
            return false;
        }
        let has_changed = value.read(Update { node: &mut *self.node, pass: &mut *self.pass, ..self });
        if let Node::List(list) = self.node {
            list.stamp = Some(stamp.clone());
        }
        has_changed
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
        let name = self.names.name(self.next);
        if node.is_some_and(|node| value.read(Update { node, pass: self.pass, depth: self.depth + 1, name })) {
            self.changed = true;
            if self.depth == VARIABLES {
                self.pass.changed |= Reads::variable(name);
            }
        }
        self.next += 1;
    }

    #[inline]
    fn finish(self) -> bool {
        self.changed
    }
}

impl Row {
    /// Inlined, since this is nearly all that a pass does.
    #[inline(always)]
    fn shows(&self, model: &impl Model) -> bool {
        model.read(Compare(&self.node))
    }
}

impl List {
    fn update<'a, M: Model + 'a>(&mut self, len: usize, item: impl Fn(usize) -> &'a M, pass: &mut Pass) -> bool {
        self.stamp = None;
        let head = self.rows.iter().take(len).enumerate().take_while(|(index, row)| row.shows(item(*index))).count();
        if head == len && len == self.rows.len() {
            return false;
        }
        let from_end = (head..len).rev().zip(self.rows[head..].iter().rev());
        let tail = from_end.take_while(|(index, row)| row.shows(item(*index))).count();
        let (old, new) = (head..self.rows.len() - tail, head..len - tail);

        let mut next_row = pass.next_row;
        let mut new_row = || {
            next_row += 1;
            Row { node: Node::UNREAD, id: next_row, changed: pass.tick }
        };
        match align(old.len(), new.len(), |from, to| self.rows[head + from].shows(item(head + to))) {
            None if old.len() == new.len() => {}
            None => drop(self.rows.splice(old.end.min(new.end)..old.end, (old.end..new.end).map(|_| new_row()))),
            Some(sources) => {
                let mut spare: Vec<_> = self.rows.drain(old).map(Some).collect();
                let take = |source| if let Source::Old(index) = source { spare[index].take() } else { None };
                self.rows.splice(head..head, sources.into_iter().map(take).map(|row| row.unwrap_or_else(&mut new_row)));
            }
        }
        pass.next_row = next_row;
        for (index, row) in new.clone().zip(&mut self.rows[new.clone()]) {
            if !row.shows(item(index))
                && item(index).read(Update { node: &mut row.node, pass, depth: IN_ROW, name: "" })
            {
                row.changed = pass.tick;
            }
        }
        self.edit = Edit { rows: new, at: pass.tick, previous: self.edit.at };
        true
    }
}
