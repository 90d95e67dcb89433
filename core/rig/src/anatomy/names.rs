//! What the common naming schemes say about a bone.

use super::Side;

pub const UPPER_LIMB: &[&str] = &["upperarm", "uparm", "armupper", "upperleg", "upleg", "legupper", "thigh"];
pub const LOWER_LIMB: &[&str] =
    &["forearm", "lowerarm", "lowarm", "armlower", "elbow", "lowerleg", "lowleg", "leglower", "shin", "calf", "knee"];
pub const LIMB: &[&str] = &["arm", "leg", "thigh", "shin", "calf", "elbow", "knee"];
/// Twins that may be as large as limbs.
pub const NOT_LIMB: &[&str] = &["wing", "cape", "cloak", "skirt", "hair", "horn", "antler", "tail", "rein"];

/// A bone's name, taken apart.
pub struct Name {
    /// Its words in lower case, run together, without the side and any namespace.
    letters: String,
    pub side: Option<Side>,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let name = name.rsplit([':', '|']).next().unwrap_or(name);
        let (mut spaced, mut last) = (String::new(), ' ');
        for letter in name.chars() {
            if !letter.is_alphabetic() || (letter.is_uppercase() && last.is_lowercase()) {
                spaced.push(' ');
            }
            spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
            last = letter;
        }
        let side_of = |word| match word {
            "l" | "left" | "lf" => Some(Side::Left),
            "r" | "right" | "rt" => Some(Side::Right),
            _ => None,
        };
        let words = spaced.split_whitespace();
        Self {
            letters: words.clone().filter(|word| side_of(word).is_none()).collect(),
            side: words.rev().find_map(side_of),
        }
    }

    pub fn has(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.letters.contains(word))
    }

    /// Whether they name the same bone of opposite sides.
    pub fn mirrors(&self, other: &Self) -> bool {
        self.letters == other.letters && self.side.zip(other.side).is_some_and(|(one, other)| one != other)
    }
}
