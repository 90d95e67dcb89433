//! A conversation, and a chat box beside it.

mod chat;

pub use chat::{Chat, Said};
use footlight_core::kits::{Answer, Dialogue, Typewriter};
use footlight_core::{Model, Ui};

const GRAPHEMES_A_SECOND: f32 = 45.0;

/// What `dialogue.rml` shows.
#[derive(Debug, Model)]
pub struct Conversation {
    /// The graph in `data/conversation.json`, unless that failed to load.
    pub talk: Option<Dialogue>,
    /// What its current node says, in the player's language.
    pub line: Typewriter,
    /// The chat box.
    pub chat: Chat,
}

impl Conversation {
    pub(crate) fn new(talk: Option<Dialogue>) -> Self {
        Self { talk, line: Typewriter::new("", GRAPHEMES_A_SECOND), chat: Chat::default() }
    }

    /// Starts to type the current node.
    pub(crate) fn speak(&mut self, ui: &mut Ui) {
        let text = self.talk.as_ref().map(|talk| ui.translate(&talk.node().text, &[]));
        self.line = Typewriter::new(text.unwrap_or_default(), GRAPHEMES_A_SECOND);
    }

    /// Gives an answer, if it is on offer.
    pub(crate) fn answer(&mut self, index: usize, ui: &mut Ui) -> Option<Answer> {
        let answer = self.talk.as_mut().filter(|_| self.line.is_done())?.answer(index)?;
        self.speak(ui);
        Some(answer)
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.line.advance(seconds);
        self.chat.advance(seconds);
    }
}
