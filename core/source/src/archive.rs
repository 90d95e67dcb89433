//! Files in a zip archive.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;

use crate::{FileError, Files, MAX_FILE_BYTES, resolve_path};

/// A zip archive in memory, whose files are stored or deflated. Each is unpacked when it is read.
#[derive(Clone, Debug)]
pub struct Archive {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// Each entry's index, by its path as documents would name it.
    entries: BTreeMap<String, usize>,
}

impl Archive {
    /// Reads an archive's list of files.
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Result<Self, FileError> {
        let zip = ZipArchive::new(Cursor::new(bytes.into())).map_err(unreadable)?;
        let paths = (0..zip.len()).filter_map(|index| Some((resolve_path("", zip.name_for_index(index)?), index)));
        Ok(Self { entries: paths.collect(), zip })
    }

    /// Only what is in `folder`, for an archive that was made of a folder and not of its files.
    pub fn within(self, folder: &str) -> Self {
        let prefix = resolve_path("", folder) + "/";
        let inner = |(path, index): (String, usize)| Some((path.strip_prefix(&prefix)?.to_owned(), index));
        Self { entries: self.entries.into_iter().filter_map(inner).collect(), ..self }
    }
}

impl Files for Archive {
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        let index = *self.entries.get(path).ok_or_else(|| FileError::absent(path, self.entries.keys()))?;
        // A clone shares the bytes and the list, and has a position of its own.
        let mut zip = self.zip.clone();
        let file = zip.by_index(index).map_err(unreadable)?;
        if file.size() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        // Reading past the stated size checks the checksum, and no further is read of a file that lies about it.
        let (size, mut bytes) = (file.size(), Vec::new());
        file.take(size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 == size {
            Ok(bytes.into())
        } else {
            Err(unreadable("it is not of the size that it says"))
        }
    }
}

fn unreadable(why: impl ToString) -> FileError {
    FileError::Unreadable(why.to_string())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::write::SimpleFileOptions;

    use super::*;

    fn zipped() -> Vec<u8> {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for path in ["Mod/hud.rml", r"Mod\art\Logo é.png", "secret.txt"] {
            writer.start_file(path, SimpleFileOptions::default()).unwrap();
            writer.write_all(path.repeat(20).as_bytes()).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    #[test]
    fn files_have_the_paths_that_they_would_on_disk() {
        let archive = Archive::new(zipped()).unwrap().within("Mod");
        assert_eq!(&*archive.read("hud.rml").unwrap(), "Mod/hud.rml".repeat(20).as_bytes());
        assert_eq!(archive.read("art/logo é.png"), Err(FileError::OtherCase("art/Logo é.png".into())));
        assert_eq!(archive.read("../secret.txt"), Err(FileError::Missing));
    }

    #[test]
    fn a_damaged_archive_gives_an_error_or_the_right_bytes() {
        for place in 0..zipped().len() {
            let mut bytes = zipped();
            bytes[place] ^= 0x55;
            if let Ok(text) = Archive::new(bytes).and_then(|archive| archive.read("Mod/hud.rml")) {
                assert_eq!(&*text, "Mod/hud.rml".repeat(20).as_bytes(), "byte {place}");
            }
        }
    }
}
