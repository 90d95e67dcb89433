//! `footlight bench`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use footlight_core::Frame;
use footlight_snapshot::{Renderer, StoryFile};
use footlight_wgpu::Offscreen;
use serde_json::json;

use crate::heap;

#[derive(clap::Args)]
pub struct Arguments {
    /// A `.story.json` file with at least one frame
    story: PathBuf,
    /// Also draw each frame with wgpu, and wait for the GPU
    #[arg(long)]
    gpu: bool,
    /// Also draw each frame on the CPU, as a golden test does
    #[arg(long, conflicts_with = "gpu")]
    cpu: bool,
    /// A PNG to draw the last timed frame to
    #[arg(short, long)]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut story = StoryFile::open(&arguments.story)?;
    let mut gpu = arguments.gpu.then(Offscreen::new).transpose()?;
    let cpu = arguments.cpu.then(Renderer::new);
    let mut draw = |frame: &Frame| -> Result<_> {
        cpu.as_ref().map(|cpu| cpu.render(&frame.draw_list)).transpose()?;
        Ok(gpu.as_mut().map_or(Ok(0), |gpu| gpu.draw(&frame.draw_list).map(|stats| stats.draw_calls))?)
    };

    let start = Instant::now();
    let (loaded, heap_bytes) = heap::added_by(|| story.player.start());
    let mut last = loaded.map_err(|fault| story.locate(fault))?;
    draw(&last)?;
    let load_us = microseconds_since(start);

    let (mut times, mut draw_calls, mut warnings) = (Vec::new(), 0, std::mem::take(&mut last.diagnostics));
    loop {
        let start = Instant::now();
        let Some(frame) = story.player.advance() else { break };
        // This also frees what only the frame before was holding.
        last = frame.map_err(|fault| story.locate(fault))?;
        draw_calls += draw(&last)?;
        times.push(microseconds_since(start));
        warnings.append(&mut last.diagnostics);
    }
    warnings.into_iter().for_each(|warning| eprintln!("{}", story.locate(warning)));
    ensure!(!times.is_empty(), "{} has no frames to time", arguments.story.display());

    times.sort_by(f64::total_cmp);
    let mut figures = json!({
        "load_us": load_us,
        "heap_bytes": heap_bytes,
        "frames": times.len(),
        "frame_mean_us": times.iter().sum::<f64>() / times.len() as f64,
        "frame_p99_us": times[times.len() * 99 / 100],
    });
    if let Some(gpu) = &gpu {
        figures["draw_calls"] = (draw_calls as f64 / times.len() as f64).into();
        figures["adapter"] = gpu.adapter_name().into();
    }
    if let Some(output) = &arguments.output {
        crate::render::save(&last.draw_list, gpu.as_mut(), output)?;
    }
    crate::print(figures)
}

fn microseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e6
}
