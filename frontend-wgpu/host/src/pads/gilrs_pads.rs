//! Pads through gilrs, which has no sensors, touchpads or lights.

use footlight_app::Rumble;
use footlight_input::{Direction, InputEvent, PadAxis, PadButton, PadId, PadInfo, PadKind};
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use super::hat::Hats;
use super::{Backend, motors};

struct GilrsPads {
    gilrs: Gilrs,
    /// Those that have been announced. An effect stops when it is dropped, so each keeps its last.
    known: Vec<(PadId, Option<Effect>)>,
    hats: Hats,
    has_polled: bool,
}

pub(super) fn open() -> Option<Box<dyn Backend>> {
    // Its own filters include a dead zone, and that is the player's to set.
    let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok()?;
    Some(Box::new(GilrsPads { gilrs, known: Vec::new(), hats: Hats::default(), has_polled: false }))
}

impl Backend for GilrsPads {
    fn poll(&mut self, out: &mut Vec<InputEvent>) {
        if !std::mem::replace(&mut self.has_polled, true) {
            let present: Vec<_> = self.gilrs.gamepads().map(|(id, _)| id).collect();
            present.into_iter().for_each(|id| self.announce(id, out));
        }
        while let Some(raw) = self.gilrs.next_event() {
            let is_joystick = is_joystick(self.gilrs.gamepad(raw.id));
            let event = if is_joystick { Some(raw) } else { raw.filter_ev(&axis_dpad_to_button, &mut self.gilrs) };
            let Some((event, pad)) = event.zip(pad_id(raw.id)) else { continue };
            self.gilrs.update(&event);
            match event.event {
                EventType::Connected => self.announce(raw.id, out),
                EventType::Disconnected => {
                    self.known.retain(|known| known.0 != pad);
                    self.hats.forget(pad);
                    out.push(InputEvent::PadRemoved(pad));
                }
                event if is_joystick => joystick_event(pad, self.gilrs.gamepad(raw.id), event, &mut self.hats, out),
                event => out.extend(gamepad_event(pad, event)),
            }
        }
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let id = self.gilrs.gamepads().map(|(id, _)| id).find(|id| pad_id(*id) == Some(pad));
        let Some((id, known)) = id.zip(self.known.iter_mut().find(|known| known.0 == pad)) else { return };
        let (strong, weak, ms) = motors(rumble);
        let scheduling = Replay { play_for: Ticks::from_ms(ms), ..Replay::default() };
        let mut effect = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude: strong }, BaseEffectType::Weak { magnitude: weak }] {
            effect.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        let effect = effect.repeat(Repeat::For(scheduling.play_for)).gamepads(&[id]).finish(&mut self.gilrs);
        known.1 = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

impl GilrsPads {
    fn announce(&mut self, id: GamepadId, out: &mut Vec<InputEvent>) {
        let Some(pad) = pad_id(id).filter(|pad| self.known.iter().all(|known| known.0 != *pad)) else { return };
        let device = self.gilrs.gamepad(id);
        // gilrs does not say what a joystick has.
        let unknown = PadKind::Joystick { buttons: 0, axes: 0, hats: 0 };
        let kind = if is_joystick(device) { unknown } else { PadKind::of_vendor(device.vendor_id()) };
        let info =
            PadInfo { name: device.name().into(), kind, has_rumble: device.is_ff_supported(), ..PadInfo::default() };
        self.known.push((pad, None));
        out.push(InputEvent::PadAdded(pad, Box::new(info)));
    }
}

fn pad_id(id: GamepadId) -> Option<PadId> {
    u8::try_from(usize::from(id)).ok().map(PadId)
}

fn is_joystick(device: Gamepad) -> bool {
    device.mapping_source() != MappingSource::SdlMappings && device.button_code(Button::South).is_none()
}

/// gilrs forces a joystick into a gamepad's layout, so this goes by the system's own codes.
fn joystick_event(pad: PadId, device: Gamepad, event: EventType, hats: &mut Hats, out: &mut Vec<InputEvent>) {
    let is_axis = |code| device.deadzone(code).is_some();
    let (axis, code, value) = match event {
        EventType::ButtonChanged(_, value, code) if is_axis(code) => (Axis::Unknown, code, value * 2.0 - 1.0),
        EventType::ButtonChanged(_, value, code) => {
            let event = if value > 0.5 { InputEvent::PadDown } else { InputEvent::PadUp };
            return out.push(event(pad, PadButton::Numbered(button_number(code.into_u32() as u16))));
        }
        EventType::AxisChanged(axis @ (Axis::LeftStickY | Axis::RightStickY | Axis::DPadY), value, code) => {
            (axis, code, -value)
        }
        EventType::AxisChanged(axis, value, code) => (axis, code, value),
        _ => return,
    };
    let (hat, is_vertical) = match (axis, code.into_u32() as u8) {
        (Axis::DPadX | Axis::DPadY, _) => (0, axis == Axis::DPadY),
        (_, code @ 0x10..=0x17) if cfg!(target_os = "linux") => ((code - 0x10) / 2, code % 2 == 1),
        (_, code) => return out.push(InputEvent::PadAxis(pad, PadAxis::Numbered(code), value)),
    };
    let [back, forth] =
        if is_vertical { [Direction::Up, Direction::Down] } else { [Direction::Left, Direction::Right] };
    hats.set(pad, hat, back, value < -0.5, out);
    hats.set(pad, hat, forth, value > 0.5, out);
}

/// Linux has a joystick's first 16 buttons in one run of codes, and the next 64 in another.
fn button_number(code: u16) -> u8 {
    (match code {
        _ if !cfg!(target_os = "linux") => code,
        0x120..=0x12f => code - 0x120,
        0x2c0..=0x2ff => code - 0x2c0 + 16,
        0x100..=0x1af => code - 0x100 + 80,
        _ => 255,
    }) as u8
}

fn gamepad_event(pad: PadId, event: EventType) -> Option<InputEvent> {
    let (axis, value) = match event {
        EventType::ButtonPressed(pressed, _) => return Some(InputEvent::PadDown(pad, button(pressed)?)),
        EventType::ButtonReleased(released, _) => return Some(InputEvent::PadUp(pad, button(released)?)),
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => (PadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => (PadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => (PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => (PadAxis::RightX, value),
        // For gilrs, up is positive.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => (PadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => (PadAxis::RightY, -value),
        _ => return None,
    };
    Some(InputEvent::PadAxis(pad, axis, value))
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::Mode => PadButton::Guide,
        _ => return None,
    })
}
