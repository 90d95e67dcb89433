//! Blending rows of colour onto a surface, through a stencil and the clips.

use footlight_draw::{Rect, Shape};

use super::mapping::Quad;
use super::{Area, Mapping, Outline, Pixel, Span, Surface};

/// Where colour goes.
pub struct Stencil {
    area: Area,
    edge: Edge,
    /// A shape whose coverage is subtracted.
    hole: Option<Outline>,
}

/// What limits a stencil within its area.
#[expect(clippy::large_enum_variant, reason = "it lives on the stack for one primitive")]
enum Edge {
    None,
    /// The colour fades out by itself, and is not worth working out beyond this.
    Loose(Quad),
    Smooth(Outline),
}

impl Stencil {
    /// Whole pixels.
    pub fn area(area: Area) -> Self {
        Self { area, edge: Edge::None, hole: None }
    }

    /// Every pixel that touches `rect`, in full.
    pub fn around(rect: Rect, mapping: &Mapping) -> Self {
        Self { area: mapping.area(rect), edge: Edge::Loose(mapping.quad(rect)), hole: None }
    }

    /// A shape, anti-aliased.
    pub fn shape(shape: &Shape, mapping: &Mapping) -> Self {
        Self { area: mapping.area(shape.rect), edge: Edge::Smooth(Outline::new(shape, mapping)), hole: None }
    }

    /// The same with `hole` cut out.
    pub fn without(self, hole: &Shape, mapping: &Mapping) -> Self {
        Self { hole: Some(Outline::new(hole, mapping)), ..self }
    }

    /// The pixels of row `y` that may get some colour, and those that get all of it unless the hole touches them.
    fn spans(&self, y: i32) -> (Span, Span) {
        match &self.edge {
            Edge::None => (Span::ALL, Span::ALL),
            Edge::Loose(quad) => (quad.touched(y), Span::ALL),
            Edge::Smooth(outline) => (outline.touched(y), outline.covered(y)),
        }
    }

    fn coverage(&self, x: i32, y: i32) -> f32 {
        let inside = if let Edge::Smooth(outline) = &self.edge { outline.coverage(x, y) } else { 1.0 };
        self.hole.as_ref().map_or(inside, |hole| (inside - hole.coverage(x, y)).max(0.0))
    }
}

struct Clip {
    /// What this clip and those before it leave.
    area: Area,
    /// The shape, unless `area` says it all.
    outline: Option<Outline>,
}

/// A surface and the clips that are in force on it.
pub struct Canvas {
    pub surface: Surface,
    clips: Vec<Clip>,
    /// Room for one row of colour before it is blended.
    colors: Vec<Pixel>,
}

impl Canvas {
    pub fn new(surface: Surface) -> Self {
        Self { colors: vec![Pixel::CLEAR; surface.area().columns.len()], surface, clips: Vec::new() }
    }

    /// Nothing can be drawn outside this area.
    pub fn open_area(&self) -> Area {
        self.clips.last().map_or(self.surface.area(), |clip| clip.area)
    }

    /// Hides what is outside `outline`, or everything if there is none.
    pub fn push_clip(&mut self, outline: Option<Outline>) {
        let area = outline.as_ref().map_or(Area::EMPTY, |outline| outline.area().intersection(self.open_area()));
        self.clips.push(Clip { area, outline: outline.filter(|outline| !outline.covers(area)) });
    }

    pub fn pop_clip(&mut self) {
        self.clips.pop();
    }

    /// Blends in the colours that `shade` writes for each span of each row that shows.
    pub fn paint(&mut self, stencil: &Stencil, opacity: f32, mut shade: impl FnMut(Span, i32, &mut [Pixel])) {
        let area = stencil.area.intersection(self.open_area());
        if area.is_empty() {
            return;
        }
        let opacity = Pixel::level(opacity);
        let clips = self.clips.iter().filter_map(|clip| clip.outline.as_ref());
        let clips: Vec<_> = clips.filter(|clip| !clip.covers(area)).collect();
        for y in area.rows.iter() {
            let (mut touched, mut covered) = stencil.spans(y);
            for clip in &clips {
                touched = touched.intersection(clip.touched(y));
                covered = covered.intersection(clip.covered(y));
            }
            let (rim, gap) =
                stencil.hole.as_ref().map_or((Span::EMPTY, Span::EMPTY), |hole| (hole.touched(y), hole.covered(y)));
            for span in touched.intersection(area.columns).without(gap).into_iter().filter(|span| !span.is_empty()) {
                let colors = &mut self.colors[..span.len()];
                shade(span, y, colors);
                let [before, after] = span.without(covered);
                let partial = [before, after, span.intersection(covered).intersection(rim)];
                for x in partial.into_iter().flat_map(Span::iter) {
                    let coverage = clips.iter().fold(stencil.coverage(x, y), |share, clip| share * clip.coverage(x, y));
                    let color = &mut colors[(x - span.start) as usize];
                    *color = color.faded(coverage);
                }
                blend(colors, opacity, self.surface.row_mut(span, y));
            }
        }
    }

    /// Like [`Canvas::paint`], one pixel at a time.
    pub fn paint_each(&mut self, stencil: &Stencil, opacity: f32, mut color_at: impl FnMut(i32, i32) -> Pixel) {
        self.paint(stencil, opacity, |span, y, colors| {
            colors.iter_mut().zip(span.iter()).for_each(|(color, x)| *color = color_at(x, y));
        });
    }

    /// Blends in a surface, where it lies.
    pub fn paint_surface(&mut self, surface: &Surface, mut stencil: Stencil) {
        stencil.area = stencil.area.intersection(surface.area());
        self.paint(&stencil, 1.0, |span, y, colors| colors.copy_from_slice(surface.row(span, y)));
    }
}

fn blend(colors: &mut [Pixel], opacity: u8, below: &mut [Pixel]) {
    if opacity < u8::MAX {
        colors.iter_mut().for_each(|color| *color = color.scaled(opacity));
    }
    // In short stretches, so that a soft edge does not keep the opaque middle of a row from being copied.
    for (colors, below) in colors.chunks(64).zip(below.chunks_mut(64)) {
        let common_bits = colors.iter().fold(u32::MAX, |bits, color| bits & u32::from_le_bytes(color.0));
        if Pixel(common_bits.to_le_bytes()).alpha() == u8::MAX {
            below.copy_from_slice(colors);
        } else {
            below.iter_mut().zip(colors).for_each(|(below, color)| *below = color.over(*below));
        }
    }
}
