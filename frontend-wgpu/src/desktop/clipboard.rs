//! The system's clipboard.

/// Where the system has no clipboard to offer, text still moves between the app's own fields.
#[derive(Default)]
pub struct Clipboard {
    /// Opened on first use, and then kept, since on X11 copied text lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
    /// What the system would not take.
    kept: Option<String>,
}

impl Clipboard {
    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system = self.system.take().or_else(|| arboard::Clipboard::new().ok());
        self.system.as_mut()
    }

    pub fn write(&mut self, text: &str) {
        let is_taken = self.system().is_some_and(|system| system.set_text(text).is_ok());
        self.kept = (!is_taken).then(|| text.to_owned());
    }

    pub fn read(&mut self) -> Option<String> {
        self.kept.clone().or_else(|| self.system()?.get_text().ok())
    }
}
