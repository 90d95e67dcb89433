//! Writing a recording.

use std::io::{self, Write};

use footlight_input::{FrameInput, InputEvent, Key, KeyStroke, Modifiers};
use footlight_source::{Diagnostic, Location};
use serde::Serialize;

use super::format::{FirstLine, FrameLine, Header, VERSION};
use crate::{App, Frame};

/// An app that writes down its input and passes it on to another. [`Recording`](crate::Recording) reads it back.
///
/// Each frame is written and flushed before the app sees it, so a crash leaves a recording that ends with the frame
/// that caused it. An event that would not be read back as it is, which is one with a NaN or an infinity, is neither
/// written nor passed on: the app sees just what a replay will.
#[derive(Debug)]
pub struct Recorder<A, W> {
    app: A,
    writer: W,
    /// The place of the next line.
    location: Location,
    error: Option<io::Error>,
    /// The report of `error`, until a frame takes it.
    unreported: Option<Diagnostic>,
    /// Whether the last frame had a password field focused.
    takes_secret: bool,
}

impl<A: App, W: Write> Recorder<A, W> {
    /// Begins a recording by writing `header`. `path` names it in messages.
    pub fn new(app: A, writer: W, path: &str, header: &Header) -> Self {
        let mut recorder = Self {
            app,
            writer,
            location: Location::start_of(path),
            error: None,
            unreported: None,
            takes_secret: false,
        };
        recorder.write(&FirstLine { version: VERSION, header });
        recorder
    }

    /// The app within.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// Why the recording stopped, if it did. The app carries on, and one [`Frame`] has a diagnostic that says so.
    pub fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }

    /// Gives back the app, and the writer unless it failed.
    pub fn finish(self) -> (A, io::Result<W>) {
        (self.app, self.error.map_or(Ok(self.writer), Err))
    }

    fn write(&mut self, line: &impl Serialize) {
        // After a gap, later frames would replay to something that never happened.
        if self.error.is_some() {
            return;
        }
        if let Err(error) = write_line(&mut self.writer, line) {
            let report = Diagnostic::warning(self.location.clone(), format!("the recording stops here: {error}"));
            (self.error, self.unreported) = (Some(error), Some(report));
        }
        self.location.line = self.location.line.saturating_add(1);
    }
}

impl<A: App, W: Write> App for Recorder<A, W> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        let input = FrameInput { dt: input.dt, events: input.events.iter().filter_map(as_replayed).collect() };
        let masked = FrameInput { dt: input.dt, events: input.events.iter().map(masked).collect() };
        // Where the focus can move before the typing, only the app can tell whether that went into a password.
        let is_unclear = !self.takes_secret && masked != input && input.events.iter().any(can_move_focus);
        if !is_unclear {
            self.write(&FrameLine::from(if self.takes_secret { &masked } else { &input }));
        }
        let mut frame = self.app.step(&input);
        self.takes_secret = frame.takes_secret;
        if is_unclear {
            self.write(&FrameLine::from(if self.takes_secret { &masked } else { &input }));
        }
        frame.diagnostics.extend(self.unreported.take());
        frame
    }
}

/// The event as a replay will give it, if it will. Trying it holds for any kind of event, present or future.
fn as_replayed(event: &InputEvent) -> Option<InputEvent> {
    serde_json::from_slice(&serde_json::to_vec(event).ok()?).ok()
}

/// The event with each character of its text as a `*`, and with no sign of which character's key it was.
fn masked(event: &InputEvent) -> InputEvent {
    let stars = |text: &str| "*".repeat(text.chars().count());
    let blank = |stroke: &KeyStroke| if is_typing(stroke) { Key::Unidentified.into() } else { *stroke };
    match event {
        InputEvent::Type(text) => InputEvent::Type(stars(text)),
        InputEvent::Paste(text) => InputEvent::Paste(stars(text)),
        InputEvent::Compose { text, caret } => InputEvent::Compose { text: stars(text), caret: *caret },
        InputEvent::KeyDown(stroke) => InputEvent::KeyDown(blank(stroke)),
        InputEvent::KeyUp(stroke) => InputEvent::KeyUp(blank(stroke)),
        other => other.clone(),
    }
}

/// Whether a stroke is anything but a shortcut, or a key that edits or moves the focus.
fn is_typing(stroke: &KeyStroke) -> bool {
    use Key::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Enter, Escape, Home, NumpadEnter, Tab,
    };
    // Ctrl with Alt is how some systems report the key for a keyboard's third level.
    let is_shortcut =
        stroke.modifiers.intersects(Modifiers::CTRL | Modifiers::META) && !stroke.modifiers.contains(Modifiers::ALT);
    let is_editing = matches!(
        stroke.key,
        ArrowDown
            | ArrowLeft
            | ArrowRight
            | ArrowUp
            | Backspace
            | Delete
            | End
            | Enter
            | Escape
            | Home
            | NumpadEnter
            | Tab
    );
    !is_shortcut && !is_editing
}

fn can_move_focus(event: &InputEvent) -> bool {
    match event {
        InputEvent::KeyDown(stroke) => !is_typing(stroke),
        InputEvent::Point(_)
        | InputEvent::KeyUp(_)
        | InputEvent::Type(_)
        | InputEvent::Paste(_)
        | InputEvent::Compose { .. } => false,
        _ => true,
    }
}

fn write_line(writer: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    // In one piece, so that an unbuffered file takes one system call.
    let mut bytes = serde_json::to_vec(line)?;
    bytes.push(b'\n');
    writer.write_all(&bytes)?;
    writer.flush()
}
