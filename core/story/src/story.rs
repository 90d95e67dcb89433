//! The `.story.json` file.

use std::collections::BTreeMap;
use std::fmt;

use footlight_action::Control;
use footlight_draw::{UVec2, uvec2};
use footlight_model::Data;
use footlight_play::frames_in;
use footlight_source::{Diagnostic, Location, SourceText};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::step::Step;

const VERSION: u32 = 1;

/// A story as written. Its paths are relative to its own folder.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    #[serde(default, rename = "version")]
    _version: Option<u32>,
    /// The RML file.
    pub document: String,
    /// The folder where the document's paths that start with `/` begin.
    #[serde(default)]
    pub root: String,
    /// The viewport, in pixels.
    #[serde(default = "usual_size")]
    pub size: UVec2,
    /// The pixels in one `dp`.
    #[serde(default = "one")]
    pub dp_ratio: f32,
    /// The active themes.
    #[serde(default)]
    pub themes: Vec<String>,
    /// What the game would declare, for prompts to show.
    #[serde(default)]
    pub(crate) actions: BTreeMap<String, Vec<Control>>,
    /// The languages to take messages from, most wanted first. They need the `fluent` feature.
    #[serde(default)]
    pub languages: Vec<String>,
    #[serde(default)]
    pub(crate) fonts: Vec<Face>,
    #[serde(default)]
    pub(crate) data: Data,
    #[serde(default)]
    pub(crate) frames: Vec<Frames>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Face {
    pub file: String,
    pub family: Option<String>,
    pub weight: Option<u16>,
    pub italic: Option<bool>,
}

/// An entry of `frames`.
#[derive(Clone, Debug)]
pub(crate) enum Frames {
    One(Vec<Step>),
    Empty(u32),
}

fn usual_size() -> UVec2 {
    uvec2(1280, 720)
}

fn one() -> f32 {
    1.0
}

impl Story {
    /// The story of a bare document: no data and no input.
    pub fn of_document(path: &str) -> Self {
        let (root, themes, actions, languages, fonts, data, frames) = Default::default();
        Self {
            _version: None,
            document: path.into(),
            root,
            size: usual_size(),
            dp_ratio: one(),
            themes,
            actions,
            languages,
            fonts,
            data,
            frames,
        }
    }

    /// Whether a [`Player`](crate::Player) of this one can [revise](crate::Player::revise) it into `other`.
    pub fn can_become(&self, other: &Self) -> bool {
        (&self.document, &self.root, &self.actions, &self.fonts)
            == (&other.document, &other.root, &other.actions, &other.fonts)
    }

    /// Reads the file that messages call `path`.
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }

        let source = SourceText::decode(path, bytes)?;
        if let Some(version) = source.whole().parse_json::<Versioned>()?.version.filter(|version| *version > VERSION) {
            let message = format!("the story is of version {version}, and this Footlight reads up to {VERSION}");
            return Err(Diagnostic::error(Location::start_of(path), message).with_help("update Footlight"));
        }
        let mut story: Self = source.whole().parse_json()?;
        let steps = story
            .frames
            .iter_mut()
            .flat_map(|frames| if let Frames::One(steps) = frames { &mut steps[..] } else { &mut [] });
        Data::share_fields(steps.filter_map(Step::data_mut).chain([&mut story.data]));
        Ok(story)
    }
}

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FramesVisitor)
    }
}

struct FramesVisitor;

impl<'de> Visitor<'de> for FramesVisitor {
    type Value = Frames;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a list of steps, or {"wait": SECONDS}"#)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, steps: A) -> Result<Frames, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(steps)).map(Frames::One)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Frames, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Wait {
            wait: f64,
        }

        let seconds = Wait::deserialize(MapAccessDeserializer::new(entries))?.wait;
        frames_in(seconds).map(Frames::Empty).map_err(A::Error::custom)
    }
}
