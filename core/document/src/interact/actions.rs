//! What the `ui.*` actions do to the documents.

use std::time::Duration;

use footlight_action::{ActionMap, Claim, Control, Input, ui};
use footlight_app::Used;
use footlight_draw::Vec2;
use footlight_input::Direction;

use super::on_screen::Command;
use crate::Ui;
use crate::tree::Axis;

/// How many dp a second a stick scrolls at full tilt.
const SCROLL_SPEED_DP: f32 = 1200.0;

/// What one of the UI's actions asks for.
#[derive(Clone, Copy)]
pub(super) enum Intent {
    Steer(Direction),
    Accept,
    Back,
    /// This matters only to the on-screen keyboard.
    Type(Command),
}

impl Intent {
    fn of(action: &str) -> Option<Self> {
        Some(match action {
            ui::UP => Self::Steer(Direction::Up),
            ui::RIGHT => Self::Steer(Direction::Right),
            ui::DOWN => Self::Steer(Direction::Down),
            ui::LEFT => Self::Steer(Direction::Left),
            ui::ACCEPT => Self::Accept,
            ui::BACK => Self::Back,
            ui::PREV => Self::Type(Command::Left),
            ui::NEXT => Self::Type(Command::Right),
            ui::ERASE => Self::Type(Command::Erase),
            ui::SPACE => Self::Type(Command::Space),
            ui::DONE => Self::Type(Command::Enter),
            _ => return None,
        })
    }
}

impl Ui {
    /// The first player's actions. [`Ui::handle`] brings them up to date.
    pub fn actions(&self) -> &ActionMap {
        self.input.player(0)
    }

    /// The first player's actions, to declare or change.
    pub fn actions_mut(&mut self) -> &mut ActionMap {
        self.input.player_mut(0)
    }

    /// The devices, every player's actions, and the capture of new bindings.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// As [`Ui::input`], to change.
    pub fn input_mut(&mut self) -> &mut Input {
        &mut self.input
    }

    /// The devices whose input the UI has taken since the last frame, as the next frame will say.
    pub fn used(&self) -> Used {
        self.interaction.used
    }

    /// Lets time pass for the actions, and for what sticks are moving.
    pub(super) fn begin_actions(&mut self, dt: Duration) {
        self.update_claim();
        self.input.begin_frame(dt);
        self.obey_from(&[]);
        self.drive_cursor(dt);
        let tilt = self.tilt(ui::SCROLL);
        if tilt != Vec2::ZERO && !dt.is_zero() {
            let distance = tilt * SCROLL_SPEED_DP * self.assets.environment.dp_ratio * dt.as_secs_f32();
            let scroller = self.scroller_in_use(Axis::nearest(tilt));
            self.interaction.is_stick_scrolling = scroller.is_some_and(|scroller| self.scroll_by(scroller, distance));
            self.interaction.used.pad |= scroller.is_some();
        }
    }

    pub(super) fn end_actions(&mut self) {
        self.update_claim();
        self.interaction.is_stick_scrolling =
            self.interaction.is_stick_scrolling && self.tilt(ui::SCROLL) != Vec2::ZERO;
        self.interaction.stick_cursor.is_moving = self.cursor_tilt() != Vec2::ZERO;
    }

    /// The sum of every player's value of a 2D action.
    pub(super) fn tilt(&self, action: &str) -> Vec2 {
        self.input.players().iter().map(|map| map.vector(action)).sum()
    }

    /// Tells the actions whether keys are now going to a field.
    pub(super) fn update_claim(&mut self) {
        self.input.set_claim(match self.focused_field() {
            None => Claim::None,
            Some(_) if self.has_keyboard_open() => Claim::OnScreenKeyboard,
            Some(_) => Claim::Field,
        });
    }

    /// Acts on each player's fires, but for the first `obeyed[player]` of them.
    pub(super) fn obey_from(&mut self, obeyed: &[usize]) {
        for player in 0..self.input.players().len() {
            let mut index = obeyed.get(player).copied().unwrap_or(0);
            let fire = |ui: &Self, index| {
                let (action, fire) = ui.input.player(player).fires().nth(index)?;
                Some((Intent::of(&action.name), fire.control))
            };
            while let Some((intent, control)) = fire(self, index) {
                let was_typing = self.has_keyboard_open();
                let is_used = intent.is_some_and(|intent| self.obey(intent, control));
                let used = &mut self.interaction.used;
                *if control.is_on_pad() { &mut used.pad } else { &mut used.keyboard } |= is_used;
                // What closed a list, or worked the on-screen keyboard, must not also leave the screen.
                if was_typing || self.has_keyboard_open() || (is_used && matches!(intent, Some(Intent::Back))) {
                    self.input.player_mut(player).withdraw(index);
                } else {
                    index += 1;
                }
            }
        }
    }

    /// Tells whether it was used.
    fn obey(&mut self, intent: Intent, control: Control) -> bool {
        let is_by_pad = control.is_on_pad();
        match intent {
            _ if self.has_keyboard_open() => self.work_keyboard(intent),
            Intent::Steer(_) if control.is_analog() && self.interaction.stick_cursor.is_on => return false,
            Intent::Steer(direction) => {
                self.yield_cursor();
                if is_by_pad {
                    self.rest_pointer(true);
                }
                return self.steer(direction, is_by_pad);
            }
            Intent::Accept if !is_by_pad => return self.activate(),
            Intent::Accept if self.press_cursor() => {}
            Intent::Accept if self.activate() => self.open_keyboard(),
            Intent::Accept => return self.tab(true),
            Intent::Back => return self.close_list(),
            Intent::Type(_) => return false,
        }
        true
    }
}
