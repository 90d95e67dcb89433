//! Fitting images to an area.

use footlight_draw::{Color, Edges, Image, Primitive, Rect, Vec2, vec2};
use footlight_style::values::{EdgeSize, ImageFit, Length};

use super::{snap, snap_rect};
use crate::picture::Region;
use crate::tree::Axis;

pub(super) struct Tiler<'a> {
    pub area: Rect,
    pub tint: Color,
    pub out: &'a mut Vec<Primitive>,
}

/// Shrinks two ends alike until both fit in `room`.
fn fit_ends(start: f32, end: f32, room: f32) -> [f32; 2] {
    let scale = (room / (start + end).max(f32::EPSILON)).min(1.0);
    [start * scale, end * scale]
}

impl Tiler<'_> {
    fn stretch(&mut self, region: &Region, source: Rect, rect: Rect, repeat: bool) {
        let rect = snap_rect(rect);
        if !rect.is_empty() {
            self.out.push(Primitive::Image(Image {
                bitmap: region.bitmap.clone(),
                rect,
                source,
                tint: self.tint,
                repeat,
            }));
        }
    }

    pub fn fitted(&mut self, region: &Region, fit: ImageFit, [x, y]: &[Length; 2]) {
        let (room, natural) = (self.area.size(), region.natural_size().max(Vec2::splat(0.01)));
        let scales = room / natural;
        let size = match fit {
            ImageFit::Fill => room,
            ImageFit::Contain => natural * scales.min_element(),
            ImageFit::Cover => natural * scales.max_element(),
            ImageFit::ScaleDown => natural * scales.min_element().min(1.0),
            ImageFit::ScaleNone | ImageFit::Repeat | ImageFit::RepeatX | ImageFit::RepeatY => natural,
        };
        let repeats =
            [matches!(fit, ImageFit::Repeat | ImageFit::RepeatX), matches!(fit, ImageFit::Repeat | ImageFit::RepeatY)];
        let place = if repeats.contains(&true) || fit == ImageFit::Fill {
            Vec2::ZERO
        } else {
            vec2(x.resolve(room.x - size.x), y.resolve(room.y - size.y))
        };
        let whole = Rect::new(self.area.min + snap(place), size);
        let reach = vec2(if repeats[0] { room.x } else { size.x }, if repeats[1] { room.y } else { size.y });
        let shown = Rect::new(whole.min, reach).intersection(self.area);
        if !shown.is_empty() {
            let to_source = |point: Vec2| region.source.min + (point - whole.min) / size * region.source.size();
            self.stretch(
                region,
                Rect { min: to_source(shown.min), max: to_source(shown.max) },
                shown,
                repeats.contains(&true),
            );
        }
    }

    /// Three tiles along `axis`. The ends keep their proportions.
    pub fn strip(&mut self, tiles: &[Region], axis: Axis) {
        let (Rect { min, max }, along, across) = (self.area, axis.index(), axis.across().index());
        let length = |tile: &Region| {
            tile.natural_size()[along] * self.area.size()[across] / tile.natural_size()[across].max(0.01)
        };
        let [start, end] = fit_ends(length(&tiles[0]), length(&tiles[2]), self.area.size()[along]);
        let cuts = [min[along], min[along] + start, max[along] - end, max[along]];
        for (tile, span) in tiles.iter().zip(cuts.windows(2)) {
            self.stretch(
                tile,
                tile.source,
                Rect { min: axis.vector(span[0], min[across]), max: axis.vector(span[1], max[across]) },
                false,
            );
        }
    }

    /// Nine tiles. Each corner has its own size, and each edge its own thickness.
    pub fn frame(&mut self, tiles: &[Region]) {
        let Rect { min, max } = self.area;
        let mut sizes: Vec<Vec2> = tiles.iter().map(Region::natural_size).collect();
        for line in 0..3 {
            [sizes[3 * line].x, sizes[3 * line + 2].x] =
                fit_ends(sizes[3 * line].x, sizes[3 * line + 2].x, max.x - min.x);
            [sizes[line].y, sizes[line + 6].y] = fit_ends(sizes[line].y, sizes[line + 6].y, max.y - min.y);
        }
        // The middle goes first, under any edge that is thicker than its corners.
        for index in [4, 0, 1, 2, 3, 5, 6, 7, 8] {
            let (row, column) = (index / 3, index % 3);
            let xs = [min.x, min.x + sizes[3 * row].x, max.x - sizes[3 * row + 2].x, max.x];
            let ys = [min.y, min.y + sizes[column].y, max.y - sizes[column + 6].y, max.y];
            let rect = Rect { min: vec2(xs[column], ys[row]), max: vec2(xs[column + 1], ys[row + 1]) };
            self.stretch(&tiles[index], tiles[index].source, rect, false);
        }
    }

    pub fn ninepatch(&mut self, outer: &Region, inner: Rect, edges: &Edges<EdgeSize>) {
        let (Rect { min, max }, source) = (self.area, outer.source);
        let sources = [source.min, inner.min, inner.max, source.max];
        let (start, end) = ((inner.min - source.min) * outer.scale, (source.max - inner.max) * outer.scale);
        let size = |edge: EdgeSize, natural: f32| match edge {
            EdgeSize::Scaled(scale) => (natural * scale).max(0.0),
            EdgeSize::Px(pixels) => pixels.max(0.0),
        };
        let [left, right] = fit_ends(size(edges.left, start.x), size(edges.right, end.x), max.x - min.x);
        let [top, bottom] = fit_ends(size(edges.top, start.y), size(edges.bottom, end.y), max.y - min.y);
        let cuts = [min, min + vec2(left, top), max - vec2(right, bottom), max];
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
            let cell = |cuts: [Vec2; 4]| Rect {
                min: vec2(cuts[column].x, cuts[row].y),
                max: vec2(cuts[column + 1].x, cuts[row + 1].y),
            };
            self.stretch(outer, cell(sources), cell(cuts), false);
        }
    }
}
