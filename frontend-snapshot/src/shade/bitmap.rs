//! Images and glyphs.

use footlight_draw::{Bitmap, Color, Glyph, Image, PixelFormat, Rect, Shared, Vec2, View};
use glam::IVec2;

use super::Brush;
use crate::raster::{Area, Pixel, Stencil};

/// What lies beyond a bitmap's edges.
#[derive(Clone, Copy)]
pub enum Beyond {
    Nothing,
    Edge,
    Repeat,
}

impl Brush<'_> {
    pub(super) fn image(&mut self, image: &Image) {
        let Image { bitmap, rect, source, tint, repeat } = image;
        let is_whole = *source == Rect::from_size(bitmap.size().as_vec2()) && rect.size() == source.size();
        if let Some(corner) = self.whole_pixel(rect.min).filter(|_| is_whole) {
            return self.blit(bitmap, corner, (*tint).into());
        }
        let (mapping, tint) = (self.mapping, Pixel::from(*tint));
        let beyond = if *repeat { Beyond::Repeat } else { Beyond::Edge };
        let scale = source.size() / rect.size();
        self.canvas.paint_each(&Stencil::shape(&(*rect).into(), mapping), self.opacity, |x, y| {
            bilinear(bitmap, source.min + (mapping.point(x, y) - rect.min) * scale, beyond).tinted(tint)
        });
    }

    pub(super) fn view(&mut self, view: &View) {
        if let Some(bitmap) = crate::view::picture(view).map(Shared::new) {
            let source = Rect::from_size(bitmap.size().as_vec2());
            self.image(&Image { bitmap, rect: view.rect, source, tint: Color::WHITE, repeat: false });
        }
    }

    pub(super) fn glyph(&mut self, glyph: &Glyph, origin: Vec2, color: Color) {
        let tint = match glyph.bitmap.format() {
            PixelFormat::Coverage => color.into(),
            PixelFormat::Rgba => Pixel([color.a; 4]),
        };
        let (mapping, rect) = (self.mapping, glyph.rect().translated(origin));
        if let Some(corner) = self.whole_pixel(rect.min) {
            return self.blit(&glyph.bitmap, corner, tint);
        }
        self.canvas.paint_each(&Stencil::around(rect.grown(0.5), mapping), self.opacity, |x, y| {
            bilinear(&glyph.bitmap, mapping.point(x, y) - rect.min, Beyond::Nothing).tinted(tint)
        });
    }

    /// Where `point` is in the viewport, if that is a pixel's corner and nothing is scaled or turned.
    fn whole_pixel(&self, point: Vec2) -> Option<IVec2> {
        let point = point + self.mapping.offset()?;
        let corner = point.as_i16vec2();
        (corner.as_vec2() == point).then(|| corner.into())
    }

    fn blit(&mut self, bitmap: &Bitmap, corner: IVec2, tint: Pixel) {
        let size = bitmap.size().as_ivec2();
        self.canvas.paint(&Stencil::area(Area::new(corner, corner + size)), self.opacity, |span, y, colors| {
            let first = ((y - corner.y) * size.x + span.start - corner.x) as usize;
            match bitmap.format() {
                PixelFormat::Coverage => {
                    let coverages = &bitmap.pixels()[first..];
                    colors.iter_mut().zip(coverages).for_each(|(color, coverage)| *color = tint.scaled(*coverage));
                }
                PixelFormat::Rgba => {
                    let texels = &bitmap.pixels().as_chunks().0[first..];
                    colors.iter_mut().zip(texels).for_each(|(color, texel)| *color = Pixel(*texel).tinted(tint));
                }
            }
        });
    }
}

/// The colour at `point`, in the bitmap's pixels. Like a GPU, it places the point to 1/256 of a pixel.
#[inline]
pub fn bilinear(bitmap: &Bitmap, point: Vec2, beyond: Beyond) -> Pixel {
    let size = bitmap.size().as_ivec2();
    let neighbours = |at: f32, count: i32| {
        let fixed = libm::floorf((at - 0.5) * 256.0 + 0.5) as i32;
        ([0, 1].map(|next| beyond.resolve((fixed >> 8) + next, count)), (fixed & 255) as u32)
    };
    let ((columns, rightwards), (rows, downwards)) = (neighbours(point.x, size.x), neighbours(point.y, size.y));
    let [above, below] = rows.map(|y| {
        let [left, right] = columns.map(|x| x.zip(y).map_or(Pixel::CLEAR, |(x, y)| texel(bitmap, y * size.x + x)));
        left.mixed(right, rightwards)
    });
    above.mixed(below, downwards)
}

#[inline]
fn texel(bitmap: &Bitmap, index: i32) -> Pixel {
    match bitmap.format() {
        PixelFormat::Coverage => Pixel([bitmap.pixels()[index as usize]; 4]),
        PixelFormat::Rgba => Pixel(bitmap.pixels().as_chunks().0[index as usize]),
    }
}

impl Beyond {
    /// The one of `count` rows or columns that `index` stands for.
    #[inline]
    fn resolve(self, index: i32, count: i32) -> Option<i32> {
        match self {
            _ if (0..count).contains(&index) => Some(index),
            Self::Nothing => None,
            Self::Edge => Some(index.clamp(0, count - 1)),
            Self::Repeat => Some(index.rem_euclid(count)),
        }
    }
}
