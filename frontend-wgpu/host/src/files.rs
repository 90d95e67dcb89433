//! The config folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use footlight_app::FileRequest;
use footlight_input::FileAnswer;
use footlight_source::SourceText;
use footlight_store::spare_names;

/// The platform's usual folder for the settings of the game called `name`, if the user has one. It need not exist yet.
pub fn config_folder(name: &str) -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", name).map(|folders| folders.config_dir().to_owned())
}

/// Answers requests about stored files.
pub struct ConfigFolder(Option<PathBuf>);

impl ConfigFolder {
    /// The folder is made by the first save. With `None`, every file is missing and every save fails.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self(folder)
    }

    /// Carries out `request` on the file `name`, which must be directly in the folder.
    pub fn answer(&self, name: &str, request: &FileRequest) -> FileAnswer {
        if Path::new(name).file_name().is_none_or(|file| file != name) {
            return FileAnswer::Failed(format!("`{name}` is not a plain file name"));
        }
        let done = match (&self.0, request) {
            (None, FileRequest::Save(_)) => Err(io::Error::other("there is no config folder")),
            (None, _) => Ok(FileAnswer::Missing),
            (Some(folder), FileRequest::Load) => load(folder, name),
            (Some(folder), FileRequest::Save(text)) => save(folder, name, text),
            (Some(folder), FileRequest::SetAside) => set_aside(folder, name),
        };
        done.unwrap_or_else(|error| match request {
            FileRequest::Load | FileRequest::SetAside if error.kind() == ErrorKind::NotFound => FileAnswer::Missing,
            _ => FileAnswer::Failed(error.to_string()),
        })
    }
}

fn load(folder: &Path, name: &str) -> io::Result<FileAnswer> {
    let (path, mut bytes) = (folder.join(name), Vec::new());
    // Opening a pipe would wait for ever.
    if !fs::metadata(&path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    File::open(path)?.take(SourceText::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(match SourceText::decode(name, &bytes) {
        Ok(source) => FileAnswer::Text(source.text().to_owned()),
        Err(fault) => FileAnswer::NotText(fault.message),
    })
}

fn save(folder: &Path, name: &str, text: &str) -> io::Result<FileAnswer> {
    fs::create_dir_all(folder)?;
    // A link to a file that is kept elsewhere stays a link.
    let path = folder.join(name);
    let mut file = AtomicWriteFile::open(fs::canonicalize(&path).unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.commit().map(|()| FileAnswer::Saved)
}

fn set_aside(folder: &Path, name: &str) -> io::Result<FileAnswer> {
    fs::symlink_metadata(folder.join(name))?;
    for spare in spare_names(name) {
        // A rename replaces whatever has the new name, so that name is claimed first.
        match File::create_new(folder.join(&spare)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claim => drop(claim?),
        }
        let renamed = fs::rename(folder.join(name), folder.join(&spare));
        return renamed.inspect_err(|_| _ = fs::remove_file(folder.join(&spare))).map(|()| FileAnswer::SetAside(spare));
    }
    Err(io::Error::other("every spare name is taken"))
}
