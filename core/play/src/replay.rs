//! Playing a recording.

use std::time::Duration;

use footlight_source::Diagnostic;

use crate::{App, Checkpoint, FRAME_TIME, Line, Recording, Session, Step};

/// A place in a [`Recording`].
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Recording,
    /// The index of the line to play, and how many of its frames have been.
    next: usize,
    played: u32,
    /// The last frame whose hash was as recorded.
    agreed: Option<u64>,
    checks_hashes: bool,
    divergence: Option<Diagnostic>,
}

/// What one turn of a [`Replay`] did.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// It played a frame of this length, with these steps.
    Frame(Duration, Vec<Step>),
    /// It came to a checkpoint, which marks the last frame.
    Checkpoint(Checkpoint),
}

impl Replay {
    /// The start of `recording`. Play it on a [`Session`] that was started with its header.
    pub fn new(recording: Recording) -> Self {
        Self { recording, next: 0, played: 0, agreed: None, checks_hashes: true, divergence: None }
    }

    /// Leaves the hashes unchecked, for a replay that is meant to look different, as at another size.
    pub fn ignoring_hashes(self) -> Self {
        Self { checks_hashes: false, ..self }
    }

    /// The recording.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Where the draw lists first differed from those of the recorded run, if they have. It is only advice: they also
    /// differ after any change to the documents.
    pub fn divergence(&self) -> Option<&Diagnostic> {
        self.divergence.as_ref()
    }

    /// Goes on by one frame or to a checkpoint. `None` is the end, and an error is a step that cannot be done.
    pub fn advance(&mut self, session: &mut Session<impl App>) -> Result<Option<Progress>, Diagnostic> {
        while let Some(line) = self.recording.lines().get(self.next) {
            let index = self.next;
            let fault = |message: String| Diagnostic::error(self.recording.location_of(index), message);
            let frame = match line {
                Line::Frame(dt, steps) => (self.played == 0).then(|| (*dt, steps.clone())),
                Line::Wait(frames) => (self.played < *frames).then(|| (FRAME_TIME, Vec::new())),
                Line::Settle => (!session.has_settled(self.played).map_err(fault)?).then(|| (FRAME_TIME, Vec::new())),
                Line::Checkpoint(checkpoint) => {
                    self.next += 1;
                    return Ok(Some(Progress::Checkpoint(checkpoint.clone())));
                }
                &Line::Hash(hash) => {
                    self.check(hash, session);
                    None
                }
            };
            if let Some((dt, steps)) = frame {
                session.play(dt, &steps).map_err(|why| Diagnostic::error(self.recording.location_of(index), why))?;
                self.played += 1;
                return Ok(Some(Progress::Frame(dt, steps)));
            }
            (self.next, self.played) = (index + 1, 0);
        }
        Ok(None)
    }

    fn check(&mut self, hash: u32, session: &Session<impl App>) {
        if !self.checks_hashes || self.divergence.is_some() {
            return;
        }
        let number = session.frame_number();
        if Line::hash_of(&session.frame().draw_list) == Line::Hash(hash) {
            self.agreed = Some(number);
        } else {
            let since = self.agreed.map(|agreed| format!("; frame {agreed} still was")).unwrap_or_default();
            let message = format!("frame {number} is the first that is not drawn as it was when recorded{since}");
            self.divergence = Some(Diagnostic::warning(self.recording.location_of(self.next), message));
        }
    }
}
