//! The devices that are plugged in, and what events do to them.

mod twins;

use std::collections::BTreeMap;
use std::time::Duration;

use footlight_input::{InputEvent, KeyStroke, Modifiers, PadId, PadInfo};
use glam::Vec2;
pub(crate) use twins::Twins;

use crate::{Axis, Control, Device, DeviceId, Identity};

/// The speed of the mouse, in pixels a second, that is as a stick at full tilt.
const FULL_MOUSE_SPEED: f32 = 1000.0;
/// The time that the mouse's travel is spread over in a frame that took none.
const USUAL_FRAME: Duration = Duration::from_micros(16_667);
/// A shorter move of the mouse may be a knock on the desk.
const DELIBERATE_PIXELS: f32 = 2.0;

/// The keyboard, the mouse, and whatever else is plugged in.
#[derive(Clone, Debug)]
pub struct Devices {
    list: Vec<Device>,
    /// Their ids, with the one last used at the end. Those never used are missing.
    recent: Vec<DeviceId>,
    /// By model.
    pub(crate) twins: BTreeMap<String, Twins>,
    pub(crate) modifiers: Modifiers,
    pub(crate) now: Duration,
    frame_time: Duration,
    pointer: Option<Vec2>,
    /// Counts the changes that a prompt can show.
    pub(crate) revision: u64,
}

/// What an event did to a device.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Pressed(Control),
    /// A key that was down already went down again.
    Repeated(Control),
    Released(Control),
    /// With where it was, if that was known.
    Moved(Axis, Option<f32>),
    /// The mouse went this many pixels.
    Travelled(Vec2),
    Touched,
}

impl Default for Devices {
    fn default() -> Self {
        let (list, recent, twins, modifiers, now, pointer, revision) = Default::default();
        let mut devices = Self { list, recent, twins, modifiers, now, frame_time: USUAL_FRAME, pointer, revision };
        devices.require(DeviceId::Keyboard);
        devices.require(DeviceId::Mouse);
        devices
    }
}

