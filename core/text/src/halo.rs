//! Grown and blurred glyphs, for outlines, glows and shadows.

use footlight_draw::{Bitmap, Glyph, PixelFormat, Shared};

/// How far a glyph's shape is grown, and then how far it is blurred, in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Halo {
    outline: u8,
    blur: u8,
}

impl Halo {
    /// The glyph itself.
    pub const NONE: Self = Self { outline: 0, blur: 0 };

    /// A halo of these widths, limited to 16 and 64 pixels.
    pub fn new(outline: f32, blur: f32) -> Self {
        Self { outline: (outline as u8).min(16), blur: (blur as u8).min(64) }
    }

    /// How far it extends beyond the glyph.
    pub fn reach(self) -> f32 {
        f32::from(self.outline + self.blur)
    }

    pub(crate) fn around(self, glyph: &Glyph) -> Option<Glyph> {
        let margin = usize::from(self.outline + self.blur);
        let size = glyph.bitmap.size() + 2 * margin as u32;
        let mut plane = Plane { width: size.x as usize, values: vec![0.0; size.element_product() as usize] };
        let bytes = glyph.bitmap.format().bytes();
        for (y, row) in glyph.bitmap.pixels().chunks(glyph.bitmap.size().x as usize * bytes).enumerate() {
            let target = &mut plane.values[(y + margin) * plane.width + margin..];
            for (value, pixel) in target.iter_mut().zip(row.chunks(bytes)) {
                *value = f32::from(pixel[bytes - 1]);
            }
        }
        let grown = plane.grown(self.outline.into());
        let blurred = grown.blurred(self.blur.into(), 1).blurred(self.blur.into(), grown.width as isize);
        let pixels: Vec<u8> = blurred.values.iter().map(|value| (value + 0.5) as u8).collect();
        let bitmap = Shared::new(Bitmap::new(size, PixelFormat::Coverage, pixels)?);
        Some(Glyph { bitmap, offset: glyph.offset - self.reach() })
    }
}

/// Coverage, with an empty margin wide enough that no shift carries ink from one row into the next.
struct Plane {
    width: usize,
    values: Vec<f32>,
}

impl Plane {
    /// Combines a weighted copy of the plane for each `(shift, weight)`.
    fn gather(&self, taps: impl Iterator<Item = (isize, f32)>, combine: impl Fn(f32, f32) -> f32) -> Self {
        let mut values = vec![0.0; self.values.len()];
        for (shift, weight) in taps {
            let (from, to) = (shift.max(0) as usize, (-shift).max(0) as usize);
            for (value, source) in values.iter_mut().skip(to).zip(self.values.iter().skip(from)) {
                *value = combine(*value, source * weight);
            }
        }
        Self { width: self.width, values }
    }

    fn grown(&self, radius: isize) -> Self {
        let square = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| (x, y)));
        let disc = square.map(|(x, y)| {
            let beyond = ((x * x + y * y) as f32).sqrt() - radius as f32;
            (y * self.width as isize + x, (1.0 - beyond).min(1.0))
        });
        self.gather(disc.filter(|tap| tap.1 > 0.0), f32::max)
    }

    fn blurred(&self, radius: isize, stride: isize) -> Self {
        let sigma = (0.4 * radius as f32).max(0.1);
        let bell = |distance: isize| libm::expf(-(distance * distance) as f32 / (2.0 * sigma * sigma));
        let total: f32 = (-radius..=radius).map(bell).sum();
        self.gather((-radius..=radius).map(|distance| (distance * stride, bell(distance) / total)), |sum, part| {
            sum + part
        })
    }
}
