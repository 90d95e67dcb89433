//! The parts of a host that need no window: pads, sound and stored files.
//!
//! The desktop shell has a [`Host`]. A game with its own window makes one too: it adds [`Host::poll`] to each frame's
//! input, and passes each of the frame's requests to [`Host::serve`].

mod files;
mod mixer;
mod pads;

use std::path::PathBuf;
use std::time::Duration;

pub use files::{ConfigFolder, config_folder};
use footlight_app::Request;
use footlight_input::InputEvent;
pub use mixer::Mixer;
pub use pads::{Pads, VirtualDevice};

/// Pads, sound and stored files together.
pub struct Host {
    /// The gamepads and joysticks.
    pub pads: Pads,
    files: ConfigFolder,
    /// Opened by the first sound. `Some(None)` if there is no audio device.
    mixer: Option<Option<Mixer>>,
}

impl Host {
    /// Keeps files in `config_folder`, if there is one, and adds `virtual_devices` to the real pads.
    pub fn new(config_folder: Option<PathBuf>, virtual_devices: &[VirtualDevice]) -> Self {
        Self { pads: Pads::open(virtual_devices), files: ConfigFolder::new(config_folder), mixer: None }
    }

    /// Adds what the pads have done to `input`, and tells how soon to call it again.
    pub fn poll(&mut self, input: &mut Vec<InputEvent>) -> Option<Duration> {
        self.pads.poll(input);
        self.pads.poll_interval()
    }

    /// Carries out a request about a pad, a sound or a file, and adds any answer to `input`. It ignores other requests.
    pub fn serve(&mut self, request: &Request, input: &mut Vec<InputEvent>) {
        match request {
            Request::File(name, request) => {
                input.push(InputEvent::File(name.clone(), self.files.answer(name, request)))
            }
            Request::Sound(sound) => {
                if let Some(mixer) = self.mixer.get_or_insert_with(Mixer::open) {
                    mixer.obey(sound);
                }
            }
            Request::Rumble(pad, rumble) => self.pads.rumble(*pad, *rumble),
            Request::Led(pad, color) => self.pads.set_led(*pad, *color),
            _ => {}
        }
    }
}
