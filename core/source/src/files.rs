//! The trait through which all files arrive.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// The largest file that a folder or an archive gives.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// A place to read documents, sheets, fonts and images from.
pub trait Files: Send {
    /// The whole file. `path` comes from [`resolve_path`], so it uses `/` and has `..` only at its start.
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError>;
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// Nothing has that path.
    #[error("there is no such file")]
    Missing,
    /// Nothing has that path, but this differs from it only by letter case.
    #[error("there is no such file, but `{0}` differs only by letter case")]
    OtherCase(String),
    /// It has more than [`MAX_FILE_BYTES`].
    #[error("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// Any other cause, in words.
    #[error("{0}")]
    Unreadable(String),
}

impl FileError {
    /// Why there is no `path` among the `known` ones.
    pub(crate) fn absent<'a>(path: &str, mut known: impl Iterator<Item = &'a String>) -> Self {
        let lower = path.to_lowercase();
        known.find(|known| known.to_lowercase() == lower).map_or(Self::Missing, |known| Self::OtherCase(known.clone()))
    }
}

/// The path that `reference` means when written in the file at `from`. A leading `/` starts from the root.
pub fn resolve_path(from: &str, reference: &str) -> String {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let folder = if reference.starts_with(SEPARATORS) { "" } else { from.rsplit_once('/').map_or("", |parts| parts.0) };
    let mut parts = Vec::new();
    for part in folder.split('/').chain(reference.trim().split(SEPARATORS)) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Files held in memory: embedded in the program, or written out in a test.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Cow<'static, [u8]>>);

impl MemoryFiles {
    /// Adds or replaces a file.
    pub fn with(mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        self.0.insert(resolve_path("", path), bytes.into());
        self
    }

    /// Adds or replaces a text file.
    pub fn with_text(self, path: &str, text: &str) -> Self {
        self.with(path, text.as_bytes().to_vec())
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        self.0.get(path).cloned().ok_or_else(|| FileError::absent(path, self.0.keys()))
    }
}

/// A folder that `include_dir!` has put in the program. Nothing is copied.
#[cfg(feature = "embed")]
impl From<include_dir::Dir<'static>> for MemoryFiles {
    fn from(folder: include_dir::Dir<'static>) -> Self {
        let (mut files, mut pending) = (Self::default(), Vec::from_iter(folder.entries()));
        while let Some(entry) = pending.pop() {
            match entry {
                include_dir::DirEntry::Dir(inner) => pending.extend(inner.entries()),
                include_dir::DirEntry::File(file) => {
                    files = files.with(&file.path().to_string_lossy(), file.contents())
                }
            }
        }
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_resolve_from_the_referring_file_or_the_root() {
        assert_eq!(resolve_path("ui/menu.rml", "theme.rcss"), "ui/theme.rcss");
        assert_eq!(resolve_path("ui/menu.rml", r"..\art\.\logo.png"), "art/logo.png");
        assert_eq!(resolve_path("ui/menu.rml", "/art//logo.png"), "art/logo.png");
        assert_eq!(resolve_path("menu.rml", "../../logo.png"), "../../logo.png");
    }

    #[test]
    fn a_path_in_the_wrong_case_names_the_right_one() {
        let files = MemoryFiles::default().with_text("ui/Theme.rcss", "");
        assert_eq!(files.read("UI/theme.rcss"), Err(FileError::OtherCase("ui/Theme.rcss".into())));
        assert_eq!(files.read("ui/other.rcss"), Err(FileError::Missing));
    }
}
