//! Keys and their names.

use std::fmt;
use std::str::FromStr;

/// A physical key, named as in the web's `KeyboardEvent.code`.
pub use keyboard_types::Code as Key;
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// The modifier keys that are held.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u8 {
        /// Either Control key.
        const CTRL = 1;
        /// Either Shift key.
        const SHIFT = 2;
        /// Either Alt or Option key.
        const ALT = 4;
        /// Either Command or Windows key.
        const META = 8;
    }
}

impl Modifiers {
    /// The modifier that `key` is, if any.
    pub fn of_key(key: Key) -> Self {
        match key {
            Key::ShiftLeft | Key::ShiftRight => Self::SHIFT,
            Key::ControlLeft | Key::ControlRight => Self::CTRL,
            Key::AltLeft | Key::AltRight => Self::ALT,
            Key::MetaLeft | Key::MetaRight => Self::META,
            _ => Self::empty(),
        }
    }

    /// Their names, in the order that they are written.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        MODIFIER_NAMES.into_iter().filter(move |&(_, flag)| self.contains(flag)).map(|(name, _)| name)
    }
}

const MODIFIER_NAMES: [(&str, Modifiers); 4] =
    [("Ctrl", Modifiers::CTRL), ("Shift", Modifiers::SHIFT), ("Alt", Modifiers::ALT), ("Meta", Modifiers::META)];

/// A key with the modifiers held at the time, written like `Ctrl+Shift+ArrowLeft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct KeyStroke {
    /// The key.
    pub key: Key,
    /// The modifiers.
    pub modifiers: Modifiers,
}

/// A name that is neither a key's nor a modifier's.
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a key; write one like `Enter`, `KeyA`, `Digit1` or `Ctrl+Shift+ArrowLeft`")]
pub struct UnknownKey(String);

impl From<Key> for KeyStroke {
    fn from(key: Key) -> Self {
        Self { key, modifiers: Modifiers::empty() }
    }
}

impl FromStr for KeyStroke {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let unknown = || UnknownKey(text.to_owned());
        let mut names = text.split('+').map(str::trim);
        let key = names.next_back().and_then(|name| name.parse().ok()).ok_or_else(unknown)?;
        let modifier = |name| MODIFIER_NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let modifiers = names.map(|name| modifier(name).map(|&(_, flag)| flag).ok_or_else(unknown));
        Ok(Self { key, modifiers: modifiers.collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for KeyStroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for name in self.modifiers.names() {
            write!(f, "{name}+")?;
        }
        self.key.fmt(f)
    }
}

impl TryFrom<String> for KeyStroke {
    type Error = UnknownKey;

    fn try_from(text: String) -> Result<Self, UnknownKey> {
        text.parse()
    }
}

impl From<KeyStroke> for String {
    fn from(stroke: KeyStroke) -> Self {
        stroke.to_string()
    }
}
