//! A list that knows when it may have changed.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::{AssignError, Model, Reader, Step, Value};

/// A large list that is compared with its mirror only after it has been borrowed mutably.
///
/// It is used as the list itself is. Its rows must not change behind a shared borrow, as one with a `Cell` could. A
/// value that is no list, or is inside a row of another list, is compared every frame as usual.
#[derive(Clone, Debug, Default)]
pub struct Tracked<T> {
    value: T,
    stamp: Stamp,
}

/// Stands for one state of a [`Tracked`] value.
///
/// It is an address that a mirror keeps alive, so a new list is never taken for an old one, as it could be if each
/// counted its own changes.
#[derive(Clone, Debug, Default)]
pub struct Stamp(Arc<()>);

impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> From<T> for Tracked<T> {
    fn from(value: T) -> Self {
        Self { value, stamp: Stamp::default() }
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        // A stamp that nothing else has seen is as good as a new one.
        if Arc::strong_count(&self.stamp.0) > 1 {
            self.stamp = Stamp::default();
        }
        &mut self.value
    }
}

impl<M: Model> Model for Tracked<M> {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.tracked(&self.stamp, &self.value)
    }

    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        self.deref_mut().assign(path, value)
    }
}
