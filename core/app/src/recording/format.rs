//! The lines of a recording.

use std::borrow::Cow;
use std::time::Duration;

use footlight_input::{FrameInput, InputEvent};
use serde::{Deserialize, Serialize};

/// The version that is written, and the newest that is read.
pub const VERSION: u64 = 1;

/// What it takes to make the app that was recorded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The app's name.
    pub app: String,
    /// The seed of all its randomness.
    pub seed: u64,
}

/// The first line. Read with `H = ()`, it gives the version of a recording whose header may have any form.
#[derive(Serialize, Deserialize)]
pub struct FirstLine<H> {
    #[serde(rename = "footlight_recording")]
    pub version: u64,
    #[serde(flatten)]
    pub header: H,
}

/// Each other line.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameLine<'a> {
    dt_ns: u128,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    steps: Cow<'a, [InputEvent]>,
}

impl<'a> From<&'a FrameInput> for FrameLine<'a> {
    fn from(input: &'a FrameInput) -> Self {
        Self { dt_ns: input.dt.as_nanos(), steps: Cow::Borrowed(&input.events) }
    }
}

impl FrameLine<'_> {
    /// `None` if the time is longer than a [`Duration`] can be.
    pub fn into_input(self) -> Option<FrameInput> {
        let dt = (self.dt_ns <= Duration::MAX.as_nanos()).then(|| Duration::from_nanos_u128(self.dt_ns))?;
        Some(FrameInput { dt, events: self.steps.into_owned() })
    }
}
