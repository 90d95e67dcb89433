//! Choosing fonts, and remembering the words that were shaped with them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use compact_str::CompactString;
use footlight_draw::{Glyph, GlyphRun, Shared, Vec2, vec2};
use rustc_hash::FxHashMap;

use crate::faces::{FaceOptions, Faces, NotAFont};
use crate::raster::{GlyphKey, MISSING, Rasterizer, missing_advance};
use crate::shaper::{Manner, Shaper};
use crate::{Halo, graphemes};

/// How many words that nothing shows are kept, in case they come back.
const SPARE_WORDS: usize = 4096;
const MAX_FONT_SIZE: f32 = 1024.0;

/// What a style asks of a font.
#[derive(Clone, Copy, Debug)]
pub struct FontQuery<'a> {
    /// In lower case, with commas between.
    pub families: &'a Arc<str>,
    /// From 1 to 1000.
    pub weight: u16,
    /// Whether an italic face is preferred.
    pub italic: bool,
    /// In pixels.
    pub size: f32,
    /// Pixels added after each letter.
    pub letter_spacing: f32,
    /// Whether pairs of letters are moved closer.
    pub kerning: bool,
}

/// A list of faces at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    stack: u32,
    size: u16,
    letter_spacing: i16,
    kerning: bool,
}

/// A font's measures, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Metrics {
    /// From the baseline up to the top.
    pub ascent: f32,
    /// From the baseline down to the bottom.
    pub descent: f32,
    /// From the baseline down to the top of an underline.
    pub underline_offset: f32,
    /// The thickness of an underline.
    pub underline_thickness: f32,
}

/// A shaped run of text with no place to break in it.
#[derive(Debug)]
pub struct Word {
    text: CompactString,
    font: Font,
    width: f32,
    glyphs: Box<[PlacedGlyph]>,
    run: OnceLock<Shared<GlyphRun>>,
}

#[derive(Debug)]
struct PlacedGlyph {
    face: u16,
    id: u16,
    place: Vec2,
}

impl Word {
    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How far it moves the pen.
    pub fn width(&self) -> f32 {
        self.width
    }
}

/// The faces for one family list, weight and slant.
struct Stack {
    key: (Arc<str>, u16, bool),
    faces: Vec<usize>,
}

/// A word's address with a halo, and its glyphs. The word is held so that the address stays its own.
type HaloRuns = FxHashMap<(usize, Halo), (Arc<Word>, Shared<GlyphRun>)>;

/// The loaded faces, and all that was shaped and rasterised with them.
pub struct Fonts {
    faces: Faces,
    stacks: Vec<Stack>,
    words: FxHashMap<(Font, bool, CompactString), Arc<Word>>,
    halos: HaloRuns,
    shaper: Shaper,
    rasterizer: Rasterizer,
    sweep_at: usize,
}

impl Default for Fonts {
    /// The built-in fonts: Noto Sans, regular and bold, with arrows, shapes and some colour emoji.
    fn default() -> Self {
        let (stacks, words, halos, shaper, rasterizer) = Default::default();
        Self { faces: Faces::new(), stacks, words, halos, shaper, rasterizer, sweep_at: SPARE_WORDS }
    }
}

impl Fonts {
    /// Adds the first face of a font file. It also serves as a fallback for characters that other faces lack.
    pub fn add(&mut self, bytes: Cow<'static, [u8]>, options: &FaceOptions) -> Result<(), NotAFont> {
        self.faces.add(bytes, options)?;
        for Stack { key: (families, weight, italic), faces } in &mut self.stacks {
            *faces = self.faces.stack(families, *weight, *italic);
        }
        self.forget();
        Ok(())
    }

    /// Drops every shaped word and glyph bitmap.
    pub fn forget(&mut self) {
        self.words.clear();
        self.halos.clear();
        self.rasterizer = Rasterizer::default();
    }

    /// The font that comes nearest to `query`. A family that is not loaded gives the built-in font.
    pub fn select(&mut self, query: &FontQuery) -> Font {
        let FontQuery { families, weight, italic, .. } = *query;
        let is_it = |Stack { key, .. }: &Stack| {
            key.1 == weight && key.2 == italic && (Arc::ptr_eq(&key.0, families) || key.0 == *families)
        };
        let stack = self.stacks.iter().position(is_it).unwrap_or_else(|| {
            self.stacks.push(Stack {
                key: (families.clone(), weight, italic),
                faces: self.faces.stack(families, weight, italic),
            });
            self.stacks.len() - 1
        });
        Font {
            stack: stack as u32,
            size: query.size.min(MAX_FONT_SIZE) as u16,
            letter_spacing: query.letter_spacing as i16,
            kerning: query.kerning,
        }
    }

    /// The measures of the font's first face.
    pub fn metrics(&self, font: Font) -> Metrics {
        let unit = &self.faces.all[self.stacks[font.stack as usize].faces[0]].metrics;
        let size = f32::from(font.size);
        // Rounded up, but not for the sake of a rounding error.
        let whole = |length: f32| (length * size + 0.99) as u32 as f32;
        Metrics {
            ascent: whole(unit.ascent),
            descent: whole(unit.descent),
            underline_offset: -unit.underline_offset * size,
            underline_thickness: (unit.stroke_size * size).max(1.0),
        }
    }

