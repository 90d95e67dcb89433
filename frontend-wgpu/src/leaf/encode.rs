//! Turning primitives into quads.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use footlight_draw::{
    Bitmap, Border, Color, Edges, Glyph, Gradient, GradientKind, Image, PixelFormat, Primitive, Rect, Shadow, Shape,
    Shared, UVec2, Vec2, View,
};

use super::ramp::Ramp;
use super::slice::{LARGE_AREA, Slices, bars, interior};
use super::{Material, Run, Source};
use crate::gpu::Uplink;
use crate::gpu::atlas::{Atlas, Slot};
use crate::gpu::pipelines::{Pipelines, Tier};
use crate::gpu::pool::Pool;
use crate::gpu::records::{Detail, Kind, Quad, pack_color, pack_pair};
use crate::gpu::texture::Texture;
use crate::pixels::RectExt;
use crate::view::Views;

/// Past this, `f32` no longer tells pixels apart.
const LIMITS: Rect = Rect { min: Vec2::splat(-16_777_216.0), max: Vec2::splat(16_777_216.0) };
/// A blur narrower than this looks like plain anti-aliasing.
const MIN_SIGMA: f32 = 0.25;

/// A linear gradient of more pixels than this is worth a ramp that is fine enough to be read without filtering.
const BACKDROP_AREA: f32 = 65_536.0;

/// A leaf as it goes into the heap: the quads, and then the details.
#[derive(Default)]
pub struct Encoded {
    pub quads: Vec<Quad>,
    pub details: Vec<Detail>,
    /// Their addresses count from the first quad.
    pub runs: Vec<Run>,
    pub slots: Vec<Arc<Slot>>,
}

pub struct Encoder<'a, 'gpu> {
    pub out: &'a mut Encoded,
    pub supplies: Supplies<'a, 'gpu>,
}

/// What primitives need besides their quads.
pub struct Supplies<'a, 'gpu> {
    pub uplink: &'a mut Uplink<'gpu>,
    pub atlas: &'a mut Atlas,
    pub pipelines: &'a Pipelines,
    pub views: &'a mut Views,
    pub pool: &'a mut Pool,
    /// The host's own, by the name that a `shader` decorator gives.
    pub textures: &'a BTreeMap<String, Arc<Texture>>,
}

impl Encoder<'_, '_> {
    /// Replaces the output with these primitives.
    pub fn leaf(&mut self, primitives: &[Primitive]) {
        self.out.quads.clear();
        self.out.details.clear();
        self.out.runs.clear();
        self.out.slots.clear();
        for primitive in primitives {
            self.primitive(primitive);
        }
        // Only now is it known how far the details lie from each quad.
        for (quad, quads_left) in self.out.quads.iter_mut().rev().zip(1..) {
            quad.detail += quads_left * Quad::WORDS;
        }
    }

    fn primitive(&mut self, primitive: &Primitive) {
        let bounds = primitive.bounds();
        if bounds.is_empty() {
            return;
        }
        match primitive {
            Primitive::Fill(shape, color) if color.is_visible() => self.fill(shape, *color),
            Primitive::Border(border) => self.border(border),
            Primitive::Gradient(gradient) => self.gradient(gradient),
            Primitive::Shadow(shadow) if shadow.color.is_visible() => self.shadow(shadow, bounds),
            Primitive::Image(image) if image.tint.is_visible() => self.image(image),
            Primitive::Text { origin, run, color } if color.is_visible() => {
                run.glyphs().iter().for_each(|glyph| self.glyph(glyph, *origin, *color));
            }
            Primitive::View(view) => self.view(view),
            Primitive::Shader(shape, name) => self.host_shader(shape, name),
            Primitive::Fill(..) | Primitive::Shadow(_) | Primitive::Image(_) | Primitive::Text { .. } => {}
        }
    }

    fn fill(&mut self, shape: &Shape, color: Color) {
        let whole = shape.rect;
        if shape.is_rect() && whole.is_aligned() {
            return self.push_solid(color, whole, whole);
        }
        let quad = self.detailed(Kind::Fill, color, Detail { outer: shape.into(), ..Detail::default() });
        if let Some(slices) = Slices::new(shape, Edges::default()) {
            slices.cross().into_iter().for_each(|part| self.push_solid(color, part, whole));
            slices.corners().into_iter().for_each(|corner| self.push(quad, corner, whole, Tier::Fill.into(), None));
            return;
        }
        let interior = interior(shape, 0.0);
        if let Some(interior) = interior {
            self.push_solid(color, interior, whole);
        }
        self.push_around(quad, whole, interior, Tier::Fill);
    }

