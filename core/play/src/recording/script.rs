//! A recording that is made in memory.

use std::time::Duration;

use footlight_input::InputEvent;

use super::secrets::{Secrets, unambiguous};
use super::{Header, Line, Recording};
use crate::{App, Session, Step};

/// The steps that a [`Session`] has been played with, less any passwords.
#[derive(Clone, Debug, Default)]
pub struct Script {
    lines: Vec<Line>,
    secrets: Secrets,
}

impl Script {
    /// Notes a frame before `session` plays it.
    pub fn add_frame(&mut self, session: &mut Session<impl App>, dt: Duration, steps: &[Step]) {
        let takes_secret = session.frame().takes_secret;
        self.secrets.watch(takes_secret, session.app.ui());
        let kept = steps.iter().filter_map(|step| self.secrets.censor(step.clone())).collect();
        self.add(Line::of_frame(dt, kept));
    }

    /// How many of `steps` can go in one frame, and still be told apart from a password.
    pub fn fitting(steps: &[Step]) -> usize {
        let event = |step: &Step| match step {
            Step::Input(event) | Step::Aimed(event, _) => event.clone(),
            Step::Key(stroke) => InputEvent::KeyDown(*stroke),
            _ => InputEvent::Blur,
        };
        unambiguous(&steps.iter().map(event).collect::<Vec<_>>())
    }

    /// Adds a line as it is.
    pub fn add(&mut self, line: Line) {
        if !self.lines.last_mut().is_some_and(|last| last.absorb(&line)) {
            self.lines.push(line);
        }
    }

    /// The lines so far.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines so far, as a recording that `path` names in messages.
    pub fn to_recording(&self, path: &str, header: Header) -> Recording {
        Recording::new(path, header, self.lines.clone())
    }
}
