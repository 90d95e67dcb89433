//! Pads through SDL 3.

use footlight_app::Rumble;
use footlight_draw::{Color, vec2};
use footlight_input::{Direction, InputEvent, PadAxis, PadButton, PadId, PadInfo, PadKind};
use sdl3::event::Event;
use sdl3::gamepad::{Axis, Button, Gamepad, GamepadType};
use sdl3::joystick::{Joystick, JoystickId};
use sdl3::sensor::SensorType;
use sdl3::{EventPump, GamepadSubsystem, JoystickSubsystem};

use super::hat::Hats;
use super::{Backend, motors};

struct SdlPads {
    open: Vec<OpenPad>,
    hats: Hats,
    events: EventPump,
    gamepads: GamepadSubsystem,
    joysticks: JoystickSubsystem,
}

struct OpenPad {
    id: PadId,
    /// `None` if SDL does not know its layout.
    gamepad: Option<Gamepad>,
    joystick: Joystick,
}

pub(super) fn open() -> Option<Box<dyn Backend>> {
    // The window is not SDL's, and neither is Ctrl+C.
    sdl3::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    sdl3::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let sdl = sdl3::init().ok()?;
    let (gamepads, joysticks, events) = (sdl.gamepad().ok()?, sdl.joystick().ok()?, sdl.event_pump().ok()?);
    Some(Box::new(SdlPads { open: Vec::new(), hats: Hats::default(), events, gamepads, joysticks }))
}

impl Backend for SdlPads {
    fn poll(&mut self, out: &mut Vec<InputEvent>) {
        while let Some(event) = self.events.poll_event() {
            self.translate(event, out);
        }
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let (strong, weak, ms) = motors(rumble);
        self.joystick(pad).map(|joystick| joystick.set_rumble(strong, weak, ms));
    }

    fn set_led(&mut self, pad: PadId, Color { r, g, b, .. }: Color) {
        self.joystick(pad).map(|joystick| joystick.set_led(r, g, b));
    }
}

impl SdlPads {
    fn joystick(&mut self, pad: PadId) -> Option<&mut Joystick> {
        self.open.iter_mut().find(|open| open.id == pad).map(|open| &mut open.joystick)
    }

