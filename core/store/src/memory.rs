//! A config folder for tests.

use std::collections::BTreeMap;

use footlight_app::{FileRequest, Request};
use footlight_input::{FileAnswer, InputEvent};

/// The names to try, in order, for a file that is set aside: `input.json.damaged`, `input.json.damaged-2` and so on.
pub fn spare_names(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(format!("{name}.damaged")).chain((2..=9999).map(move |count| format!("{name}.damaged-{count}")))
}

/// Answers requests about files as a host does, from memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    /// Each file's text, by name.
    pub files: BTreeMap<String, String>,
    /// Whether every change fails, as on a full disk.
    pub is_read_only: bool,
}

impl MemoryStore {
    /// Carries out `request` if it is about a file, and gives the answer for the next frame's input.
    pub fn answer(&mut self, request: &Request) -> Option<InputEvent> {
        let Request::File(name, request) = request else { return None };
        let answer = match request {
            FileRequest::Load => self.files.get(name).cloned().map_or(FileAnswer::Missing, FileAnswer::Text),
            _ if self.is_read_only => FileAnswer::Failed("the folder is read-only".into()),
            FileRequest::Save(text) => {
                self.files.insert(name.clone(), text.clone());
                FileAnswer::Saved
            }
            FileRequest::SetAside => self.set_aside(name).map_or(FileAnswer::Missing, FileAnswer::SetAside),
        };
        Some(InputEvent::File(name.clone(), answer))
    }

    fn set_aside(&mut self, name: &str) -> Option<String> {
        let spare = spare_names(name).find(|spare| !self.files.contains_key(spare))?;
        let text = self.files.remove(name)?;
        self.files.insert(spare.clone(), text);
        Some(spare)
    }
}
