//! The copy of the bound values against which changes are found.

mod align;
mod compare;
mod update;
mod window;

use std::cell::Cell;
use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::FxHashSet;
pub use window::Window;

use crate::{Fields, Model, Reads, Stamp, Value};

/// Counts the passes over the models.
pub type Tick = u64;

/// The models as they were when last looked at.
#[derive(Debug, Default)]
pub struct Mirror {
    root: Node,
    pass: Pass,
}

/// The state of a pass over the models.
#[derive(Debug, Default)]
struct Pass {
    tick: Tick,
    /// The names that documents use. Fields with other names are not looked at.
    watched: FxHashSet<CompactString>,
    /// The names of the lists that are mirrored as a [`Window`].
    windowed: FxHashSet<CompactString>,
    /// Whether some field that was passed over may now be watched.
    watches_more: bool,
    changed: Reads,
    next_row: u64,
}

/// A value in a [`Mirror`].
#[derive(Debug, Default)]
#[repr(u8)]
pub enum Node {
    /// A field that no document names.
    #[default]
    Unwatched,
    /// One value.
    Value(Value),
    /// A list.
    List(Box<List>),
    /// A list that a virtual loop shows a part of.
    Window(Box<Window>),
    /// A record or map.
    Record(Fields, Box<[Node]>),
}

/// A list whose rows keep their identity as others come and go.
#[derive(Debug, Default)]
pub struct List {
    /// The rows, in order.
    pub rows: Vec<Row>,
    /// The state of the [`Tracked`](crate::Tracked) list that it was last read from.
    stamp: Option<Stamp>,
    /// Whether a loop shows every row, so that a [`Window`] would not do.
    is_needed_whole: Cell<bool>,
    edit: Edit,
}

/// The latest change to a [`List`].
#[derive(Debug, Default)]
struct Edit {
    /// Rows outside these are as they were, though those after them move if the length changed.
    rows: Range<usize>,
    at: Tick,
    /// When the change before it was.
    previous: Tick,
}

impl List {
    /// A range that holds every row that has changed or come since the pass `seen`.
    pub fn edited_since(&self, seen: Tick) -> Range<usize> {
        match &self.edit {
            Edit { at, .. } if *at <= seen => 0..0,
            Edit { rows, previous, .. } if *previous <= seen => rows.clone(),
            _ => 0..self.rows.len(),
        }
    }
}

/// An item of a [`List`].
#[derive(Debug)]
pub struct Row {
    /// Its value.
    pub node: Node,
    /// Unique in the mirror, and the same for as long as this is the same row.
    pub id: u64,
    /// When its value last changed.
    pub changed: Tick,
}

impl Mirror {
    /// Makes fields called `name` available to expressions, from the next [`Mirror::update`] on.
    pub fn watch(&mut self, name: &str) {
        let (names, name) = match name.strip_suffix(Reads::IN_PART) {
            Some(list) => (&mut self.pass.windowed, list),
            None => (&mut self.pass.watched, name),
        };
        if !names.contains(name) {
            names.insert(name.into());
            self.pass.watches_more = true;
        }
    }

    /// Whether the next [`Mirror::update`] will bring in names or rows that it does not have yet.
    pub fn is_behind(&self) -> bool {
        self.pass.watches_more || (!self.pass.windowed.is_empty() && self.root.lacks_rows())
    }

    /// Catches up with `models`, a record of each model by name, and tells which of their variables changed.
    /// It allocates nothing when none did.
    pub fn update(&mut self, models: &impl Model) -> Reads {
        self.pass.tick += 1;
        self.pass.changed = Reads::NOTHING;
        if std::mem::take(&mut self.pass.watches_more) {
            self.root.wake(&self.pass.watched);
            self.pass.changed = Reads::EVERYTHING;
        }
        models.read(update::Update { node: &mut self.root, pass: &mut self.pass, depth: 0, name: "" });
        self.pass.changed
    }

    /// The record of all the models.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The number of the latest pass.
    pub fn tick(&self) -> Tick {
        self.pass.tick
    }
}

impl Node {
    /// A value that the next pass fills in.
    const UNREAD: Self = Self::Value(Value::Nothing);

    /// The field called `name`, if this is a record that has one.
    #[inline]
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Record(fields, nodes) = self else { return None };
        nodes.get(fields.position(name)?)
    }

    fn wake(&mut self, watched: &FxHashSet<CompactString>) {
        match self {
            Self::Unwatched | Self::Value(_) => {}
            Self::List(list) => {
                list.stamp = None;
                list.rows.iter_mut().for_each(|row| row.node.wake(watched));
            }
            Self::Window(window) => window.rows_mut().for_each(|row| row.node.wake(watched)),
            Self::Record(fields, nodes) => {
                for (name, node) in fields.iter().zip(nodes) {
                    if matches!(node, Self::Unwatched) && (watched.contains(name) || watched.contains(Reads::ANY_NAME))
                    {
                        *node = Self::UNREAD;
                    }
                    node.wake(watched);
                }
            }
        }
    }
}
