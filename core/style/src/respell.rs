//! Guessing what a value that does not parse was meant to be.

use footlight_source::{Diagnostic, nearest_name};

use crate::scope::Scope;
use crate::values::keyword::KEYWORDS;
use crate::{Environment, PropertyName};

/// The words of values that are not [`KEYWORDS`], colours or properties.
const OTHER_WORDS: &str = "auto bold infinite alternate paused transparent currentcolor ellipsis contain inset \
    linear-gradient radial-gradient conic-gradient horizontal-gradient vertical-gradient image ninepatch tiled-box \
    tiled-horizontal tiled-vertical shader translate translatex translatey scale rotate skew blur drop-shadow opacity \
    brightness contrast grayscale saturate outline shadow glow calc clamp rgba rgb hsl linear ease ease-in ease-out \
    ease-in-out cubic-in cubic-out cubic-in-out sine-in sine-out sine-in-out back-out quadratic-in quadratic-out";
/// A longer value is not tried.
const MAX_BYTES: usize = 200;

pub(crate) fn words() -> impl Iterator<Item = &'static str> {
    let colors = cssparser::color::all_named_colors().map(|color| color.0);
    KEYWORDS.iter().copied().chain(OTHER_WORDS.split(' ')).chain(colors).chain(PropertyName::all())
}

impl PropertyName {
    /// Adds to the `refusal` of `text` the word that would mend it, if a change to one would.
    pub(crate) fn respelling(self, text: &str, refusal: Diagnostic) -> Diagnostic {
        let (environment, text) = (Environment::default(), text.to_ascii_lowercase());
        // With no list of decorators, any word would pass for the name of one.
        let scope = Scope { decorators: Some(&[]), ..Scope::detached(&environment, "") };
        let is_in_word = |each: char| each.is_ascii_alphabetic() || each == '-';
        let mut written = text.split(|each| !is_in_word(each)).filter(|word| word.len() > 2 && text.len() <= MAX_BYTES);
        let meant = written.find_map(|word| {
            let is_near = |known: &&str| *known != word && nearest_name(word, [*known]).is_some();
            let mends = |known: &&str| self.parse(&text.replace(word, known), &scope).is_ok();
            nearest_name(word, words().filter(is_near).filter(mends))
        });
        match meant {
            Some(word) => refusal.with_help(format!("did you mean `{word}`?")),
            // These two name things that a game can add to RCSS.
            None => Diagnostic { is_doubtful: matches!(self.text(), "decorator" | "transition"), ..refusal },
        }
    }
}
