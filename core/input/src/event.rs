//! One frame's worth of input.

use std::time::Duration;

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{FileAnswer, KeyStroke, PadAxis, PadButton, PadId, PadInfo};

/// All that an app learns from outside in one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameInput {
    /// The time since the last frame.
    pub dt: Duration,
    /// What happened in that time, in order.
    pub events: Vec<InputEvent>,
}

impl FrameInput {
    /// The same input for a `Ui` that is shown somewhere in the window, such as on a surface in the world. `place` gives
    /// its pixel under one of the window's, if any is. The window's size and scale are left out.
    pub fn mapped(&self, place: impl Fn(Vec2) -> Option<Vec2>) -> Self {
        let map = |event: &InputEvent| match *event {
            InputEvent::Point(point) => Some(place(point).map_or(InputEvent::Leave, InputEvent::Point)),
            InputEvent::TouchDown(finger, point) => Some(InputEvent::TouchDown(finger, place(point)?)),
            InputEvent::TouchMove(finger, point) => Some(InputEvent::TouchMove(finger, place(point)?)),
            InputEvent::Resize(_) | InputEvent::Scale(_) => None,
            _ => Some(event.clone()),
        };
        Self { dt: self.dt, events: self.events.iter().filter_map(map).collect() }
    }
}

/// Something that a device or the window did. Each is stored as a story step, such as `{"press": "left"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputEvent {
    /// The mouse moved to this pixel.
    Point(Vec2),
    /// The mouse moved by this many pixels while the pointer was locked in place.
    Motion(Vec2),
    /// The mouse left the window.
    Leave,
    /// A mouse button went down.
    Press(MouseButton),
    /// A mouse button came up.
    Release(MouseButton),
    /// The wheel turned this many notches down.
    Wheel(f32),
    /// The wheel turned this many notches to the right.
    WheelAcross(f32),
    /// A key went down, or repeated.
    KeyDown(KeyStroke),
    /// A key came up.
    KeyUp(KeyStroke),
    /// Text was committed.
    Type(String),
    /// An input method's text that is not committed yet, which replaces any before it. An empty one ends it.
    Compose {
        /// The text so far.
        text: String,
        /// The place of the caret in it, in bytes.
        caret: usize,
    },
    /// The clipboard's text, in answer to a request for it.
    Paste(String),
    /// A finger touched this pixel.
    TouchDown(FingerId, Vec2),
    /// A finger moved to this pixel.
    TouchMove(FingerId, Vec2),
    /// A finger lifted.
    TouchUp(FingerId),
    /// The system took a touch away, so it must not count as a tap.
    TouchCancel(FingerId),
    /// A gamepad or joystick was plugged in. One that sends input without this is taken for a plain gamepad.
    PadAdded(PadId, Box<PadInfo>),
    /// A pad's button went down.
    PadDown(PadId, PadButton),
    /// A pad's button came up.
    PadUp(PadId, PadButton),
    /// A pad's stick, trigger or sensor moved to this value.
    PadAxis(PadId, PadAxis, f32),
    /// The first (0) or second (1) finger on a pad's touchpad is here, from 0 to 1 across and down, or has lifted.
    PadTouch(PadId, u8, Option<Vec2>),
    /// A pad was unplugged, which releases all that it held.
    PadRemoved(PadId),
    /// The viewport now has this size in physical pixels.
    Resize(UVec2),
    /// The display now has this many physical pixels to a logical one.
    Scale(f32),
    /// The window lost the keyboard, which releases all that was held.
    Blur,
    /// A screen reader wants the accessibility tree from now on, or no longer does.
    ScreenReader(bool),
    /// A screen reader acted on the node with this id in the accessibility tree.
    Assist(u64, Assist),
    /// The answer to a request about the stored file with this name.
    File(String, FileAnswer),
}

/// What a screen reader can do to a node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    /// Focus it and click it.
    Click,
    /// Give it the focus.
    Focus,
    /// Move a slider or a drop-down by this many steps.
    Step(i8),
    /// Replace the text of a field, or the number of a slider.
    SetValue(String),
    /// Scroll it down by this many pages.
    Scroll(i8),
    /// Scroll what is around it until it shows.
    Reveal,
}

/// Tells fingers apart for as long as they touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FingerId(pub u64);

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MouseButton {
    /// The one that clicks.
    Left,
    /// The other one.
    Right,
    /// The wheel's.
    Middle,
    /// The nearer one under the thumb.
    Back,
    /// The further one under the thumb.
    Forward,
}
