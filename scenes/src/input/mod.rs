//! The devices, and every action with its bindings.
//!
//! The `Ui`'s `Input` is the truth. These models only repeat it, and each reaction changes it.

mod actions;
mod devices;
mod readout;
mod samples;

pub use actions::{ActionList, ActionRow, Chip, Group};
pub use devices::{Card, DeviceList};
use footlight_core::action::Input;
use footlight_core::input::Direction;
use footlight_core::{Model, StoredFile};
pub use readout::{Dot, Gauge, Kind, Lamp, Readout};
pub(crate) use samples::sample_actions;

use crate::controls;

/// What `input.rml` shows.
#[derive(Debug, Default, Model)]
pub struct InputScreen {
    /// The left half.
    pub devices: DeviceList,
    /// The right half.
    pub actions: ActionList,
    /// Whether the keys are mirrored.
    pub is_left_handed: bool,
    /// In percent.
    pub dead_zone: f32,
    /// Whether `input.json` is behind.
    pub is_unsaved: bool,
    /// What went wrong with that file, for the player.
    pub fault: Option<String>,
    /// The binding that is awaited.
    pub listening: Option<Listening>,
    /// The revision of the input that the lists were made from.
    #[model(skip)]
    revision: Option<u64>,
}

/// A capture, as the player is told of it.
#[derive(Debug, Model)]
pub struct Listening {
    /// The message that names the action.
    pub message: String,
    /// For an axis, the direction that needs a button.
    pub way: Option<&'static str>,
}

impl InputScreen {
    pub(crate) fn save(&mut self, input: &mut Input) {
        input.save();
        self.revision = None;
    }

    /// Brings everything in step with `input`. Only what is live is read in every frame.
    pub(crate) fn follow(&mut self, input: &Input) {
        let map = input.player(0);
        if self.revision.replace(input.revision()) != Some(input.revision()) {
            self.devices.list(input);
            self.actions.list(input);
            self.is_unsaved = input.has_unsaved_changes();
        }
        self.devices.follow(input);
        self.actions.follow(input);
        (self.is_left_handed, self.dead_zone) = (map.is_left_handed(), (map.dead_zone() * 100.0).round());
        let fault = input.file().and_then(StoredFile::problem);
        if fault != self.fault.as_deref() {
            (self.fault, self.is_unsaved) = (fault.map(str::to_owned), input.has_unsaved_changes());
        }
        self.listening = input.capturing().and_then(|capture| {
            let message = controls::message(map.action(&capture.action)?);
            Some(Listening { message, way: capture.direction().map(way_name) })
        });
    }
}

fn way_name(way: Direction) -> &'static str {
    ["up", "right", "down", "left"][way as usize]
}
