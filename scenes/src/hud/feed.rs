//! Things that show for a moment.

use std::collections::VecDeque;

use footlight_core::Model;

/// A short list whose items expire.
#[derive(Debug, Model)]
pub struct Feed<T> {
    /// Oldest first.
    pub entries: VecDeque<Entry<T>>,
    #[model(skip)]
    capacity: usize,
    #[model(skip)]
    lifetime: f32,
    #[model(skip)]
    next_id: u32,
}

/// An item in a [`Feed`].
#[derive(Debug, Model)]
pub struct Entry<T> {
    /// For `data-key`, so that an item that equals the one before it still gets an animation of its own.
    pub id: u32,
    /// The item.
    pub item: T,
    #[model(skip)]
    seconds_left: f32,
}

impl<T> Feed<T> {
    /// Keeps the newest `capacity` items, each for `lifetime` seconds.
    pub(super) fn new(capacity: usize, lifetime: f32) -> Self {
        Self { entries: VecDeque::new(), capacity, lifetime, next_id: 0 }
    }

    pub(super) fn push(&mut self, item: T) {
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        self.entries.push_back(Entry { id: self.next_id, item, seconds_left: self.lifetime });
        self.next_id += 1;
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.entries.iter_mut().for_each(|entry| entry.seconds_left -= seconds);
        self.entries.retain(|entry| entry.seconds_left > 0.0);
    }
}

/// A message.
#[derive(Debug, Model)]
pub struct Toast {
    /// An emoji.
    pub icon: &'static str,
    /// One line.
    pub text: String,
}

/// A number that floats up and fades.
#[derive(Debug, Model)]
pub struct Number {
    /// What it counts.
    pub kind: NumberKind,
    /// How much.
    pub amount: u32,
    /// Where it starts across its area, in percent, so that numbers seldom cover each other.
    pub place: f32,
}

/// What a [`Number`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum NumberKind {
    /// Damage to the foe.
    Damage,
    /// Doubled damage to the foe.
    Critical,
    /// Damage to the player.
    Wound,
    /// Health that the player regained.
    Healing,
}
