//! [`Model`] for the standard library's types.

use std::collections::{BTreeMap, VecDeque};

use crate::{AssignError, Model, Reader, Step, Value};

macro_rules! scalars {
    ($($type:ty),+ => $method:ident($this:ident => $value:expr)) => {$(
        impl Model for $type {
            #[inline]
            fn read<R: Reader>(&self, reader: R) -> R::Output {
                let $this = self;
                reader.$method($value)
            }

            fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
                AssignError::assign_whole(self, path, value)
            }
        }
    )+};
}

scalars!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f32 => number(this => *this as f64));
scalars!(f64 => number(this => *this));
scalars!(bool => bool(this => *this));
scalars!(String => text(this => this));

impl Model for &str {
    #[inline]
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.text(self)
    }

    fn assign(&mut self, _: &[Step], _: &Value) -> Result<(), AssignError> {
        Err(AssignError::WrongKind)
    }
}

impl Model for Value {
    #[inline(always)]
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        match self {
            Self::Nothing => reader.nothing(),
            Self::Bool(value) => reader.bool(*value),
            Self::Number(value) => reader.number(*value),
            Self::Text(value) => reader.text(value),
        }
    }

    /// A value keeps its kind.
    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        match self {
            Self::Bool(target) => target.assign(path, value),
            Self::Number(target) => target.assign(path, value),
            Self::Text(_) => AssignError::assign_whole(self, path, &Self::Text(value.clone().into_text())),
            Self::Nothing => AssignError::assign_whole(self, path, value),
        }
    }
}

/// No data, for documents that bind none.
impl Model for () {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.nothing()
    }

    fn assign(&mut self, _: &[Step], _: &Value) -> Result<(), AssignError> {
        Err(AssignError::NoSuchVariable)
    }
}

impl<M: Model> Model for Option<M> {
    #[inline]
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        match self {
            Some(model) => model.read(reader),
            None => reader.nothing(),
        }
    }

    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        self.as_mut().ok_or(AssignError::NoSuchVariable)?.assign(path, value)
    }
}

macro_rules! pointers {
    ($($type:ty),+) => {$(
        impl<M: Model + ?Sized> Model for $type {
            #[inline]
            fn read<R: Reader>(&self, reader: R) -> R::Output {
                (**self).read(reader)
            }

            fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
                (**self).assign(path, value)
            }
        }
    )+};
}

pointers!(Box<M>, &mut M);

macro_rules! lists {
    ($([$($extra:tt)*] $type:ty),+) => {$(
        impl<M: Model, $($extra)*> Model for $type {
            #[inline]
            fn read<R: Reader>(&self, reader: R) -> R::Output {
                reader.list(self.len(), |index| &self[index])
            }

            fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
                let [Step::Index(index), rest @ ..] = path else { return Err(AssignError::NoSuchVariable) };
                self.get_mut(*index).ok_or(AssignError::NoSuchVariable)?.assign(rest, value)
            }
        }
    )+};
}

lists!([] [M], [] Vec<M>, [] VecDeque<M>, [const N: usize] [M; N]);

impl<M: Model> Model for BTreeMap<String, M> {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.map(self.iter().map(|(key, model)| (key.as_str(), model)))
    }

    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        let [Step::Field(key), rest @ ..] = path else { return Err(AssignError::NoSuchVariable) };
        self.get_mut(key.as_str()).ok_or(AssignError::NoSuchVariable)?.assign(rest, value)
    }
}

/// One model under the name that documents give in `data-model`.
impl<M: Model> Model for (&str, M) {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.map(std::iter::once((self.0, &self.1)))
    }

    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        match path {
            [Step::Field(name), rest @ ..] if name == self.0 => self.1.assign(rest, value),
            _ => Err(AssignError::NoSuchVariable),
        }
    }
}
