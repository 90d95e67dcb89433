//! Decorators, which also make masks.

use footlight_draw::{Primitive, Rect, vec2};
use footlight_source::Location;
use footlight_style::values::{BoxArea, Decorator, DecoratorKind, Orientation, Tile};

use super::Painter;
use super::boxes::Outline;
use super::text::paint_words;
use super::tiles::Tiler;
use crate::picture::Region;
use crate::tree::{Axis, NodeId};

impl Painter<'_> {
    /// Paints `decorators` with the first on top.
    pub(super) fn paint_decorators(
        &mut self,
        id: NodeId,
        decorators: &[Decorator],
        outline: &Outline,
        usual_area: BoxArea,
    ) {
        for decorator in decorators.iter().rev() {
            let shape = outline.shape(decorator.area.unwrap_or(usual_area));
            let (style, out) = (&self.tree[id].style, &mut self.scratch.primitives);
            match &decorator.kind {
                _ if shape.rect.is_empty() => {}
                DecoratorKind::Gradient(gradient) => out.push(Primitive::Gradient(Box::new(gradient.fit(shape)))),
                DecoratorKind::Shader(name) => out.push(Primitive::Shader(shape, (**name).into())),
                DecoratorKind::Text(text, color, [x, y]) => {
                    let font = self.assets.font(style);
                    let fonts = &mut self.assets.fonts;
                    let (word, metrics) =
                        (fonts.word(font, &footlight_markup::decode_entities(text), false), fonts.metrics(font));
                    let spare = shape.rect.size() - vec2(word.width(), metrics.ascent + metrics.descent);
                    let origin = shape.rect.min + vec2(x.resolve(spare.x), y.resolve(spare.y) + metrics.ascent);
                    paint_words(std::iter::once((&word, origin)), style, color.unwrap_or(style.color), fonts, out);
                }
                kind => drop(self.paint_images(id, kind, shape.rect)),
            }
        }
    }

    /// Gives `None`, and paints nothing, if an image is missing.
    fn paint_images(&mut self, id: NodeId, kind: &DecoratorKind, area: Rect) -> Option<()> {
        let (tint, at) = (self.tree[id].style.image_color, &self.tree.element(id)?.plan.location.clone());
        let tiles: &[Tile] = match kind {
            DecoratorKind::Image(tile, ..) => std::slice::from_ref(tile),
            DecoratorKind::TiledHorizontal(tiles) | DecoratorKind::TiledVertical(tiles) => &tiles[..],
            DecoratorKind::TiledBox(tiles) => &tiles[..],
            _ => &[],
        };
        let regions = match kind {
            DecoratorKind::Ninepatch { outer, inner, .. } => vec![self.sprite(outer, at)?, self.sprite(inner, at)?],
            _ => tiles.iter().map(|tile| self.tile(tile, at)).collect::<Option<_>>()?,
        };
        let mut tiler = Tiler { area, tint, out: &mut self.scratch.primitives };
        match kind {
            DecoratorKind::Image(_, fit, place) => tiler.fitted(&regions[0], *fit, place),
            DecoratorKind::TiledHorizontal(_) => tiler.strip(&regions, Axis::X),
            DecoratorKind::TiledVertical(_) => tiler.strip(&regions, Axis::Y),
            DecoratorKind::Ninepatch { edges, .. } => tiler.ninepatch(&regions[0], regions[1].source, edges),
            _ => tiler.frame(&regions),
        }
        Some(())
    }

    fn sprite(&mut self, name: &str, at: &Location) -> Option<Region> {
        Region::of_sprite(name, at, self.stylist, self.assets)
    }

    pub(crate) fn tile(&mut self, Tile { image, orientation }: &Tile, at: &Location) -> Option<Region> {
        let mut region = match self.stylist.sprite(&image.name) {
            Some(_) => self.sprite(&image.name, at)?,
            None => Region::of_file(&image.path, at, self.assets)?,
        };
        let Rect { min, max } = &mut region.source;
        if matches!(orientation, Orientation::FlipHorizontal | Orientation::Rotate180) {
            std::mem::swap(&mut min.x, &mut max.x);
        }
        if matches!(orientation, Orientation::FlipVertical | Orientation::Rotate180) {
            std::mem::swap(&mut min.y, &mut max.y);
        }
        Some(region)
    }
}
