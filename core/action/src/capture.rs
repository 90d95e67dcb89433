//! Listening for the player's next input, to bind it.

use footlight_input::{Direction, Key, Modifiers, PadButton};
use glam::Vec2;

use crate::devices::Change;
use crate::{ActionKind, ActionMap, Axis, Binding, Control, Device, DeviceId, Sign, Trigger};

/// How far an axis must go from where it rested.
const MOVED: f32 = 0.5;
/// How fast a gyro must turn, in radians a second. Hands are never quite still.
const TURNED: f32 = 2.5;
/// How far the mouse must go, in pixels, so that letting go of it binds nothing.
const TRAVELLED: f32 = 150.0;
/// The dead zone of an axis that is captured for a 1D action. Levers and pedals need little.
const AXIS_DEAD_ZONE: f32 = 0.08;

/// Where a captured binding goes among its action's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// After the others.
    Add,
    /// In place of the one that a prompt shows for the same device: keyboard and mouse, gamepad, or that joystick.
    Replace,
    /// In place of the one at this index.
    At(usize),
}

/// How a capture ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captured {
    /// The action has its new binding.
    Bound,
    /// Nothing changed.
    Cancelled,
}

/// A wait for the input to bind to an action.
#[derive(Clone, Debug)]
pub struct Capture {
    /// The player whose action it is, from 0.
    pub player: usize,
    /// The action's name.
    pub action: String,
    placing: Placing,
    kind: ActionKind,
    /// The ways that still need a button.
    wanted: &'static [Direction],
    /// The buttons for the ways before those.
    found: Vec<Binding>,
    /// What has gone down and is still held, in order.
    chord: Vec<Control>,
    /// One for each axis that has moved.
    rests: Vec<Rest>,
    travel: Vec2,
}

/// Where an axis was when the capture first heard of it.
#[derive(Clone, Debug)]
struct Rest {
    device: DeviceId,
    axis: Axis,
    value: f32,
}

impl Capture {
    pub(crate) fn new(player: usize, map: &ActionMap, action: &str, placing: Placing) -> Option<Self> {
        let kind = map.action(action)?.kind;
        let replaced = if let Placing::At(index) = placing { map.bindings(action).get(index) } else { None };
        let wanted = match replaced.filter(|binding| binding.control.is_one_way()) {
            Some(button) => std::slice::from_ref(&Direction::ALL[button.toward as usize]),
            None => kind.directions(),
        };
        let (found, chord, rests, travel) = Default::default();
        Some(Self { player, action: action.to_owned(), placing, kind, wanted, found, chord, rests, travel })
    }

    /// For an axis action, the way that the next button will push it. It takes a button for each, or else one stick.
    pub fn direction(&self) -> Option<Direction> {
        self.wanted.first().copied().filter(|_| self.kind != ActionKind::Button)
    }

    /// Hears what `device` did, and tells how the capture ends if it does.
    pub(crate) fn hear(&mut self, device: &mut Device, change: Change, modifiers: Modifiers) -> Option<Captured> {
        let binding = match change {
            Change::Pressed(control) if control == Key::Escape.into() || control == PadButton::Start.into() => {
                return Some(Captured::Cancelled);
            }
            // Someone with only a touch screen has no other way out.
            Change::Touched => return Some(Captured::Cancelled),
            _ if device.player != self.player => return None,
            Change::Pressed(control) => {
                self.chord.push(if let Control::Key(it) = control { (modifiers, it.key).into() } else { control });
                return None;
            }
            // Only a release tells a lone Shift or bumper from the start of a combination.
            Change::Released(control) if self.chord.iter().any(|held| held.bare() == control) => {
                let last = self.chord.pop()?;
                self.chorded(last)
            }
            Change::Moved(axis, before) => self.moved(device, axis, before)?,
            Change::Travelled(distance) => self.travelled(distance)?,
            Change::Released(_) | Change::Repeated(_) => return None,
        };
        let binding = Binding { device: device.is_joystick().then(|| device.identity.clone()), ..binding };
        if matches!(binding.control, Control::Axis(_) | Control::Pair(..)) && self.kind != ActionKind::Button {
            // A trigger takes the place of one direction, and leaves the other as it is.
            let way = self.wanted.last().filter(|_| binding.control.is_one_way());
            self.found = vec![binding.toward(way.copied().unwrap_or(Direction::Right))];
            return Some(Captured::Bound);
        }
        let (way, rest) = self.wanted.split_first()?;
        self.found.push(binding.toward(*way));
        self.wanted = rest;
        rest.is_empty().then_some(Captured::Bound)
    }

    /// A binding to `control`, with whatever else is held.
    fn chorded(&mut self, control: Control) -> Binding {
        let with = self.chord.drain(..).map(Control::bare).filter(|held| !control.has_modifier(*held)).collect();
        Binding { with, ..Binding::new(control) }
    }

