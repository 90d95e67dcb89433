//! Each other line of a recording.

use std::fmt;
use std::time::Duration;

use footlight_draw::DrawList;
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{FRAME_RATE, FRAME_TIME, Step};

/// The longest that one line may last.
pub const LONGEST: Duration = Duration::from_secs(3600);

/// A line after the header. It displays as it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// One frame: a step or a list of them if it lasts [`FRAME_TIME`], and otherwise `{"dt": SECONDS, "steps": [..]}`.
    Frame(Duration, Vec<Step>),
    /// `{"wait": SECONDS}` is this many frames with no steps.
    Wait(u32),
    /// `"settle"` is as many as it takes for transitions and animations to end.
    Settle,
    /// `{"checkpoint": NAME}` marks the last frame.
    Checkpoint(Checkpoint),
    /// `{"hash": HEX}` is a hash of the last frame's draw list.
    Hash(u32),
}

/// A named moment, at which a test looks at the app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// Its name, which becomes a part of its golden image's.
    #[serde(rename = "checkpoint")]
    pub name: String,
    /// Whether it has a golden image.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub picture: bool,
}

fn yes() -> bool {
    true
}

impl Checkpoint {
    /// One with a golden image, if `name` can be a part of a file's.
    pub fn new(name: &str) -> Result<Self, String> {
        let is_plain = name.chars().all(|it| it.is_alphanumeric() || it == '-' || it == '_');
        if !is_plain || !(1..=64).contains(&name.len()) || ["new", "diff"].contains(&&*name.to_lowercase()) {
            return Err(format!(
                "`{name}` cannot name a checkpoint: use up to 64 letters, digits, `-` and `_`, and not `new` or `diff`"
            ));
        }
        Ok(Self { name: name.to_owned(), picture: true })
    }
}

impl Line {
    /// The line that holds the hash of `list`.
    pub fn hash_of(list: &DrawList) -> Self {
        Self::Hash(list.flatten().digest() as u32)
    }

    /// Makes it last through `next` too, if both only wait.
    pub(super) fn absorb(&mut self, next: &Self) -> bool {
        let most = LONGEST.as_secs() as u32 * FRAME_RATE;
        match (self, next) {
            (Self::Wait(frames), Self::Wait(more)) if frames.saturating_add(*more) <= most => *frames += more,
            _ => return false,
        }
        true
    }

    /// The shortest line for one frame.
    pub fn of_frame(dt: Duration, steps: Vec<Step>) -> Self {
        if dt == FRAME_TIME && steps.is_empty() { Self::Wait(1) } else { Self::Frame(dt, steps) }
    }
}

/// The frames in a wait of about this many seconds, unless that is negative or over an hour.
pub fn frames_in(seconds: f64) -> Result<u32, String> {
    duration(seconds).map(|_| (seconds * f64::from(FRAME_RATE)).round() as u32)
}

fn duration(seconds: f64) -> Result<Duration, String> {
    if !(0.0..=LONGEST.as_secs_f64()).contains(&seconds) {
        return Err(format!("a time is from 0 to {} seconds", LONGEST.as_secs()));
    }
    Ok(Duration::from_nanos((seconds * 1e9).round() as u64))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Timed<S> {
    dt: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<S>,
}

impl TryFrom<Value> for Line {
    type Error = serde_json::Error;

    fn try_from(json: Value) -> serde_json::Result<Self> {
        let only = |key| json.as_object().filter(|fields| fields.len() == 1)?.get(key);
        if let Some(seconds) = only("wait") {
            frames_in(f64::deserialize(seconds)?).map(Self::Wait).map_err(Error::custom)
        } else if let Some(hash) = only("hash") {
            u32::from_str_radix(&String::deserialize(hash)?, 16).map(Self::Hash).map_err(Error::custom)
        } else if json.get("checkpoint").is_some() {
            let checkpoint = Checkpoint::deserialize(json)?;
            Checkpoint::new(&checkpoint.name).map(|_| Self::Checkpoint(checkpoint)).map_err(Error::custom)
        } else if json.get("dt").is_some() {
            let Timed { dt, steps } = Timed::deserialize(json)?;
            Ok(Self::Frame(duration(dt).map_err(Error::custom)?, steps.unwrap_or_default()))
        } else if json == "settle" {
            Ok(Self::Settle)
        } else if json.is_array() {
            Ok(Self::Frame(FRAME_TIME, Vec::deserialize(json)?))
        } else {
            Ok(Self::Frame(FRAME_TIME, vec![json.try_into()?]))
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let json = match self {
            Self::Frame(FRAME_TIME, steps) if steps.len() == 1 => serde_json::to_string(&steps[0]),
            Self::Frame(FRAME_TIME, steps) => serde_json::to_string(steps),
            Self::Frame(dt, steps) => {
                let dt = dt.as_nanos() as f64 / 1e9;
                serde_json::to_string(&Timed { dt, steps: Some(steps).filter(|steps| !steps.is_empty()) })
            }
            // Two decimals tell frames apart. A longer wait is never a shorter line, which `Tape` relies on.
            Self::Wait(frames) => Ok(format!(r#"{{"wait":{:.2}}}"#, f64::from(*frames) / f64::from(FRAME_RATE))),
            Self::Settle => serde_json::to_string("settle"),
            Self::Checkpoint(checkpoint) => serde_json::to_string(checkpoint),
            Self::Hash(hash) => Ok(format!(r#"{{"hash":"{hash:08x}"}}"#)),
        };
        f.write_str(&json.map_err(|_| fmt::Error)?)
    }
}
