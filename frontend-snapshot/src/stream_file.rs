//! Draw-list streams on disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use footlight_draw::DrawList;
use footlight_draw::stream::{Decoder, Encoder, StreamError};

/// A file that takes one draw list after another, and can be drawn from with nothing else at hand.
pub struct StreamFile {
    path: PathBuf,
    file: File,
    encoder: Encoder,
    /// Kept for its capacity.
    bytes: Vec<u8>,
}

/// A stream file that could not be used.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum StreamFileError {
    /// It is missing or unreadable.
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    /// It could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// Its bytes are no stream, or a list does not fit in one.
    #[error("{}: {cause}", path.display())]
    Stream { path: PathBuf, cause: StreamError },
}

impl StreamFile {
    /// Begins an empty stream, in place of any file at `path`.
    pub fn create(path: &Path) -> Result<Self, StreamFileError> {
        let file = File::create(path).map_err(|cause| StreamFileError::Write { path: path.into(), cause })?;
        Ok(Self { path: path.into(), file, encoder: Encoder::new(), bytes: Vec::new() })
    }

    /// Adds a frame.
    pub fn append(&mut self, list: &DrawList) -> Result<(), StreamFileError> {
        let Self { path, file, encoder, bytes } = self;
        bytes.clear();
        encoder.encode(list, bytes).map_err(|cause| StreamFileError::Stream { path: path.clone(), cause })?;
        file.write_all(bytes).map_err(|cause| StreamFileError::Write { path: path.clone(), cause })
    }

    /// The last frame of the stream at `path`.
    pub fn read_last(path: &Path) -> Result<DrawList, StreamFileError> {
        let bytes = fs::read(path).map_err(|cause| StreamFileError::Read { path: path.into(), cause })?;
        let (mut decoder, mut rest) = (Decoder::new(), &bytes[..]);
        loop {
            let list =
                decoder.decode(&mut rest).map_err(|cause| StreamFileError::Stream { path: path.into(), cause })?;
            if rest.is_empty() {
                return Ok(list);
            }
        }
    }
}