    /// The binding to an axis that has just moved from `before`, if it has gone far enough from its rest.
    fn moved(&mut self, device: &mut Device, axis: Axis, before: Option<f32>) -> Option<Binding> {
        let value = device.axis(axis);
        if axis.is_motion() {
            return (axis.pair().is_some() && value.abs() > TURNED).then(|| self.whole_axis(axis))?;
        }
        let is_joystick = device.is_joystick();
        let index = self.rests.iter().position(|it| (it.device, it.axis) == (device.id, axis)).unwrap_or_else(|| {
            let value = before.unwrap_or(if is_joystick { value } else { 0.0 });
            self.rests.push(Rest { device: device.id, axis, value });
            self.rests.len() - 1
        });
        let rest = &mut self.rests[index].value;
        // A gamepad's stick that was tilted at first is on its way back to the centre.
        if !is_joystick && value.abs() < rest.abs() {
            *rest = value;
        }
        let (rest, is_lever) = (*rest, is_joystick && self.kind == ActionKind::Axis);
        let is_outwards = value.abs() > MOVED && (value - rest) * value > 0.0;
        if (value - rest).abs() <= MOVED || !(is_outwards || is_lever) || !device.swallowed_axes.is_empty() {
            return None;
        }
        let binding = match axis {
            _ if self.kind != ActionKind::Button => self.whole_axis(axis)?,
            _ if Control::Axis(axis).is_one_way() => self.chorded(Control::Axis(axis)),
            _ => self.chorded(Control::Half(axis, Sign::of(value))),
        };
        // A lever stays where it is put, so it would never be released.
        if !is_lever {
            let partner = axis.partner().filter(|_| !is_joystick || self.kind == ActionKind::Vector);
            let at_rest =
                |axis| self.rests.iter().find(|it| (it.device, it.axis) == (device.id, axis)).map(|it| it.value);
            let rest = |axis| if is_joystick { at_rest(axis).unwrap_or(device.axis(axis)) } else { 0.0 };
            device.swallowed_axes = partner.into_iter().chain([axis]).map(|axis| (axis, rest(axis))).collect();
        }
        Some(binding)
    }

    fn travelled(&mut self, distance: Vec2) -> Option<Binding> {
        self.travel += distance;
        let axis = if self.travel.x.abs() >= self.travel.y.abs() { Axis::MouseX } else { Axis::MouseY };
        (self.travel.length() > TRAVELLED).then(|| self.whole_axis(axis))?
    }

    /// The binding of an axis action to `axis`, unless the action is past taking one.
    fn whole_axis(&mut self, axis: Axis) -> Option<Binding> {
        match self.kind {
            _ if !self.found.is_empty() => None,
            ActionKind::Button => None,
            ActionKind::Vector => Some(self.chorded(axis.pair()?)),
            ActionKind::Axis if axis.is_motion() => Some(self.chorded(Control::Axis(axis))),
            ActionKind::Axis => Some(self.chorded(Control::Axis(axis)).dead_zone(AXIS_DEAD_ZONE)),
        }
    }

    /// Puts what was found among the action's bindings.
    pub(crate) fn bind(self, map: &mut ActionMap) {
        let Self { action, placing, kind, found, .. } = self;
        let Some(first) = found.first().cloned() else { return };
        let is_alike =
            |old: &Binding| old.control.is_on_pad() == first.control.is_on_pad() && old.device == first.device;
        // Otherwise a rebound menu direction would not repeat, and a rebound tap would clash with its double tap.
        let usual =
            map.action(&action).and_then(|it| it.defaults.iter().find(|old| is_alike(old)).or(it.defaults.first()));
        let usual = usual.map_or(Trigger::Press, |binding| binding.trigger);
        map.edit(&action, |bindings| {
            let is_replaced = |old: &Binding| {
                let is_other_way = old.control.is_one_way()
                    && found.iter().all(|new| new.control.is_one_way() && new.toward != old.toward);
                is_alike(old) && !is_other_way
            };
            let replaced = match placing {
                Placing::Add => Vec::new(),
                Placing::Replace => crate::prompt::first_set(kind, bindings, is_replaced),
                Placing::At(index) => (index < bindings.len()).then_some(index).into_iter().collect(),
            };
            let trigger = replaced.first().map_or(usual, |&index| bindings[index].trigger);
            let is_steady = first.control.is_analog() && kind != ActionKind::Button;
            let place = replaced.iter().copied().min().unwrap_or(bindings.len());
            let mut indices = 0..;
            bindings.retain(|_| indices.next().is_some_and(|index| !replaced.contains(&index)));
            let mut fresh: Vec<_> = found.into_iter().map(|it| if is_steady { it } else { it.on(trigger) }).collect();
            fresh.retain(|binding| !bindings.contains(binding));
            bindings.splice(place..place, fresh);
        });
    }
}
