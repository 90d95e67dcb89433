//! The `footlight` command.

mod bench;
mod golden;
mod heap;
mod inspect;
mod render;
mod replay;
mod run;
mod showcase;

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
    /// Open the showcase in a window
    Run(run::Arguments),
    /// Play a recording of the showcase without a window
    Replay(replay::Arguments),
    /// Check every story and recording in a folder against the NAME.png beside it
    Test(golden::Arguments),
    /// Make the NAME.new.png pictures that `test` left the golden images
    Accept {
        /// The folder that was tested
        #[arg(default_value = "fixtures")]
        folder: PathBuf,
    },
    /// Play a story and print its elements, focus, data and callbacks as JSON
    Inspect {
        /// A `.story.json` or `.rml` file
        story: PathBuf,
    },
    /// Draw a scene, or the last frame of a story or draw-list stream, to a PNG
    Render(render::Arguments),
    /// Time a story and print the figures as JSON
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    execute(Command::parse()).unwrap_or_else(|error| {
        match error.downcast_ref::<Diagnostic>() {
            Some(diagnostic) => eprintln!("{diagnostic}"),
            None => eprintln!("error: {error:#}"),
        }
        ExitCode::FAILURE
    })
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Run(arguments) => run::run(&arguments)?,
        Command::Replay(arguments) => replay::run(&arguments)?,
        Command::Test(arguments) => return golden::test(arguments),
        Command::Accept { folder } => golden::accept(&folder)?,
        Command::Inspect { story } => inspect::run(&story)?,
        Command::Render(arguments) => render::run(&arguments)?,
        Command::Bench(arguments) => bench::run(&arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays a story to its end, printing its warnings.
fn play_story(path: &Path) -> Result<(StoryFile, Frame)> {
    let mut story = StoryFile::open(path)?;
    let frame = story.play()?;
    warn(&frame.diagnostics);
    Ok((story, frame))
}

fn warn<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
    diagnostics.into_iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
}

/// Prints a line of output. A reader that has stopped reading is not an error.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
