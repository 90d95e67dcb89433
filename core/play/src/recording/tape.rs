//! The file that a recording is written to as the run goes.

use std::fmt::Display;
use std::io::{self, Seek, Write};

use footlight_source::{Diagnostic, Location};

use super::Line;

/// Writes and flushes each line at once. A wait is written over again as it grows, so that even a process that is
/// killed leaves every frame.
#[derive(Debug)]
pub struct Tape<W> {
    writer: W,
    /// The place of the next line.
    location: Location,
    /// The last line, if it is a wait, and its length in bytes.
    wait: Option<(Line, usize)>,
    pub error: Option<io::Error>,
    /// The report of `error`, until a frame takes it.
    pub unreported: Option<Diagnostic>,
}

impl<W: Write + Seek> Tape<W> {
    pub fn new(writer: W, path: &str) -> Self {
        Self { writer, location: Location::start_of(path), wait: None, error: None, unreported: None }
    }

    pub fn add(&mut self, line: Line) {
        let (line, replaced) = match self.wait.take() {
            Some((mut wait, length)) => {
                if wait.absorb(&line) {
                    (wait, length)
                } else {
                    (line, 0)
                }
            }
            None => (line, 0),
        };
        let length = self.write(&line, replaced);
        self.wait = matches!(line, Line::Wait(_)).then_some((line, length));
    }

    /// Writes a line in place of the last `replaced` bytes, and gives its length.
    pub fn write(&mut self, line: &impl Display, replaced: usize) -> usize {
        // After a gap, later frames would replay to something that never happened.
        if self.error.is_some() {
            return 0;
        }
        // In one piece, so that an unbuffered file takes one system call.
        let text = format!("{line}\n");
        let back = if replaced > 0 { self.writer.seek_relative(-(replaced as i64)) } else { Ok(()) };
        if let Err(error) =
            back.and_then(|()| self.writer.write_all(text.as_bytes())).and_then(|()| self.writer.flush())
        {
            let report = Diagnostic::warning(self.location.clone(), format!("the recording stops here: {error}"));
            (self.error, self.unreported) = (Some(error), Some(report));
        }
        self.location.line = self.location.line.saturating_add((replaced == 0).into());
        text.len()
    }

    pub fn finish(self) -> io::Result<W> {
        self.error.map_or(Ok(self.writer), Err)
    }
}
