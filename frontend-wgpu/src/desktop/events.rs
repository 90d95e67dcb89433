//! Translating the window's events.

use footlight_draw::{uvec2, vec2};
use footlight_input::{FingerId, InputEvent, Key, KeyStroke, Modifiers, MouseButton};
use winit::event::{DeviceEvent, ElementState, Ime, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

/// How far a touchpad scrolls for one notch of a wheel, in logical pixels.
const PIXELS_PER_NOTCH: f64 = 80.0;

/// Turns window events into input events, remembering what winit reports apart.
pub struct Translator {
    modifiers: Modifiers,
    scale: f64,
    /// Whether the next wheel event only repeats the last.
    is_wheel_echo: bool,
    /// Whether the mouse is reported by its motion, and not by its place.
    pub is_locked: bool,
}

impl Translator {
    /// One for a window with this scale factor.
    pub fn new(scale: f64) -> Self {
        Self { modifiers: Modifiers::empty(), scale, is_wheel_echo: false, is_locked: false }
    }

    /// Adds what `event` means, if anything, to `out`.
    pub fn translate(&mut self, event: &WindowEvent, out: &mut Vec<InputEvent>) {
        match *event {
            // A minimised window has no size, and the app keeps its layout for when it returns.
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                out.push(InputEvent::Resize(uvec2(size.width, size.height)));
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.scale = scale_factor;
                out.push(InputEvent::Scale(scale_factor as f32));
            }
            WindowEvent::Focused(false) => out.push(InputEvent::Blur),
            WindowEvent::CursorMoved { position, .. } if !self.is_locked => {
                out.push(InputEvent::Point(vec2(position.x as f32, position.y as f32)));
            }
            WindowEvent::CursorLeft { .. } => out.push(InputEvent::Leave),
            WindowEvent::MouseInput { state, button, .. } => {
                let event = if state.is_pressed() { InputEvent::Press } else { InputEvent::Release };
                out.extend(mouse_button(button).map(event));
            }
            WindowEvent::MouseWheel { .. } if self.is_wheel_echo => self.is_wheel_echo = false,
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta, out),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let (finger, place) = (FingerId(id), vec2(location.x as f32, location.y as f32));
                out.push(match phase {
                    TouchPhase::Started => InputEvent::TouchDown(finger, place),
                    TouchPhase::Moved => InputEvent::TouchMove(finger, place),
                    TouchPhase::Ended => InputEvent::TouchUp(finger),
                    TouchPhase::Cancelled => InputEvent::TouchCancel(finger),
                });
            }
            WindowEvent::Ime(Ime::Preedit(ref text, caret)) => {
                out.push(InputEvent::Compose { text: text.clone(), caret: caret.map_or(text.len(), |range| range.0) });
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => out.push(InputEvent::Type(text.clone())),
            WindowEvent::Ime(Ime::Disabled) => out.push(InputEvent::Compose { text: String::new(), caret: 0 }),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = held(modifiers.state()),
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                self.key(event.physical_key, event.state, event.text.as_deref(), out);
            }
            _ => {}
        }
    }

    /// Notes a raw event, which comes just before the window's own.
    pub fn observe(&mut self, event: &DeviceEvent, out: &mut Vec<InputEvent>) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = *event
            && self.is_locked
        {
            out.push(InputEvent::Motion(vec2(x as f32, y as f32)));
        }
        // On X11 a wheel without smooth scrolling is buttons 4 to 7, and winit scrolls for both press and release.
        if cfg!(all(unix, not(target_vendor = "apple")))
            && let DeviceEvent::Button { button: 4..=7, state } = event
        {
            self.is_wheel_echo = !state.is_pressed();
        }
    }

    fn wheel(&self, delta: MouseScrollDelta, out: &mut Vec<InputEvent>) {
        // winit tells how the content moves, which is the other way.
        let notches = -match delta {
            MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
            MouseScrollDelta::PixelDelta(pixels) => {
                vec2(pixels.x as f32, pixels.y as f32) / (self.scale * PIXELS_PER_NOTCH) as f32
            }
        };
        out.extend((notches.y != 0.0).then_some(InputEvent::Wheel(notches.y)));
        out.extend((notches.x != 0.0).then_some(InputEvent::WheelAcross(notches.x)));
    }

    fn key(&self, physical: PhysicalKey, state: ElementState, text: Option<&str>, out: &mut Vec<InputEvent>) {
        let stroke = key(physical).map(|key| KeyStroke { key, modifiers: self.modifiers });
        out.extend(stroke.map(if state.is_pressed() { InputEvent::KeyDown } else { InputEvent::KeyUp }));
        // Control with Alt is how Windows reports AltGr, which types.
        let is_shortcut = self.modifiers.contains(Modifiers::META)
            || (self.modifiers.contains(Modifiers::CTRL) && !self.modifiers.contains(Modifiers::ALT));
        let typed = text.filter(|text| state.is_pressed() && !is_shortcut && !text.contains(char::is_control));
        out.extend(typed.map(|text| InputEvent::Type(text.to_owned())));
    }
}

