//! Moving an orbit camera with the mouse and a pad.

use footlight_core::action::{Binding, InputAction};
use footlight_core::draw::{Vec2, vec2};
use footlight_core::input::{Direction, FrameInput, InputEvent, MouseButton, PadAxis};
use footlight_core::stage::Orbit;

/// Radians for a drag as long as the window is high.
const DRAG_TURN: f32 = 4.0;
/// Radians a second at full tilt.
const STICK_TURN: f32 = 2.2;
/// Notches of the wheel a second, with a trigger fully down.
const TRIGGER_ZOOM: f32 = 8.0;

/// One drag orbits, another pans and the wheel zooms.
#[derive(Debug)]
pub struct Steering {
    /// Multiplies the turn of a drag.
    pub sensitivity: f32,
    pub inverts_y: bool,
    pub orbit_button: Option<MouseButton>,
    pub pan_button: Option<MouseButton>,
    pointer: Option<Vec2>,
    /// The button that went down outside the UI. The drag goes on wherever the pointer then goes.
    grip: Option<MouseButton>,
}

impl Default for Steering {
    fn default() -> Self {
        let (orbit_button, pan_button) = (Some(MouseButton::Left), Some(MouseButton::Right));
        Self { sensitivity: 1.0, inverts_y: false, orbit_button, pan_button, pointer: None, grip: None }
    }
}

impl Steering {
    /// Follows the mouse, in a window that is `height` pixels high. Nothing starts while the UI `has_pointer`.
    pub fn follow_mouse(&mut self, orbit: &mut Orbit, input: &FrameInput, height: f32, has_pointer: bool) {
        for event in &input.events {
            match *event {
                InputEvent::Press(button) if !has_pointer => self.grip = self.grip.or(Some(button)),
                InputEvent::Release(button) if self.grip == Some(button) => self.grip = None,
                InputEvent::Blur => self.grip = None,
                InputEvent::Wheel(notches) if !has_pointer => orbit.zoom(-notches),
                InputEvent::Point(place) => {
                    let moved = self.pointer.replace(place).map_or(Vec2::ZERO, |last| (place - last) / height);
                    match self.grip {
                        None => {}
                        grip if grip == self.orbit_button => self.turn(orbit, moved * DRAG_TURN * self.sensitivity),
                        grip if grip == self.pan_button => orbit.pan(moved),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }

    /// Follows a stick that turns and triggers that zoom, for `seconds`.
    pub fn follow_pad(&self, orbit: &mut Orbit, tilt: Vec2, zoom: f32, seconds: f32) {
        self.turn(orbit, tilt * STICK_TURN * seconds);
        orbit.zoom(zoom * TRIGGER_ZOOM * seconds);
    }

    fn turn(&self, orbit: &mut Orbit, by: Vec2) {
        orbit.turn(vec2(by.x, if self.inverts_y { -by.y } else { by.y }));
    }
}

/// Binds the triggers to the axis `action`, so that the right one zooms in.
pub fn zoom_by_triggers(action: InputAction) -> InputAction {
    let trigger = |axis: PadAxis, toward| Binding::new(axis).toward(toward);
    action.bind(trigger(PadAxis::LeftTrigger, Direction::Left)).bind(trigger(PadAxis::RightTrigger, Direction::Right))
}
