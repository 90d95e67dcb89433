//! Starting the showcase, for the commands that play it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use footlight_core::{Header, MemoryFiles};
use footlight_scenes::{Scene, Showcase};
use footlight_snapshot::Folder;
use include_dir::{Dir, DirEntry, include_dir};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/ui");

/// In a recording's header, the first scene's name follows this.
const APP_PREFIX: &str = "showcase/";
pub const DEFAULT_SEED: u64 = 1;

/// Where the showcase's documents come from.
#[derive(clap::Args)]
pub struct Source {
    /// Read the showcase's documents from this folder instead of the built-in copy
    #[arg(long, value_name = "FOLDER")]
    pub ui: Option<PathBuf>,
}

impl Source {
    pub fn start(&self, scene: Scene, seed: u64) -> Result<Showcase> {
        let Some(folder) = &self.ui else {
            return Ok(Showcase::new(with_folder(MemoryFiles::default(), &EMBEDDED), scene, seed)?);
        };
        Showcase::new(Folder::new(folder), scene, seed).map_err(|mut fault| {
            fault.location.file = folder.join(&*fault.location.file).to_string_lossy().into();
            fault.into()
        })
    }

    /// Starts it as it was when a recording began.
    pub fn start_as_recorded(&self, Header { app, seed, .. }: &Header) -> Result<Showcase> {
        let scene = app.strip_prefix(APP_PREFIX).and_then(Scene::named);
        self.start(scene.with_context(|| format!("the recording is of `{app}`, which is no showcase scene"))?, *seed)
    }
}

pub fn header(scene: Scene, seed: u64) -> Header {
    Header::new(format!("{APP_PREFIX}{}", scene.name()), seed)
}

pub fn scene_parser() -> impl TypedValueParser<Value = Scene> {
    PossibleValuesParser::new(Scene::ALL.map(Scene::name)).try_map(|name| Scene::named(&name).ok_or("no such scene"))
}

fn with_folder(files: MemoryFiles, folder: &'static Dir) -> MemoryFiles {
    folder.entries().iter().fold(files, |files, entry| match entry {
        DirEntry::Dir(inner) => with_folder(files, inner),
        DirEntry::File(file) => files.with(&file.path().to_string_lossy(), file.contents()),
    })
}
