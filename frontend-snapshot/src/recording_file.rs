//! Recordings on disk.

use std::path::Path;

use footlight_play::Recording;
use footlight_source::{Diagnostic, Location};

use crate::Folder;

/// Reads a recording that has at least one frame.
pub fn open_recording(path: &Path) -> Result<Recording, Diagnostic> {
    let shown = path.to_string_lossy();
    let fault = |message: String| Diagnostic::error(Location::start_of(&shown), message);
    let bytes = Folder::read_file(path).map_err(|why| fault(format!("cannot read it: {why}")))?;
    let recording = Recording::parse(&shown, &bytes)?;
    if recording.lines().is_empty() {
        return Err(fault("the recording has no frames".to_owned()));
    }
    Ok(recording)
}
