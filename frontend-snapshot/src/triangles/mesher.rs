//! One walk of a draw list.

use footlight_draw::{
    Bitmap, Color, Context, Layer, PixelFormat, Primitive, Rect, Segment, Shape, Shared, Transform, Vec2, Visitor, vec2,
};

use super::atlas::Atlas;
use super::bakery::{Bakery, Look, Tile};
use super::{Batch, Tessellator, Triangles, Vertex};

/// A quad in perspective is cut into this many each way, since its texture is not corrected for depth.
const PERSPECTIVE_CUTS: u32 = 6;

pub struct Mesher<'a> {
    pub quads: Quads<'a>,
    pub bakery: &'a mut Bakery,
}

pub struct Quads<'a> {
    pub atlas: &'a mut Atlas,
    pub triangles: Triangles,
}

impl Quads<'_> {
    fn fill(&mut self, rect: Rect, color: Color, context: &Context) {
        if let Some(white) = self.atlas.white() {
            self.quad(&white, Rect::new(Vec2::splat(0.5), Vec2::ZERO), rect, color, context);
        }
    }

    /// Stretches the part `source` of a bitmap over `rect`.
    fn quad(&mut self, bitmap: &Shared<Bitmap>, source: Rect, rect: Rect, color: Color, context: &Context) {
        let scissor = Rect { min: context.visible.min.round(), max: context.visible.max.round() };
        if context.transform.viewport_bounds(rect).intersection(scissor).is_empty() {
            return;
        }
        let Some(place) = self.atlas.place(bitmap) else { return };
        let color = color.premultiplied().map(|channel| (f32::from(channel) * context.opacity.min(1.0) + 0.5) as u8);
        let cuts = if matches!(context.transform, Transform::Projective(_)) { PERSPECTIVE_CUTS } else { 1 };
        let (Triangles { vertices, indices, batches, .. }, homography) =
            (&mut self.triangles, context.transform.homography());
        let first = indices.len();
        for cell in (0..cuts).flat_map(|y| (0..cuts).map(move |x| vec2(x as f32, y as f32))) {
            let shares = Rect::new(cell, Vec2::ONE).corners().map(|corner| corner / cuts as f32);
            let corners = shares.map(|share| homography * (rect.min + rect.size() * share).extend(1.0));
            // What reaches behind the eye has no place on screen.
            if corners.iter().all(|corner| corner.z > 0.0) {
                indices.extend([0, 1, 2, 0, 2, 3].map(|corner| vertices.len() as u32 + corner));
                vertices.extend(corners.into_iter().zip(shares).map(|(corner, share)| Vertex {
                    position: (corner.truncate() / corner.z).into(),
                    uv: ((place.origin + source.min + source.size() * share) / Tessellator::TEXTURE_SIDE as f32).into(),
                    color,
                }));
            }
        }
        match batches.last_mut() {
            Some(last) if (last.texture, last.scissor) == (place.texture, scissor) => last.indices.end = indices.len(),
            _ => batches.push(Batch { texture: place.texture, scissor, indices: first..indices.len() }),
        }
    }
}

impl Mesher<'_> {
    /// Shows what `subject` gives, which lies within `bounds`.
    fn baked(
        &mut self,
        owner: (&Shared<Segment>, usize),
        bounds: Rect,
        context: &Context,
        subject: impl FnOnce() -> Shared<Segment>,
    ) {
        let corners = context.visible.corners().map(|corner| context.transform.unproject(corner));
        let seen = corners.into_iter().map(|corner| corner.map_or(Rect::EVERYTHING, |it| Rect { min: it, max: it }));
        let wanted = seen.fold(Rect::NOTHING, Rect::union).intersection(bounds);
        for Tile { rect, look } in self.bakery.tiles(owner.0, owner.1, wanted, subject) {
            match look {
                Look::Plain(color) => self.quads.fill(*rect, *color, context),
                Look::Pixels(bitmap) => {
                    self.quads.quad(bitmap, Rect::new(Vec2::ONE, rect.size()), *rect, Color::WHITE, context)
                }
            }
        }
    }
}

impl Visitor for Mesher<'_> {
    fn primitives(&mut self, segment: &Shared<Segment>, primitives: &[Primitive], context: &Context) {
        let whole = |bitmap: &Bitmap| Rect::from_size(bitmap.size().as_vec2());
        for (index, primitive) in primitives.iter().enumerate() {
            match primitive {
                // The edge of a turned one would be jagged.
                Primitive::Fill(shape, color)
                    if shape.is_rect() && matches!(context.transform, Transform::Offset(_)) =>
                {
                    self.quads.fill(shape.rect, *color, context);
                }
                Primitive::Text { origin, run, color } => {
                    for glyph in run.glyphs() {
                        let is_tinted = glyph.bitmap.format() == PixelFormat::Coverage;
                        let color = if is_tinted { *color } else { Color { a: color.a, ..Color::WHITE } };
                        self.quads.quad(
                            &glyph.bitmap,
                            whole(&glyph.bitmap),
                            glyph.rect().translated(*origin),
                            color,
                            context,
                        );
                    }
                }
                Primitive::Image(image)
                    if !image.repeat
                        && Atlas::can_hold(&image.bitmap)
                        && is_within(image.source, whole(&image.bitmap)) =>
                {
                    self.quads.quad(&image.bitmap, image.source, image.rect, image.tint, context);
                }
                _ => self.baked((segment, index), primitive.bounds(), context, || Segment::leaf([primitive.clone()])),
            }
        }
    }

    /// The walk keeps the rectangle around all the clips, which is all that a scissor can do.
    fn push_clip(&mut self, _: &Shape, _: &Context) {}

    fn pop_clip(&mut self) {}

    fn layer(&mut self, segment: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) {
        if layer.filters.is_empty() && layer.mask.is_none() {
            content(self);
        } else {
            self.baked((segment, 0), segment.bounds(), context, || segment.clone());
        }
    }
}

/// Whether a rectangle, which may be flipped, is within another.
fn is_within(inner: Rect, outer: Rect) -> bool {
    inner.min.min(inner.max).cmpge(outer.min).all() && inner.min.max(inner.max).cmple(outer.max).all()
}
