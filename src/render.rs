//! `footlight render`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use footlight_core::App;
use footlight_core::draw::{DrawList, UVec2, uvec2};
use footlight_core::input::{FrameInput, InputEvent};
use footlight_scenes::Setup;
use footlight_snapshot::{Picture, Renderer, StreamFile};
use footlight_wgpu::{Offscreen, Pixels};

use crate::showcase::{self, Look, Source, Start};

/// A scene is drawn after this many frames at 60 a second, by when its entrance is over.
const SCENE_FRAMES: u32 = 90;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The PNG to write
    #[arg(short, long)]
    output: PathBuf,
    /// Draw with wgpu instead of the CPU renderer
    #[arg(long)]
    gpu: bool,
    /// The scene's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size, conflicts_with_all = ["story", "draw_lists"])]
    size: UVec2,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    source: Source,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Subject {
    /// A `.story.json` or `.rml` file
    #[arg(conflicts_with_all = ["ui", "assets", "models"])]
    story: Option<PathBuf>,
    /// A screen of the showcase, or `characters`
    #[arg(long, value_name = "NAME", value_parser = showcase::scene_parser())]
    scene: Option<Start>,
    /// A file that `run` or `replay` wrote with --draw-lists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ui", "assets", "models"])]
    draw_lists: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let list = match &arguments.subject {
        Subject { story: Some(story), .. } => crate::play_story(story)?.1.draw_list,
        Subject { draw_lists: Some(stream), .. } => StreamFile::read_last(stream)?,
        Subject { scene, .. } => play_scene(scene.context("there is nothing to draw")?, arguments)?,
    };
    save(&list, arguments.gpu.then(Offscreen::new).transpose()?.as_mut(), &arguments.output)
}

fn play_scene(scene: Start, arguments: &Arguments) -> Result<DrawList> {
    let mut showcase =
        arguments.source.searching().start_as_recorded(&arguments.look.header(scene, Setup::default().seed))?;
    let mut step = |dt, events| {
        let frame = showcase.step(&FrameInput { dt, events });
        crate::warn(&frame.diagnostics);
        frame.draw_list
    };
    let first = step(Duration::ZERO, vec![InputEvent::Resize(arguments.size), InputEvent::Scale(1.0)]);
    Ok((0..SCENE_FRAMES).fold(first, |_, _| step(Duration::from_secs(1) / 60, Vec::new())))
}

pub fn size(text: &str) -> Result<UVec2> {
    let (width, height) = text.split_once('x').context("write it like 1280x720")?;
    Ok(uvec2(width.parse()?, height.parse()?))
}

/// Draws `list` over black, with `gpu` or else on the CPU.
pub fn save(list: &DrawList, gpu: Option<&mut Offscreen>, output: &Path) -> Result<()> {
    let picture = match gpu {
        Some(gpu) => {
            gpu.draw(list)?;
            let Pixels { size, rgba } = gpu.read()?;
            Picture::from_rgba(size, rgba).context("the GPU gave a picture of the wrong size")?
        }
        None => Renderer::new().render(list)?,
    };
    Ok(picture.save(output)?)
}
