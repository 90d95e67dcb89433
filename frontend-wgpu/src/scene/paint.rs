//! Adding passes and draw calls to the plan.

use std::sync::Arc;

use footlight_draw::{Color, Rect, Vec2};

use super::HostPicture;
use super::batch::Batcher;
use super::canvas::{Base, Canvas, Item};
use super::plan::{Draw, Pass, Plan};
use crate::gpu::pipelines::{Pipelines, Program, Step, Tier};
use crate::gpu::pool::Pool;
use crate::gpu::records::{Effect, Entry, Quad};
use crate::gpu::tables::Tables;
use crate::gpu::texture::{FORMAT, Texture};
use crate::leaf::Source;
use crate::pixels::RectExt;
use crate::{Encoding, Target};

/// Where draws go.
#[derive(Clone, Copy)]
pub struct Surface {
    /// The rectangle of the viewport that it shows.
    pub area: Rect,
    pub target: Target,
}

/// A rectangle of the viewport, held in the top left of a texture.
#[derive(Clone)]
pub struct Picture {
    pub texture: Arc<Texture>,
    view: wgpu::TextureView,
    pub area: Rect,
    /// The pixels along one side of a texel.
    pub scale: f32,
    /// Whether it depends on the host's picture.
    pub is_live: bool,
}

impl Picture {
    pub fn surface(&self) -> Surface {
        Surface { area: self.area, target: Target::new(FORMAT) }
    }
}

/// Makes the plan.
pub struct Painter {
    pub tables: Tables,
    pub pipelines: Pipelines,
    pub pool: Pool,
    pub batcher: Batcher,
    pub plan: Plan,
    pub host: Option<HostPicture>,
}

impl Painter {
    /// A picture that is yet to be drawn. `None` if `area` is empty or there is no room for it.
    pub fn blank(&mut self, area: Rect, scale: f32, is_live: bool) -> Option<Picture> {
        let (texture, view) = self.pool.take((area.size() / scale).as_uvec2())?;
        Some(Picture { texture, view, area, scale, is_live })
    }

    /// Adds a pass that makes the draws which `draw` adds.
    pub fn pass(&mut self, picture: &Picture, clear: Option<Color>, draw: impl FnOnce(&mut Self, Surface)) {
        let first = self.plan.draws.len();
        draw(self, picture.surface());
        self.plan.passes.push(Pass {
            view: picture.view.clone(),
            _texture: picture.texture.clone(),
            size: (picture.area.size() / picture.scale).as_uvec2(),
            clear,
            draws: first..self.plan.draws.len(),
            is_live: picture.is_live,
        });
    }

    /// Draws the part `area` of a canvas, as it is so far.
    pub fn picture_of(&mut self, canvas: &Canvas, area: Rect) -> Option<Picture> {
        let picture = self.blank(area, 1.0, canvas.is_live)?;
        let (cover, items) = uncovered(&canvas.items, area, true);
        let base = cover.map_or(canvas.base, Base::Color);
        let clear = if let Base::Color(color) = base { color } else { Color::TRANSPARENT };
        self.pass(&picture, Some(clear), |painter, surface| {
            if base == Base::Host {
                painter.draw_host(surface);
            }
            painter.draw_items(items, surface);
        });
        Some(picture)
    }

    pub fn draw_items(&mut self, items: &[Item], surface: Surface) {
        let Self { tables, pipelines, batcher, plan, .. } = self;
        let Some(view) = tables.views.push(surface.area.to_array()) else { return };
        batcher.sort(items, surface.area, |material, indices| {
            let first = tables.entries.cursor();
            let mut tier = material.tier;
            for Item { run, placement, is_faded } in indices.iter().map(|&index| &items[index as usize]) {
                // Batching ignores opacity, so that a fade leaves the entries as they are.
                if *is_faded {
                    tier = tier.max(Tier::Solid);
                }
                for quad in 0..run.quads {
                    tables.entries.push(Entry { quad: run.address + quad * Quad::WORDS, placement: *placement });
                }
            }
            plan.draws.push(Draw {
                pipeline: pipelines.get(Program::Quads(tier, material.shader), surface.target),
                source: material.source.unwrap_or(Source::Atlas),
                quads: first..tables.entries.cursor(),
                record: view,
            });
        });
    }

    /// Fills the part `area` of the surface from `picture`, whose edge pixels continue beyond it.
    pub fn draw_picture(&mut self, step: Step, picture: &Picture, area: Rect, effect: Effect, surface: Surface) {
        let texture = Rect::new(picture.area.min, picture.texture.size().as_vec2() * picture.scale);
        let effect = Effect {
            place: shares(area, surface.area),
            source: shares(area, texture),
            limits: shares(picture.area.grown(-0.5 * picture.scale), texture),
            ..effect
        };
        self.draw_effect(step, Source::Own(picture.texture.clone()), effect, surface);
    }

    fn draw_host(&mut self, surface: Surface) {
        let Some(host) = self.host else { return };
        let texture = Rect::from_size(host.size.as_vec2());
        let area = surface.area.intersection(texture);
        if area.is_empty() {
            return;
        }
        let effect = Effect {
            place: shares(area, surface.area),
            source: shares(area, texture),
            limits: shares(area.grown(-0.5), texture),
            ..Effect::default()
        };
        let step = match host.encoding {
            Encoding::Srgb => Step::ImportSrgb,
            Encoding::Linear => Step::ImportLinear,
        };
        self.plan.reads.push(area);
        self.draw_effect(step, Source::Host, effect, surface);
    }

    fn draw_effect(&mut self, step: Step, source: Source, effect: Effect, surface: Surface) {
        let Some(record) = self.tables.effects.push(effect) else { return };
        let pipeline = self.pipelines.get(Program::Effect(step), surface.target);
        self.plan.draws.push(Draw { pipeline, source, quads: 0..1, record });
    }
}

/// Leaves out the items that an opaque fill over all of `area` hides. If `can_clear`, that fill becomes a colour to
/// clear to.
pub fn uncovered(items: &[Item], area: Rect, can_clear: bool) -> (Option<Color>, &[Item]) {
    match items.iter().rposition(|Item { run, .. }| run.opaque.is_some() && run.bounds.encloses(area)) {
        Some(cover) if can_clear => (items[cover].run.opaque, &items[cover + 1..]),
        Some(cover) => (None, &items[cover..]),
        None => (None, items),
    }
}

/// The edges of `rect`, where `whole` runs from 0 to 1.
fn shares(rect: Rect, whole: Rect) -> [f32; 4] {
    let share = |point: Vec2| (point - whole.min) / whole.size();
    Rect { min: share(rect.min), max: share(rect.max) }.to_array()
}
