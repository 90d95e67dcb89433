//! Checking a folder of stories and recordings against their golden images.

mod case;
mod film;
mod pending;
mod trial;
mod unused;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use case::{Case, Variant};
use footlight_draw::UVec2;
use footlight_play::{App, Header};
pub use pending::Pending;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use trial::Trial;
use walkdir::WalkDir;

use crate::{CaseReport, Renderer, Report, Tolerance};

/// Every `NAME.story.json` and `NAME.recording.jsonl` under a folder.
///
/// The last frame of each must be the `NAME.png` beside it. A recording with checkpoints has a `NAME.CHECKPOINT.png`
/// for each of those instead.
#[derive(Debug)]
pub struct Suite {
    /// The folder.
    pub folder: PathBuf,
    /// If there are any, only the cases that have one of these in their name are played.
    pub filters: Vec<String>,
    /// If there are any, each case is played at each of these sizes instead of its own, against `NAME@WxH.png`.
    pub sizes: Vec<UVec2>,
    /// Likewise for languages, against `NAME@LANGUAGE.png` or `NAME@WxH@LANGUAGE.png`.
    pub languages: Vec<String>,
    /// The share of the cases to play.
    pub shard: Shard,
    /// How alike pictures must be.
    pub tolerance: Tolerance,
    /// What draws them. Give it the app's shaders.
    pub renderer: Renderer,
}

/// One of several equal shares of a suite, written `2/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shard {
    /// Which one, counted from 1.
    pub index: NonZeroUsize,
    /// How many there are.
    pub count: NonZeroUsize,
}

/// Why a folder could not be tested.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum SearchError {
    /// It, or a folder in it, is missing or unreadable.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: String },
    /// It has no cases, which is more likely a wrong path than a pass.
    #[error("there is no *.story.json or *.recording.jsonl under {}", .0.display())]
    Empty(PathBuf),
    /// A name picks out nothing.
    #[error("`{name}` matches no {wanted} under {}", folder.display())]
    Unmatched { name: String, wanted: &'static str, folder: PathBuf },
    /// A language could not be a part of a file's name.
    #[error("`{0}` is not a language; use a tag such as `en` or `pt-BR`")]
    Language(String),
}

impl Suite {
    /// All of `folder`, compared exactly.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let (filters, sizes, languages, renderer) = Default::default();
        Self {
            folder: folder.into(),
            filters,
            sizes,
            languages,
            shard: Shard::ALL,
            tolerance: Tolerance::Exact,
            renderer,
        }
    }

    /// Plays the cases in parallel. `make_app` gives the app that a recording's header asks for, and `on_done` hears
    /// of each case as it ends, with the number that there are.
    pub fn run<A: App, E: ToString>(
        &self,
        make_app: impl Fn(&Header) -> Result<A, E> + Sync,
        on_done: impl Fn(&CaseReport, usize) + Sync,
    ) -> Result<Report, SearchError> {
        let files = files_under(&self.folder)?;
        let cases: Vec<_> = files.iter().filter_map(|path| Case::read(&self.folder, path)).collect();
        let trials = self.choose(&cases)?;
        let make_app = |header: &Header| make_app(header).map_err(|why| why.to_string());
        let play = |(case, variant): &(&Case, Variant)| {
            let report = Trial::new(self, case, variant).run(&cases, &make_app);
            on_done(&report, trials.len());
            report
        };
        let played = trials.par_iter().with_max_len(1).map(play).collect();
        Ok(Report { shards: vec![self.shard], cases: played, unused: unused::find(&self.folder, &files, &cases) })
    }

    /// Plays the cases from a test. A failure leaves `footlight/report.html` in Cargo's `target` folder.
    ///
    /// # Panics
    ///
    /// If any fails, or there are none.
    #[track_caller]
    pub fn assert<A: App>(&self, make_app: impl Fn(&Header) -> A + Sync) {
        let report = crate::or_fail(self.run(|header| Ok::<_, String>(make_app(header)), |_, _| ()));
        if !report.has_passed() {
            // A test runs in its own crate's folder, which in a workspace has no `target`.
            let program = std::env::current_exe().unwrap_or_default();
            let target = program.ancestors().find(|folder| folder.join(".rustc_info.json").is_file());
            let path = target.map_or(Report::USUAL_PATH.into(), |target| target.join("footlight/report.html"));
            crate::or_fail(report.save(&path));
            panic!("{report}\nThe report is {}", path.display());
        }
    }

    fn choose<'a>(&self, cases: &'a [Case]) -> Result<Vec<(&'a Case, Variant)>, SearchError> {
        if cases.is_empty() {
            return Err(SearchError::Empty(self.folder.clone()));
        }
        let picks = |filter: &String, case: &Case| case.name.contains(Case::stem_of(filter));
        if let Some(name) = self.filters.iter().find(|filter| !cases.iter().any(|case| picks(filter, case))).cloned() {
            return Err(SearchError::Unmatched { name, wanted: "story or recording", folder: self.folder.clone() });
        }
        let variants = Variant::all(&self.sizes, &self.languages)?;
        let chosen =
            cases.iter().filter(|case| self.filters.is_empty() || self.filters.iter().any(|it| picks(it, case)));
        let trials = chosen.flat_map(|case| variants.iter().map(move |variant| (case, variant.clone())));
        Ok(trials.skip(self.shard.index.get() - 1).step_by(self.shard.count.get()).collect())
    }
}

impl Shard {
    /// The whole suite.
    pub const ALL: Self = Self { index: NonZeroUsize::MIN, count: NonZeroUsize::MIN };
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse =
            |(index, count): (&str, &str)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? });
        text.split_once('/').and_then(parse).filter(|it| it.index <= it.count).ok_or("write it like 1/4, up to 4/4")
    }
}

/// The files at any depth, in order of name, each as a path from `folder` with `/` between its parts.
fn files_under(folder: &Path) -> Result<Vec<String>, SearchError> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().min_depth(1) {
        let entry = entry.map_err(|error| SearchError::Unreadable {
            path: error.path().unwrap_or(folder).into(),
            cause: error.io_error().map_or_else(|| error.to_string(), ToString::to_string),
        })?;
        let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        files.push(Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/"));
    }
    Ok(files)
}
