//! Turning a run of text into glyphs of one face.
//!
//! It calls cosmic-text's shaper directly. `ShapeWord` would choose a face and a fallback again for every word, which
//! takes as long as shaping it.

use footlight_draw::{Vec2, vec2};
use harfrust::{Direction, Feature, Script, ShapePlan, Tag, UnicodeBuffer};
use rustc_hash::FxHashMap;

use crate::faces::Faces;
use crate::raster::MISSING;

/// What shaping depends on, besides the face and the text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Manner {
    pub is_rtl: bool,
    pub kerning: bool,
    pub ligatures: bool,
}

/// For a font size of 1.
pub(crate) struct ShapedGlyph {
    pub id: u16,
    pub offset: Vec2,
    pub advance: f32,
}

#[derive(Default)]
pub(crate) struct Shaper {
    plans: FxHashMap<(usize, Script, Manner), ShapePlan>,
    /// Kept for its memory.
    buffer: Option<UnicodeBuffer>,
}

impl Shaper {
    /// Gives `each` the glyphs, from left to right.
    pub fn shape(&mut self, faces: &Faces, face: usize, text: &str, manner: Manner, mut each: impl FnMut(ShapedGlyph)) {
        let shaper = faces.all[face].font.shaper();
        let direction = if manner.is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = self.buffer.take().unwrap_or_default();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();

        let unwanted = [(b"kern", manner.kerning), (b"liga", manner.ligatures)].into_iter().filter(|(_, is_on)| !is_on);
        let features: Vec<_> = unwanted.map(|(name, _)| Feature::new(Tag::new(name), 0, ..)).collect();
        let script = buffer.script();
        let plan = self.plans.entry((face, script, manner));
        let plan = plan.or_insert_with(|| ShapePlan::new(shaper, direction, Some(script), None, &features));
        let shaped = shaper.shape_with_plan(plan, buffer, &features);

        let in_ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            each(ShapedGlyph {
                id: glyph.glyph_id.try_into().unwrap_or(MISSING),
                offset: vec2(in_ems(place.x_offset), -in_ems(place.y_offset)),
                advance: in_ems(place.x_advance),
            });
        }
        self.buffer = Some(shaped.clear());
    }

    /// Whether the face has a glyph for all of `text`.
    pub fn covers(&mut self, faces: &Faces, face: usize, text: &str, manner: Manner) -> bool {
        let mut is_whole = true;
        self.shape(faces, face, text, manner, |glyph| is_whole &= glyph.id != MISSING);
        is_whole
    }
}
