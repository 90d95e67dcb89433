//! From a text's string to the words that lines are made of.

use std::borrow::Cow;
use std::sync::Arc;

use footlight_draw::Vec2;
use footlight_style::values::{Direction, TextTransform, WordBreak};
use footlight_text::{Chunk, SplitOptions, Word, graphemes, split};

use super::Layout;
use crate::tree::{Dirty, NodeId};

/// A word and the white space after it.
#[derive(Clone)]
pub struct Piece {
    pub(super) word: Arc<Word>,
    /// The width of the white space.
    pub(super) space: f32,
    /// Whether the white space takes no room at the end of a line. In RCSS, that at the end of a text does take room.
    pub(super) hangs: bool,
    pub(super) ends_line: bool,
    /// Whether no line may break before it.
    pub(super) is_joined: bool,
    pub(super) level: u8,
}

/// A word on a line.
pub struct PlacedWord {
    pub word: Arc<Word>,
    /// The start of its baseline.
    pub origin: Vec2,
    /// Where the white space that goes with it starts and ends, together with it, from its origin.
    pub span: [f32; 2],
}

impl Layout<'_> {
    /// Shapes a text, if it or its font has changed.
    pub(super) fn shape(&mut self, id: NodeId) {
        if self.tree[id].dirty.take(Dirty::SHAPE).is_empty() {
            return;
        }
        let Some(mut pieces) = self.tree[id].text_mut().map(|text| std::mem::take(&mut text.pieces)) else { return };
        let (style, source) = (self.tree.inherited(id), self.tree[id].text().map_or("", |text| &text.source));
        let font = self.assets.font(style);
        let fonts = &mut self.assets.fonts;
        let options = SplitOptions {
            keeps_line_feeds: style.white_space.keeps_line_feeds(),
            breaks_anywhere: style.word_break == WordBreak::BreakAll,
            is_rtl: style.direction == Direction::Rtl,
        };
        let mut space_width = None;
        pieces.clear();
        split(&with_case(source, style.text_transform), options, |chunk| {
            let spaces = if style.white_space.collapses() { chunk.spaces.min(1) } else { chunk.spaces };
            let one_space = || fonts.word(font, " ", false).width();
            let space = if spaces == 0 { 0.0 } else { spaces as f32 * *space_width.get_or_insert_with(one_space) };
            let word = fonts.word(font, chunk.text, chunk.level % 2 == 1);
            let (hangs, Chunk { ends_line, is_joined, level, .. }) = (style.white_space.collapses(), chunk);
            pieces.push(Piece { word, space, hangs, ends_line, is_joined, level });
        });
        if let Some(last) = pieces.last_mut().filter(|last| !last.word.text().is_empty()) {
            last.hangs = false;
        }
        if let Some(text) = self.tree[id].text_mut() {
            text.pieces = pieces;
        }
    }

    /// The longest start of a word of the text `id` that is at most `width` wide with `suffix` added, but has at least
    /// `least` graphemes; and the rest of the word's text.
    pub(super) fn cut_word<'w>(
        &mut self,
        id: NodeId,
        piece: &'w Piece,
        width: f32,
        suffix: &str,
        least: usize,
    ) -> (Arc<Word>, &'w str) {
        let (font, text) = (self.assets.font(self.tree.inherited(id)), piece.word.text());
        // No more can fit than there are pixels, which keeps the cutting of a very long word from being quadratic.
        let ends = graphemes(text).take(least + width as usize).scan(0, |end, grapheme| {
            *end += grapheme.len();
            Some(*end)
        });
        let ends: Vec<usize> = std::iter::once(0).chain(ends).collect();
        let mut start =
            |end: usize| self.assets.fonts.word(font, &[&text[..end], suffix].concat(), piece.level % 2 == 1);
        let fitting = ends.partition_point(|&end| start(end).width() <= width).saturating_sub(1);
        let end = ends[fitting.max(least).min(ends.len() - 1)];
        (start(end), &text[end..])
    }
}

fn with_case(text: &str, transform: TextTransform) -> Cow<'_, str> {
    let capitalized = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    match transform {
        TextTransform::None => text.into(),
        TextTransform::Uppercase => text.to_uppercase().into(),
        TextTransform::Lowercase => text.to_lowercase().into(),
        TextTransform::Capitalize => text.split_inclusive(char::is_whitespace).map(capitalized).collect(),
    }
}
