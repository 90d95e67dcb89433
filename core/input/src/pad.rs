//! Gamepads and joysticks, which are both called pads.

use serde::{Deserialize, Serialize};

use crate::Direction;

/// Tells pads apart for as long as they are plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PadId(pub u8);

/// A pad's button, named by its place. `South` is A on an Xbox pad and Cross on a PlayStation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the places explain themselves")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftBumper,
    RightBumper,
    LeftStick,
    RightStick,
    Select,
    Start,
    /// The one with the maker's logo.
    Guide,
    /// A click of the touchpad.
    Touchpad,
    /// A joystick's button, counted from 0.
    Numbered(u8),
    /// One way of a joystick's hat, counted from 0. A diagonal is two of them.
    Hat(u8, Direction),
}

/// A pad's axis. Sticks run from -1 to 1, rightwards and downwards; triggers from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the places explain themselves")]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
    /// How fast it turns to the right, in radians a second.
    GyroYaw,
    /// How fast its far edge dips, in radians a second.
    GyroPitch,
    /// How fast its right side dips, in radians a second.
    GyroRoll,
    /// Its acceleration to the right, in metres a second squared.
    AccelX,
    /// Its acceleration upwards, which is 9.8 at rest.
    AccelY,
    /// Its acceleration towards the player.
    AccelZ,
    /// A joystick's axis, counted from 0. It runs from -1 to 1, and may rest anywhere.
    Numbered(u8),
}

impl PadAxis {
    /// Whether it belongs to the gyro or the accelerometer, which are never still and have no end to their range.
    pub fn is_sensor(self) -> bool {
        matches!(self, Self::GyroYaw | Self::GyroPitch | Self::GyroRoll | Self::AccelX | Self::AccelY | Self::AccelZ)
    }
}

/// What a pad is, and what it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PadInfo {
    /// Its model. Pads with one name are twins.
    pub name: String,
    /// Its layout.
    pub kind: PadKind,
    /// Whether it has a gyro and an accelerometer.
    pub has_sensors: bool,
    /// Whether it has a touchpad.
    pub has_touchpad: bool,
    /// Whether it can rumble.
    pub has_rumble: bool,
    /// Whether it has a light whose colour can be set.
    pub has_led: bool,
}

impl Default for PadInfo {
    fn default() -> Self {
        let (name, kind) = ("Gamepad".to_owned(), PadKind::Xbox);
        Self { name, kind, has_sensors: false, has_touchpad: false, has_rumble: false, has_led: false }
    }
}

/// A pad's layout, and what is printed on its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadKind {
    /// A gamepad with A at the bottom, as most have.
    Xbox,
    /// A gamepad with shapes on its buttons.
    #[serde(rename = "playstation")]
    PlayStation,
    /// A gamepad with B at the bottom.
    Switch,
    /// A stick, throttle, wheel or anything else with no known layout.
    Joystick {
        /// How many numbered buttons it has.
        buttons: u8,
        /// How many numbered axes it has.
        axes: u8,
        /// How many hats it has.
        hats: u8,
    },
}

impl PadKind {
    /// The kind of a gamepad from the maker with this USB vendor id.
    pub fn of_vendor(vendor: Option<u16>) -> Self {
        match vendor {
            Some(0x054c) => Self::PlayStation,
            Some(0x057e) => Self::Switch,
            _ => Self::Xbox,
        }
    }
}
