//! Lists that are mirrored only where they are read.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::update::{IN_ROW, Update};
use super::{Node, Pass, Row};
use crate::Model;

/// The rows of a long list that bindings have asked for.
///
/// A row that is asked for and is not here comes with the next pass. That pass reports the list as changed, so all who
/// read it ask again, and the rows that nobody asks for are dropped the time after.
#[derive(Debug, Default)]
pub struct Window {
    len: usize,
    held: BTreeMap<usize, Held>,
    missed: RefCell<BTreeSet<usize>>,
    /// Whether a loop needs every row, which makes it an ordinary list.
    pub(super) is_needed_whole: Cell<bool>,
}

#[derive(Debug)]
struct Held {
    row: Row,
    is_used: Cell<bool>,
}

impl Window {
    fn row(&self, index: usize) -> Option<&Row> {
        let Some(held) = self.held.get(&index) else {
            self.missed.borrow_mut().extend((index < self.len).then_some(index));
            return None;
        };
        held.is_used.set(true);
        Some(&held.row)
    }

    /// Each row that it holds, and `None` for each other, without asking for any.
    pub(crate) fn held_rows(&self) -> impl Iterator<Item = Option<&Row>> {
        (0..self.len).map(|index| Some(&self.held.get(&index)?.row))
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.held.values_mut().map(|held| &mut held.row)
    }

    pub(super) fn update<'a, M: Model + 'a>(
        &mut self,
        len: usize,
        item: impl Fn(usize) -> &'a M,
        pass: &mut Pass,
    ) -> bool {
        let missed = self.missed.take();
        let mut has_changed = std::mem::replace(&mut self.len, len) != len || !missed.is_empty();
        if has_changed {
            self.held.retain(|index, held| *index < len && held.is_used.take());
        }
        for &index in missed.range(..len) {
            pass.next_row += 1;
            let row = Row { node: Node::UNREAD, id: pass.next_row, changed: pass.tick };
            self.held.insert(index, Held { row, is_used: Cell::new(false) });
        }
        for (&index, Held { row, .. }) in &mut self.held {
            if item(index).read(Update { node: &mut row.node, pass, depth: IN_ROW, name: "" }) {
                (row.changed, has_changed) = (pass.tick, true);
            }
        }
        has_changed
    }
}

impl Node {
    /// How many rows it has, if it is a list.
    #[inline]
    pub fn row_count(&self) -> Option<usize> {
        match self {
            Self::List(list) => Some(list.rows.len()),
            Self::Window(window) => Some(window.len),
            _ => None,
        }
    }

    /// One row of a list. If the mirror lacks a row that the game has, it is then [behind](super::Mirror::is_behind).
    #[inline]
    pub fn row(&self, index: usize) -> Option<&Row> {
        match self {
            Self::List(list) => list.rows.get(index),
            Self::Window(window) => window.row(index),
            _ => None,
        }
    }

    /// Every row, of which a value that is no list has none. `None` leaves the mirror
    /// [behind](super::Mirror::is_behind).
    pub fn all_rows(&self) -> Option<&[Row]> {
        match self {
            Self::List(list) => {
                list.is_needed_whole.set(true);
                Some(&list.rows)
            }
            Self::Window(window) => {
                window.is_needed_whole.set(true);
                None
            }
            _ => Some(&[]),
        }
    }

    /// Whether a window in it lacks something that it was asked for.
    pub(super) fn lacks_rows(&self) -> bool {
        match self {
            Self::Window(window) => window.is_needed_whole.get() || !window.missed.borrow().is_empty(),
            Self::Record(_, nodes) => nodes.iter().any(Self::lacks_rows),
            _ => false,
        }
    }
}
