//! The parts of devices that can be bound.

use footlight_input::{Key, KeyStroke, Modifiers, MouseButton, PadAxis, PadButton};
use serde::{Deserialize, Serialize};

/// Something that the player can press or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// A key, pressed while at least these modifiers are held.
    Key(KeyStroke),
    /// A mouse button.
    Mouse(MouseButton),
    /// A notch of the wheel, which is a press and a release. `Plus` is downwards.
    Wheel(Sign),
    /// A pad's button, or one way of a hat.
    Button(PadButton),
    /// A whole axis.
    Axis(Axis),
    /// An axis on one side of its centre, from 0 to 1.
    Half(Axis, Sign),
    /// Two axes as x and y, with a round dead zone.
    Pair(Axis, Axis),
}

/// Something that moves by degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    /// The mouse's speed to the right, where 1 is 1,000 pixels a second.
    MouseX,
    /// The mouse's speed downwards.
    MouseY,
    /// A pad's stick, trigger or sensor.
    #[serde(untagged)]
    Pad(PadAxis),
}

/// A side of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// Left or up.
    Minus,
    /// Right or down.
    Plus,
}

impl Control {
    /// Both axes of the left stick.
    pub const LEFT_STICK: Self = Self::Pair(Axis::Pad(PadAxis::LeftX), Axis::Pad(PadAxis::LeftY));
    /// Both axes of the right stick.
    pub const RIGHT_STICK: Self = Self::Pair(Axis::Pad(PadAxis::RightX), Axis::Pad(PadAxis::RightY));
    /// The mouse's motion.
    pub const MOUSE_MOTION: Self = Self::Pair(Axis::MouseX, Axis::MouseY);
    /// Aiming by turning a pad.
    pub const GYRO: Self = Self::Pair(Axis::Pad(PadAxis::GyroYaw), Axis::Pad(PadAxis::GyroPitch));

    /// Whether it is on a gamepad or joystick, and so not on the keyboard or mouse.
    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Button(_)) || matches!(self.axes(), [Some(Axis::Pad(_)), _])
    }

    /// Whether it moves by degrees.
    pub fn is_analog(self) -> bool {
        self.axes()[0].is_some()
    }

    /// Whether it can push an axis action only one way, as a button or a trigger can.
    pub(crate) fn is_one_way(self) -> bool {
        match self {
            Self::Axis(axis) => matches!(axis, Axis::Pad(PadAxis::LeftTrigger | PadAxis::RightTrigger)),
            other => !matches!(other, Self::Pair(..)),
        }
    }

    /// Whether it is a speed, as of the mouse or a gyro, and so has no centre to return to and no limit.
    pub(crate) fn is_motion(self) -> bool {
        self.axes()[0].is_some_and(Axis::is_motion)
    }

    pub(crate) fn axes(self) -> [Option<Axis>; 2] {
        match self {
            Self::Axis(axis) | Self::Half(axis, _) => [Some(axis), None],
            Self::Pair(x, y) => [Some(x), Some(y)],
            _ => [None; 2],
        }
    }

    pub(crate) fn modifiers(self) -> Modifiers {
        if let Self::Key(stroke) = self { stroke.modifiers } else { Modifiers::empty() }
    }

    /// Whether `other` is a key of one of its modifiers.
    pub(crate) fn has_modifier(self, other: Self) -> bool {
        matches!(other, Self::Key(stroke) if self.modifiers().intersects(Modifiers::of_key(stroke.key)))
    }

    /// Itself without modifiers.
    pub(crate) fn bare(self) -> Self {
        if let Self::Key(stroke) = self { stroke.key.into() } else { self }
    }

    /// Whether one movement can work both.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Half(..), Self::Half(..)) => self == other,
            _ => self == other || self.axes().iter().any(|axis| axis.is_some() && other.axes().contains(axis)),
        }
    }
}

impl Axis {
    pub(crate) fn is_motion(self) -> bool {
        !matches!(self, Self::Pad(axis) if !axis.is_sensor())
    }

    /// The two axes of the stick, mouse or gyro that it is a part of. A joystick's are taken to come in pairs.
    pub(crate) fn pair(self) -> Option<Control> {
        match self {
            Self::Pad(PadAxis::Numbered(number)) => {
                Some(Control::Pair(PadAxis::Numbered(number & !1).into(), PadAxis::Numbered(number | 1).into()))
            }
            _ => [Control::LEFT_STICK, Control::RIGHT_STICK, Control::MOUSE_MOTION, Control::GYRO]
                .into_iter()
                .find(|pair| pair.axes().contains(&Some(self))),
        }
    }

    /// The other axis of its pair.
    pub(crate) fn partner(self) -> Option<Self> {
        self.pair()?.axes().into_iter().flatten().find(|axis| *axis != self)
    }
}

impl Sign {
    pub(crate) fn of(value: f32) -> Self {
        if value < 0.0 { Self::Minus } else { Self::Plus }
    }

    pub(crate) fn factor(self) -> f32 {
        if self == Self::Minus { -1.0 } else { 1.0 }
    }
}

impl From<PadAxis> for Axis {
    fn from(axis: PadAxis) -> Self {
        Self::Pad(axis)
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key.into())
    }
}

impl From<(Modifiers, Key)> for Control {
    fn from((modifiers, key): (Modifiers, Key)) -> Self {
        Self::Key(KeyStroke { key, modifiers })
    }
}

impl From<MouseButton> for Control {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl From<PadButton> for Control {
    fn from(button: PadButton) -> Self {
        Self::Button(button)
    }
}

impl From<PadAxis> for Control {
    fn from(axis: PadAxis) -> Self {
        Self::Axis(axis.into())
    }
}
