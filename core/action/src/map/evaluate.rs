//! Reading the bindings against the devices.

use footlight_input::{Key, Modifiers};
use glam::Vec2;

use super::{ActionMap, Declared, Fire, MAX_DEAD_ZONE, Slot};
use crate::trigger::Progress;
use crate::{ActionKind, Binding, Control, Devices, InputAction, Trigger, ui};

/// Beyond its dead zone, an axis is pressed at the first and let go at the second, so that it does not flutter.
const PRESSED: f32 = 0.5;
const LET_GO: f32 = 0.25;

/// What is typing, and so keeps input from the actions. A `Ui` sets this itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claim {
    /// Nothing.
    #[default]
    None,
    /// A text field, which has every key but Escape and F1 to F12.
    Field,
    /// A field with the on-screen keyboard, which also shuts out all but the UI's own actions.
    OnScreenKeyboard,
}

/// Why the bindings are read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    /// A frame began, so time has passed.
    Frame,
    /// A device or the claim changed.
    Event,
    /// The mouse moved.
    Travel,
    /// The system repeated this key.
    Repeat(Control),
    /// A pad was unplugged, so what it held ends without firing.
    Unplug,
    /// The window lost the focus, so all ends without firing.
    Blur,
}

/// All that one reading depends on.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub devices: &'a Devices,
    pub player: usize,
    pub claim: Claim,
    pub is_capturing: bool,
    pub cause: Cause,
}

/// What a slot's control did in this reading.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Edge {
    #[default]
    None,
    Down,
    Up,
}

impl ActionMap {
    pub(crate) fn evaluate(&mut self, moment: Moment) {
        if moment.cause == Cause::Frame {
            self.fires.clear();
        }
        let is_needed = match moment.cause {
            Cause::Frame => self.is_stale,
            Cause::Travel => self.slots.iter().any(|slot| slot.binding.control.is_motion()),
            _ => true,
        };
        if !is_needed {
            return;
        }
        self.read_slots(moment);
        let now = moment.devices.now;
        for index in 0..self.slots.len() {
            let Slot { edge, binding: Binding { control, trigger, .. }, progress, .. } = self.slots[index];
            let fires = match edge {
                Edge::Down => self.press(index, moment),
                Edge::Up => {
                    let has_double = trigger == Trigger::Tap && self.has_double_tap(index);
                    self.slots[index].progress.release(trigger, now, has_double)
                }
                Edge::None if moment.cause == Cause::Frame => self.slots[index].progress.advance(trigger, now),
                Edge::None => {
                    trigger == Trigger::Repeat && progress.is_active && moment.cause == Cause::Repeat(control.bare())
                }
            };
            if fires {
                self.fire(index);
            }
        }
        // While nothing is under way, frames without input can be skipped.
        let is_busy = |slot: &Slot| slot.is_down || slot.has_fired || slot.progress != Progress::default();
        self.is_stale = self.slots.iter().any(is_busy);
    }

    fn read_slots(&mut self, moment: Moment) {
        for index in 0..self.actions.len() {
            let context = self.actions[index].action.context.as_str();
            let is_claimed = match moment.claim {
                Claim::OnScreenKeyboard => !ui::is_built_in(context),
                _ => context == ui::TYPING,
            };
            self.actions[index].is_live = !moment.is_capturing && !is_claimed && self.is_context_on(context);
            self.actions[index].latch.take_if(|control| moment.ends(*control));
        }
        let dead_zone = self.dead_zone();
        for slot in &mut self.slots {
            let declared = &self.actions[slot.action];
            slot.has_fired &= moment.cause != Cause::Frame;
            slot.read(&declared.action, declared.is_live, dead_zone, moment);
        }
    }

    /// Starts the press of a slot, unless a longer chord takes it. Tells whether it fires.
    fn press(&mut self, index: usize, moment: Moment) -> bool {
        let Binding { control, trigger, .. } = self.slots[index].binding;
        let length = self.slots[index].binding.chord_length();
        let is_longer = |other: &Slot| {
            other.edge == Edge::Down
                && other.binding.control.bare() == control.bare()
                && other.binding.chord_length() > length
        };
        if self.slots.iter().any(is_longer) {
            return false;
        }
        for other in 0..self.slots.len() {
            let held = self.slots[other].binding.control;
            if control.has_modifier(held) || self.slots[index].binding.with.contains(&held) {
                self.slots[other].progress.spend();
            }
            if trigger == Trigger::Repeat && held != control {
                self.slots[other].progress.next_repeat = None;
            }
        }
        let progress = &mut self.slots[index].progress;
        let fires = progress.press(trigger, moment.devices.now);
        progress.next_repeat.take_if(|_| matches!(control, Control::Key(_)));
        fires
    }

