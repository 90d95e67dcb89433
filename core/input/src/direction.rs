//! The four ways of a d-pad, a hat or the arrow keys.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Key;

/// A way to point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the ways explain themselves")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way that `key` points, if it is an arrow key.
    pub fn of_arrow(key: Key) -> Option<Self> {
        match key {
            Key::ArrowUp => Some(Self::Up),
            Key::ArrowRight => Some(Self::Right),
            Key::ArrowDown => Some(Self::Down),
            Key::ArrowLeft => Some(Self::Left),
            _ => None,
        }
    }

    /// One step this way, where x grows rightwards and y downwards.
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][self as usize]
    }

    /// Whether it is right or down.
    pub fn is_forwards(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}
