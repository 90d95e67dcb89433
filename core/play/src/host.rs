//! A host that touches nothing real.

use footlight_app::Request;
use footlight_input::InputEvent;
use footlight_store::MemoryStore;

/// Answers an app's requests from memory, so that a test neither reads nor changes anything of the player's.
#[derive(Clone, Debug, Default)]
pub struct MemoryHost {
    /// The text on its clipboard.
    pub clipboard: String,
    /// Its config folder.
    pub store: MemoryStore,
}

impl MemoryHost {
    /// Carries out `request`, and gives the input that a real host would send next.
    pub fn answer(&mut self, request: &Request) -> Option<InputEvent> {
        match request {
            Request::WriteClipboard(text) => self.clipboard.clone_from(text),
            Request::ReadClipboard => return Some(InputEvent::Paste(self.clipboard.clone())),
            _ => return self.store.answer(request),
        }
        None
    }
}
