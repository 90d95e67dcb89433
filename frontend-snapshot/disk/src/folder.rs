//! Files on disk.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use footlight_source::{FileError, Files, MAX_FILE_BYTES};

/// A folder to read documents, sheets, fonts and images from.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    is_confined: bool,
}

impl Folder {
    /// The files in `root`. A document cannot read outside it, by `..` or through a link.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into().join("."), is_confined: true }
    }

    /// The files from `root`, with `..` allowed, as in a story whose document is in another folder.
    pub fn unconfined(root: &Path) -> Self {
        Self { is_confined: false, ..Self::new(root) }
    }

    /// Reads one file from anywhere, within the same limits.
    pub fn read_file(path: &Path) -> Result<Cow<'static, [u8]>, FileError> {
        Self::unconfined(path.parent().unwrap_or(Path::new("")))
            .read(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// The path of a file that is at `path` when letter case is ignored.
    fn in_other_case(&self, path: &str) -> Option<String> {
        path.split('/').try_fold(String::new(), |found, part| {
            let names = std::fs::read_dir(self.root.join(&found)).ok()?.flatten().map(|entry| entry.file_name());
            let mut names = names.filter_map(|name| name.into_string().ok()).chain(["..".to_owned()]);
            let name = names.find(|name| name.to_lowercase() == part.to_lowercase())?;
            Some(if found.is_empty() { name } else { format!("{found}/{name}") })
        })
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        let explain = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound => {
                self.in_other_case(path).filter(|other| other != path).map_or(FileError::Missing, FileError::OtherCase)
            }
            _ => FileError::Unreadable(error.to_string()),
        };
        let refuse = |why: &str| Err(FileError::Unreadable(why.to_owned()));
        let file = self.root.join(path).canonicalize().map_err(explain)?;
        if self.is_confined && !file.starts_with(self.root.canonicalize().map_err(explain)?) {
            return refuse("it is outside the folder that the UI may read");
        }
        match file.metadata().map_err(explain)? {
            about if !about.is_file() => refuse("it is not a file"),
            about if about.len() > MAX_FILE_BYTES => Err(FileError::TooLarge),
            _ => std::fs::read(file).map(Cow::Owned).map_err(explain),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_names_other_cases_and_keeps_documents_inside() {
        let outer = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(outer.path().join("ui/Art")).unwrap();
        std::fs::write(outer.path().join("ui/Art/Logo.png"), "inside").unwrap();
        std::fs::write(outer.path().join("save.json"), "outside").unwrap();
        let folder = Folder::new(outer.path().join("ui"));

        assert_eq!(&*folder.read("Art/Logo.png").unwrap(), b"inside");
        assert_eq!(folder.in_other_case("art/logo.PNG").as_deref(), Some("Art/Logo.png"));
        assert_eq!(folder.read("Art/Title.png"), Err(FileError::Missing));
        assert!(matches!(folder.read("../save.json"), Err(FileError::Unreadable(_))));
    }
}
