//! Gamepads: the d-pad and left stick move the focus, and the south button activates.

use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::{InputEvent, PadAxis, PadButton, PadId};

use super::navigate::Direction;
use crate::Ui;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(110);
/// A stick starts to count at the first tilt and stops at the second, so that it does not flutter between.
const STICK_ON: f32 = 0.6;
const STICK_OFF: f32 = 0.4;

#[derive(Default)]
pub(super) struct Pad {
    held: Option<Held>,
    sticks: Vec<(PadId, Vec2)>,
}

#[derive(Clone, Copy)]
struct Held {
    pad: PadId,
    direction: Direction,
    is_stick: bool,
    until_repeat: Duration,
}

impl Pad {
    pub fn next_repeat(&self) -> Option<Duration> {
        self.held.map(|held| held.until_repeat)
    }

    fn tilt(&mut self, pad: PadId, axis: usize, value: f32) -> Vec2 {
        let known = self.sticks.iter().position(|stick| stick.0 == pad);
        let mut tilt = known.map_or(Vec2::ZERO, |index| self.sticks.swap_remove(index).1);
        tilt[axis] = if value.is_finite() { value } else { 0.0 };
        self.sticks.push((pad, tilt));
        tilt
    }
}

fn direction_of(button: PadButton) -> Option<Direction> {
    match button {
        PadButton::Up => Some(Direction::Up),
        PadButton::Right => Some(Direction::Right),
        PadButton::Down => Some(Direction::Down),
        PadButton::Left => Some(Direction::Left),
        _ => None,
    }
}

impl Ui {
    pub(super) fn pad_event(&mut self, event: &InputEvent) {
        let state = &mut self.interaction.pad;
        match *event {
            InputEvent::PadDown(_, PadButton::South) => self.interaction.used.pad |= self.activate() || self.tab(true),
            InputEvent::PadDown(pad, button) => {
                direction_of(button).into_iter().for_each(|direction| self.hold(pad, direction, false))
            }
            InputEvent::PadUp(pad, button) => {
                state
                    .held
                    .take_if(|held| held.pad == pad && !held.is_stick && Some(held.direction) == direction_of(button));
            }
            InputEvent::PadAxis(pad, axis @ (PadAxis::LeftX | PadAxis::LeftY), value) => {
                let tilt = state.tilt(pad, usize::from(axis == PadAxis::LeftY), value);
                let toward = |direction| [-tilt.y, tilt.x, tilt.y, -tilt.x][direction as usize];
                let is_own = |held: &Held| held.pad == pad && held.is_stick;
                state.held.take_if(|held| is_own(held) && toward(held.direction) < STICK_OFF);
                let strongest = [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
                    .into_iter()
                    .max_by(|a, b| toward(*a).total_cmp(&toward(*b)));
                if let Some(direction) =
                    strongest.filter(|direction| toward(*direction) >= STICK_ON && state.held.is_none())
                {
                    self.hold(pad, direction, true);
                }
            }
            InputEvent::PadRemoved(pad) => {
                state.held.take_if(|held| held.pad == pad);
                state.sticks.retain(|stick| stick.0 != pad);
            }
            _ => {}
        }
    }

    fn hold(&mut self, pad: PadId, direction: Direction, is_stick: bool) {
        self.interaction.pad.held = Some(Held { pad, direction, is_stick, until_repeat: FIRST_REPEAT });
        self.interaction.used.pad |= self.navigate(direction);
    }

    pub(super) fn repeat_pad(&mut self, dt: Duration) {
        let Some(held) = &mut self.interaction.pad.held else { return };
        let Some(late) = dt.checked_sub(held.until_repeat) else { return held.until_repeat -= dt };
        held.until_repeat = LATER_REPEATS.saturating_sub(late);
        let direction = held.direction;
        self.interaction.used.pad |= self.navigate(direction);
    }
}