    fn border(&mut self, border: &Border) {
        let (widths, colors, outer, inner) = (border.widths, border.colors, border.outer(), border.inner());
        let mut shown = widths.sides().into_iter().zip(colors.sides()).filter(|side| *side.0 > 0.0).map(|side| *side.1);
        let sole_color = shown.next().filter(|first| shown.all(|color| color == *first));
        let (tint, sides, tier) = match sole_color {
            Some(color) => (color, Edges::all(Color::WHITE), Tier::Shape),
            None => (Color::WHITE, colors, Tier::Ornate),
        };
        let detail = Detail {
            outer: (&outer).into(),
            inner: (&inner).into(),
            numbers: [widths.left, widths.top, widths.right, widths.bottom],
            words: [sides.left, sides.top, sides.right, sides.bottom].map(pack_color),
        };
        let quad = self.detailed(Kind::Border, tint, detail);
        let Some(slices) = Slices::new(&outer, widths) else {
            return self.push_around(quad, border.rect, interior(&inner, 0.0), tier);
        };
        for ((cell, bar), &color) in slices.sides().into_iter().zip(bars(border.rect, widths)).zip(colors.sides()) {
            self.push_solid(color, cell.intersection(bar), bar);
        }
        for corner in slices.corners() {
            match sole_color.filter(|_| outer.is_rect()) {
                Some(color) => self.push_solid(color, corner, border.rect),
                None => self.push(quad, corner, border.rect, tier.into(), None),
            }
        }
    }

    fn shadow(&mut self, shadow: &Shadow, bounds: Rect) {
        let (sigma, tier) = if shadow.sigma < MIN_SIGMA { (0.0, Tier::Shape) } else { (shadow.sigma, Tier::Ornate) };
        let (kind, untouched) = match shadow.inset {
            true => (Kind::InsetShadow, interior(&shadow.shape, 3.0 * sigma)),
            false => (Kind::Shadow, interior(&shadow.caster, 0.0)),
        };
        let detail = Detail {
            outer: (&shadow.caster).into(),
            inner: (&shadow.shape).into(),
            numbers: [sigma, 0.0, 0.0, 0.0],
            ..Detail::default()
        };
        let quad = self.detailed(kind, shadow.color, detail);
        self.push_around(quad, bounds, untouched, tier);
    }

    fn gradient(&mut self, gradient: &Gradient) {
        let Gradient { shape, kind, .. } = gradient;
        let is_backdrop = matches!(kind, GradientKind::Linear { .. })
            && (shape.is_rect() && shape.rect.is_aligned() && shape.rect.area() > BACKDROP_AREA);
        let Some(ramp) = Ramp::new(gradient, is_backdrop) else { return };
        let size = ramp.bitmap.size();
        let Some(slot) = self.slot(&Shared::new(ramp.bitmap)) else { return };
        let (kind, origin, scale) = match gradient.kind {
            GradientKind::Linear { start, end } => {
                (Kind::Linear, start, (end - start) / start.distance_squared(end).max(f32::EPSILON))
            }
            GradientKind::Radial { center, radii } => (Kind::Radial, center, radii.recip()),
            GradientKind::Conic { center, angle } => (Kind::Conic, center, Vec2::splat(angle / TAU)),
        };
        let detail = Detail {
            outer: (&gradient.shape).into(),
            numbers: [origin.x, origin.y, scale.x, scale.y],
            words: [pack_pair(slot.origin), pack_pair(size), ramp.start.to_bits(), ramp.span.recip().to_bits()],
            ..Detail::default()
        };
        let flags = if ramp.repeats { Quad::REPEAT } else { 0 };
        let quad = Quad { flags, ..self.detailed(kind, Color::WHITE, detail) };
        self.push_textured(quad, shape.rect, if is_backdrop { Tier::Sprite } else { Tier::Shape }, &slot);
    }

    fn image(&mut self, image: &Image) {
        let Some(slot) = self.slot(&image.bitmap) else { return };
        let flags = if image.repeat { Quad::REPEAT } else { 0 };
        self.stretch(&slot, image.bitmap.size(), image.source, &image.rect.into(), image.tint, flags);
    }

    fn view(&mut self, view: &View) {
        let Supplies { views, pool, uplink, .. } = &mut self.supplies;
        let Some((texture, size)) = views.draw(view, pool, uplink) else { return };
        self.stretch(&Slot::own(texture), size, Rect::from_size(size.as_vec2()), &view.rect.into(), Color::WHITE, 0);
    }

    /// Fills `shape` with the part `source` of a bitmap of this size.
    fn stretch(&mut self, slot: &Slot, size: UVec2, source: Rect, shape: &Shape, tint: Color, flags: u8) {
        let (rect, scale) = (shape.rect, source.size() / shape.rect.size());
        let detail = Detail {
            outer: shape.into(),
            numbers: [scale.x, scale.y, source.min.x, source.min.y],
            words: [pack_pair(slot.origin), pack_pair(size), 0, 0],
            ..Detail::default()
        };
        let quad = Quad { flags, ..self.detailed(Kind::Image, tint, detail) };
        let is_aligned = scale == Vec2::ONE && shape.is_rect() && rect.is_aligned() && source.is_aligned();
        if is_aligned && Rect::from_size(size.as_vec2()).encloses(source) {
            let texel = pack_pair(slot.origin + source.min.as_uvec2());
            self.push_textured(Quad { texel, ..quad }, rect, Tier::Sprite, slot);
        } else {
            self.push_textured(quad, rect, Tier::Shape, slot);
        }
    }

