//! Reading the documents again while they are in use.

use footlight_source::Diagnostic;

use super::Ui;
use super::carried::{Carried, State};
use crate::document::Document;
use crate::report::Reported;
use crate::{CustomElements, DocumentId};

impl Ui {
    /// Reads every document, sheet, image and message again. The focus, scrolling, tabs and what was typed or ticked
    /// are kept, but not changes made through [`Ui::select`].
    ///
    /// A document that no longer loads stays as it was, and its error is returned. Lesser faults come with the next
    /// frame, even if they were reported before.
    pub fn reload(&mut self) -> Vec<Diagnostic> {
        self.reported = Reported::default();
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
        if old.carried.is_empty() {
            old.carried = Carried::gather(&self.tree, old.root, self.interaction.focus.element);
        }
        self.tree.destroy(old.root);
        let new = &mut self.documents[id];
        (new.carried, new.is_revealed) = (old.carried, old.is_revealed);
        self.needs_composing = true;
        self.announce("load", self.documents[id].root);
        Ok(())
    }

    /// Gives the shown documents that were reloaded what the player had done to them.
    pub(super) fn restore_carried(&mut self, custom: &mut dyn CustomElements) {
        let mut successors = Vec::new();
        for id in &self.shown {
            let Document { carried, root, .. } = &mut self.documents[*id];
            successors.extend(carried.drain(..).filter_map(|kept| Some((kept.successor(&self.tree, *root)?, kept))));
        }
        if successors.is_empty() {
            return;
        }
        successors
            .iter()
            .for_each(|(successor, kept)| kept.restore_content(&mut self.tree, *successor, &mut self.assets.names));
        self.settle(custom);
        successors.retain(|(successor, _)| self.tree.get(*successor).is_some());
        for (successor, kept) in successors {
            match kept.state {
                State::Selection(range) => {
                    self.tree.field_mut(successor).into_iter().for_each(|field| field.editor.select(range.clone()));
                }
                State::Scroll(offset) => self.scroll_to(successor, offset, None),
                State::Focus => self.interaction.focus.summon(successor),
                State::Attribute(..) | State::ChosenTab => {}
            }
        }
        self.settle(custom);
    }
}
