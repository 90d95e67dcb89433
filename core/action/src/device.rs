//! One device, and what it is doing.

use std::time::Duration;

use footlight_input::{PadAxis, PadId, PadInfo, PadKind};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Axis, Control, GlyphStyle};

/// An axis that moves this far has been used. Less may be drift.
const DELIBERATE_MOVE: f32 = 0.25;
/// A stick this near to where it rests has been let go.
const RECENTRED: f32 = 0.3;

/// Tells devices apart for as long as they are plugged in. All keyboards count as one, and so do all mice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceId {
    /// The keyboard.
    Keyboard,
    /// The mouse.
    Mouse,
    /// The touch screen, which is listed once it is touched.
    Touch,
    /// A gamepad or joystick.
    Pad(PadId),
}

/// Tells devices apart from one run to the next.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Identity {
    /// The name that it gives itself.
    pub model: String,
    /// Its number among its twins, from 1.
    pub number: u16,
}

/// A device that is plugged in.
#[derive(Clone, Debug)]
pub struct Device {
    /// What events call it.
    pub id: DeviceId,
    /// What bindings and the stored file call it.
    pub identity: Identity,
    /// What it is and has, if it is a pad.
    pub pad: Option<PadInfo>,
    /// The player whose map it drives, from 0.
    pub player: usize,
    /// Its keys or buttons that are down, in the order that they were pressed.
    pub held: Vec<Control>,
    /// The fingers on its touchpad, from 0 to 1 across and down.
    pub touches: [Option<Vec2>; 2],
    /// When it was last used, by the clock of [`Input::now`](crate::Input::now).
    pub last_used: Option<Duration>,
    axes: Vec<AxisState>,
    /// Those of `held` that were pressed during a capture.
    pub(crate) swallowed: Vec<Control>,
    /// The axes that were captured, and where each rests. They read as 0 until all are back.
    pub(crate) swallowed_axes: Vec<(Axis, f32)>,
}

#[derive(Clone, Debug)]
struct AxisState {
    axis: Axis,
    value: f32,
    /// Its value when it last counted as used.
    anchor: f32,
}

impl Device {
    pub(crate) fn new(id: DeviceId, identity: Identity, pad: Option<PadInfo>) -> Self {
        let (player, held, touches, last_used, axes, swallowed, swallowed_axes) = Default::default();
        Self { id, identity, pad, player, held, touches, last_used, axes, swallowed, swallowed_axes }
    }

    /// Whether it is a pad with no known layout.
    pub fn is_joystick(&self) -> bool {
        self.pad.as_ref().is_some_and(|pad| matches!(pad.kind, PadKind::Joystick { .. }))
    }

    /// Whose markings it has, if it is a gamepad.
    pub fn style(&self) -> Option<GlyphStyle> {
        match self.pad.as_ref()?.kind {
            PadKind::Xbox => Some(GlyphStyle::Xbox),
            PadKind::PlayStation => Some(GlyphStyle::PlayStation),
            PadKind::Switch => Some(GlyphStyle::Switch),
            PadKind::Joystick { .. } => None,
        }
    }

    /// Whether a key or button is down.
    pub fn is_down(&self, control: impl Into<Control>) -> bool {
        self.held.contains(&control.into())
    }

    /// Where an axis is, before any dead zone.
    pub fn axis(&self, axis: impl Into<Axis>) -> f32 {
        self.reported(axis.into()).unwrap_or(0.0)
    }

    /// The axes that it has reported.
    pub fn axes(&self) -> impl Iterator<Item = Axis> {
        self.axes.iter().map(|state| state.axis)
    }

    /// Where an axis is, if the device has said.
    pub(crate) fn reported(&self, axis: Axis) -> Option<f32> {
        self.axes.iter().find(|state| state.axis == axis).map(|state| state.value)
    }

    /// Tells whether the player must have meant the move.
    pub(crate) fn move_axis(&mut self, axis: Axis, value: f32) -> bool {
        let limit = if axis.is_motion() { 1e6 } else { 1.0 };
        let value = if value.is_finite() { value.clamp(-limit, limit) } else { 0.0 };
        let index = self.axes.iter().position(|state| state.axis == axis).unwrap_or_else(|| {
            // A throttle's first report is only where it was left.
            let anchor = if matches!(axis, Axis::Pad(PadAxis::Numbered(_))) { value } else { 0.0 };
            self.axes.push(AxisState { axis, value, anchor });
            self.axes.len() - 1
        });
        let state = &mut self.axes[index];
        let is_deliberate = !axis.is_motion() && (value - state.anchor).abs() > DELIBERATE_MOVE;
        (state.value, state.anchor) = (value, if is_deliberate { value } else { state.anchor });
        if self.swallowed_axes.iter().all(|&(axis, rest)| (self.axis(axis) - rest).abs() < RECENTRED) {
            self.swallowed_axes.clear();
        }
        is_deliberate
    }

    pub(crate) fn release_all(&mut self) {
        self.held.clear();
        self.axes.clear();
        self.swallowed.clear();
        self.swallowed_axes.clear();
        self.touches = [None; 2];
    }

    /// What `control` is doing, as x, or as x and y for a pair.
    pub(crate) fn read(&self, control: Control) -> Vec2 {
        let axis = |axis| if self.swallowed_axes.iter().any(|it| it.0 == axis) { 0.0 } else { self.axis(axis) };
        match control {
            Control::Pair(x, y) => Vec2::new(axis(x), axis(y)),
            Control::Axis(whole) => Vec2::X * axis(whole),
            Control::Half(half, sign) => Vec2::X * (axis(half) * sign.factor()).max(0.0),
            button => Vec2::X * f32::from(self.is_down(button.bare())),
        }
    }
}
