//! Golden images: pictures kept on disk as the expected ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::explain::{Reason, explain};
use crate::notes::Notes;
use crate::{Mismatch, Picture, PictureError, Tolerance, compare};

/// Why a golden image was not matched or accepted.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum GoldenError {
    /// There is no golden image yet. The picture was saved as `new`.
    #[error("{} does not exist yet; look at {} and accept it if it is right", golden.display(), new.display())]
    Missing { golden: PathBuf, new: PathBuf },
    /// The picture is not like the golden image. It was saved as `new`, and the difference, if the sizes agree, as
    /// `diff`.
    #[error(
        "{} differs: {mismatch}; look at {}{} and accept the change if it is right",
        golden.display(),
        new.display(),
        diff.as_ref().map(|diff| format!(" and {}", diff.display())).unwrap_or_default()
    )]
    Differs { golden: PathBuf, new: PathBuf, diff: Option<PathBuf>, mismatch: Box<Mismatch> },
    /// A picture could not be read or written.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// A picture from an earlier check could not be removed.
    #[error("cannot remove {}: {cause}", path.display())]
    Remove { path: PathBuf, cause: io::Error },
    /// The new picture is missing, or could not be moved.
    #[error("cannot accept {}: {cause}", new.display())]
    Accept { new: PathBuf, cause: io::Error },
}

/// Checks `picture` against the golden image `NAME.png`, which it never changes.
///
/// On a failure it leaves the picture in `NAME.new.png` and any difference in `NAME.diff.png`. On a match it removes
/// both.
pub fn check_golden(picture: &Picture, golden: impl AsRef<Path>, tolerance: Tolerance) -> Result<(), GoldenError> {
    check(picture, golden.as_ref(), tolerance, || None)
}

/// As [`check_golden`], and a new picture keeps the notes that `describe` gives.
pub(crate) fn check(
    picture: &Picture,
    golden: &Path,
    tolerance: Tolerance,
    describe: impl FnOnce() -> Option<Notes>,
) -> Result<(), GoldenError> {
    let (new, diff) = companions(golden);
    remove(&diff)?;
    let outcome = Picture::load(golden).map(|want| compare(picture, &want, tolerance));
    if let Ok(Ok(())) = outcome {
        return remove(&new);
    }
    // Saved even if the golden image is damaged, so that accepting can mend it.
    picture.archive(&new, describe().and_then(|notes| serde_json::to_string(&notes).ok()))?;
    let golden = golden.to_owned();
    if let Ok(false) = golden.try_exists() {
        return Err(GoldenError::Missing { golden, new });
    }
    outcome?.or_else(|mismatch| {
        let diff = match &mismatch {
            Mismatch::Pixels(difference) => difference.image.save(&diff).map(|()| Some(diff))?,
            Mismatch::Size { .. } => None,
        };
        Err(GoldenError::Differs { golden, new, diff, mismatch: Box::new(mismatch) })
    })
}

/// Makes the picture that [`check_golden`] left in `NAME.new.png` the golden image `NAME.png`.
pub fn accept_golden(golden: impl AsRef<Path>) -> Result<(), GoldenError> {
    let (new, diff) = companions(golden.as_ref());
    fs::rename(&new, golden).map_err(|cause| GoldenError::Accept { new, cause })?;
    remove(&diff)
}

/// Throws away what [`check_golden`] left beside a golden image.
#[cfg(feature = "suite")]
pub(crate) fn reject_golden(golden: &Path) -> Result<(), GoldenError> {
    let (new, diff) = companions(golden);
    remove(&new).and(remove(&diff))
}

/// Why the picture that a failed check left differs from the golden image, if both have notes to tell it by.
pub(crate) fn reasons_for(golden: &Path) -> Vec<Reason> {
    let notes = Notes::read(golden).zip(Notes::read(&companions(golden).0));
    notes.map(|(old, new)| explain(&old, &new)).unwrap_or_default()
}

/// The paths of the new picture and of the difference.
pub(crate) fn companions(golden: &Path) -> (PathBuf, PathBuf) {
    (golden.with_extension("new.png"), golden.with_extension("diff.png"))
}

fn remove(path: &Path) -> Result<(), GoldenError> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(GoldenError::Remove { path: path.into(), cause }),
        _ => Ok(()),
    }
}
