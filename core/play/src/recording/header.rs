//! The first line of a recording.

use std::collections::BTreeMap;
use std::fmt;

use footlight_draw::{UVec2, uvec2};
use footlight_input::InputEvent;
use serde::{Deserialize, Serialize};

/// The version that is written, and the newest that is read.
pub const VERSION: u64 = 1;
/// The key that holds it.
pub const VERSION_KEY: &str = "footlight_recording";

/// What it takes to start the app as it was recorded. It displays as a recording's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Header {
    /// The app's name.
    pub app: String,
    /// The seed of all its randomness.
    pub seed: u64,
    /// The viewport, in pixels.
    pub size: UVec2,
    /// The display's physical pixels to a logical one.
    pub scale: f32,
    /// The language to start in, if not the app's own choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The text of each stored file, such as the settings, that a [`MemoryHost`](crate::MemoryHost) starts with.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// Who answers the app's requests.
    #[serde(skip_serializing_if = "Answers::is_memory")]
    pub answers: Answers,
}

/// Where the answers to an app's requests, such as for the clipboard or its settings, come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answers {
    /// A [`MemoryHost`](crate::MemoryHost) gives them, with the next frame.
    #[default]
    Memory,
    /// They are among the recording's steps, as the real host gave them.
    Recorded,
}

impl Answers {
    fn is_memory(&self) -> bool {
        *self == Self::Memory
    }
}

impl Header {
    /// For the app with this name, at 1280x720.
    pub fn new(app: impl Into<String>, seed: u64) -> Self {
        Self {
            app: app.into(),
            seed,
            size: uvec2(1280, 720),
            scale: 1.0,
            language: None,
            files: BTreeMap::new(),
            answers: Answers::Memory,
        }
    }

    /// The input of frame 0.
    pub(crate) fn viewport(&self) -> Vec<InputEvent> {
        vec![InputEvent::Resize(self.size), InputEvent::Scale(self.scale)]
    }
}

impl Default for Header {
    fn default() -> Self {
        Self::new("", 0)
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fields = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        write!(f, r#"{{"{VERSION_KEY}":{VERSION},{}"#, &fields[1..])
    }
}
