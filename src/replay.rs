//! `footlight replay`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use footlight_core::draw::uvec2;
use footlight_core::play::{Progress, Replay, Session, Viewer};
use footlight_core::{App, Recording};
use footlight_snapshot::{StreamFile, open_recording};
use footlight_wgpu::desktop;

use crate::render::save;
use crate::showcase::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file from `footlight run --record`, `footlight monkey` or a test
    recording: PathBuf,
    /// Play it in a window, where Space pauses, Right steps and N plays to the next checkpoint
    #[arg(long, conflicts_with_all = ["output", "pictures", "draw_lists"])]
    window: bool,
    /// Draw the last frame to this PNG
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Draw frames along the way, the checkpoints and the last frame into this folder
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
    let app = crate::recorded::start(&arguments.source, &recording.header)?;
    if arguments.window {
        return show(app, recording);
    }
    let mut session = Session::start(app, &recording.header);
    let mut replay = Replay::new(recording);
    let mut stream = arguments.draw_lists.as_deref().map(StreamFile::create).transpose()?;
    let draw = |session: &Session<_>, name: &str| {
        let path = arguments.pictures.as_ref().map(|folder| folder.join(format!("{name}.png")));
        path.map_or(Ok(()), |path| save(&session.frame().draw_list, None, &path))
    };
    let numbered = |session: &Session<_>| format!("frame-{:06}", session.frame_number());

    let (mut progress, mut since_picture) = (Some(Progress::Frame(Duration::ZERO, Vec::new())), Duration::ZERO);
    while let Some(turn) = progress {
        crate::warn(&std::mem::take(&mut session.warnings));
        match turn {
            Progress::Checkpoint(checkpoint) => draw(&session, &format!("checkpoint-{}", checkpoint.name))?,
            Progress::Frame(dt, _) => {
                stream.as_mut().map(|stream| stream.append(&session.frame().draw_list)).transpose()?;
                since_picture += dt;
                if since_picture >= arguments.every {
                    since_picture = Duration::ZERO;
                    draw(&session, &numbered(&session))?;
                }
            }
        }
        progress = replay.advance(&mut session)?;
    }
    draw(&session, &numbered(&session))?;
    crate::warn(replay.divergence());
    if let Some(output) = &arguments.output {
        save(&session.frame().draw_list, None, output)?;
    }
    crate::print(format_args!("{} frames replayed", session.frame_number() + 1))
}

fn show(app: impl App, recording: Recording) -> Result<()> {
    let size =
        (recording.header.size.as_vec2() / recording.header.scale).as_uvec2().clamp(uvec2(640, 360), uvec2(3840, 2160));
    let mut viewer = Viewer::new(app, recording)?;
    desktop::run(&mut viewer, desktop::Options { size, ..desktop::Options::default() })?;
    crate::warn(viewer.outcome()?);
    crate::print(format_args!("{} frames replayed", viewer.session().frame_number() + 1))
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}
