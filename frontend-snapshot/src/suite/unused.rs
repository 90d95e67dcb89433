//! Golden images that nothing is compared with.

use std::collections::BTreeSet;
use std::path::Path;

use super::case::Case;
use crate::Picture;

/// The pictures among `files` that no case has, in any size or language. One counts as a golden image, and not as a
/// document's art, if it has a golden image's notes or is in the same folder as a case.
pub fn find(folder: &Path, files: &[String], cases: &[Case]) -> Vec<String> {
    let used = BTreeSet::from_iter(cases.iter().flat_map(Case::pictures));
    let homes = BTreeSet::from_iter(cases.iter().map(|case| Path::new(&case.name).parent()));
    // There is no telling which checkpoints these have.
    let unread = Vec::from_iter(cases.iter().filter(|case| matches!(case.recording, Some(Err(_)))));
    let is_unused = |file: &&String| {
        let Some(name) = file.strip_suffix(".png") else { return false };
        let mut without_variant = name.match_indices('@').map(|(at, _)| &name[..at]).chain([name]);
        let is_excused = name.ends_with(".new")
            || name.ends_with(".diff")
            || without_variant.any(|name| used.contains(name))
            || unread.iter().any(|case| name.starts_with(&format!("{}.", case.name)));
        !is_excused && (homes.contains(&Path::new(name).parent()) || Picture::notes_in(&folder.join(file)).is_some())
    };
    files.iter().filter(is_unused).cloned().collect()
}
