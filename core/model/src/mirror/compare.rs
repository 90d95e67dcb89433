//! The read-only check that nearly every row passes nearly every frame.

use super::Node;
use crate::{Fields, Model, Reader, RecordReader, Value};

/// Tells whether a model has the values of a node.
pub(super) struct Compare<'a>(pub &'a Node);

/// Equality in which NaN is itself, so that it is not a change every frame.
#[inline]
pub(super) fn same_number(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits()
}

/// Most bound texts are short, and two overlapping words of each are compared faster than a library is called.
#[inline(always)]
fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    fn same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    a.len() == b.len()
        && match a.len() {
            2..4 => same_ends::<2>(a, b),
            4..8 => same_ends::<4>(a, b),
            8..=16 => same_ends::<8>(a, b),
            _ => a == b,
        }
}

impl<'n> Reader for Compare<'n> {
    type Output = bool;
    type Record = CompareFields<'n>;

    #[inline]
    fn nothing(self) -> bool {
        matches!(self.0, Node::Value(Value::Nothing))
    }

    #[inline]
    fn bool(self, value: bool) -> bool {
        matches!(self.0, Node::Value(Value::Bool(known)) if *known == value)
    }

    #[inline]
    fn number(self, value: f64) -> bool {
        matches!(self.0, Node::Value(Value::Number(known)) if same_number(*known, value))
    }

    #[inline(always)]
    fn text(self, value: &str) -> bool {
        matches!(self.0, Node::Value(Value::Text(known)) if same_bytes(known.as_bytes(), value.as_bytes()))
    }

    #[inline]
    fn list<'a, M: Model + 'a>(self, len: usize, item: impl Fn(usize) -> &'a M) -> bool {
        let Node::List(list) = self.0 else { return false };
        list.rows.len() == len && list.rows.iter().enumerate().all(|(index, row)| item(index).read(Compare(&row.node)))
    }

    fn map<'a, M: Model + 'a>(self, entries: impl Iterator<Item = (&'a str, &'a M)> + Clone) -> bool {
        let Node::Record(keys, nodes) = self.0 else { return false };
        keys.iter().eq(entries.clone().map(|entry| entry.0))
            && entries.zip(nodes).all(|((_, model), node)| model.read(Compare(node)))
    }

    #[inline]
    fn record(self, fields: &Fields) -> CompareFields<'n> {
        match self.0 {
            Node::Record(known, nodes) if known == fields => CompareFields { nodes: nodes.iter(), is_same: true },
            _ => CompareFields { nodes: [].iter(), is_same: false },
        }
    }
}

pub(super) struct CompareFields<'a> {
    nodes: std::slice::Iter<'a, Node>,
    is_same: bool,
}

impl RecordReader for CompareFields<'_> {
    type Output = bool;

    #[inline(always)]
    fn field<M: Model + ?Sized>(&mut self, value: &M) {
        if self.nodes.next().is_some_and(|node| !matches!(node, Node::Unwatched) && !value.read(Compare(node))) {
            (self.nodes, self.is_same) = ([].iter(), false);
        }
    }

    #[inline]
    fn finish(self) -> bool {
        self.is_same
    }
}
