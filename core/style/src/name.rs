//! Interned tags, ids, classes and attribute names.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// A string that compares as a number. It has meaning only with the [`Names`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(u32);

/// The strings behind [`Name`]s.
#[derive(Debug, Default)]
pub struct Names {
    by_text: FxHashMap<Arc<str>, Name>,
    texts: Vec<Arc<str>>,
}

impl Name {
    /// The name at this place in the list given to [`Names::starting_with`].
    pub const fn preset(index: u32) -> Self {
        Self(index)
    }
}

impl Names {
    /// A table whose first names are known at compile time.
    pub fn starting_with(presets: &[&str]) -> Self {
        let mut names = Self::default();
        for text in presets {
            names.intern(text);
        }
        names
    }

    /// The name for `text`, which is added if it is new.
    pub fn intern(&mut self, text: &str) -> Name {
        self.find(text).unwrap_or_else(|| {
            let name = Name(self.texts.len() as u32);
            let text = Arc::<str>::from(text);
            self.texts.push(text.clone());
            self.by_text.insert(text, name);
            name
        })
    }

    /// The name for `text`, if it has one.
    pub fn find(&self, text: &str) -> Option<Name> {
        self.by_text.get(text).copied()
    }

    /// The string behind `name`.
    pub fn text(&self, name: Name) -> &str {
        self.texts.get(name.0 as usize).map_or("", |text| text)
    }
}
