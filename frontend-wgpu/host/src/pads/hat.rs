//! Turning the positions of hats into presses.

use footlight_input::{Direction, InputEvent, PadButton, PadId};

/// The ways of every hat that are down.
#[derive(Default)]
pub struct Hats(Vec<(PadId, PadButton)>);

impl Hats {
    /// Adds a press or a release to `out`, unless that way of the hat is so already.
    pub fn set(&mut self, pad: PadId, hat: u8, way: Direction, is_down: bool, out: &mut Vec<InputEvent>) {
        let button = PadButton::Hat(hat, way);
        if self.0.contains(&(pad, button)) != is_down {
            self.0.retain(|down| *down != (pad, button));
            self.0.extend(is_down.then_some((pad, button)));
            out.push(if is_down { InputEvent::PadDown(pad, button) } else { InputEvent::PadUp(pad, button) });
        }
    }

    pub fn forget(&mut self, pad: PadId) {
        self.0.retain(|down| down.0 != pad);
    }
}