    fn has_double_tap(&self, index: usize) -> bool {
        self.slots.iter().any(|other| {
            other.binding.trigger == Trigger::DoubleTap
                && self.actions[other.action].is_live
                && other.binding.has_chord_of(&self.slots[index].binding)
        })
    }

    fn fire(&mut self, index: usize) {
        let Slot { action, binding: Binding { control, trigger, .. }, .. } = self.slots[index];
        if trigger == Trigger::Toggle {
            let Declared { action, latch, .. } = &mut self.actions[action];
            // On an axis, the toggle for another direction turns it that way.
            let turns_off = latch.is_some_and(|on| on == control || action.kind == ActionKind::Button);
            *latch = (!turns_off).then_some(control);
            if turns_off {
                return;
            }
        }
        self.slots[index].has_fired = true;
        self.fires.push(Fire { action, control });
    }
}

impl Slot {
    fn read(&mut self, action: &InputAction, is_live: bool, dead_zone: f32, moment: Moment) {
        let binding = &self.binding;
        let raw = moment.read(binding, binding.control);
        let own_zone = binding.dead_zone.unwrap_or(if binding.control.is_motion() { 0.0 } else { dead_zone });
        let reading =
            if binding.control.is_analog() { beyond(raw, own_zone, binding.control.is_motion()) } else { raw };
        let is_down = match action.kind {
            ActionKind::Button if self.is_down => reading.length() > LET_GO,
            ActionKind::Button => reading.length() >= PRESSED && !moment.leans_aside(binding),
            _ => reading != Vec2::ZERO,
        };
        let was_down = std::mem::replace(&mut self.is_down, is_down);
        let is_open = is_live && !moment.is_typed(binding.control);
        let is_chorded = is_open && is_down && moment.holds_chord(binding, action);
        self.reading = if is_chorded { reading } else { Vec2::ZERO };
        self.edge = match (was_down, is_down) {
            (false, true) if is_chorded => Edge::Down,
            (true, false) if is_open && !moment.ends(binding.control) => Edge::Up,
            _ => Edge::None,
        };
        if !is_open || (!is_down && moment.ends(binding.control)) {
            self.progress = Progress::default();
        }
    }
}

impl Moment<'_> {
    /// The strongest reading of `control` among the devices that `binding` may be on.
    fn read(self, binding: &Binding, control: Control) -> Vec2 {
        let own = self.devices.iter().filter(|device| {
            device.player == self.player && binding.device.as_ref().is_none_or(|identity| *identity == device.identity)
        });
        let stronger = |a: Vec2, b: Vec2| if b.length_squared() > a.length_squared() { b } else { a };
        own.map(|device| device.read(control)).fold(Vec2::ZERO, stronger)
    }

    fn holds_chord(self, binding: &Binding, action: &InputAction) -> bool {
        let (wanted, held) = (binding.control.modifiers(), self.devices.modifiers);
        // A player may run with Ctrl held, but Ctrl with an arrow is no step through a menu.
        let is_other_shortcut = matches!(binding.control, Control::Key(_))
            && action.context == ui::CONTEXT
            && !(held - wanted - Modifiers::SHIFT).is_empty();
        let is_held = |control: &Control| {
            self.devices.iter().any(|device| device.player == self.player && device.read(*control).length() >= PRESSED)
        };
        held.contains(wanted) && !is_other_shortcut && binding.with.iter().all(is_held)
    }

    /// Whether a stick that steps through menus leans more across this binding's way than along it. An exact diagonal
    /// counts as up or down.
    fn leans_aside(self, binding: &Binding) -> bool {
        let Binding { control: Control::Half(axis, _), trigger: Trigger::Repeat, .. } = *binding else { return false };
        let Some(pair @ Control::Pair(x, _)) = axis.pair() else { return false };
        let tilt = self.read(binding, pair).abs();
        (tilt.x > tilt.y) != (axis == x)
    }

    fn is_typed(self, control: Control) -> bool {
        use Key::{Escape, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
        let Control::Key(stroke) = control else { return false };
        self.claim != Claim::None
            && !matches!(stroke.key, Escape | F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12)
    }

    /// Whether `control` may just have been taken out of the player's hands.
    fn ends(self, control: Control) -> bool {
        self.cause == Cause::Blur || (self.cause == Cause::Unplug && control.is_on_pad())
    }
}

/// What is left of `reading` outside a dead zone. Unless it is a motion, that is stretched to end at 1 again.
fn beyond(reading: Vec2, dead_zone: f32, is_motion: bool) -> Vec2 {
    let (length, dead_zone) = (reading.length(), if dead_zone > 0.0 { dead_zone.min(MAX_DEAD_ZONE) } else { 0.0 });
    if length <= dead_zone {
        return Vec2::ZERO;
    }
    let left = if is_motion { length - dead_zone } else { (length.min(1.0) - dead_zone) / (1.0 - dead_zone) };
    reading / length * left
}
