//! The names of the actions that every map starts with, which work the UI.

use footlight_input::{Key, PadAxis, PadButton};

use crate::{Binding, Control, InputAction, Sign, Trigger};

/// Their context. While it is off, keys and pads leave the UI alone, except to type in a focused field.
pub const CONTEXT: &str = "ui";
/// The context of [`ERASE`], [`SPACE`] and [`DONE`], which works only while the on-screen keyboard shows.
pub const TYPING: &str = "typing";

/// Moves the focus up, or steps a control.
pub const UP: &str = "ui.up";
/// Moves the focus down, or steps a control.
pub const DOWN: &str = "ui.down";
/// Moves the focus left, or steps a control.
pub const LEFT: &str = "ui.left";
/// Moves the focus right, or steps a control.
pub const RIGHT: &str = "ui.right";
/// Clicks what has the focus, or what is under the stick cursor.
pub const ACCEPT: &str = "ui.accept";
/// Closes an open list or the on-screen keyboard. Otherwise it is the game's.
pub const BACK: &str = "ui.back";
/// The game's, for the screen or tab before.
pub const PREV: &str = "ui.prev";
/// The game's, for the screen or tab after.
pub const NEXT: &str = "ui.next";
/// Scrolls the box that is in use.
pub const SCROLL: &str = "ui.scroll";
/// Moves the stick cursor, while that is on.
pub const CURSOR: &str = "ui.cursor";
/// Deletes a letter, on the on-screen keyboard.
pub const ERASE: &str = "ui.erase";
/// Types a space, on the on-screen keyboard.
pub const SPACE: &str = "ui.space";
/// Presses Enter, on the on-screen keyboard.
pub const DONE: &str = "ui.done";

/// The cursor shares the left stick with the directions, and takes it over while it is on.
const POINTING: &str = "pointing";

/// Whether the actions of `context` are among these, and so none of the game's own.
pub fn is_built_in(context: &str) -> bool {
    matches!(context, CONTEXT | TYPING | POINTING)
}

pub(crate) fn actions() -> [InputAction; 13] {
    let button = |name, label| InputAction::button(name).label(label).context(CONTEXT);
    let repeating = |control: Control| Binding::new(control).on(Trigger::Repeat);
    let way = |name, label, key: Key, pad: PadButton, axis: PadAxis, sign| {
        let controls = [key.into(), pad.into(), Control::Half(axis.into(), sign)];
        controls.map(repeating).into_iter().fold(button(name, label), InputAction::bind)
    };
    [
        way(UP, "Up", Key::ArrowUp, PadButton::Up, PadAxis::LeftY, Sign::Minus),
        way(DOWN, "Down", Key::ArrowDown, PadButton::Down, PadAxis::LeftY, Sign::Plus),
        way(LEFT, "Left", Key::ArrowLeft, PadButton::Left, PadAxis::LeftX, Sign::Minus),
        way(RIGHT, "Right", Key::ArrowRight, PadButton::Right, PadAxis::LeftX, Sign::Plus),
        button(ACCEPT, "Accept").bind(Key::Enter).bind(Key::NumpadEnter).bind(Key::Space).bind(PadButton::South),
        button(BACK, "Back").bind(Key::Escape).bind(PadButton::East),
        button(PREV, "Previous").bind(Key::BracketLeft).bind(PadButton::LeftBumper),
        button(NEXT, "Next").bind(Key::BracketRight).bind(PadButton::RightBumper),
        InputAction::vector(SCROLL).label("Scroll").context(CONTEXT).bind(Control::RIGHT_STICK),
        InputAction::vector(CURSOR).label("Cursor").context(POINTING).bind(Control::LEFT_STICK),
        button(ERASE, "Erase").context(TYPING).bind(repeating(PadButton::West.into())),
        button(SPACE, "Space").context(TYPING).bind(PadButton::North),
        button(DONE, "Done").context(TYPING).bind(PadButton::Start),
    ]
    .map(|action| action.group("Menus"))
}
