//! Typed lines, and their replies.

use footlight_core::Model;
use footlight_core::kits::Feed;

const SECONDS_TO_REPLY: f32 = 1.2;
const REPLIES: [&str; 4] = ["chat-reply-1", "chat-reply-2", "chat-reply-3", "chat-reply-4"];
const LINES_KEPT: usize = 20;

/// A chat box.
#[derive(Debug, Model)]
#[model(computed(is_waiting))]
pub struct Chat {
    /// What has been said.
    pub lines: Feed<Said>,
    /// What is in the field.
    pub draft: String,
    /// The seconds until each reply that is owed.
    #[model(skip)]
    owed: Vec<f32>,
    #[model(skip)]
    next_reply: usize,
}

/// One line of chat.
#[derive(Debug, Model)]
pub struct Said {
    /// Whether the player said it.
    pub is_own: bool,
    /// The player's words as they were typed, or else the name of a message.
    pub text: String,
}

impl Default for Chat {
    fn default() -> Self {
        let mut lines = Feed::new(LINES_KEPT, f32::INFINITY);
        lines.push(Said { is_own: false, text: "chat-greeting".into() });
        Self { lines, draft: String::new(), owed: Vec::new(), next_reply: 0 }
    }
}

impl Chat {
    fn is_waiting(&self) -> bool {
        !self.owed.is_empty()
    }

    pub(crate) fn send(&mut self) {
        let text = std::mem::take(&mut self.draft).trim().to_owned();
        if !text.is_empty() {
            self.lines.push(Said { is_own: true, text });
            self.owed.push(SECONDS_TO_REPLY);
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.owed.iter_mut().for_each(|wait| *wait -= seconds);
        for _ in self.owed.extract_if(.., |wait| *wait <= 0.0) {
            self.lines.push(Said { is_own: false, text: REPLIES[self.next_reply].into() });
            self.next_reply = (self.next_reply + 1) % REPLIES.len();
        }
    }
}