    /// The height of the font's `x`, as it is drawn.
    pub fn x_height(&mut self, font: Font) -> f32 {
        let x = self.word(font, "x", false);
        self.glyphs(&x, Halo::NONE).bounds().size().y.max(0.0)
    }

    /// `text`, shaped in one direction.
    pub fn word(&mut self, font: Font, text: &str, is_rtl: bool) -> Arc<Word> {
        let key = (font, is_rtl, CompactString::new(text));
        if let Some(word) = self.words.get(&key) {
            return word.clone();
        }
        if self.words.len() >= self.sweep_at {
            self.sweep();
        }
        let word = Arc::new(self.shape(font, text, is_rtl));
        self.words.insert(key, word.clone());
        word
    }

    /// The bitmaps of a word, or of its halo.
    pub fn glyphs(&mut self, word: &Arc<Word>, halo: Halo) -> Shared<GlyphRun> {
        let mut rasterize = || {
            let glyphs = word.glyphs.iter().filter_map(|glyph| {
                let key = GlyphKey { face: glyph.face, glyph: glyph.id, size: word.font.size, halo };
                let Glyph { bitmap, offset } = self.rasterizer.glyph(&self.faces, key)?;
                Some(Glyph { bitmap, offset: offset + glyph.place })
            });
            Shared::new(GlyphRun::new(glyphs.collect::<Vec<_>>()))
        };
        if halo == Halo::NONE {
            return word.run.get_or_init(rasterize).clone();
        }
        self.halos.entry((Arc::as_ptr(word).addr(), halo)).or_insert_with(|| (word.clone(), rasterize())).1.clone()
    }

    /// The first character of `text` that would be drawn as a box, since no face has it.
    pub fn first_lacking(&mut self, text: &str) -> Option<char> {
        let manner = Manner { is_rtl: false, kerning: true, ligatures: true };
        let mut unknown =
            text.chars().filter(|&it| !it.is_control() && self.faces.all.iter().all(|face| !face.has(it)));
        // The shaper hides joiners and the like, and makes up spaces.
        unknown.find(|it| !self.shaper.covers(&self.faces, 0, it.encode_utf8(&mut [0; 4]), manner))
    }

    fn sweep(&mut self) {
        self.halos.retain(|_, (_, run)| !run.is_unique());
        self.words.retain(|_, word| Arc::strong_count(word) > 1);
        // Removals leave marks in the table, which would make it grow though it holds no more.
        self.words.shrink_to_fit();
        self.rasterizer.sweep();
        self.sweep_at = SPARE_WORDS + 2 * self.words.len();
    }

    fn shape(&mut self, font: Font, text: &str, is_rtl: bool) -> Word {
        let manner = Manner { is_rtl, kerning: font.kerning, ligatures: font.letter_spacing == 0 };
        let (size, mut runs) = (f32::from(font.size), self.runs_by_face(font, text, manner));
        if is_rtl {
            runs.reverse();
        }
        let (mut glyphs, mut pen) = (Vec::with_capacity(text.len()), 0.0);
        for (face, range) in runs {
            self.shaper.shape(&self.faces, face, &text[range], manner, |glyph| {
                let place = vec2(pen, 0.0) + (glyph.offset * size).round();
                glyphs.push(PlacedGlyph { face: face as u16, id: glyph.id, place });
                let advance =
                    if glyph.id == MISSING { missing_advance(font.size) } else { (glyph.advance * size).round() };
                if glyph.advance != 0.0 {
                    pen += advance + f32::from(font.letter_spacing);
                }
            });
        }
        Word { text: text.into(), font, width: pen.max(0.0), glyphs: glyphs.into(), run: OnceLock::new() }
    }

    /// Gives each grapheme to the first face that has it.
    fn runs_by_face(&mut self, font: Font, text: &str, manner: Manner) -> Vec<(usize, Range<usize>)> {
        const EMOJI_SELECTOR: char = '\u{fe0f}';
        let stack = &self.stacks[font.stack as usize].faces;
        let mut runs = Vec::<(usize, Range<usize>)>::new();
        if self.faces.all[stack[0]].has_as_ascii(text) {
            return vec![(stack[0], 0..text.len())];
        }
        for grapheme in graphemes(text) {
            let first = grapheme.chars().next().unwrap_or(' ');
            let mut capable = stack.iter().copied().filter(|&face| self.faces.all[face].has(first));
            let emoji =
                capable.clone().find(|&face| grapheme.contains(EMOJI_SELECTOR) && self.faces.all[face].is_emoji);
            // Only shaping tells whether a face has the marks too, since it may have them composed with the letter.
            let has_marks = grapheme.len() > first.len_utf8();
            let mut draws_it = |face: &usize| !has_marks || self.shaper.covers(&self.faces, *face, grapheme, manner);
            let whole = emoji.or_else(|| capable.clone().find(&mut draws_it));
            let face = whole.or_else(|| capable.next()).unwrap_or(stack[0]);
            let start = runs.last().map_or(0, |run| run.1.end);
            match runs.last_mut() {
                Some((last, range)) if *last == face => range.end += grapheme.len(),
                _ => runs.push((face, start..start + grapheme.len())),
            }
        }
        runs
    }
}
