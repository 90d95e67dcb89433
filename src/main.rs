//! The `footlight` command.

mod assets;
mod bench;
mod check;
mod heap;
mod inspect;
mod languages;
mod monkey;
mod new;
mod origin;
mod preview;
mod recorded;
mod render;
mod replay;
mod run;
mod showcase;
mod suite;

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
    /// Make a small game with a menu and a golden test
    New(new::Arguments),
    /// Open a document with its sample data, and show each save at once
    Preview(preview::Arguments),
    /// Find the faults in documents and sheets
    Check(check::Arguments),
    /// Open the showcase in a window
    Run(run::Arguments),
    /// Play a recording, with or without a window
    Replay(replay::Arguments),
    /// Check the stories and recordings in a folder against their golden images, and write a report
    Test(suite::TestArguments),
    /// Look over the pictures that changed in a browser, and accept or reject each
    Review(suite::ReviewArguments),
    /// Make the NAME.new.png pictures that a test left the golden images
    Accept(suite::Selection),
    /// Join the reports of `test --shard` into one
    Merge(suite::MergeArguments),
    /// Play random input, to find crashes, controls that a pad cannot reach and text that overflows
    Monkey(monkey::Arguments),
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
        Command::New(arguments) => new::run(&arguments)?,
        Command::Preview(arguments) => preview::run(&arguments)?,
        Command::Check(arguments) => return check::run(&arguments),
        Command::Run(arguments) => run::run(&arguments)?,
        Command::Replay(arguments) => replay::run(&arguments)?,
        Command::Test(arguments) => return suite::test(arguments),
        Command::Review(arguments) => suite::review(&arguments)?,
        Command::Accept(selection) => suite::accept(&selection)?,
        Command::Merge(arguments) => return suite::merge(&arguments),
        Command::Monkey(arguments) => return monkey::run(&arguments),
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

/// The story that has a document's name and is beside it, if there is one.
fn story_of(document: &Path) -> Option<PathBuf> {
    let is_document = document.extension()?.eq_ignore_ascii_case("rml");
    Some(document.with_extension("story.json")).filter(|story| is_document && story.is_file())
}

fn warn<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
    diagnostics.into_iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
}

/// Prints a line of output, in colour only where that is wanted. A reader that has stopped reading is not an error.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(anstream::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
