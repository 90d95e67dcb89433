//! The new pictures that failed checks have left.

use std::path::{Path, PathBuf};

use super::case::Case;
use super::{SearchError, files_under};
use crate::{CaseReport, GoldenError, Report, Shot, accept_golden};

/// The golden images under a folder that have a `NAME.new.png` beside them, from a [`Suite`](crate::Suite) or from a
/// [`Harness`](crate::Harness).
#[derive(Clone, Debug)]
pub struct Pending {
    folder: PathBuf,
    /// Without an ending.
    names: Vec<String>,
}

impl Pending {
    /// All of them, or those of `names` if there are any. A name is a picture's, a case's or a folder's, such as
    /// `tour.credits`, `tour` or `showcase`, and may start with the folders that it is in.
    pub fn find(folder: &Path, names: &[String]) -> Result<Self, SearchError> {
        let files = files_under(folder)?;
        let mut waiting = Vec::from_iter(files.iter().filter_map(|file| file.strip_suffix(".new.png")));
        let picks = |name: &String, picture: &str| is_named(&format!("/{}/{picture}", folder.display()), name);
        if let Some(name) = names.iter().find(|name| !waiting.iter().any(|picture| picks(name, picture))).cloned() {
            return Err(SearchError::Unmatched { name, wanted: "new picture", folder: folder.into() });
        }
        waiting.retain(|picture| names.is_empty() || names.iter().any(|name| picks(name, picture)));
        Ok(Self { folder: folder.into(), names: waiting.into_iter().map(str::to_owned).collect() })
    }

    /// Makes each the golden image as it is asked for, and gives its path.
    pub fn accept(&self) -> impl Iterator<Item = Result<PathBuf, GoldenError>> {
        let goldens = self.names.iter().map(|name| self.folder.join(format!("{name}.png")));
        goldens.map(|golden| accept_golden(&golden).map(|()| golden))
    }

    /// A report with a case for each, which knows nothing of the steps that led there.
    pub fn report(&self) -> Report {
        let case = |name: &String| {
            let shots = vec![Shot::of_failure(&self.folder, name, String::new())];
            CaseReport { name: name.clone(), shots, ..CaseReport::default() }
        };
        Report { cases: self.names.iter().map(case).collect(), ..Report::default() }
    }
}

/// Whether `name` is whole parts of `path`, so that `menu` is not taken for `menu-pad`.
fn is_named(path: &str, name: &str) -> bool {
    let name = [".new.png", ".png", "/"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(Case::stem_of(name));
    let (path, name) = (path.replace('\\', "/"), format!("/{}", name.replace('\\', "/")));
    path.match_indices(&name)
        .any(|(at, _)| matches!(path[at + name.len()..].chars().next(), None | Some('.' | '@' | '/')))
}
