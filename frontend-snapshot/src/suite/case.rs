//! One story or recording, and the names of its golden images.

use std::fmt;
use std::path::{Path, PathBuf};

use footlight_draw::UVec2;
use footlight_play::{Checkpoint, Recording};
use footlight_source::Diagnostic;

use super::SearchError;
use crate::open_recording;

const STORY: &str = ".story.json";
const RECORDING: &str = ".recording.jsonl";

pub struct Case {
    /// Its path from the suite's folder, without the ending.
    pub name: String,
    pub path: PathBuf,
    /// `None` for a story.
    pub recording: Option<Result<Recording, Diagnostic>>,
}

/// One cell of the matrix. It displays as what it adds to a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variant {
    pub size: Option<UVec2>,
    pub language: Option<String>,
}

impl Case {
    /// The case in `file`, which is a path from `folder`, if it is named as one.
    pub fn read(folder: &Path, file: &str) -> Option<Self> {
        let (name, path) = (Some(Self::stem_of(file)).filter(|name| *name != file)?.to_owned(), folder.join(file));
        Some(Self { name, recording: without_ending(file, RECORDING).is_some().then(|| open_recording(&path)), path })
    }

    pub fn stem_of(file: &str) -> &str {
        [STORY, RECORDING].iter().find_map(|ending| without_ending(file, ending)).unwrap_or(file)
    }

    /// The name of the picture at a checkpoint, or of the last frame.
    pub fn picture(&self, checkpoint: Option<&Checkpoint>) -> String {
        checkpoint.map_or_else(|| self.name.clone(), |checkpoint| format!("{}.{}", self.name, checkpoint.name))
    }

    /// The names of all its pictures.
    pub fn pictures(&self) -> Vec<String> {
        let checkpoints = Vec::from_iter(self.recording.iter().flatten().flat_map(Recording::checkpoints));
        if checkpoints.is_empty() {
            return vec![self.picture(None)];
        }
        checkpoints.into_iter().filter(|it| it.picture).map(|it| self.picture(Some(it))).collect()
    }
}

impl Variant {
    /// Each size with each language, once.
    pub fn all(sizes: &[UVec2], languages: &[String]) -> Result<Vec<Self>, SearchError> {
        let is_tag = |tag: &String| !tag.is_empty() && tag.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        if let Some(language) = languages.iter().find(|language| !is_tag(language)) {
            return Err(SearchError::Language(language.clone()));
        }
        let mut all = Vec::new();
        for size in or_its_own(sizes) {
            for variant in or_its_own(languages).map(|language| Self { size, language }) {
                all.extend((!all.contains(&variant)).then_some(variant));
            }
        }
        Ok(all)
    }
}

/// In any letter case, so that no case is passed over for how it was saved.
fn without_ending<'a>(file: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, rest) = file.split_at_checked(file.len().checked_sub(ending.len())?)?;
    rest.eq_ignore_ascii_case(ending).then_some(stem)
}

fn or_its_own<T: Clone>(choices: &[T]) -> impl Iterator<Item = Option<T>> {
    choices.iter().cloned().map(Some).chain(choices.is_empty().then_some(None))
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.size.iter().try_for_each(|size| write!(f, "@{}x{}", size.x, size.y))?;
        self.language.iter().try_for_each(|language| write!(f, "@{language}"))
    }
}
