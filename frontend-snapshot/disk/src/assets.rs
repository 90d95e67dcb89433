//! Finding asset packs on disk.

use std::env;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Folder;

/// How far above the working folder, and above the program's, an `assets` folder may be.
const LEVELS_UP: usize = 4;
/// The most files and folders that are looked at in one folder of packs.
const MAX_ENTRIES: usize = 200_000;

/// A folder of asset packs, and all the files in it.
#[derive(Clone, Debug)]
pub struct AssetFolder {
    /// Where it is.
    pub root: PathBuf,
    /// Reads them. Packs are often links to elsewhere, so links are followed.
    pub files: Folder,
    /// From the root, with `/` between folders. Hidden files are left out.
    pub paths: Vec<String>,
}

/// Why there are no packs to use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssetFolderError {
    /// None of these is a folder.
    #[error("no asset folder was found; looked for:{}", .0.iter().map(|it| format!("\n  {}", it.display())).collect::<String>())]
    NotFound(Vec<PathBuf>),
    /// This folder holds too much to be one of packs.
    #[error("{} holds more than {MAX_ENTRIES} files; name a folder nearer the models", .0.display())]
    TooLarge(PathBuf),
}

impl AssetFolder {
    /// The environment variable that names a folder of packs.
    pub const VARIABLE: &str = "FOOTLIGHT_ASSETS";

    /// The folder that the environment names or, if it names none, the first called `assets` in or up to four levels
    /// above the working folder or the program's.
    pub fn find() -> Result<Self, AssetFolderError> {
        if let Some(named) = env::var_os(Self::VARIABLE).filter(|named| !named.is_empty()) {
            return Self::open(named.as_ref(), usize::MAX);
        }
        let program = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        Self::find_above(env::current_dir().into_iter().chain(program))
    }

    /// The first folder called `assets` in or up to four levels above any of these.
    fn find_above(starts: impl IntoIterator<Item = PathBuf>) -> Result<Self, AssetFolderError> {
        let mut tried = Vec::new();
        for start in starts {
            for place in start.ancestors().take(LEVELS_UP + 1).map(|folder| folder.join("assets")) {
                if place.is_dir() {
                    return Self::open(&place, usize::MAX);
                }
                tried.extend((!tried.contains(&place)).then_some(place));
            }
        }
        Err(AssetFolderError::NotFound(tried))
    }

    /// The files in `root`, down to this depth. Those directly in it are at depth 1.
    pub fn open(root: &Path, depth: usize) -> Result<Self, AssetFolderError> {
        if !root.is_dir() {
            return Err(AssetFolderError::NotFound(vec![root.into()]));
        }
        let is_shown =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(root).follow_links(true).max_depth(depth).into_iter().filter_entry(is_shown);
        let entries: Vec<_> = walk.flatten().take(MAX_ENTRIES + 1).collect();
        if entries.len() > MAX_ENTRIES {
            return Err(AssetFolderError::TooLarge(root.into()));
        }
        let path = |entry: &walkdir::DirEntry| {
            let parts = entry.path().strip_prefix(root).ok()?.iter().map(|part| part.to_str());
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        let paths = entries.iter().filter(|entry| entry.file_type().is_file()).filter_map(path).collect();
        Ok(Self { root: root.into(), files: Folder::unconfined(root), paths })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_found_up_to_four_levels_up_or_else_the_places_are_listed() {
        let top = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(top.path().join("assets/pack/.git")).unwrap();
        for file in ["assets/pack/Wall.obj", "assets/pack/.git/config", "assets/pack/._Wall.obj"] {
            std::fs::write(top.path().join(file), "").unwrap();
        }
        assert_eq!(AssetFolder::find_above([top.path().join("a/b/c/d")]).unwrap().paths, ["pack/Wall.obj"]);

        let message = AssetFolder::find_above([top.path().join("a/b/c/d/e")]).unwrap_err().to_string();
        assert_eq!(message.lines().count(), 6);
        assert!(message.ends_with(&top.path().join("a").join("assets").display().to_string()), "{message}");
    }
}
