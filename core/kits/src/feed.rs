//! Things that show for a moment.

use std::collections::VecDeque;

use footlight_model::Model;

use crate::amount;

/// A short list whose items expire, such as toasts or floating numbers.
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
    pub fn new(capacity: usize, lifetime: f32) -> Self {
        Self { entries: VecDeque::new(), capacity, lifetime: amount(lifetime), next_id: 0 }
    }

    /// Adds an item, and drops the oldest if that makes too many.
    pub fn push(&mut self, item: T) {
        self.entries.push_back(Entry { id: self.next_id, item, seconds_left: self.lifetime });
        self.next_id = self.next_id.wrapping_add(1);
        if self.entries.len() > self.capacity {
            self.entries.pop_front();
        }
    }

    /// The items, oldest first.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.item)
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.entries.iter_mut().for_each(|entry| entry.seconds_left -= amount(seconds));
        self.entries.retain(|entry| entry.seconds_left > 0.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_go_when_they_are_too_old_or_too_many() {
        let mut feed = Feed::new(2, 4.0);
        "abc".chars().for_each(|item| feed.push(item));
        feed.advance(3.0);
        assert_eq!(feed.items().collect::<String>(), "bc");
        feed.push('d');
        feed.advance(1.0);
        assert_eq!(feed.items().collect::<String>(), "d");
    }
}
