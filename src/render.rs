//! `footlight render`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use footlight_core::draw::DrawList;
use footlight_snapshot::{Picture, Renderer};
use footlight_wgpu::{Offscreen, Pixels};

#[derive(clap::Args)]
pub struct Arguments {
    /// A `.story.json` or `.rml` file
    story: PathBuf,
    /// The PNG to write
    #[arg(short, long)]
    output: PathBuf,
    /// Draw with wgpu instead of the CPU renderer
    #[arg(long)]
    gpu: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let list = crate::play_story(&arguments.story)?.1.draw_list;
    save(&list, arguments.gpu.then(Offscreen::new).transpose()?.as_mut(), &arguments.output)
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