fn key(physical: PhysicalKey) -> Option<Key> {
    match physical {
        PhysicalKey::Code(KeyCode::SuperLeft) => Some(Key::MetaLeft),
        PhysicalKey::Code(KeyCode::SuperRight) => Some(Key::MetaRight),
        // Otherwise both take their names from the web.
        PhysicalKey::Code(code) => format!("{code:?}").parse().ok(),
        PhysicalKey::Unidentified(_) => None,
    }
}

fn held(state: ModifiersState) -> Modifiers {
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::CTRL, state.control_key());
    modifiers.set(Modifiers::SHIFT, state.shift_key());
    modifiers.set(Modifiers::ALT, state.alt_key());
    modifiers.set(Modifiers::META, state.super_key());
    modifiers
}

fn mouse_button(button: winit::event::MouseButton) -> Option<MouseButton> {
    match button {
        winit::event::MouseButton::Left => Some(MouseButton::Left),
        winit::event::MouseButton::Right => Some(MouseButton::Right),
        winit::event::MouseButton::Middle => Some(MouseButton::Middle),
        winit::event::MouseButton::Back => Some(MouseButton::Back),
        winit::event::MouseButton::Forward => Some(MouseButton::Forward),
        winit::event::MouseButton::Other(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use winit::dpi::{PhysicalPosition, PhysicalSize};

    use super::*;

    fn press(modifiers: Modifiers, code: KeyCode, text: Option<&str>) -> Vec<InputEvent> {
        let mut out = Vec::new();
        Translator { modifiers, ..Translator::new(1.0) }.key(code.into(), ElementState::Pressed, text, &mut out);
        out
    }

    fn down(stroke: &str) -> InputEvent {
        InputEvent::KeyDown(stroke.parse().unwrap())
    }

    #[test]
    fn keys_type_text_unless_they_are_shortcuts_or_controls() {
        let typed = |text: &str| InputEvent::Type(text.to_owned());
        assert_eq!(press(Modifiers::SHIFT, KeyCode::KeyA, Some("A")), [down("Shift+KeyA"), typed("A")]);
        assert_eq!(press(Modifiers::CTRL, KeyCode::KeyA, Some("a")), [down("Ctrl+KeyA")]);
        assert_eq!(press(Modifiers::empty(), KeyCode::Enter, Some("\r")), [down("Enter")]);
        assert_eq!(press(Modifiers::empty(), KeyCode::SuperLeft, None), [down("MetaLeft")]);
        let alt_graph = Modifiers::CTRL | Modifiers::ALT;
        assert_eq!(press(alt_graph, KeyCode::KeyQ, Some("@")), [down("Ctrl+Alt+KeyQ"), typed("@")]);
    }

    #[test]
    fn a_notch_is_eighty_logical_pixels() {
        let mut out = Vec::new();
        Translator::new(2.0).wheel(MouseScrollDelta::PixelDelta(PhysicalPosition::new(80.0, -320.0)), &mut out);
        assert_eq!(out, [InputEvent::Wheel(2.0), InputEvent::WheelAcross(-0.5)]);
    }

    #[test]
    fn an_input_method_composes_and_then_types() {
        let (mut translator, mut out) = (Translator::new(1.0), Vec::new());
        for event in [Ime::Enabled, Ime::Preedit("に".into(), None), Ime::Commit("日".into())] {
            translator.translate(&WindowEvent::Ime(event), &mut out);
        }
        assert_eq!(out, [InputEvent::Compose { text: "に".into(), caret: 3 }, InputEvent::Type("日".into())]);
    }

    #[test]
    fn only_a_locked_mouse_reports_its_motion() {
        let mut out = Vec::new();
        for is_locked in [false, true] {
            Translator { is_locked, ..Translator::new(1.0) }
                .observe(&DeviceEvent::MouseMotion { delta: (3.0, -1.0) }, &mut out);
        }
        assert_eq!(out, [InputEvent::Motion(vec2(3.0, -1.0))]);
    }

    #[test]
    fn minimising_is_not_a_resize() {
        let mut out = Vec::new();
        Translator::new(1.0).translate(&WindowEvent::Resized(PhysicalSize::new(0, 0)), &mut out);
        assert_eq!(out, []);
    }
}
