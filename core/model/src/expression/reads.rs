//! A cheap summary of what an expression depends on.

use std::ops::{BitOr, BitOrAssign};

use super::{Expression, Link, Path, Statement, Term};

/// A set of variables and loop rows. It may hold more than was put in, which costs an evaluation and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads(u64);

/// The low bits are two for each depth of loop, and variables share the rest.
const LOOP_BITS: u32 = 12;

impl Reads {
    /// The empty set.
    pub const NOTHING: Self = Self(0);
    /// Every variable and row.
    pub const EVERYTHING: Self = Self(u64::MAX);
    /// Watching this name watches all, for `record[key]`.
    pub(crate) const ANY_NAME: &str = "*";
    /// Watching a name that ends so has the lists of that name mirrored only where they are read.
    pub(crate) const IN_PART: &str = "[..]";

    pub(crate) fn variable(name: &str) -> Self {
        let hash = name.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Self(1 << (LOOP_BITS + hash % (u64::BITS - LOOP_BITS)))
    }

    /// The value of the row of the loop at `depth`.
    pub fn row(depth: usize) -> Self {
        Self(1 << (2 * depth as u32).min(LOOP_BITS - 2))
    }

    /// The index of the row of the loop at `depth`.
    pub fn row_index(depth: usize) -> Self {
        Self(Self::row(depth).0 << 1)
    }

    /// Whether the two have anything in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Reads {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Reads {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Expression {
    /// What it depends on. `watch` is called with each name that a mirror must watch for it.
    pub fn reads(&self, watch: &mut dyn FnMut(&str)) -> Reads {
        self.0.reads(watch)
    }
}

impl Statement {
    /// Calls `watch` with each name that a mirror must watch for it.
    pub fn watch(&self, watch: &mut dyn FnMut(&str)) {
        let values = match self {
            Self::Assign(target, value) => {
                target.reads(watch);
                std::slice::from_ref(value)
            }
            Self::Call(_, arguments) => arguments,
        };
        for value in values {
            value.reads(watch);
        }
    }
}

impl Term {
    fn reads(&self, watch: &mut dyn FnMut(&str)) -> Reads {
        match self {
            Self::Path(path) => path.reads(watch),
            Self::RowIndex(depth) => Reads::row_index(*depth),
            _ => match (self, self.parts().iter().fold(Reads::NOTHING, |reads, part| reads | part.reads(watch))) {
                // A function can be replaced, so even a call with constants must be among `Reads::EVERYTHING`.
                (Self::Transform(name, _), Reads::NOTHING) => Reads::variable(name),
                (_, reads) => reads,
            },
        }
    }
}

impl Path {
    /// Calls `watch` with what tells a mirror that only a few rows of this list are read at a time.
    pub fn watch_in_part(&self, watch: &mut dyn FnMut(&str)) {
        if let (None, Some(Link::Field(name))) = (self.row, self.links.last()) {
            watch(&format!("{name}{}", Reads::IN_PART));
        }
    }

    /// What it depends on. `watch` is called with each name that a mirror must watch for it.
    pub fn reads(&self, watch: &mut dyn FnMut(&str)) -> Reads {
        let mut reads = match (self.row, &self.links[..]) {
            (Some(depth), _) => Reads::row(depth),
            (None, [_model, Link::Field(variable), ..]) => Reads::variable(variable),
            (None, _) => Reads::EVERYTHING,
        };
        for link in &self.links {
            match link {
                Link::Field(name) => watch(name),
                Link::Index(Term::RowIndex(depth)) => reads |= Reads::row_index(*depth),
                Link::Index(Term::Literal(crate::Value::Number(_))) => {}
                Link::Index(key) => {
                    watch(Reads::ANY_NAME);
                    reads |= key.reads(watch);
                }
            }
        }
        reads
    }
}
