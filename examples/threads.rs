//! One thread steps the game while another draws the frame before: `cargo run --example threads OUT.png`.
//!
//! A draw list is immutable and shares what did not change, so sending one costs a pointer.

use std::sync::mpsc::sync_channel;

use anyhow::{Context, Result};
use footlight_core::draw::{DrawList, uvec2};
use footlight_core::input::{FrameInput, InputEvent};
use footlight_core::{Call, MemoryFiles, Model, Ui};
use footlight_snapshot::Renderer;

const DOCUMENT: &str = r#"<rml><body data-model="tide" style="width: 100%; height: 100%; font-size: 24px; background: #0f1c30">
    <div data-style-width="percent + '%'" style="display: block; height: 100%; background: #27496b">Tide {{ percent }}%</div>
</body></rml>"#;

#[derive(Model)]
struct Tide {
    percent: u32,
}

fn main() -> Result<()> {
    let output = std::env::args_os().nth(1).context("name the PNG to write")?;
    let mut ui = Ui::new(MemoryFiles::default().with_text("tide.rml", DOCUMENT));
    ui.load("tide.rml")?;

    // With no room in the channel, the game is never more than one frame ahead.
    let (sender, frames) = sync_channel::<DrawList>(0);
    std::thread::spawn(move || {
        ui.handle::<Call>(
            &FrameInput { events: vec![InputEvent::Resize(uvec2(320, 80))], ..Default::default() },
            &mut (),
        );
        (0..=75).try_for_each(|percent| sender.send(ui.frame(&("tide", Tide { percent })).draw_list))
    });

    let renderer = Renderer::new();
    let last = frames.into_iter().map(|list| renderer.render(&list)).last();
    Ok(last.context("the game made no frame")??.save(output)?)
}
