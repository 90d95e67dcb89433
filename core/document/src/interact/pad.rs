//! Gamepads: the d-pad and left stick steer, the right stick scrolls, south activates and east closes a list.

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
/// The right stick scrolls beyond this tilt, and by this many dp a second at its fullest.
const SCROLL_DEAD_ZONE: f32 = 0.25;
const SCROLL_SPEED_DP: f32 = 1200.0;

#[derive(Default)]
pub(super) struct Pad {
    held: Option<Held>,
    sticks: Vec<(PadId, Vec2)>,
    /// The right stick that moved last, from -1 to 1 beyond its dead zone.
    scroll: (PadId, Vec2),
    /// Whether that may still move something.
    pub is_scrolling: bool,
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
            InputEvent::PadDown(_, PadButton::East) => self.interaction.used.pad |= self.close_list(),
            InputEvent::PadAxis(pad, axis @ (PadAxis::RightX | PadAxis::RightY), value) if value.is_finite() => {
                let beyond = (value.abs().min(1.0) - SCROLL_DEAD_ZONE).max(0.0) / (1.0 - SCROLL_DEAD_ZONE);
                state.scroll.0 = pad;
                state.scroll.1[usize::from(axis == PadAxis::RightY)] = beyond.copysign(value);
                state.is_scrolling = state.scroll.1 != Vec2::ZERO;
            }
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
                if state.scroll.0 == pad {
                    (state.scroll.1, state.is_scrolling) = Default::default();
                }
            }
            _ => {}
        }
    }

    fn hold(&mut self, pad: PadId, direction: Direction, is_stick: bool) {
        self.interaction.pad.held = Some(Held { pad, direction, is_stick, until_repeat: FIRST_REPEAT });
        self.interaction.used.pad |= self.steer(direction);
    }

    pub(super) fn repeat_pad(&mut self, dt: Duration) {
        let tilt = self.interaction.pad.scroll.1;
        if tilt != Vec2::ZERO && !dt.is_zero() {
            let distance = tilt * SCROLL_SPEED_DP * self.assets.environment.dp_ratio * dt.as_secs_f32();
            let scroller = self.scroller_in_use(usize::from(tilt.y.abs() > tilt.x.abs()));
            self.interaction.pad.is_scrolling = scroller.is_some_and(|scroller| self.scroll_by(scroller, distance));
            self.interaction.used.pad |= scroller.is_some();
        }
        let Some(held) = &mut self.interaction.pad.held else { return };
        let Some(late) = dt.checked_sub(held.until_repeat) else { return held.until_repeat -= dt };
        held.until_repeat = LATER_REPEATS.saturating_sub(late);
        let direction = held.direction;
        self.interaction.used.pad |= self.steer(direction);
    }
}
