//! Checking a folder of stories and recordings against their golden images.

use std::path::{Path, PathBuf};

use footlight_document::Ui;
use footlight_draw::DrawList;
use footlight_play::{App, Header, Progress, Replay, Session};
use footlight_source::Diagnostic;
use walkdir::WalkDir;

use crate::notes::Notes;
use crate::{GoldenError, RenderError, Renderer, StoryFile, Tolerance, accept_golden, golden, open_recording};

/// A `NAME.story.json` or `NAME.recording.jsonl`, whose last frame must be exactly the `NAME.png` beside it.
#[derive(Clone, Debug)]
pub struct Case {
    path: PathBuf,
    golden: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Story,
    Recording,
}

const ENDINGS: [(&str, Kind); 2] = [(".story.json", Kind::Story), (".recording.jsonl", Kind::Recording)];

/// Why a folder gave no cases.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum SearchError {
    /// It, or a folder in it, is missing or unreadable.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: String },
    /// It has none, which is more likely a wrong path than a pass.
    #[error("there is no *.story.json or *.recording.jsonl under {}", .0.display())]
    Empty(PathBuf),
}

/// Why a case failed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// It could not be played, or gave a warning. Only the first fault is kept.
    #[error("{}: {}", .0.location, .0.message)]
    Fault(#[from] Diagnostic),
    /// The app that was recorded could not be made, for this reason.
    #[error("{0}")]
    App(String),
    /// Its last frame could not be drawn.
    #[error(transparent)]
    Render(#[from] RenderError),
    /// Its last frame is not its golden image.
    #[error(transparent)]
    Golden(#[from] GoldenError),
}

impl Case {
    /// Every case under `folder`, at any depth, in order of name. There is at least one.
    pub fn find_all(folder: &Path) -> Result<Vec<Self>, SearchError> {
        let mut cases = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| SearchError::Unreadable {
                path: error.path().unwrap_or(folder).into(),
                cause: error.io_error().map_or_else(|| error.to_string(), ToString::to_string),
            })?;
            cases.extend(Self::at(entry.path()));
        }
        if cases.is_empty() { Err(SearchError::Empty(folder.into())) } else { Ok(cases) }
    }

    fn at(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        let (stem, kind) = ENDINGS.into_iter().find_map(|(ending, kind)| Some((name.strip_suffix(ending)?, kind)))?;
        Some(Self { path: path.into(), golden: path.with_file_name(format!("{stem}.png")), kind })
    }

    /// The story or recording.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its golden image.
    pub fn golden(&self) -> &Path {
        &self.golden
    }

    /// Plays it and checks its last frame with [`check_golden`]. Any warning fails it. If it is a recording, `make_app`
    /// is asked for the app that was recorded.
    pub fn check<A: App, E: ToString>(&self, make_app: impl FnOnce(&Header) -> Result<A, E>) -> Result<(), Failure> {
        let (warnings, compared) = match self.kind {
            Kind::Story => {
                let mut story = StoryFile::open(&self.path)?;
                let last = story.play()?;
                (last.diagnostics, check(&last.draw_list, Some(story.player.ui()), &self.golden))
            }
            Kind::Recording => {
                let recording = open_recording(&self.path)?;
                let app = make_app(&recording.header).map_err(|why| Failure::App(why.to_string()))?;
                let mut session = Session::start(app, &recording.header);
                session.warnings.extend(recording.cut_short().cloned());
                let (has_checkpoints, mut compared) = (recording.checkpoints().next().is_some(), Ok(()));
                let mut replay = Replay::new(recording);
                while let Some(progress) = replay.advance(&mut session)? {
                    if let Progress::Checkpoint(checkpoint) = progress
                        && checkpoint.picture
                    {
                        let golden = self.golden.with_extension(format!("{}.png", checkpoint.name));
                        compared = compared.and(check(&session.frame().draw_list.clone(), session.app.ui(), &golden));
                    }
                }
                if !has_checkpoints {
                    compared = check(&session.frame().draw_list.clone(), session.app.ui(), &self.golden);
                }
                (session.warnings, compared)
            }
        };
        // A warning comes first, since it is likely to explain a difference.
        warnings.into_iter().next().map_or(compared, |warning| Err(warning.into()))
    }

    /// Makes the pictures that a failed check left the golden images, and gives those.
    pub fn accept(&self) -> Result<Vec<PathBuf>, GoldenError> {
        let recording = open_recording(&self.path).ok();
        let marked = recording.iter().flat_map(|it| it.checkpoints());
        let goldens =
            marked.map(|it| self.golden.with_extension(format!("{}.png", it.name))).chain([self.golden.clone()]);
        let waiting = goldens.filter(|golden| golden.with_extension("new.png").exists());
        waiting.map(|golden| accept_golden(&golden).map(|()| golden)).collect()
    }
}

fn check(list: &DrawList, ui: Option<&mut Ui>, golden: &Path) -> Result<(), Failure> {
    let picture = Renderer::new().render(list)?;
    Ok(golden::check(&picture, golden, Tolerance::Exact, || Some(Notes::of(list, ui.as_deref())))?)
}
