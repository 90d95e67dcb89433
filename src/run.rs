//! `footlight run`

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use footlight_core::input::FrameInput;
use footlight_core::{App, Frame, Header, Recorder, Request};
use footlight_scenes::Setup;
use footlight_snapshot::StreamFile;
use footlight_wgpu::desktop;

use crate::showcase::{self, Look, Source, Start};

#[derive(clap::Args)]
pub struct Arguments {
    /// The screen to start at
    #[arg(long, value_name = "NAME", default_value = "menu", value_parser = showcase::scene_parser())]
    scene: Start,
    /// The seed of the game's randomness
    #[arg(long, default_value_t = Setup::default().seed)]
    seed: u64,
    /// Record the input to this file. `footlight test` plays those that are named NAME.recording.jsonl
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write every frame's draw list to this file
    #[arg(long, value_name = "FILE")]
    draw_lists: Option<PathBuf>,
    /// Keep settings.json and input.json in this folder instead of the platform's config folder
    #[arg(long, value_name = "FOLDER")]
    config: Option<PathBuf>,
    /// Pretend these devices, with commas between: pad, hosas (two sticks) or hotas (a stick and a throttle)
    #[arg(long = "virtual", value_name = "DEVICES", value_delimiter = ',')]
    virtual_devices: Vec<desktop::VirtualDevice>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    source: Source,
}

impl Arguments {
    fn header(&self) -> Header {
        self.look.header(self.scene, self.seed)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let source = if arguments.record.is_some() { &arguments.source } else { &arguments.source.searching() };
    let showcase = source.start_as_recorded(&arguments.header())?;
    let mut session = Session { arguments, unrecorded: Some(showcase), recorder: None, stream: None, outcome: Ok(()) };
    let config_folder = arguments.config.clone().or_else(|| desktop::config_folder("Footlight"));
    let virtual_devices = arguments.virtual_devices.clone();
    desktop::run(&mut session, desktop::Options { config_folder, virtual_devices, ..Default::default() })?;
    session.outcome?;
    session.recorder.map(|recorder| recorder.finish().1).transpose().context("the recording is incomplete")?;
    Ok(())
}

/// The showcase and the files that it writes. They are made at the first step, when the window is known to be open, so
/// that a run that cannot start leaves earlier ones alone.
struct Session<'a> {
    arguments: &'a Arguments,
    /// The showcase, unless the recorder has it.
    unrecorded: Option<Box<dyn App>>,
    recorder: Option<Recorder<Box<dyn App>, File>>,
    stream: Option<StreamFile>,
    outcome: Result<()>,
}

impl Session<'_> {
    fn try_step(&mut self, input: &FrameInput) -> Result<Frame> {
        let Arguments { record, draw_lists, .. } = self.arguments;
        if let (Some(path), None) = (draw_lists, &self.stream) {
            self.stream = Some(StreamFile::create(path)?);
        }
        if let Some(path) = record
            && let Some(app) = self.unrecorded.take()
        {
            let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
            self.recorder = Some(Recorder::new(app, file, &path.to_string_lossy(), self.arguments.header()));
        }
        let frame = match (&mut self.recorder, &mut self.unrecorded) {
            (Some(recorder), _) => recorder.step(input),
            (None, showcase) => showcase.as_mut().context("the showcase has stopped")?.step(input),
        };
        if let Some(stream) = &mut self.stream {
            stream.append(&frame.draw_list)?;
        }
        Ok(frame)
    }
}

impl App for Session<'_> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        self.try_step(input).unwrap_or_else(|error| {
            self.outcome = Err(error);
            Frame { requests: vec![Request::Quit], ..Frame::default() }
        })
    }
}
