//! Sources laid over each other, for mods and patches.

use std::borrow::Cow;

use crate::{FileError, Files};

/// Each file comes from the last layer that has it.
///
/// ```
/// use footlight_source::{Files, Layers, MemoryFiles};
///
/// let game = MemoryFiles::default().with_text("hud.rml", "plain").with_text("theme.rcss", "plain");
/// let files = Layers::new(game).under(MemoryFiles::default().with_text("theme.rcss", "gilded"));
/// assert_eq!([&*files.read("hud.rml")?, &*files.read("theme.rcss")?], [&b"plain"[..], b"gilded"]);
/// # Ok::<(), footlight_source::FileError>(())
/// ```
pub struct Layers(Vec<Box<dyn Files>>);

impl Layers {
    /// Just the game's own files.
    pub fn new(base: impl Files + 'static) -> Self {
        Self(vec![Box::new(base)])
    }

    /// Puts all of these under `top`.
    pub fn under(mut self, top: impl Files + 'static) -> Self {
        self.0.push(Box::new(top));
        self
    }
}

impl Files for Layers {
    /// A file that a layer has but cannot give is an error, since using another would hide that the mod is broken.
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        let mut reads = self.0.iter().rev().map(|layer| layer.read(path));
        reads.find(|read| *read != Err(FileError::Missing)).unwrap_or(Err(FileError::Missing))
    }
}
