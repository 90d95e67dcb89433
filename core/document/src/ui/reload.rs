//! Reading the documents again while they are in use.

use footlight_source::Diagnostic;

use super::Ui;
use crate::document::Document;
use crate::keepsake::{Keepsake, State};
use crate::report::Told;
use crate::{CustomElements, DocumentId};

impl Ui {
    /// Reads every document, sheet, image and message again. The focus, scrolling, tabs and what was typed or ticked
    /// are kept, but not changes made through [`Ui::select`].
    ///
    /// A document that no longer loads stays as it was, and its error is returned. Lesser faults come with the next
    /// frame, even if they were reported before.
    pub fn reload(&mut self) -> Vec<Diagnostic> {
        self.told = Told::default();
        self.assets.forget_files();
        self.data.messages.read_again(&mut self.assets);
        self.rebind_all();
        let documents: Vec<_> = self.documents.keys().collect();
        documents.into_iter().filter_map(|id| self.reload_document(id).err()).collect()
    }

    fn reload_document(&mut self, id: DocumentId) -> Result<(), Diagnostic> {
        let path = self.documents[id].path.clone();
        let loaded = self.read_document(&path)?;
        let new = Document::new(id, path, loaded, &mut self.tree, &self.assets);
        let mut old = std::mem::replace(&mut self.documents[id], new);
        if old.keepsakes.is_empty() {
            old.keepsakes = Keepsake::gather(&self.tree, old.root, self.interaction.focus.element);
        }
        self.tree.destroy(old.root);
        let new = &mut self.documents[id];
        (new.keepsakes, new.is_revealed) = (old.keepsakes, old.is_revealed);
        self.is_restacked = true;
        self.announce("load", self.documents[id].root);
        Ok(())
    }

    /// Gives the shown documents that were reloaded what the player had done to them.
    pub(super) fn return_keepsakes(&mut self, custom: &mut dyn CustomElements) {
        let mut heirs = Vec::new();
        for id in &self.shown {
            let Document { keepsakes, root, .. } = &mut self.documents[*id];
            heirs.extend(keepsakes.drain(..).filter_map(|kept| Some((kept.heir(&self.tree, *root)?, kept))));
        }
        if heirs.is_empty() {
            return;
        }
        heirs.iter().for_each(|(heir, kept)| kept.restore_content(&mut self.tree, *heir, &mut self.assets.names));
        self.settle(custom);
        heirs.retain(|(heir, _)| self.tree.get(*heir).is_some());
        for (heir, kept) in heirs {
            match kept.state {
                State::Selection(range) => {
                    self.tree.field_mut(heir).into_iter().for_each(|field| field.editor.select(range.clone()));
                }
                State::Scroll(offset) => self.scroll_to(heir, offset, None),
                State::Focus => self.interaction.focus.summon(heir),
                State::Attribute(..) | State::ChosenTab => {}
            }
        }
        self.settle(custom);
    }
}
