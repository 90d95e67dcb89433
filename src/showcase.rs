//! Starting the showcase, for the commands that play it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use footlight_core::{App, Diagnostic, Files, Header, MemoryFiles};
use footlight_scenes::characters::{self, Characters, Pack};
use footlight_scenes::{Scene, Setup, Showcase};
use footlight_snapshot::Folder;
use include_dir::{Dir, include_dir};

use crate::assets::Assets;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/ui");

const OTHER_GAMES: &str =
    "a recording of your own game is played by its `cargo test`, with `Suite` or `Harness::replay`";

/// What `--scene` names.
#[derive(Clone, Copy)]
pub enum Start {
    Screen(Scene),
    Characters,
}

impl Start {
    /// The header of a recording that starts here, and otherwise as `setup` says.
    pub fn header(self, setup: Setup) -> Header {
        match self {
            Self::Screen(scene) => Setup { scene, ..setup }.header(),
            Self::Characters => Header::new(characters::NAME, setup.seed),
        }
    }
}

/// How the showcase looks as it starts.
#[derive(clap::Args)]
pub struct Look {
    /// The backdrop's lighting and ambience: studio, morning, or another in moods.json
    #[arg(long, value_name = "NAME", default_value_t = Setup::default().mood)]
    mood: String,
}

impl Look {
    pub fn header(&self, start: Start, seed: u64) -> Header {
        start.header(Setup { seed, mood: self.mood.clone(), ..Setup::default() })
    }
}

/// Where the showcase's documents and models come from.
#[derive(clap::Args, Clone, Default)]
pub struct Source {
    /// Read the showcase's documents from this folder instead of the built-in copy
    #[arg(long, value_name = "FOLDER")]
    pub ui: Option<PathBuf>,
    #[command(flatten)]
    pub assets: Assets,
}

impl Source {
    /// The same, but the characters scene looks for asset packs if it was given none.
    pub fn searching(&self) -> Self {
        Self { ui: self.ui.clone(), assets: self.assets.searching() }
    }

    /// Starts what a recording with this header is of.
    pub fn start_as_recorded(&self, header: &Header) -> Result<Box<dyn App>> {
        let Some(folder) = &self.ui else { return self.start(MemoryFiles::from(EMBEDDED.clone()), header) };
        self.start(Folder::new(folder), header).map_err(|mut error| {
            if let Some(Diagnostic { location, .. }) = error.downcast_mut() {
                location.file = folder.join(&*location.file).to_string_lossy().into();
            }
            error
        })
    }

    fn start(&self, files: impl Files + 'static, header: &Header) -> Result<Box<dyn App>> {
        if header.app == characters::NAME {
            let cast = self.assets.cast(&Pack::all(&files)?)?;
            return Ok(Box::new(Characters::new(files, cast)?));
        }
        ensure!(!self.assets.are_given(), "--assets and --model are for --scene characters");
        let language = header.language.as_ref().map(|tag| format!(" in the language `{tag}`")).unwrap_or_default();
        let refusal = || format!("the showcase has no `{}`{language}; {OTHER_GAMES}", header.app);
        Ok(Box::new(Showcase::new(files, &Setup::from_header(header).with_context(refusal)?)?))
    }
}

pub fn scene_parser() -> impl TypedValueParser<Value = Start> {
    let names = Scene::ALL.map(Scene::name).into_iter().chain([characters::NAME]);
    PossibleValuesParser::new(names).map(|name| Scene::named(&name).map_or(Start::Characters, Start::Screen))
}
