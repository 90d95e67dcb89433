//! Checking a folder of stories and recordings against their golden images.

use std::path::{Path, PathBuf};

use footlight_app::{App, Frame, Header};
use footlight_source::Diagnostic;
use walkdir::WalkDir;

use crate::{GoldenError, RenderError, Renderer, StoryFile, Tolerance, accept_golden, check_golden, open_recording};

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
        let last = match self.kind {
            Kind::Story => StoryFile::open(&self.path)?.play()?,
            Kind::Recording => self.replay(make_app)?,
        };
        let compared = check_golden(&Renderer::new().render(&last.draw_list)?, &self.golden, Tolerance::Exact);
        // A warning comes first, since it is likely to explain a difference.
        match last.diagnostics.into_iter().next() {
            Some(warning) => Err(warning.into()),
            None => Ok(compared?),
        }
    }

    /// Makes the picture that a failed check left the golden image. Tells whether there was one.
    pub fn accept(&self) -> Result<bool, GoldenError> {
        match accept_golden(&self.golden) {
            Err(GoldenError::Accept { cause, .. }) if cause.kind() == std::io::ErrorKind::NotFound => Ok(false),
            accepted => accepted.map(|()| true),
        }
    }

    /// The last frame, with the diagnostics of all.
    fn replay<A: App, E: ToString>(&self, make_app: impl FnOnce(&Header) -> Result<A, E>) -> Result<Frame, Failure> {
        let recording = open_recording(&self.path)?;
        let mut app = make_app(recording.header()).map_err(|why| Failure::App(why.to_string()))?;
        let (mut last, mut diagnostics) = (Frame::default(), Vec::from_iter(recording.cut_short().cloned()));
        for input in recording.frames() {
            last = app.step(input);
            diagnostics.append(&mut last.diagnostics);
        }
        Ok(Frame { diagnostics, ..last })
    }
}
