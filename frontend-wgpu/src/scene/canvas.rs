//! What is to be drawn on one surface, in paint order and with its clips resolved.

use footlight_draw::{Color, Rect, Shape, Transform, Vec2};

use crate::gpu::pipelines::Tier;
use crate::gpu::records::{Clip, Placement, Warp};
use crate::gpu::tables::Tables;
use crate::leaf::{Material, Run};
use crate::pixels::{RectExt, inside_corners, is_whole};

/// A run across a clip's edge is drawn in parts if that spares this many pixels the clipping shader.
const WORTH_SPLITTING: f32 = 256.0;

/// A run in its place. Its bounds are whole pixels of the viewport.
pub struct Item {
    pub run: Run,
    pub placement: u32,
    /// Whether its opacity is below 1, so that even an opaque colour needs blending.
    pub is_faded: bool,
}

/// What lies under a canvas's items.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Color(Color),
    /// The host's picture, which can be read.
    Host,
}

/// All the clips in force at one point of the walk.
#[derive(Clone, Copy)]
struct Clipping {
    /// Nothing shows outside these pixels.
    scissor: Rect,
    /// The innermost clip that needs more than the scissor, or 0.
    clip: u32,
    /// Two rectangles in which no clip hides anything: as wide as can be, and as tall.
    clear: [Rect; 2],
}

/// The root of a list, a layer, or a mask.
pub struct Canvas {
    pub items: Vec<Item>,
    pub base: Base,
    /// Whether its pixels can change with the host's picture while the list stays the same.
    pub is_live: bool,
    clipping: Clipping,
    outer: Vec<Clipping>,
}

impl Canvas {
    /// A transparent canvas that keeps what falls within `area`.
    pub fn new(area: Rect) -> Self {
        let clipping = Clipping { scissor: area, clip: 0, clear: [area; 2] };
        Self { items: Vec::new(), base: Base::Color(Color::TRANSPARENT), is_live: false, clipping, outer: Vec::new() }
    }

    /// Starts again, keeping only the memory.
    pub fn reset(&mut self, area: Rect, base: Base) {
        self.items.clear();
        (self.base, self.is_live, self.clipping) = (base, base == Base::Host, Self::new(area).clipping);
    }

    /// The pixels that its items touch.
    pub fn bounds(&self) -> Rect {
        self.items.iter().map(|item| item.run.bounds).fold(Rect::NOTHING, Rect::union)
    }

    pub fn push_clip(&mut self, shape: &Shape, transform: &Transform, tables: &mut Tables) {
        self.outer.push(self.clipping);
        let Clipping { scissor, clip, clear } = &mut self.clipping;
        let bounds = transform.viewport_bounds(shape.rect);
        *scissor = bounds.rounded_out().intersection(*scissor);
        let is_upright = match transform {
            Transform::Offset(_) => true,
            Transform::Affine(affine) => affine.matrix2.x_axis.y == 0.0 && affine.matrix2.y_axis.x == 0.0,
            Transform::Projective(_) => false,
        };
        for (band, share) in clear.iter_mut().zip([Vec2::Y, Vec2::X]) {
            let inside = if is_upright { transform.bounds(inside_corners(shape, share)) } else { Rect::NOTHING };
            *band = inside.rounded_in().intersection(*band);
        }
        if is_upright && shape.is_rect() && bounds.is_aligned() {
            return;
        }
        let record = |warp: Warp| Clip { inverse: warp.inverse, outline: shape.into(), parent: *clip, padding: [0; 3] };
        match Warp::new(transform).and_then(|warp| tables.clips.push(record(warp))) {
            Some(index) => *clip = index,
            None => *scissor = Rect::NOTHING,
        }
    }

    pub fn pop_clip(&mut self) {
        self.clipping = self.outer.pop().unwrap_or(self.clipping);
    }

    /// Adds a leaf's runs. `None` if the transform flattens it or a table is full.
    pub fn place(&mut self, runs: &[Run], transform: &Transform, opacity: f32, tables: &mut Tables) -> Option<()> {
        let Clipping { scissor, clip, clear } = self.clipping;
        let (offset, warp) = match transform {
            Transform::Offset(offset) => (*offset, 0),
            _ => (Vec2::ZERO, tables.warps.push(Warp::new(transform)?)?),
        };
        let is_aligned = warp == 0 && is_whole(offset);
        let opacity = opacity.min(1.0);
        let record =
            Placement { scissor: scissor.to_array(), offset: offset.into(), opacity, clip, warp, padding: [0; 3] };
        let placement = tables.placements.push(record)?;

        for run in runs {
            let mut run = run.clone();
            if is_aligned && run.material.tier <= Tier::Sprite {
                run.bounds = run.bounds.translated(offset).intersection(scissor);
            } else {
                let bounds = transform.viewport_bounds(run.bounds).grown(if warp == 0 { 0.0 } else { 1.0 });
                run.bounds = bounds.rounded_out().intersection(scissor);
                // A texture that is off the pixel grid must be filtered.
                let least = if run.material.source.is_some() { Tier::Shape } else { Tier::Fill };
                run.material.tier = run.material.tier.max(least);
            }
            if run.bounds.is_empty() {
                continue;
            }
            run.opaque = run.opaque.filter(|_| is_aligned && opacity == 1.0);
            if clip == 0 || clear.iter().any(|band| band.encloses(run.bounds)) {
                self.items.push(Item { run, placement, is_faded: opacity < 1.0 });
            } else {
                self.place_across_clip(&run, run.bounds, &clear, record, tables)?;
            }
        }
        Some(())
    }

    /// Adds the part `bounds` of a run, with the clipping shader only where it is outside all of `bands`.
    fn place_across_clip(
        &mut self,
        run: &Run,
        bounds: Rect,
        bands: &[Rect],
        record: Placement,
        tables: &mut Tables,
    ) -> Option<()> {
        let Some((band, bands)) = bands.split_first() else {
            let clipped =
                Run { material: Material { tier: Tier::Clipped, ..run.material.clone() }, opaque: None, ..*run };
            return self.place_part(clipped, bounds, record, tables);
        };
        let clear = band.intersection(bounds);
        if clear.area() < WORTH_SPLITTING {
            return self.place_across_clip(run, bounds, bands, record, tables);
        }
        self.place_part(run.clone(), clear, record, tables)?;
        bounds.around(clear).try_for_each(|strip| self.place_across_clip(run, strip, bands, record, tables))
    }

    fn place_part(&mut self, run: Run, bounds: Rect, record: Placement, tables: &mut Tables) -> Option<()> {
        let placement = tables.placements.push(Placement { scissor: bounds.to_array(), ..record })?;
        self.items.push(Item { run: Run { bounds, ..run }, placement, is_faded: record.opacity < 1.0 });
        Some(())
    }
}
