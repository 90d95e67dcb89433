//! `footlight test` and `footlight accept`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use footlight_snapshot::Case;

use crate::showcase::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to look for NAME.story.json and NAME.recording.jsonl
    #[arg(default_value = "fixtures")]
    folder: PathBuf,
    /// The documents that recordings play on [default: ui if there is one, else the built-in copy]
    #[arg(long, value_name = "FOLDER")]
    ui: Option<PathBuf>,
}

pub fn test(arguments: Arguments) -> Result<ExitCode> {
    // Stories read the documents on disk, so recordings must too, or an edit would go untested until the next build.
    let source = Source { ui: arguments.ui.or_else(|| Some(PathBuf::from("ui")).filter(|folder| folder.is_dir())) };
    let (cases, mut failed) = (Case::find_all(&arguments.folder)?, 0);
    for case in &cases {
        if let Err(failure) = case.check(|header| source.start_as_recorded(header)) {
            failed += 1;
            crate::print(format_args!("FAILED {}: {failure}", case.path().display()))?;
        }
    }
    crate::print(format_args!("{} passed, {failed} failed", cases.len() - failed))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub fn accept(folder: &Path) -> Result<()> {
    let mut accepted = 0;
    for case in Case::find_all(folder)? {
        for golden in case.accept()? {
            accepted += 1;
            crate::print(format_args!("accepted {}", golden.display()))?;
        }
    }
    crate::print(format_args!("{accepted} accepted"))
}