    fn add(&mut self, which: JoystickId) -> Option<InputEvent> {
        let id = (0..=u8::MAX).map(PadId).find(|id| self.open.iter().all(|open| open.id != *id))?;
        let (joystick, gamepad) = (self.joysticks.open(which).ok()?, self.gamepads.open(which).ok());
        let count = |count: u32| count.min(u8::MAX.into()) as u8;
        let kind = match gamepad.as_ref().map(|gamepad| (gamepad.r#type(), gamepad.vendor_id())) {
            Some((GamepadType::PS3 | GamepadType::PS4 | GamepadType::PS5, _)) => PadKind::PlayStation,
            Some((GamepadType::NintendoSwitchPro, _)) => PadKind::Switch,
            Some((_, vendor)) => PadKind::of_vendor(vendor),
            None => {
                let [buttons, axes, hats] =
                    [joystick.num_buttons(), joystick.num_axes(), joystick.num_hats()].map(count);
                PadKind::Joystick { buttons, axes, hats }
            }
        };
        let turn_on = |sensor| gamepad.as_ref().is_some_and(|gamepad| gamepad.sensor_set_enabled(sensor, true).is_ok());
        let has_sensors = turn_on(SensorType::Gyroscope) | turn_on(SensorType::Accelerometer);
        let has_touchpad = gamepad.as_ref().is_some_and(|gamepad| gamepad.touchpads_count() > 0);
        // SAFETY: these only read the properties of the joystick, which is open.
        #[expect(unsafe_code, reason = "the sdl3 crate has no safe way to ask")]
        let (has_rumble, has_led) = unsafe { (joystick.has_rumble(), joystick.has_led()) };
        let info = PadInfo { name: joystick.name(), kind, has_sensors, has_touchpad, has_rumble, has_led };
        self.open.push(OpenPad { id, gamepad, joystick });
        Some(InputEvent::PadAdded(id, Box::new(info)))
    }

    fn translate(&mut self, event: Event, out: &mut Vec<InputEvent>) -> Option<()> {
        let find = |which| self.open.iter().find(|open| open.joystick.id() == which);
        let pad = |which| find(which).map(|open| open.id);
        // A gamepad sends each event again as a joystick.
        let stick = |which| find(which).filter(|open| open.gamepad.is_none()).map(|open| open.id);
        let share = |value: i16| (f32::from(value) / f32::from(i16::MAX)).max(-1.0);
        let event = match event {
            Event::JoyDeviceAdded { which, .. } if pad(which).is_none() => self.add(which)?,
            Event::JoyDeviceRemoved { which, .. } => {
                let pad = pad(which)?;
                self.open.retain(|open| open.id != pad);
                self.hats.forget(pad);
                InputEvent::PadRemoved(pad)
            }
            Event::JoyButtonDown { which, button_idx, .. } => {
                InputEvent::PadDown(stick(which)?, PadButton::Numbered(button_idx))
            }
            Event::JoyButtonUp { which, button_idx, .. } => {
                InputEvent::PadUp(stick(which)?, PadButton::Numbered(button_idx))
            }
            Event::JoyAxisMotion { which, axis_idx, value, .. } => {
                InputEvent::PadAxis(stick(which)?, PadAxis::Numbered(axis_idx), share(value))
            }
            Event::JoyHatMotion { which, hat_idx, state, .. } => {
                let pad = stick(which)?;
                for (bit, way) in Direction::ALL.into_iter().enumerate() {
                    self.hats.set(pad, hat_idx, way, state.to_raw() & (1 << bit) != 0, out);
                }
                return None;
            }
            Event::GamepadButtonDown { which, button: pressed, .. } => {
                InputEvent::PadDown(pad(which)?, button(pressed)?)
            }
            Event::GamepadButtonUp { which, button: released, .. } => InputEvent::PadUp(pad(which)?, button(released)?),
            Event::GamepadAxisMotion { which, axis: moved, value, .. } => {
                InputEvent::PadAxis(pad(which)?, axis(moved), share(value))
            }
            Event::GamepadTouchpadDown { which, touchpad: 0, finger, x, y, .. }
            | Event::GamepadTouchpadMotion { which, touchpad: 0, finger, x, y, .. } => {
                InputEvent::PadTouch(pad(which)?, finger.try_into().ok()?, Some(vec2(x, y)))
            }
            Event::GamepadTouchpadUp { which, touchpad: 0, finger, .. } => {
                InputEvent::PadTouch(pad(which)?, finger.try_into().ok()?, None)
            }
            Event::GamepadSensorUpdated { which, sensor, data: [x, y, z], .. } => {
                let (pad, readings) = (
                    pad(which)?,
                    match sensor {
                        // SDL's turns are anticlockwise about x to the right, y upwards and z towards the player.
                        SensorType::Gyroscope => {
                            [(PadAxis::GyroYaw, -y), (PadAxis::GyroPitch, -x), (PadAxis::GyroRoll, -z)]
                        }
                        SensorType::Accelerometer => [(PadAxis::AccelX, x), (PadAxis::AccelY, y), (PadAxis::AccelZ, z)],
                        _ => return None,
                    },
                );
                out.extend(readings.map(|(axis, value)| InputEvent::PadAxis(pad, axis, value)));
                return None;
            }
            _ => return None,
        };
        out.push(event);
        Some(())
    }
}

fn axis(axis: Axis) -> PadAxis {
    match axis {
        Axis::LeftX => PadAxis::LeftX,
        Axis::LeftY => PadAxis::LeftY,
        Axis::RightX => PadAxis::RightX,
        Axis::RightY => PadAxis::RightY,
        Axis::TriggerLeft => PadAxis::LeftTrigger,
        Axis::TriggerRight => PadAxis::RightTrigger,
    }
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
        Button::LeftShoulder => PadButton::LeftBumper,
        Button::RightShoulder => PadButton::RightBumper,
        Button::LeftStick => PadButton::LeftStick,
        Button::RightStick => PadButton::RightStick,
        Button::Back => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::Guide => PadButton::Guide,
        Button::Touchpad => PadButton::Touchpad,
        _ => return None,
    })
}
