//! `footlight check`

mod report;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use footlight_core::model::Data;
use footlight_core::{Call, Diagnostic, Layers, MemoryFiles, Ui, escape};
use footlight_snapshot::{Folder, StoryFile};
use report::Report;

const STORY: &str = ".story.json";

#[derive(clap::Args)]
pub struct Arguments {
    /// Stories, documents, sheets, or folders of them. NAME.rml is checked with NAME.story.json if that is beside it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON list of the messages
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Where paths that start with `/` begin, in documents that have no story [default: each one's own folder]
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

#[derive(Default)]
struct Checker {
    report: Report,
    /// The files that have been checked as part of another.
    covered: BTreeSet<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        let found = checkable(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!found.is_empty(), "there is no story, document or sheet at {}", path.display());
        files.extend(found);
    }
    // What links a file comes before it, since a sheet or a template means less by itself.
    files.sort_by_cached_key(|file| (rank(file), file.clone()));
    let root = arguments
        .root
        .as_deref()
        .map(|root| root.canonicalize().with_context(|| format!("cannot read {}", root.display())));
    let (mut checker, root) = (Checker::default(), root.transpose()?);
    for file in files {
        if checker.covered.insert(file.canonicalize()?) {
            checker.file(&file, root.as_deref()).unwrap_or_else(|fault| checker.report.add(fault));
        }
    }
    checker.report.print(arguments.json)?;
    let (errors, warnings) = checker.report.counts();
    Ok(if errors > 0 || (arguments.strict && warnings > 0) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn ends_with(path: &Path, suffix: &str) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(suffix)
}

fn checkable(path: &Path) -> std::io::Result<Vec<PathBuf>> {
    // The walk's own error for a missing path repeats itself.
    path.metadata()?;
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(path) {
        let file = entry?.into_path();
        if file.is_file() && [STORY, ".rml", ".rcss"].into_iter().any(|suffix| ends_with(&file, suffix)) {
            found.extend(crate::story_of(&file));
            found.push(file);
        }
    }
    Ok(found)
}

fn rank(file: &Path) -> u8 {
    let is_whole = || String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).to_lowercase().contains("<rml");
    match () {
        () if ends_with(file, STORY) => 0,
        () if ends_with(file, ".rcss") => 3,
        () => 2 - u8::from(is_whole()),
    }
}

/// The faults that each language has by itself. A game may have another fill its gaps, so those are only doubtful.
fn translations(file: &mut StoryFile, data: Option<&Data>) -> Vec<Diagnostic> {
    let (ui, mut found) = (file.player.ui(), Vec::new());
    for language in crate::languages::on_disk(ui, &file.root) {
        ui.set_languages(&[&language]);
        found.extend(data.into_iter().flat_map(|data| ui.frame(data).diagnostics));
        found.extend(ui.audit::<Call>(data));
    }
    for fault in &mut found {
        fault.is_doubtful |= !ends_with(Path::new(&*fault.location.file), ".ftl");
    }
    found
}

impl Checker {
    fn file(&mut self, path: &Path, root: Option<&Path>) -> Result<(), Diagnostic> {
        if ends_with(path, ".rcss") {
            return self.sheet(path);
        }
        let has_data = ends_with(path, STORY);
        let mut file = StoryFile::open_with(path, |story| {
            if let Some(root) = root.filter(|_| !has_data) {
                story.root = root.to_string_lossy().into();
            }
        })?;
        let played = if has_data {
            file.play().map(|frame| frame.diagnostics)
        } else {
            file.player.load().map(|()| Vec::new()).map_err(|fault| file.locate(fault))
        };
        let data = has_data.then(|| file.player.data().clone());
        let mut found = file.player.ui().audit::<Call>(data.as_ref());
        if played.is_ok() {
            found.extend(translations(&mut file, data.as_ref()));
        }
        self.covered.extend(file.player.ui().paths_read().filter_map(|path| file.root.join(path).canonicalize().ok()));
        found.into_iter().for_each(|fault| self.report.add(file.locate(fault)));
        played.map(|faults| faults.into_iter().for_each(|fault| self.report.add(fault)))
    }

    /// Only its syntax, since other sheets may have its sprites and keyframes.
    fn sheet(&mut self, path: &Path) -> Result<(), Diagnostic> {
        const HOLDER: &str = "<sheet>";
        let (folder, name) = (path.parent().unwrap_or(path), path.file_name().unwrap_or_default().to_string_lossy());
        let holder = format!(r#"<rml><head><link type="text/rcss" href="{}"/></head><body/></rml>"#, escape(&name));
        let mut ui =
            Ui::new(Layers::new(Folder::unconfined(folder)).under(MemoryFiles::default().with_text(HOLDER, &holder)));
        ui.load_hidden(HOLDER)?;
        for mut fault in ui.frame(&()).diagnostics {
            fault.location.file = folder.join(&*fault.location.file).to_string_lossy().into();
            self.report.add(fault);
        }
        Ok(())
    }
}
