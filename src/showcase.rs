//! Starting the showcase, for the commands that play it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use footlight_core::{Header, MemoryFiles};
use footlight_scenes::{Scene, Setup, Showcase};
use footlight_snapshot::Folder;
use include_dir::{Dir, include_dir};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/ui");

/// How the showcase looks as it starts.
#[derive(clap::Args)]
pub struct Look {
    /// The backdrop's lighting and ambience: studio, morning, or another in moods.json
    #[arg(long, value_name = "NAME", default_value_t = Setup::default().mood)]
    mood: String,
}

impl Look {
    pub fn of(&self, scene: Scene) -> Setup {
        Setup { scene, mood: self.mood.clone(), ..Setup::default() }
    }
}

/// Where the showcase's documents come from.
#[derive(clap::Args)]
pub struct Source {
    /// Read the showcase's documents from this folder instead of the built-in copy
    #[arg(long, value_name = "FOLDER")]
    pub ui: Option<PathBuf>,
}

impl Source {
    pub fn start(&self, setup: &Setup) -> Result<Showcase> {
        let Some(folder) = &self.ui else {
            return Ok(Showcase::new(MemoryFiles::from(EMBEDDED.clone()), setup)?);
        };
        Showcase::new(Folder::new(folder), setup).map_err(|mut fault| {
            fault.location.file = folder.join(&*fault.location.file).to_string_lossy().into();
            fault.into()
        })
    }

    /// Starts it as it was when a recording began.
    pub fn start_as_recorded(&self, header: &Header) -> Result<Showcase> {
        let language = header.language.as_ref().map(|tag| format!(" in the language `{tag}`")).unwrap_or_default();
        let refusal = || format!("the showcase has no `{}`{language}", header.app);
        self.start(&Setup::from_header(header).with_context(refusal)?)
    }
}

pub fn scene_parser() -> impl TypedValueParser<Value = Scene> {
    PossibleValuesParser::new(Scene::ALL.map(Scene::name)).try_map(|name| Scene::named(&name).ok_or("no such scene"))
}
