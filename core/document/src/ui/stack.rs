//! Showing, hiding and closing documents, and the modal ones that keep all input to themselves.

use super::Ui;
use crate::DocumentId;
use crate::interact::Bookmark;
use crate::tree::NodeId;

pub(crate) struct Modal {
    document: DocumentId,
    /// Where the focus goes back to.
    before: Bookmark,
}

impl Ui {
    /// Brings a document to the front, among those with its `z-index` and behind any modal one. If it was hidden, its
    /// animations start over, and its first element with `autofocus` takes the focus.
    pub fn show(&mut self, id: DocumentId) {
        let Some(document) = self.documents.get_mut(id).filter(|_| !self.closing.contains(&id)) else { return };
        if !self.shown.contains(&id) {
            document.is_revealed = true;
            self.announce("show", self.documents[id].root);
        }
        for raised in std::iter::once(id).chain(self.modals.iter().map(|modal| modal.document)) {
            self.shown.retain(|shown| *shown != raised);
            self.shown.push(raised);
        }
        self.needs_composing = true;
    }

    /// Shows a document, and keeps the pointer, the keys and the focus in it. When it is hidden or closed, the focus
    /// goes back to where it was.
    pub fn show_modal(&mut self, id: DocumentId) {
        self.show(id);
        if self.shown.contains(&id) && self.modals.iter().all(|modal| modal.document != id) {
            self.modals.push(Modal { document: id, before: self.interaction.focus.bookmark() });
            self.show(id);
            self.let_go();
            self.interaction.focus.enter(id);
            self.interaction.picture_changed();
        }
    }

    /// Hides a document, which keeps its state and costs nothing until it shows again.
    pub fn hide(&mut self, id: DocumentId) {
        if self.shown.contains(&id) {
            self.shown.retain(|shown| *shown != id);
            self.needs_composing = true;
            self.announce("hide", self.documents[id].root);
            self.interaction.picture_changed();
        }
        if let Some(index) = self.modals.iter().position(|modal| modal.document == id) {
            let Modal { before, .. } = self.modals.remove(index);
            match self.modals.get_mut(index) {
                Some(above) => above.before = before,
                None => self.interaction.focus.return_to(before),
            }
        }
    }

    /// Destroys a document, once its `hide` and `unload` handlers have run in the next [`Ui::handle`].
    pub fn close(&mut self, id: DocumentId) {
        self.hide(id);
        if let Some(document) = self.documents.get(id).filter(|_| !self.closing.contains(&id)) {
            self.announce("unload", document.root);
            self.closing.push(id);
        }
        if !self.has_events_waiting() {
            self.destroy_closed();
        }
    }

    pub(crate) fn destroy_closed(&mut self) {
        for document in self.closing.drain(..).filter_map(|id| self.documents.remove(id)) {
            self.tree.destroy(document.root);
        }
    }

    /// The bodies of the documents that show, back to front.
    pub(crate) fn shown_roots(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.shown.iter().map(|id| self.documents[*id].root)
    }

    /// The documents that take input, front to back.
    pub(crate) fn reachable(&self) -> impl Iterator<Item = DocumentId> {
        let modal = self.modals.last().map(|modal| modal.document);
        let is_open = move |id: &DocumentId| {
            modal.is_none_or(|modal| modal == *id) || self.interaction.keyboard.document == Some(*id)
        };
        self.shown.iter().rev().copied().filter(is_open)
    }

    pub(crate) fn is_reachable(&self, id: NodeId) -> bool {
        self.tree.get(id).is_some_and(|node| self.reachable().any(|document| document == node.document))
    }
}
