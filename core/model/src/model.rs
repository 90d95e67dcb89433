//! The traits through which data is read and written.

use std::sync::Arc;

use compact_str::CompactString;

use crate::{Stamp, Value};

/// Data that documents can show. Derive it.
///
/// A struct is a record of its fields, and `#[model(skip)]` hides one. An enum without fields is its variant's name in
/// snake case; one with fields is a record that has that name as `kind`. `#[model(computed(total))]` on the type
/// shows what its method `total(&self)` gives as one more field.
pub trait Model {
    /// Calls the one method of `reader` that fits this value.
    fn read<R: Reader>(&self, reader: R) -> R::Output;

    /// Sets the value at `path` within this one.
    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError>;
}

/// A value that is worked out each time it is read, which is only if some document names it. It cannot be assigned.
pub struct Computed<F>(pub F);

impl<M: Model, F: Fn() -> M> Model for Computed<F> {
    #[inline]
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        self.0().read(reader)
    }

    fn assign(&mut self, _: &[Step], _: &Value) -> Result<(), AssignError> {
        Err(AssignError::NoSuchVariable)
    }
}

/// Receives one value of a [`Model`].
pub trait Reader: Sized {
    /// What reading gives.
    type Output;
    /// Receives a record's fields.
    type Record: RecordReader<Output = Self::Output>;

    /// No value.
    fn nothing(self) -> Self::Output;
    /// A truth value.
    fn bool(self, value: bool) -> Self::Output;
    /// A number.
    fn number(self, value: f64) -> Self::Output;
    /// A text.
    fn text(self, value: &str) -> Self::Output;
    /// A list of `len` items.
    fn list<'a, M: Model + 'a>(self, len: usize, item: impl Fn(usize) -> &'a M) -> Self::Output;
    /// Values by key, always in the same order.
    fn map<'a, M: Model + 'a>(self, entries: impl Iterator<Item = (&'a str, &'a M)> + Clone) -> Self::Output;
    /// A record, whose fields follow in the order of `fields`.
    fn record(self, fields: &Fields) -> Self::Record;
    /// A value that is as it was when it last came with this `stamp`.
    fn tracked<M: Model>(self, _stamp: &Stamp, value: &M) -> Self::Output {
        value.read(self)
    }
}

/// Receives the fields of a record.
pub trait RecordReader {
    /// What reading gives.
    type Output;

    /// The next field.
    fn field<M: Model + ?Sized>(&mut self, value: &M);
    /// There are no more.
    fn finish(self) -> Self::Output;
}

/// The names of a record's fields. Records of one type have the same `Fields`, so comparing them costs nothing.
#[derive(Clone, Debug)]
pub enum Fields {
    /// A Rust type's.
    Static(&'static [&'static str]),
    /// Known only at run time.
    Shared(Arc<[CompactString]>),
}

impl Fields {
    /// How many there are.
    pub fn len(&self) -> usize {
        match self {
            Self::Static(names) => names.len(),
            Self::Shared(names) => names.len(),
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The name at `index`, or an empty one.
    pub fn name(&self, index: usize) -> &str {
        match self {
            Self::Static(names) => names.get(index).map_or("", |name| name),
            Self::Shared(names) => names.get(index).map_or("", |name| name),
        }
    }

    /// The names, in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.name(index))
    }

    /// Where `name` is.
    #[inline]
    pub fn position(&self, name: &str) -> Option<usize> {
        match self {
            Self::Static(names) => names.iter().position(|known| *known == name),
            Self::Shared(names) => names.iter().position(|known| known == name),
        }
    }
}

impl PartialEq for Fields {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Static(a), Self::Static(b)) if std::ptr::eq(*a, *b) => true,
            (Self::Shared(a), Self::Shared(b)) if Arc::ptr_eq(a, b) => true,
            _ => self.iter().eq(other.iter()),
        }
    }
}

/// One step of the way to a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Into a record or map.
    Field(CompactString),
    /// Into a list.
    Index(usize),
}

/// Why a value was not assigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssignError {
    /// The path leads nowhere.
    #[error("there is no such variable")]
    NoSuchVariable,
    /// The value has no meaning as the variable's type.
    #[error("the variable cannot hold that value")]
    WrongKind,
}

impl AssignError {
    /// Assigns to a model that has no parts.
    pub fn assign_whole<T: crate::FromValue>(target: &mut T, path: &[Step], value: &Value) -> Result<(), Self> {
        if !path.is_empty() {
            return Err(Self::NoSuchVariable);
        }
        *target = T::from_value(value).ok_or(Self::WrongKind)?;
        Ok(())
    }
}
