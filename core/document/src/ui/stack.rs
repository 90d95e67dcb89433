//! Showing, hiding and closing documents, and the modal ones that keep all input to themselves.

use footlight_source::{Diagnostic, Location};

use super::Ui;
use crate::DocumentId;
use crate::interact::Bookmark;
use crate::tree::NodeId;

pub(crate) struct Modal {
    document: DocumentId,
    /// Where the focus goes back to.
    before: Bookmark,
}

/// A loaded document, by its id or by the path that it was loaded from.
#[derive(Clone, Copy, Debug)]
pub enum WhichDocument<'a> {
    /// What [`Ui::load`] gave.
    Id(DocumentId),
    /// With `/` and no `.` or `..`. One that nothing was loaded from is reported with the next frame.
    Path(&'a str),
}

impl From<DocumentId> for WhichDocument<'_> {
    fn from(id: DocumentId) -> Self {
        Self::Id(id)
    }
}

impl<'a> From<&'a str> for WhichDocument<'a> {
    fn from(path: &'a str) -> Self {
        Self::Path(path)
    }
}

impl Ui {
    /// Brings a document to the front, among those with its `z-index` and behind any modal one. If it was hidden, its
    /// animations start over, and its first element with `autofocus` takes the focus.
    #[track_caller]
    pub fn show<'a>(&mut self, document: impl Into<WhichDocument<'a>>) {
        let Some(id) = self.require(document.into()) else { return };
        if !self.shown.contains(&id) {
            self.documents[id].is_revealed = true;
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
    #[track_caller]
    pub fn show_modal<'a>(&mut self, document: impl Into<WhichDocument<'a>>) {
        let Some(id) = self.require(document.into()) else { return };
        self.show(id);
        if self.modals.iter().all(|modal| modal.document != id) {
            self.modals.push(Modal { document: id, before: self.interaction.focus.bookmark() });
            self.show(id);
            self.let_go();
            self.interaction.focus.enter(id);
            self.interaction.picture_changed();
        }
    }

    /// Hides a document, which keeps its state and costs nothing until it shows again.
    #[track_caller]
    pub fn hide<'a>(&mut self, document: impl Into<WhichDocument<'a>>) {
        let Some(id) = self.require(document.into()) else { return };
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
    #[track_caller]
    pub fn close<'a>(&mut self, document: impl Into<WhichDocument<'a>>) {
        let Some(id) = self.require(document.into()) else { return };
        self.hide(id);
        self.announce("unload", self.documents[id].root);
        self.closing.push(id);
        if !self.has_events_waiting() {
            self.destroy_closed();
        }
    }

    /// Whether a document is loaded and not hidden.
    pub fn is_shown<'a>(&self, document: impl Into<WhichDocument<'a>>) -> bool {
        self.identify(document.into()).is_some_and(|id| self.shown.contains(&id))
    }

    /// `None` once it is closed.
    fn identify(&self, which: WhichDocument) -> Option<DocumentId> {
        let mut open = self.documents.iter().filter(|(id, _)| !self.closing.contains(id));
        let found = open.find(|(id, document)| match which {
            WhichDocument::Id(wanted) => *id == wanted,
            WhichDocument::Path(path) => document.path == path,
        });
        found.map(|(id, _)| id)
    }

    #[track_caller]
    fn require(&mut self, which: WhichDocument) -> Option<DocumentId> {
        let found = self.identify(which);
        if let (None, WhichDocument::Path(path)) = (found, which) {
            let fault = Diagnostic::warning(Location::of_caller(), format!("`{path}` is not loaded"));
            let loaded = self.documents.values().map(|document| document.path.as_str());
            self.assets.faults.push(fault.with_help("call `load_hidden` first").suggesting(path, loaded));
        }
        found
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
