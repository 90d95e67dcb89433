//! Text that appears a letter at a time.

use footlight_model::Model;
use unicode_segmentation::UnicodeSegmentation;

use crate::amount;

/// Reveals a text by whole graphemes, so that an accent or an emoji never shows in part.
///
/// Documents can read what is `shown`, the `rest`, and whether it `is_done`.
#[derive(Clone, Debug, PartialEq, Model)]
#[model(computed(shown, rest, is_done))]
pub struct Typewriter {
    #[model(skip)]
    text: String,
    /// In bytes.
    #[model(skip)]
    length_shown: usize,
    #[model(skip)]
    speed: f32,
    /// The part of the next grapheme that time has already paid for.
    #[model(skip)]
    credit: f32,
}

impl Typewriter {
    /// One that starts on `text`, at `speed` graphemes a second.
    pub fn new(text: impl Into<String>, speed: f32) -> Self {
        Self { text: text.into(), length_shown: 0, speed: amount(speed), credit: 0.0 }
    }

    /// All of the text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What has appeared.
    pub fn shown(&self) -> &str {
        &self.text[..self.length_shown]
    }

    /// What has yet to appear. Lay it out unseen, and words will not jump to the next line as they grow.
    pub fn rest(&self) -> &str {
        &self.text[self.length_shown..]
    }

    /// Whether all has appeared.
    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Shows all at once.
    pub fn skip(&mut self) {
        self.length_shown = self.text.len();
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        let due = amount(self.credit + self.speed * amount(seconds));
        self.length_shown += self.rest().graphemes(true).take(due as usize).map(str::len).sum::<usize>();
        self.credit = due.fract();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reveals_whole_graphemes_at_its_speed() {
        let mut line = Typewriter::new("e\u{301}👩‍🚀 on", 4.0);
        line.advance(0.375);
        assert_eq!(line.shown(), "e\u{301}");
        line.advance(0.125);
        assert_eq!((line.shown(), line.rest(), line.is_done()), ("e\u{301}👩‍🚀", " on", false));
        line.advance(f32::INFINITY);
        assert!(line.is_done());
    }
}
