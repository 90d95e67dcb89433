//! Glyph bitmaps.

use footlight_draw::{Bitmap, Color, Glyph, PixelFormat, Shared, uvec2, vec2};
use rustc_hash::FxHashMap;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};

use crate::Halo;
use crate::faces::Faces;

/// The glyph that shaping gives for a character that no face has. It is drawn as a hollow box, since a font's own mark
/// may be blank.
pub(crate) const MISSING: u16 = 0;

pub(crate) fn missing_advance(size: u16) -> f32 {
    f32::from(size / 3 + 2)
}

fn hollow_box(size: u32) -> Option<Glyph> {
    let (width, height) = (size / 3, 2 * size / 3);
    let is_rim = |x, y| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
    let pixels: Vec<u8> =
        (0..height).flat_map(|y| (0..width).map(move |x| if is_rim(x, y) { 0xdd } else { 0 })).collect();
    let bitmap = Shared::new(Bitmap::new(uvec2(width, height), PixelFormat::Coverage, pixels)?);
    Some(Glyph { bitmap, offset: vec2(1.0, -(height as f32)) })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GlyphKey {
    pub face: u16,
    pub glyph: u16,
    pub size: u16,
    pub halo: Halo,
}

#[derive(Default)]
pub(crate) struct Rasterizer {
    context: ScaleContext,
    /// `None` for a glyph with no ink.
    glyphs: FxHashMap<GlyphKey, Option<Glyph>>,
}

impl Rasterizer {
    pub fn glyph(&mut self, faces: &Faces, key: GlyphKey) -> Option<Glyph> {
        if let Some(glyph) = self.glyphs.get(&key) {
            return glyph.clone();
        }
        let glyph = match key.halo {
            Halo::NONE if key.glyph == MISSING => hollow_box(key.size.into()),
            Halo::NONE => self.render(faces, key),
            halo => self.glyph(faces, GlyphKey { halo: Halo::NONE, ..key }).and_then(|plain| halo.around(&plain)),
        };
        self.glyphs.insert(key, glyph.clone());
        glyph
    }

    /// Drops the bitmaps that no word uses.
    pub fn sweep(&mut self) {
        self.glyphs.retain(|_, glyph| glyph.as_ref().is_some_and(|glyph| !glyph.bitmap.is_unique()));
    }

    fn render(&mut self, faces: &Faces, key: GlyphKey) -> Option<Glyph> {
        const SOURCES: [Source; 3] =
            [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
        // To the scaler, a size of 0 means unscaled.
        let size = Some(f32::from(key.size)).filter(|size| *size > 0.0)?;
        let mut scaler =
            self.context.builder(faces.all[usize::from(key.face)].outlines()).size(size).hint(true).build();
        let mut image = Render::new(&SOURCES).render(&mut scaler, key.glyph)?;
        if matches!(image.source, Source::ColorBitmap(_)) {
            for pixel in image.data.as_chunks_mut::<4>().0 {
                *pixel = Color::rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiplied();
            }
        }
        let format = if image.content == Content::Mask { PixelFormat::Coverage } else { PixelFormat::Rgba };
        let bitmap = Bitmap::new(uvec2(image.placement.width, image.placement.height), format, image.data)?;
        Some(Glyph {
            bitmap: Shared::new(bitmap),
            offset: vec2(image.placement.left as f32, -image.placement.top as f32),
        })
    }
}
