//! Gamepads.

use serde::{Deserialize, Serialize};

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
}
