//! Translating game pads' events.

use std::time::Duration;

use footlight_input::{InputEvent, PadAxis, PadButton, PadId};
use gilrs::{Axis, Button, EventType, Gilrs};

/// The machine's pads, including those plugged in later.
pub struct Pads(Option<Gilrs>);

impl Pads {
    /// Where pads are not supported, there are simply none.
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// How soon to poll again, since pads cannot wake the window's event loop.
    pub fn poll_interval(&self) -> Option<Duration> {
        let any_connected = self.0.as_ref()?.gamepads().next().is_some();
        Some(Duration::from_millis(if any_connected { 8 } else { 250 }))
    }

    /// Adds what happened since the last poll to `out`.
    pub fn poll(&mut self, out: &mut Vec<InputEvent>) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            let pad = u8::try_from(usize::from(event.id)).ok().map(PadId);
            out.extend(pad.and_then(|pad| translate(pad, event.event)));
        }
    }
}

fn translate(pad: PadId, event: EventType) -> Option<InputEvent> {
    let (axis, value) = match event {
        EventType::ButtonPressed(pressed, _) => return Some(InputEvent::PadDown(pad, button(pressed)?)),
        EventType::ButtonReleased(released, _) => return Some(InputEvent::PadUp(pad, button(released)?)),
        EventType::Disconnected => return Some(InputEvent::PadRemoved(pad)),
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
        _ => return None,
    })
}
