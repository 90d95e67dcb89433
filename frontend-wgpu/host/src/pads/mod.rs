//! Gamepads and joysticks.

mod gilrs_pads;
mod hat;
#[cfg(feature = "sdl3")]
mod sdl_pads;
mod virtual_pads;

use std::time::{Duration, Instant};

use footlight_app::Rumble;
use footlight_draw::Color;
use footlight_input::{InputEvent, PadAxis, PadId};
pub use virtual_pads::VirtualDevice;
use virtual_pads::VirtualPads;

/// A library that reads pads.
trait Backend {
    /// Adds what happened since the last poll to `out`, starting with the pads that were there from the start.
    fn poll(&mut self, out: &mut Vec<InputEvent>);
    fn rumble(&mut self, pad: PadId, rumble: Rumble);
    fn set_led(&mut self, _pad: PadId, _color: Color) {}
}

/// The machine's pads, including those plugged in later, and any virtual ones.
pub struct Pads {
    backend: Option<Box<dyn Backend>>,
    pretended: VirtualPads,
    opened_at: Instant,
    connected: Vec<PadId>,
    /// Where each stick and lever is.
    axes: Vec<(PadId, PadAxis, f32)>,
    is_focused: bool,
}

impl Pads {
    /// Where pads are not supported, there are only the virtual ones.
    pub fn open(virtual_devices: &[VirtualDevice]) -> Self {
        #[cfg(feature = "sdl3")]
        let backend = sdl_pads::open().or_else(gilrs_pads::open);
        #[cfg(not(feature = "sdl3"))]
        let backend = gilrs_pads::open();
        let (pretended, opened_at) = (VirtualPads::new(virtual_devices), Instant::now());
        Self { backend, pretended, opened_at, connected: Vec::new(), axes: Vec::new(), is_focused: true }
    }

    /// How soon to poll again, since pads cannot wake a window's event loop.
    pub fn poll_interval(&self) -> Option<Duration> {
        let for_plugging = self.backend.as_ref().map(|_| Duration::from_millis(250));
        if self.connected.is_empty() { for_plugging } else { Some(Duration::from_millis(8)) }
    }

    /// Adds what happened since the last poll to `out`.
    pub fn poll(&mut self, out: &mut Vec<InputEvent>) {
        let mut events = Vec::new();
        self.backend.iter_mut().for_each(|backend| backend.poll(&mut events));
        self.pretended.poll(self.opened_at.elapsed(), &mut events);
        for event in events {
            match event {
                InputEvent::PadAdded(pad, _) => self.connected.push(pad),
                InputEvent::PadRemoved(pad) => {
                    self.connected.retain(|known| *known != pad);
                    self.axes.retain(|known| known.0 != pad);
                }
                InputEvent::PadAxis(pad, axis, value) if !axis.is_sensor() => {
                    self.axes.retain(|known| (known.0, known.1) != (pad, axis));
                    self.axes.push((pad, axis, value));
                }
                _ => {}
            }
            if self.is_focused || matches!(event, InputEvent::PadAdded(..) | InputEvent::PadRemoved(_)) {
                out.push(event);
            }
        }
    }

    /// Pads are heard only while the game's window has the focus. As it returns, `out` learns where the levers are.
    pub fn set_focused(&mut self, is_focused: bool, out: &mut Vec<InputEvent>) {
        if !std::mem::replace(&mut self.is_focused, is_focused) && is_focused {
            out.extend(self.axes.iter().map(|&(pad, axis, value)| InputEvent::PadAxis(pad, axis, value)));
        }
    }

    /// Shakes a pad, if it can be.
    pub fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        self.backend.iter_mut().for_each(|backend| backend.rumble(pad, rumble));
    }

    /// Colours a pad's light, if it has one.
    pub fn set_led(&mut self, pad: PadId, color: Color) {
        self.backend.iter_mut().for_each(|backend| backend.set_led(pad, color));
    }
}

/// The speeds of the heavy and the light motor, and the milliseconds that they run for.
fn motors(Rumble { strong, weak, duration }: Rumble) -> (u16, u16, u32) {
    let speed = |share: f32| (share * f32::from(u16::MAX)) as u16;
    (speed(strong), speed(weak), duration.as_millis().clamp(1, u16::MAX.into()) as u32)
}
