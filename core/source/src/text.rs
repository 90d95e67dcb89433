//! Text files, and places in them.

use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{DecoderResult, UTF_8};

use crate::{Diagnostic, Location};

/// A text file with `\n` line ends.
#[derive(Debug)]
pub struct SourceText {
    path: Arc<str>,
    text: String,
}

/// A part of a file that knows where it is, such as the content of a `<style>` element.
#[derive(Clone, Debug)]
pub struct Excerpt<'a> {
    /// The text.
    pub text: &'a str,
    /// Where it begins.
    pub start: Location,
}

impl SourceText {
    /// The most bytes that a document or sheet may have.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        if bytes.len() > Self::MAX_BYTES {
            let message = format!("the file is larger than the limit of {} MiB", Self::MAX_BYTES >> 20);
            return Err(Diagnostic::error(Location::start_of(path), message));
        }
        Self::transcode(path, bytes, true)
    }

    /// As [`SourceText::decode`], for a log of any size that a crash may have cut short in the middle of a character.
    pub fn decode_unfinished(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Self::transcode(path, bytes, false)
    }

    fn transcode(path: &str, bytes: &[u8], is_whole: bool) -> Result<Self, Diagnostic> {
        let mut decoder = UTF_8.new_decoder();
        let capacity = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(capacity.unwrap_or_default());
        let (end, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, is_whole);
        let source = Self { path: path.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") };
        match source.text.find('\0').or((end != DecoderResult::InputEmpty).then_some(source.text.len())) {
            Some(offset) => Err(Diagnostic::error(source.whole().locate(offset), "the file is not UTF-8 text")
                .with_help("save it as UTF-8")),
            None => Ok(source),
        }
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// All of it, as an excerpt.
    pub fn whole(&self) -> Excerpt<'_> {
        Excerpt { text: &self.text, start: Location { file: self.path.clone(), line: 1, column: 1 } }
    }
}

impl<'a> Excerpt<'a> {
    /// The place of the byte at `offset`. It takes time in proportion to `offset`.
    pub fn locate(&self, offset: usize) -> Location {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let (line, column, last) = match before.rsplit_once('\n') {
            Some((lines, last)) => (self.start.line + 1 + lines.matches('\n').count() as u32, 1, last),
            None => (self.start.line, self.start.column, before),
        };
        Location { file: self.start.file.clone(), line, column: column + last.chars().count() as u32 }
    }

    /// A part of it.
    pub fn slice(&self, range: Range<usize>) -> Self {
        Self { start: self.locate(range.start), text: self.text.get(range).unwrap_or_default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_and_line_ends_do_not_matter() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{feff}é\r\nb".as_bytes(), &utf16] {
            assert_eq!(SourceText::decode("a", bytes).unwrap().text(), "é\nb");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_odd_byte() {
        let error = SourceText::decode("a.rml", b"one\ncaf\xe9").unwrap_err();
        assert_eq!(error.location.to_string(), "a.rml:2:4");
    }
}
