//! Layers: groups that are drawn apart, with their backdrops, filters and masks.

use std::mem;

use footlight_draw::{Backdrop, Color, Context, Filter, Layer, Rect, Segment, Shared, Transform, Visitor};

use super::canvas::Canvas;
use super::paint::Picture;
use super::{Scene, Walker};
use crate::gpu::pipelines::{Step, Tier};
use crate::gpu::records::{Effect, Kind, Quad, pack_color};
use crate::leaf::{Material, Run, Source};
use crate::pixels::RectExt;

/// Layers nested deeper than this are left out, since each level takes stack and a texture.
const MAX_DEPTH: u32 = 64;
/// Filters bring nothing in from farther outside the visible area than this.
const MAX_REACH: f32 = 2048.0;

impl Walker<'_, '_> {
    /// Adds a layer's result to the canvas, drawing it first unless it was kept.
    pub(super) fn place_layer(
        &mut self,
        segment: &Shared<Segment>,
        layer: &Layer,
        context: &Context,
        content: &dyn Fn(&mut Self),
    ) -> Option<()> {
        if let Some(picture) = self.scene.kept.get(segment, context) {
            return self.place_picture(picture);
        }
        if self.depth == MAX_DEPTH {
            return None;
        }
        let picture = self.draw_layer(layer, context, content)?;
        if layer.backdrop.is_none() {
            self.scene.kept.insert(segment, context, picture.clone());
        }
        self.place_picture(picture)
    }

    fn draw_layer(&mut self, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) -> Option<Picture> {
        let reach = reach(&layer.filters);
        let visible = context.visible.rounded_out().intersection(self.viewport.grown(MAX_REACH));
        let needed = visible.grown(reach);
        let behind = layer.backdrop.as_ref().and_then(|it| Some((it, self.draw_backdrop(it, context, needed)?)));
        let canvas = self.draw_apart(needed, |walker| {
            if let Some((backdrop, picture)) = behind {
                walker.scene.canvas.is_live = picture.is_live;
                walker.push_clip(&backdrop.shape, context);
                walker.place_picture(picture);
                walker.pop_clip();
            }
            content(walker);
        });

        // The transparent pixel around the filters' reach is what a blur repeats beyond the picture's edge.
        let area = canvas.bounds().grown(if reach > 0.0 { reach + 1.0 } else { 0.0 }).intersection(needed);
        let unfiltered = self.scene.painter.picture_of(&canvas, area)?;
        let picture = self.scene.painter.filter(unfiltered, &layer.filters, visible)?;
        if let Some(mask) = &layer.mask {
            self.apply_mask(&picture, mask, context)?;
        }
        Some(picture)
    }

    /// What is on the canvas so far around a backdrop, filtered.
    ///
    /// It is drawn a second time rather than copied, so that the canvas itself stays one pass, which may be the host's.
    fn draw_backdrop(&mut self, backdrop: &Backdrop, context: &Context, needed: Rect) -> Option<Picture> {
        let shown = context.transform.viewport_bounds(backdrop.shape.rect).rounded_out().intersection(needed);
        let read = shown.grown(reach(&backdrop.filters)).intersection(self.viewport);
        let behind = self.scene.painter.picture_of(&self.scene.canvas, read)?;
        self.scene.painter.filter(behind, &backdrop.filters, shown)
    }

    fn apply_mask(&mut self, picture: &Picture, mask: &Shared<Segment>, context: &Context) -> Option<()> {
        let context = Context { transform: context.transform.clone(), opacity: 1.0, visible: picture.area };
        let canvas = self.draw_apart(picture.area, |walker| mask.walk(&context, walker));
        let mask = self.scene.painter.picture_of(&canvas, picture.area)?;
        self.scene.painter.pass(picture, None, |painter, surface| {
            painter.draw_picture(Step::Mask, &mask, surface.area, Effect::default(), surface);
        });
        Some(())
    }

    /// Runs `walk` with a new canvas, and returns that.
    fn draw_apart(&mut self, area: Rect, walk: impl FnOnce(&mut Self)) -> Canvas {
        let outer = mem::replace(&mut self.scene.canvas, Canvas::new(area));
        self.depth += 1;
        walk(self);
        self.depth -= 1;
        mem::replace(&mut self.scene.canvas, outer)
    }

    fn place_picture(&mut self, picture: Picture) -> Option<()> {
        let Scene { painter, leaves, canvas, .. } = self.scene;
        let (area, color) = (picture.area.to_array(), pack_color(Color::WHITE));
        let quad = Quad { area, kind: Kind::Sprite as u8, color, ..Quad::default() };
        let run = Run {
            address: leaves.passing_quad(quad, &mut painter.tables.heap)?,
            quads: 1,
            bounds: picture.area,
            material: Material { source: Some(Source::Own(picture.texture)), ..Tier::Sprite.into() },
            opaque: None,
        };
        canvas.place(&[run], &Transform::IDENTITY, 1.0, &mut painter.tables)
    }
}

fn reach(filters: &[Filter]) -> f32 {
    let reach = Filter::reach(filters);
    if reach.is_nan() { 0.0 } else { reach.min(MAX_REACH) }
}