    fn glyph(&mut self, glyph: &Glyph, origin: Vec2, color: Color) {
        let Some(slot) = self.slot(&glyph.bitmap) else { return };
        let color = match glyph.bitmap.format() {
            PixelFormat::Coverage => color,
            PixelFormat::Rgba => Color { a: color.a, ..Color::WHITE },
        };
        let texel = pack_pair(slot.origin);
        let quad = Quad { kind: Kind::Sprite as u8, color: pack_color(color), texel, ..Quad::default() };
        let area = glyph.rect().translated(origin);
        self.push_textured(quad, area, if area.is_aligned() { Tier::Sprite } else { Tier::Shape }, &slot);
    }

    fn host_shader(&mut self, shape: &Shape, name: &str) {
        if let Some(texture) = self.supplies.textures.get(name) {
            let (slot, size) = (Slot::own(texture.clone()), texture.size());
            return self.stretch(&slot, size, Rect::from_size(size.as_vec2()), shape, Color::WHITE, 0);
        }
        let Some(shader) = self.supplies.pipelines.shader(name) else { return };
        let quad = self.detailed(Kind::Host, Color::WHITE, Detail { outer: shape.into(), ..Detail::default() });
        self.push(quad, shape.rect, shape.rect, Material { shader: Some(shader), ..Tier::Shape.into() }, None);
    }

    fn slot(&mut self, bitmap: &Shared<Bitmap>) -> Option<Arc<Slot>> {
        let slot = self.supplies.atlas.slot(self.supplies.uplink, bitmap)?;
        self.out.slots.push(slot.clone());
        Some(slot)
    }

    /// Stores `detail`, and returns a quad that refers to it.
    fn detailed(&mut self, kind: Kind, color: Color, detail: Detail) -> Quad {
        let offset = self.out.details.len() as u32 * Detail::WORDS;
        self.out.details.push(detail);
        Quad { kind: kind as u8, color: pack_color(color), detail: offset, ..Quad::default() }
    }

    fn push_solid(&mut self, color: Color, area: Rect, whole: Rect) {
        let quad = Quad { kind: Kind::Rect as u8, color: pack_color(color), ..Quad::default() };
        let (tier, opaque) = if color.a == u8::MAX { (Tier::Opaque, Some(color)) } else { (Tier::Solid, None) };
        self.push(quad, area, whole, tier.into(), opaque);
    }

    fn push_textured(&mut self, quad: Quad, area: Rect, tier: Tier, slot: &Slot) {
        let source = Some(slot.own.clone().map_or(Source::Atlas, Source::Own));
        self.push(Quad { page: slot.page, ..quad }, area, area, Material { source, ..tier.into() }, None);
    }

    /// Covers all of `bounds` but `hole`.
    fn push_around(&mut self, quad: Quad, bounds: Rect, hole: Option<Rect>, tier: Tier) {
        match hole.map(|hole| hole.intersection(bounds.rounded_in())).filter(|hole| !hole.is_empty()) {
            Some(hole) => bounds.around(hole).for_each(|strip| self.push(quad, strip, bounds, tier.into(), None)),
            None => self.push(quad, bounds, bounds, tier.into(), None),
        }
    }

    /// Adds a quad that draws the part `area` of a primitive whose bounds are `whole`.
    fn push(&mut self, mut quad: Quad, area: Rect, whole: Rect, material: Material, opaque: Option<Color>) {
        let bounds = area.intersection(LIMITS);
        if area.is_empty() || bounds.is_empty() {
            return;
        }
        for (side, (edge, outer_edge)) in area.to_array().into_iter().zip(whole.to_array()).enumerate() {
            quad.flags |= u8::from(edge != outer_edge) << side;
        }
        let address = self.out.quads.len() as u32 * Quad::WORDS;
        self.out.quads.push(Quad { area: bounds.to_array(), ..quad });
        match self.out.runs.last_mut() {
            Some(run) if run.material == material && belongs_in(run, bounds) => {
                run.quads += 1;
                run.bounds = run.bounds.union(bounds);
                run.opaque = None;
            }
            _ => self.out.runs.push(Run { address, quads: 1, bounds, material, opaque }),
        }
    }
}

/// Whether a quad should join a run. Fewer runs are quicker to walk, but loose bounds make runs seem to overlap.
fn belongs_in(run: &Run, quad: Rect) -> bool {
    let hides_much = run.opaque.is_some() && run.bounds.area() > LARGE_AREA;
    !hides_much && run.bounds.union(quad).area() <= 1.5 * (run.bounds.area() + quad.area()) + LARGE_AREA
}
