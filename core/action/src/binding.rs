//! One way to do an action.

use footlight_input::Direction;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Control, Identity, Trigger};

/// A control, and how it drives an action. Anything that is a [`Control`] is also a plain binding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// What the player presses or moves.
    pub control: Control,
    /// What must be held first, which makes it a chord.
    #[serde(default, skip_serializing_if = "is_default")]
    pub with: Vec<Control>,
    /// When it fires.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trigger: Trigger,
    /// The way that a button or a single axis pushes an axis action. On a 1D action, left is -1 and right is 1.
    #[serde(default = "rightwards", skip_serializing_if = "is_rightwards")]
    pub toward: Direction,
    /// How far an axis moves before it counts, from 0 to 1. `None` is the player's own dead zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dead_zone: Option<f32>,
    /// Multiplies its value.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub sensitivity: f32,
    /// Whether x and y are reversed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inverted: [bool; 2],
    /// The one joystick that it is on. With `None`, any device of the player's will do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub device: Option<Identity>,
}

impl<C: Into<Control>> From<C> for Binding {
    fn from(control: C) -> Self {
        Self::new(control)
    }
}

impl Binding {
    /// Fires when `control` is pressed.
    pub fn new(control: impl Into<Control>) -> Self {
        let (with, trigger, dead_zone, inverted, device) = Default::default();
        let (control, toward, sensitivity) = (control.into(), rightwards(), one());
        Self { control, with, trigger, toward, dead_zone, sensitivity, inverted, device }
    }

    /// Only while `held` is held. A key's modifiers are part of its control: `(Modifiers::ALT, Key::KeyT)`.
    pub fn with(mut self, held: impl Into<Control>) -> Self {
        self.with.push(held.into());
        self
    }

    /// Sets [`trigger`](Self::trigger).
    pub fn on(self, trigger: Trigger) -> Self {
        Self { trigger, ..self }
    }

    /// Sets the way that it pushes an axis action.
    pub fn toward(self, toward: Direction) -> Self {
        Self { toward, ..self }
    }

    /// Gives it a dead zone of its own.
    pub fn dead_zone(self, dead_zone: f32) -> Self {
        Self { dead_zone: Some(dead_zone), ..self }
    }

    /// Multiplies its value.
    pub fn sensitivity(self, sensitivity: f32) -> Self {
        Self { sensitivity, ..self }
    }

    /// Reverses x, y or both.
    pub fn inverted(self, x: bool, y: bool) -> Self {
        Self { inverted: [x, y], ..self }
    }

    /// Whether one thing that the player does would fire both.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.has_chord_of(other) && self.trigger.conflicts_with(other.trigger)
    }

    pub(crate) fn has_chord_of(&self, other: &Self) -> bool {
        self.control.overlaps(other.control)
            && self.with.len() == other.with.len()
            && self.with.iter().all(|held| other.with.contains(held))
            && (self.device == other.device || self.device.is_none() || other.device.is_none())
    }

    /// How many controls must be held before its own.
    pub(crate) fn chord_length(&self) -> usize {
        self.with.len() + self.control.modifiers().iter().count()
    }

    /// What `reading` of its control adds to an axis action.
    pub(crate) fn output(&self, reading: Vec2) -> Vec2 {
        let pushed = if matches!(self.control, Control::Pair(..)) { reading } else { self.toward.vector() * reading.x };
        let output = pushed * self.sensitivity * Vec2::from(self.inverted.map(|is| if is { -1.0 } else { 1.0 }));
        if output.is_finite() { output } else { Vec2::ZERO }
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn rightwards() -> Direction {
    Direction::Right
}

fn is_rightwards(direction: &Direction) -> bool {
    *direction == rightwards()
}

fn one() -> f32 {
    1.0
}

fn is_one(number: &f32) -> bool {
    *number == one()
}
