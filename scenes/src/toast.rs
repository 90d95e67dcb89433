//! Short messages, which `<toasts>` shows.

use footlight_core::Model;

/// A message that the document translates.
#[derive(Debug, Model)]
pub struct Toast {
    /// An emoji.
    pub icon: &'static str,
    /// The message's name.
    pub message: &'static str,
    /// The name of the message that is its `$subject`, or nothing.
    pub subject: String,
    /// Its `$amount`.
    pub amount: u32,
}

impl Toast {
    pub(crate) fn new(icon: &'static str, message: &'static str) -> Self {
        Self { icon, message, subject: String::new(), amount: 0 }
    }

    pub(crate) fn about(self, subject: impl Into<String>) -> Self {
        Self { subject: subject.into(), ..self }
    }
}
