//! Immutable values that frames have in common.

use std::ops::Deref;
use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};

/// An immutable value that is cheap to clone. Equality compares contents; [`Shared::id`] gives identity.
#[derive(Debug, Serialize, Deserialize)]
pub struct Shared<T>(Arc<T>);

/// The identity of a [`Shared`] value, unique among all values that are alive or watched.
///
/// It is a key for caches. It differs from run to run, so nothing that is drawn or stored may depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SharedId(usize);

/// Reserves a [`SharedId`] for a cache entry, and tells when the entry can go.
#[derive(Debug)]
pub struct Watch<T>(Weak<T>);

impl<T> Shared<T> {
    /// Gives `value` a new identity.
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }

    /// The identity that all clones have.
    pub fn id(&self) -> SharedId {
        SharedId(Arc::as_ptr(&self.0).addr())
    }

    /// Keeps the id from being reused, without keeping the value.
    pub fn watch(&self) -> Watch<T> {
        Watch(Arc::downgrade(&self.0))
    }

    /// Whether this is the only clone.
    pub fn is_unique(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}

impl<T> Watch<T> {
    /// Whether a frame could still use the value.
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id() || self.0 == other.0
    }
}
