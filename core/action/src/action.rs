//! Declaring what the player can do.

use footlight_input::Direction;

use crate::{Binding, Control};

/// The context that an action is in unless it names another.
pub const GAME: &str = "game";

/// What an action gives the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// It fires, and is held or not.
    Button,
    /// It also has a number.
    Axis,
    /// It also has an x and a y.
    Vector,
}

impl ActionKind {
    /// The ways that buttons can push it, in the order of W, A, S and D.
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Button => &[Direction::Right],
            Self::Axis => &[Direction::Left, Direction::Right],
            Self::Vector => &[Direction::Up, Direction::Left, Direction::Down, Direction::Right],
        }
    }
}

/// Something that the player can do, as the game declares it.
#[derive(Clone, Debug, PartialEq)]
pub struct InputAction {
    /// What code, prompts and the stored file call it.
    pub name: String,
    /// What it gives the game.
    pub kind: ActionKind,
    /// What the player knows it as. It starts as the name.
    pub label: String,
    /// The heading that it is listed under. It starts empty.
    pub group: String,
    /// The set of actions that it is switched on and off with, and can conflict with.
    pub context: String,
    /// Its bindings, until the player changes them.
    pub defaults: Vec<Binding>,
}

impl InputAction {
    /// An action that fires and can be held.
    pub fn button(name: &str) -> Self {
        let (label, group, context) = (name.to_owned(), String::new(), GAME.to_owned());
        Self { name: name.to_owned(), kind: ActionKind::Button, label, group, context, defaults: Vec::new() }
    }

    /// An action with a number.
    pub fn axis(name: &str) -> Self {
        Self { kind: ActionKind::Axis, ..Self::button(name) }
    }

    /// An action with an x and a y.
    pub fn vector(name: &str) -> Self {
        Self { kind: ActionKind::Vector, ..Self::button(name) }
    }

    /// Sets what the player knows it as.
    pub fn label(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    /// Sets the heading that it is listed under.
    pub fn group(self, group: &str) -> Self {
        Self { group: group.to_owned(), ..self }
    }

    /// Sets its context.
    pub fn context(self, context: &str) -> Self {
        Self { context: context.to_owned(), ..self }
    }

    /// Adds a default binding.
    pub fn bind(mut self, binding: impl Into<Binding>) -> Self {
        self.defaults.push(binding.into());
        self
    }

    /// Adds a default button for each of its [directions](ActionKind::directions), such as W, A, S and D.
    pub fn bind_directions(self, buttons: impl IntoIterator<Item = impl Into<Control>>) -> Self {
        let ways = self.kind.directions().iter().zip(buttons);
        ways.fold(self, |action, (&way, button)| action.bind(Binding::new(button).toward(way)))
    }
}
