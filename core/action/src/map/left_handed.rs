//! Moving the bindings to the other half of the keyboard.

use footlight_input::Key;

use super::{ActionMap, Declared};
use crate::{Binding, Control, InputAction, ui};

/// Each row reads the same from either end, once mirrored.
#[rustfmt::skip]
const ROWS: [&[Key]; 5] = {
    use Key::*;
    [
        &[Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus],
        &[Tab, KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, Backslash],
        &[CapsLock, KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote],
        &[ShiftLeft, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash, ShiftRight],
        &[ControlLeft, MetaLeft, AltLeft, AltRight, MetaRight, ControlRight],
    ]
};

impl ActionMap {
    /// Whether the keys are mirrored.
    pub fn is_left_handed(&self) -> bool {
        self.is_left_handed
    }

    /// Mirrors the game's keys about the middle of the keyboard, or back, for a player with the mouse in the left hand.
    /// W, A, S and D become O, K, L and the semicolon, so that left stays on the left. The UI's keys stay.
    pub fn set_left_handed(&mut self, is_left_handed: bool) {
        if std::mem::replace(&mut self.is_left_handed, is_left_handed) == is_left_handed {
            return;
        }
        for Declared { action, .. } in &mut self.actions {
            action.defaults = mirrored(action, &action.defaults);
            if let Some(changed) = self.changes.get_mut(&action.name) {
                *changed = mirrored(action, changed);
            }
        }
        self.rebuild_all();
    }
}

pub(super) fn mirrored(action: &InputAction, bindings: &[Binding]) -> Vec<Binding> {
    if ui::is_built_in(&action.context) {
        return bindings.to_vec();
    }
    let row = |binding: &Binding| place(binding.control).map(|place| place.0);
    let mirror = |binding: &Binding| {
        // Keys that push opposite ways along one row trade places, or the left one would end up on the right.
        let along = |sign: f32| {
            let way = binding.toward.vector() * sign;
            bindings.iter().filter(move |other| other.toward.vector() == way && row(other) == row(binding))
        };
        let opposite = along(1.0).zip(along(-1.0)).find(|pair| std::ptr::eq(pair.0, binding) && row(binding).is_some());
        let control = reflect(opposite.map_or(binding, |pair| pair.1).control);
        Binding { control, with: binding.with.iter().copied().map(reflect).collect(), ..binding.clone() }
    };
    bindings.iter().map(mirror).collect()
}

/// The row and column of a key that has a mirror image.
fn place(control: Control) -> Option<(usize, usize)> {
    let column = |keys: &[Key]| keys.iter().position(|key| Control::from(*key) == control.bare());
    ROWS.iter().enumerate().find_map(|(row, keys)| Some((row, column(keys)?)))
}

fn reflect(control: Control) -> Control {
    place(control)
        .map_or(control, |(row, column)| (control.modifiers(), ROWS[row][ROWS[row].len() - 1 - column]).into())
}
