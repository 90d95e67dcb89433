//! What an app asks of its host.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use footlight_draw::{Color, Rect};
use footlight_input::PadId;

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Show the cursor with this CSS name. An empty or unknown name is the default arrow.
    Cursor(String),
    /// Put this text on the clipboard.
    WriteClipboard(String),
    /// Send the clipboard's text, as [`InputEvent::Paste`](footlight_input::InputEvent::Paste).
    ReadClipboard,
    /// Turn on the input method, and put its window beside this caret, which is in the viewport. `None` turns it off.
    TextInput(Option<Rect>),
    /// Hide the pointer, keep it in place and report the mouse as
    /// [`InputEvent::Motion`](footlight_input::InputEvent::Motion), or stop doing so.
    LockPointer(bool),
    /// Fill the screen, or go back to a window.
    Fullscreen(bool),
    /// Wait for the display before showing each picture, or do not.
    Vsync(bool),
    /// Step at most this many times a second. `None` lifts the limit.
    FrameLimit(Option<NonZeroU32>),
    /// Play, stop or turn down a sound.
    Sound(Sound),
    /// Do something with the file of this name in the config folder, and send one
    /// [`InputEvent::File`](footlight_input::InputEvent::File) in answer.
    File(String, FileRequest),
    /// Shake a pad, if it can be.
    Rumble(PadId, Rumble),
    /// Colour a pad's light, if it has one.
    Led(PadId, Color),
    /// Close the window and end.
    Quit,
}

/// What to do with a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    /// Read it.
    Load,
    /// Replace it with this text, all at once or not at all.
    Save(String),
    /// Give it a new name that no other file has.
    SetAside,
}

/// A shake, which replaces any before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// The speed of the heavy motor, from 0 to 1.
    pub strong: f32,
    /// The speed of the light motor, from 0 to 1.
    pub weak: f32,
    /// How long it lasts.
    pub duration: Duration,
}

/// Something for the mixer to do. A *bus* is a group of sounds with one volume, and exists once it is named. A volume
/// multiplies the samples, is from 0 to 1, and starts at 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// Play a clip once on this bus.
    Play(&'static str, Clip),
    /// Play a clip over and over on this bus, in place of the bus's last loop.
    Loop(&'static str, Clip),
    /// Stop the loop of this bus.
    StopLoop(&'static str),
    /// Set the volume of this bus.
    Volume(&'static str, f32),
    /// Set the volume of all buses together.
    MasterVolume(f32),
}

/// Mono sound. A clone shares the samples.
#[derive(Clone, PartialEq)]
pub struct Clip {
    /// Samples a second.
    pub rate: u32,
    /// From -1 to 1.
    pub samples: Arc<[f32]>,
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Clip({} samples at {} Hz)", self.samples.len(), self.rate)
    }
}
