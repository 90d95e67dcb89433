//! Words, with their effects and lines.

use std::sync::Arc;

use footlight_draw::{Color, Primitive, Rect, Vec2, vec2};
use footlight_style::Inherited;
use footlight_style::values::TextDecoration;
use footlight_text::{Fonts, Halo, Word};

use super::{Painter, snap, snap_rect};
use crate::tree::NodeId;

/// The copies of a text to draw, back to front, ending with the text itself.
fn copies(style: &Inherited, color: Color) -> impl Iterator<Item = (Halo, Vec2, Color)> {
    let effects = style.text_shadow.iter().rev().chain(style.font_effect.iter().rev());
    let effects = effects.map(|effect| (Halo::new(effect.outline, effect.blur), effect.offset, effect.color));
    effects.chain([(Halo::NONE, Vec2::ZERO, color)]).filter(|copy| copy.2.is_visible())
}

pub fn paint_words<'a>(
    words: impl Iterator<Item = (&'a Arc<Word>, Vec2)> + Clone,
    style: &Inherited,
    color: Color,
    fonts: &mut Fonts,
    out: &mut Vec<Primitive>,
) {
    for (halo, offset, color) in copies(style, color) {
        for (word, origin) in words.clone().filter(|word| !word.0.text().is_empty()) {
            out.push(Primitive::Text { origin: snap(origin + offset), run: fonts.glyphs(word, halo), color });
        }
    }
}

impl Painter<'_> {
    pub(super) fn paint_text(&mut self, id: NodeId, fraction: Vec2) {
        let (Some(text), style, out) = (self.tree[id].text(), self.tree.inherited(id), &mut self.scratch.primitives)
        else {
            return;
        };
        // Each line is rounded from the first, so that a text keeps its spacing wherever it is.
        let first = text.words.first().map_or(Vec2::ZERO, |word| word.origin);
        let rounded = |point: Vec2| snap(first + fraction) + snap(point - first);
        paint_words(
            text.words.iter().map(|word| (&word.word, rounded(word.origin))),
            style,
            style.color,
            &mut self.assets.fonts,
            out,
        );
        if style.text_decoration == TextDecoration::None {
            return;
        }
        let font = self.assets.font(style);
        let metrics = self.assets.fonts.metrics(font);
        let drop = match style.text_decoration {
            TextDecoration::Overline => -1.1 * metrics.ascent,
            TextDecoration::LineThrough => -0.65 * self.assets.fonts.x_height(font),
            _ => metrics.underline_offset,
        };
        for line in text.words.chunk_by(|a, b| a.origin.y == b.origin.y) {
            let ends = line.iter().flat_map(|word| word.span.map(|end| word.origin.x + end));
            let (left, right) = (ends.clone().fold(f32::MAX, f32::min), ends.fold(f32::MIN, f32::max));
            let top_left = snap(rounded(vec2(left, line[0].origin.y)) + vec2(0.0, drop));
            let rect = snap_rect(Rect::new(top_left, vec2(right - left, metrics.underline_thickness)));
            out.push(Primitive::Fill(rect.into(), style.color));
        }
    }

    /// Glyphs are not rasterised until they are seen, so this allows for any that could plausibly be.
    pub(super) fn text_extent(&self, id: NodeId) -> Rect {
        let (Some(text), style) = (self.tree[id].text(), self.tree.inherited(id)) else { return Rect::NOTHING };
        let baselines = text.words.iter().map(|word| Rect {
            min: word.origin + vec2(word.span[0], 0.0),
            max: word.origin + vec2(word.span[1], 0.0),
        });
        let reach = copies(style, Color::WHITE)
            .map(|(halo, offset, _)| halo.reach() + offset.abs().max_element())
            .fold(0.0, f32::max);
        baselines.fold(Rect::NOTHING, Rect::union).grown(1.5 * style.font_size + reach)
    }
}
