//! Cutting text at the places where a line may break or the direction changes.

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

/// How text is cut.
#[derive(Clone, Copy, Debug)]
pub struct SplitOptions {
    /// Whether a line feed ends a line. Otherwise it is a space.
    pub keeps_line_feeds: bool,
    /// Whether a line may break between any two letters.
    pub breaks_anywhere: bool,
    /// Whether the paragraph runs right to left.
    pub is_rtl: bool,
}

/// A word and the white space after it. Either may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chunk<'a> {
    /// The word.
    pub text: &'a str,
    /// How many spaces follow it. A tab counts as one.
    pub spaces: u32,
    /// Whether a line feed follows those.
    pub ends_line: bool,
    /// Whether it continues the word before, in another direction, so that no line may break between them.
    pub is_joined: bool,
    /// Its bidirectional embedding level, which is odd for right to left.
    pub level: u8,
}

/// The characters of `text`, as a reader counts them.
pub fn graphemes(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.graphemes(true)
}

/// The order, left to right, in which to show the things on a line that have these embedding levels.
pub fn visual_order(levels: impl Iterator<Item = u8>) -> Vec<usize> {
    let levels: Vec<_> = levels.map(|level| Level::new(level).unwrap_or(Level::ltr())).collect();
    ParagraphBidiInfo::reorder_visual(&levels)
}

/// Calls `emit` with each chunk of `text`, in reading order.
pub fn split<'a>(text: &'a str, options: SplitOptions, mut emit: impl FnMut(Chunk<'a>)) {
    let base = if options.is_rtl { Level::rtl() } else { Level::ltr() };
    let is_plain = !options.is_rtl && !options.breaks_anywhere && text.is_ascii();
    let levels = if is_plain { Vec::new() } else { ParagraphBidiInfo::new(text, Some(base)).levels };
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        at += bytes[at..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
        let mut last =
            Chunk { text: &text[start..at], spaces: 0, ends_line: false, is_joined: false, level: base.number() };
        if !is_plain {
            last = split_word(last, &levels[start..at], options, &mut emit);
            // The space after a word that runs the other way belongs to the text around it.
            if let Some(level) = levels.get(at).map(Level::number).filter(|level| *level != last.level && start < at) {
                emit(last);
                last = Chunk { text: "", is_joined: false, level, ..last };
            }
        }
        while let Some(byte) = bytes.get(at).filter(|byte| byte.is_ascii_whitespace() && !last.ends_line) {
            match byte {
                b'\n' if options.keeps_line_feeds => last.ends_line = true,
                b'\r' => {}
                _ => last.spaces += 1,
            }
            at += 1;
        }
        emit(last);
    }
}

/// Emits the parts of a word that has no spaces, but for the last, which it returns.
fn split_word<'a>(
    word: Chunk<'a>,
    levels: &[Level],
    options: SplitOptions,
    emit: &mut impl FnMut(Chunk<'a>),
) -> Chunk<'a> {
    let text = word.text;
    let mut opportunities = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset).peekable();
    let (mut start, mut is_joined) = (0, false);
    let part = |start: usize, end: usize, is_joined| {
        let level = levels.get(start).map_or(word.level, Level::number);
        Chunk { text: &text[start..end], is_joined, level, ..word }
    };
    for (offset, _) in text.grapheme_indices(true).skip(1) {
        while opportunities.next_if(|opportunity| *opportunity < offset).is_some() {}
        // RmlUi breaks only at spaces, so Unicode's other places are taken only next to scripts that need them.
        let is_ascii = text.as_bytes()[offset - 1..=offset].is_ascii();
        let breaks = options.breaks_anywhere || (!is_ascii && opportunities.peek() == Some(&offset));
        if breaks || levels[offset] != levels[start] {
            emit(part(start, offset, is_joined));
            (start, is_joined) = (offset, !breaks);
        }
    }
    part(start, text.len(), is_joined)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chunks(text: &str) -> Vec<(&str, u32, u8)> {
        let mut chunks = Vec::new();
        let options = SplitOptions { keeps_line_feeds: false, breaks_anywhere: false, is_rtl: false };
        split(text, options, |chunk| chunks.push((chunk.text, chunk.spaces, chunk.level)));
        chunks
    }

    #[test]
    fn latin_breaks_only_at_spaces() {
        assert_eq!(chunks(" well-lit  café"), [("", 1, 0), ("well-lit", 2, 0), ("café", 0, 0)]);
    }

    #[test]
    fn japanese_breaks_between_letters_but_not_before_a_full_stop() {
        assert_eq!(chunks("灯台だ。"), [("灯", 0, 0), ("台", 0, 0), ("だ。", 0, 0)]);
    }

    #[test]
    fn hebrew_is_right_to_left_and_its_digits_are_not() {
        assert_eq!(chunks("go אור12"), [("go", 1, 0), ("אור", 0, 1), ("12", 0, 2)]);
        assert_eq!(chunks("אור גדול go"), [("אור", 1, 1), ("גדול", 0, 1), ("", 1, 0), ("go", 0, 0)]);
    }
}
