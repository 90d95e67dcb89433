//! Lists of shadows, filters, decorators and the like.

use std::ops::Deref;
use std::sync::Arc;

use cssparser::Parser;

use crate::mix::{Mix, step};
use crate::scope::{Parsed, Scope, eat, eat_comma, invalid};

/// The most entries in one value.
const MAX_ENTRIES: usize = 256;

/// A shared list that costs nothing when it is `none`.
#[derive(Clone, Debug)]
pub struct List<T>(Option<Arc<[T]>>);

impl<T> List<T> {
    /// The empty list.
    pub const NONE: Self = Self(None);

    /// `none`, or entries with or without commas between them.
    pub(crate) fn parse(
        input: &mut Parser,
        scope: &Scope,
        entry: impl Fn(&mut Parser, &Scope) -> Parsed<T>,
    ) -> Parsed<Self> {
        if eat(input, "none") {
            return Ok(Self::NONE);
        }
        let mut entries = vec![entry(input, scope)?];
        while eat_comma(input) || !input.is_exhausted() {
            if entries.len() == MAX_ENTRIES {
                return invalid();
            }
            entries.push(entry(input, scope)?);
        }
        Ok(Self(Some(entries.into())))
    }
}

/// The parser for a list of what `entry` parses.
pub(crate) fn list<T>(entry: fn(&mut Parser, &Scope) -> Parsed<T>) -> impl Fn(&mut Parser, &Scope) -> Parsed<List<T>> {
    move |input, scope| List::parse(input, scope, entry)
}

/// An entry of a list that is mixed pair by pair.
pub(crate) trait Entry: Clone {
    /// The entry of this kind that does nothing, which stands in where the other list is shorter.
    fn neutral(&self) -> Option<Self> {
        None
    }

    /// Whether the two are of one kind.
    fn pairs_with(&self, _other: &Self) -> bool {
        false
    }

    /// The entry between two of one kind.
    fn mix_pair(&self, _to: &Self, _t: f32) -> Self {
        self.clone()
    }

    /// The list between two whose entries do not pair up.
    fn mix_unpaired(from: &List<Self>, to: &List<Self>, t: f32) -> List<Self> {
        step(from, to, t)
    }
}

impl<T: Entry> Mix for List<T> {
    fn mix(&self, to: &Self, t: f32) -> Self {
        let paired = self.len().min(to.len());
        let mut extra = self[paired..].iter().chain(&to[paired..]);
        if !self.iter().zip(to.iter()).all(|(a, b)| a.pairs_with(b)) || extra.any(|entry| entry.neutral().is_none()) {
            return T::mix_unpaired(self, to, t);
        }
        let neutral = |entry: &T| entry.neutral().unwrap_or_else(|| entry.clone());
        let mixed = |index: usize| match (self.get(index), to.get(index)) {
            (Some(from), Some(to)) => from.mix_pair(to, t),
            (Some(from), None) => from.mix_pair(&neutral(from), t),
            (None, _) => neutral(&to[index]).mix_pair(&to[index], t),
        };
        (0..self.len().max(to.len())).map(mixed).collect()
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self(Some(Arc::from_iter(entries)).filter(|entries| !entries.is_empty()))
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(a), Some(b)) => Arc::ptr_eq(a, b) || a == b,
            (a, b) => a.is_none() && b.is_none(),
        }
    }
}