impl Devices {
    /// All of them, in the order that they came.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Device> + Clone {
        self.list.iter()
    }

    /// The one with this id, if it is plugged in.
    pub fn get(&self, id: DeviceId) -> Option<&Device> {
        self.iter().find(|device| device.id == id)
    }

    /// A player's devices: the one last used first, and those never used last.
    pub fn by_recency(&self, player: usize) -> impl Iterator<Item = &Device> {
        let unused = self.iter().filter(|device| device.last_used.is_none());
        self.recent.iter().rev().filter_map(|id| self.get(*id)).chain(unused).filter(move |it| it.player == player)
    }

    fn plug(&mut self, id: DeviceId, model: &str, pad: Option<PadInfo>) {
        let identity = Identity { model: model.to_owned(), number: self.free_number(model) };
        self.list.push(Device::new(id, identity, pad));
        self.revision += 1;
    }

    pub(crate) fn unplug(&mut self, pad: PadId) {
        self.list.retain(|device| device.id != DeviceId::Pad(pad));
        self.recent.retain(|id| *id != DeviceId::Pad(pad));
        self.revision += 1;
    }

    pub(crate) fn plug_pad(&mut self, pad: PadId, info: PadInfo) {
        self.plug(DeviceId::Pad(pad), &info.name.clone(), Some(info));
    }

    pub(crate) fn get_mut(&mut self, id: DeviceId) -> Option<&mut Device> {
        self.list.iter_mut().find(|device| device.id == id)
    }

    /// The device `id`, which is plugged in if it was not.
    fn require(&mut self, id: DeviceId) -> &mut Device {
        let index = self.list.iter().position(|device| device.id == id).unwrap_or_else(|| {
            match id {
                DeviceId::Keyboard => self.plug(id, "Keyboard", None),
                DeviceId::Mouse => self.plug(id, "Mouse", None),
                DeviceId::Touch => self.plug(id, "Touch screen", None),
                DeviceId::Pad(pad) => self.plug_pad(pad, PadInfo::default()),
            }
            self.list.len() - 1
        });
        &mut self.list[index]
    }

    pub(crate) fn begin_frame(&mut self, dt: Duration) {
        self.now = self.now.saturating_add(dt);
        self.frame_time = if dt.is_zero() { USUAL_FRAME } else { dt };
        let mouse = self.require(DeviceId::Mouse);
        for axis in [Axis::MouseX, Axis::MouseY] {
            mouse.move_axis(axis, 0.0);
        }
    }

    pub(crate) fn release_all(&mut self) {
        self.list.iter_mut().for_each(Device::release_all);
        self.modifiers = Modifiers::empty();
    }

    /// Follows an event that presses or moves something.
    pub(crate) fn follow(&mut self, event: &InputEvent) -> Option<(DeviceId, Change)> {
        match *event {
            InputEvent::KeyDown(stroke) => self.set_key(stroke, true),
            InputEvent::KeyUp(stroke) => self.set_key(stroke, false),
            InputEvent::Press(button) => self.set_down(DeviceId::Mouse, button.into(), true),
            InputEvent::Release(button) => self.set_down(DeviceId::Mouse, button.into(), false),
            InputEvent::PadDown(pad, button) => self.set_down(DeviceId::Pad(pad), button.into(), true),
            InputEvent::PadUp(pad, button) => self.set_down(DeviceId::Pad(pad), button.into(), false),
            InputEvent::Point(place) => self.pointer.replace(place).and_then(|last| self.travel(place - last)),
            InputEvent::Motion(distance) => self.travel(distance),
            InputEvent::Leave => self.pointer.take().and(None),
            InputEvent::PadAxis(pad, axis, value) => {
                let device = self.require(DeviceId::Pad(pad));
                let (id, before) = (device.id, device.reported(axis.into()));
                if device.move_axis(axis.into(), value) {
                    self.note_use(id);
                }
                Some((id, Change::Moved(axis.into(), before)))
            }
            InputEvent::PadTouch(pad, finger, place) => {
                let touch = self.require(DeviceId::Pad(pad)).touches.get_mut(usize::from(finger))?;
                *touch = place.filter(|place| place.is_finite()).map(|place| place.clamp(Vec2::ZERO, Vec2::ONE));
                None
            }
            InputEvent::TouchDown(..) => {
                self.note_use(DeviceId::Touch);
                Some((DeviceId::Touch, Change::Touched))
            }
            _ => None,
        }
    }

    fn set_key(&mut self, KeyStroke { key, modifiers }: KeyStroke, is_down: bool) -> Option<(DeviceId, Change)> {
        // Systems differ on whether a modifier counts as held in the events of its own key.
        self.modifiers = modifiers - Modifiers::of_key(key);
        self.set_down(DeviceId::Keyboard, key.into(), is_down)
    }

    pub(crate) fn set_down(&mut self, id: DeviceId, control: Control, is_down: bool) -> Option<(DeviceId, Change)> {
        if !is_down {
            self.get_mut(id)?.held.retain(|held| *held != control);
            return Some((id, Change::Released(control)));
        }
        self.note_use(id);
        let device = self.require(id);
        let was_down = device.is_down(control);
        device.held.extend((!was_down).then_some(control));
        Some((id, if was_down { Change::Repeated(control) } else { Change::Pressed(control) }))
    }

    fn travel(&mut self, distance: Vec2) -> Option<(DeviceId, Change)> {
        let distance = Some(distance).filter(|distance| distance.is_finite())?;
        let speed = distance / self.frame_time.as_secs_f32() / FULL_MOUSE_SPEED;
        let mouse = self.require(DeviceId::Mouse);
        for (axis, more) in [(Axis::MouseX, speed.x), (Axis::MouseY, speed.y)] {
            mouse.move_axis(axis, mouse.axis(axis) + more);
        }
        if distance.length() >= DELIBERATE_PIXELS {
            self.note_use(DeviceId::Mouse);
        }
        Some((DeviceId::Mouse, Change::Travelled(distance)))
    }

    fn note_use(&mut self, id: DeviceId) {
        self.require(id).last_used = Some(self.now);
        if self.recent.last() != Some(&id) {
            self.recent.retain(|used| *used != id);
            self.recent.push(id);
            self.revision += 1;
        }
    }
}
