//! Loading each document once, and showing those that belong to where the player is.

use footlight_core::{Diagnostic, DocumentId, Ui};

use crate::{Dialog, Scene};

/// Something that has a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Backdrop,
    Screen(Scene),
    Dialog(Dialog),
    Nav,
    Developer,
}

impl Page {
    fn path(self) -> String {
        let name = match self {
            Self::Backdrop => "backdrop",
            Self::Screen(scene) => scene.name(),
            Self::Dialog(Dialog::Credits) => "credits",
            Self::Dialog(Dialog::Quit) => "quit",
            Self::Nav => "nav",
            Self::Developer => "developer",
        };
        format!("{name}.rml")
    }
}

pub struct Documents {
    /// Each keeps its state while it is hidden.
    loaded: Vec<Loaded>,
    missing: Vec<Page>,
}

struct Loaded {
    page: Page,
    id: DocumentId,
    is_shown: bool,
}

impl Documents {
    /// Those of the frame, the dialogs and `scenes`, none of which is loaded yet.
    pub fn new(scenes: impl Iterator<Item = Scene>) -> Self {
        let frame = [Page::Backdrop, Page::Nav, Page::Developer];
        let dialogs = [Dialog::Credits, Dialog::Quit].map(Page::Dialog);
        Self { loaded: Vec::new(), missing: frame.into_iter().chain(scenes.map(Page::Screen)).chain(dialogs).collect() }
    }

    /// Loads those that are not loaded, and gives the reason for each that still is not.
    pub fn load_missing(&mut self, ui: &mut Ui) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        self.missing.retain(|&page| {
            let loaded = ui.load_hidden(&page.path()).map(|id| self.loaded.push(Loaded { page, id, is_shown: false }));
            loaded.map_err(|fault| faults.push(fault)).is_err()
        });
        faults
    }

    pub fn has(&self, page: Page) -> bool {
        self.loaded.iter().any(|loaded| loaded.page == page)
    }

    /// Shows just those that are `wanted`.
    pub fn show(&mut self, ui: &mut Ui, wanted: impl Fn(Page) -> bool) {
        for Loaded { page, id, is_shown } in &mut self.loaded {
            match (std::mem::replace(is_shown, wanted(*page)), *is_shown, page) {
                (true, false, _) => ui.hide(*id),
                (false, true, Page::Dialog(_)) => ui.show_modal(*id),
                (false, true, _) => ui.show(*id),
                _ => {}
            }
        }
    }
}
