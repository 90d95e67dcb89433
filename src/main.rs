//! The `footlight` command.

mod bench;
mod heap;
mod inspect;
mod render;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use footlight_core::{Diagnostic, Frame};
use footlight_snapshot::StoryFile;

/// Game UI that can be tested.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play a story and print its elements, focus, data and callbacks as JSON
    Inspect {
        /// A `.story.json` or `.rml` file
        story: PathBuf,
    },
    /// Draw a story's last frame to a PNG
    Render(render::Arguments),
    /// Time a story and print the figures as JSON
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Inspect { story } => inspect::run(&story),
        Command::Render(arguments) => render::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    match error.downcast_ref::<Diagnostic>() {
        Some(diagnostic) => eprintln!("{diagnostic}"),
        None => eprintln!("error: {error:#}"),
    }
    ExitCode::FAILURE
}

/// Plays a story to its end, printing its warnings.
fn play_story(path: &Path) -> Result<(StoryFile, Frame)> {
    let mut story = StoryFile::open(path)?;
    let frame = story.play()?;
    frame.diagnostics.iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
    Ok((story, frame))
}

/// Prints a line of output. A reader that has stopped reading is not an error.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
