//! The passes and draw calls that make a frame.

use std::ops::Range;
use std::sync::Arc;

use footlight_draw::{Color, Rect, UVec2};

use crate::Encoding;
use crate::gpu::tables::Tables;
use crate::gpu::texture::Texture;
use crate::leaf::Source;

/// One draw call.
pub struct Draw {
    pub pipeline: wgpu::RenderPipeline,
    pub source: Source,
    /// Its entries. An effect is the one quad 0.
    pub quads: Range<u32>,
    /// The index of its view, or of its effect.
    pub record: u32,
}

/// Draws into a texture of the renderer's own.
pub struct Pass {
    pub view: wgpu::TextureView,
    /// Keeps the texture from being lent out again while the pass may still run.
    pub _texture: Arc<Texture>,
    /// The part of the texture that is used.
    pub size: UVec2,
    /// `None` keeps what is there.
    pub clear: Option<Color>,
    pub draws: Range<usize>,
    /// Whether it depends on the host's picture, and so runs every frame.
    pub is_live: bool,
}

/// All that drawing one list takes. It is kept until the list changes.
#[derive(Default)]
pub struct Plan {
    pub draws: Vec<Draw>,
    pub passes: Vec<Pass>,
    /// The draws that go to the host's target, after the passes.
    pub last: Range<usize>,
    /// The colour to clear the host's target to, where that is the renderer's job.
    pub clear: Option<Color>,
    /// The parts of the host's picture that are read.
    pub reads: Vec<Rect>,
}

/// What a plan's draws are bound to.
pub struct Bindings<'a> {
    pub tables: &'a Tables,
    pub atlas: &'a Texture,
    pub host: Option<&'a Texture>,
}

impl Plan {
    pub fn reset(&mut self) {
        self.draws.clear();
        self.passes.clear();
        self.reads.clear();
        (self.last, self.clear) = (0..0, None);
    }

    pub fn run_pass(&self, pass: &Pass, encoder: &mut wgpu::CommandEncoder, bindings: &Bindings) {
        let mut recorder = begin_pass(encoder, &pass.view, pass.clear, Encoding::Srgb);
        recorder.set_viewport(0.0, 0.0, pass.size.x as f32, pass.size.y as f32, 0.0, 1.0);
        self.run_draws(pass.draws.clone(), &mut recorder, bindings);
    }

    pub fn run_draws(&self, draws: Range<usize>, pass: &mut wgpu::RenderPass, bindings: &Bindings) {
        bindings.tables.bind(pass);
        for draw in &self.draws[draws] {
            let texture = match &draw.source {
                Source::Atlas => Some(bindings.atlas),
                Source::Own(texture) => Some(&**texture),
                Source::Host => bindings.host,
            };
            let Some(texture) = texture else { continue };
            pass.set_pipeline(&draw.pipeline);
            pass.set_bind_group(1, &texture.bind_group, &[]);
            // Each quad is an instance of a four-vertex strip. The vertices' numbers carry the record's index.
            pass.draw(draw.record * 4..draw.record * 4 + 4, draw.quads.clone());
        }
    }
}

/// Begins a pass with one attachment, which is cleared if there is a colour.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: Option<Color>,
    encoding: Encoding,
) -> wgpu::RenderPass<'a> {
    let load = clear.map_or(wgpu::LoadOp::Load, |color| wgpu::LoadOp::Clear(premultiplied(color, encoding)));
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("footlight"),
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
        })],
        ..Default::default()
    })
}

fn premultiplied(color: Color, encoding: Encoding) -> wgpu::Color {
    let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|channel| f64::from(channel) / 255.0);
    let [r, g, b] = [r, g, b].map(|value| match encoding {
        Encoding::Srgb => value * a,
        Encoding::Linear if value <= 0.04045 => value / 12.92 * a,
        Encoding::Linear => ((value + 0.055) / 1.055).powf(2.4) * a,
    });
    wgpu::Color { r, g, b, a }
}
