//! What one step gives back.

use std::time::Duration;

use footlight_draw::DrawList;
use footlight_source::Diagnostic;

use crate::Request;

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
    /// Whether a password field has the focus, so that what is typed next must not be kept.
    pub takes_secret: bool,
    /// What the host is asked to do.
    pub requests: Vec<Request>,
    /// The whole tree for a screen reader, if one is on and the tree is not as it last was.
    #[cfg(feature = "accesskit")]
    pub accessibility: Option<accesskit::TreeUpdate>,
    /// Faults found in documents, sheets and bindings. Each is reported once.
    pub diagnostics: Vec<Diagnostic>,
}

/// Which devices the UI took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Used {
    /// The mouse or a finger is over a document or is holding a part of one, or a modal document shows.
    pub pointer: bool,
    /// A key went to a field, worked a control, scrolled, moved the focus or activated an element.
    pub keyboard: bool,
    /// A pad worked a control, scrolled, moved the focus or activated an element.
    pub pad: bool,
}
