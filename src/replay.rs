//! `footlight replay`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use footlight_core::App;
use footlight_snapshot::{StreamFile, open_recording};

use crate::render::save;
use crate::showcase::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file from `footlight run --record`
    recording: PathBuf,
    /// Draw the last frame to this PNG
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Draw frames along the way, and the last, into this folder
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    /// The recorded time between those pictures
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, requires = "pictures")]
    every: Duration,
    /// Write every frame's draw list to this file
    #[arg(long, value_name = "FILE")]
    draw_lists: Option<PathBuf>,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let recording = open_recording(&arguments.recording)?;
    crate::warn(recording.cut_short());
    let mut showcase = arguments.source.start_as_recorded(recording.header())?;
    let mut stream = arguments.draw_lists.as_deref().map(StreamFile::create).transpose()?;

    let (count, mut since_picture) = (recording.frames().len(), Duration::ZERO);
    for (input, number) in recording.frames().zip(1..) {
        let frame = showcase.step(input);
        crate::warn(&frame.diagnostics);
        if let Some(stream) = &mut stream {
            stream.append(&frame.draw_list)?;
        }
        since_picture = since_picture.saturating_add(input.dt);
        if let Some(folder) =
            arguments.pictures.as_ref().filter(|_| since_picture >= arguments.every || number == count)
        {
            since_picture = Duration::ZERO;
            save(&frame.draw_list, None, &folder.join(format!("frame-{number:06}.png")))?;
        }
        if let Some(output) = arguments.output.as_ref().filter(|_| number == count) {
            save(&frame.draw_list, None, output)?;
        }
    }
    crate::print(format_args!("{count} frames replayed"))
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}
