//! What one step gives back.

use std::time::Duration;

use footlight_draw::DrawList;
use footlight_source::Diagnostic;

/// The picture, and all that the app wants from outside.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The whole picture.
    pub draw_list: DrawList,
    /// Whether the picture may differ from the last frame's.
    pub changed: bool,
    /// How long the picture stays as it is without input or new data; `None` is for ever.
    pub next_change: Option<Duration>,
    /// The devices whose input the UI took, which the game should ignore this frame.
    pub used: Used,
    /// What the host is asked to do.
    pub requests: Vec<Request>,
    /// Faults found in documents, sheets and bindings. Each is reported once.
    pub diagnostics: Vec<Diagnostic>,
}

/// Which devices the UI took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Used {
    /// The mouse is over a document, or is holding a part of one.
    pub pointer: bool,
    /// A key moved the focus or activated an element.
    pub keyboard: bool,
    /// A pad moved the focus or activated an element.
    pub pad: bool,
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Show the cursor with this CSS name. An empty or unknown name is the default arrow.
    Cursor(String),
    /// Close the window and end.
    Quit,
}
