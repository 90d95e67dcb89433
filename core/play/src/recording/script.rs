//! A recording that is made in memory.

use std::time::Duration;

use footlight_app::Frame;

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
    /// Has `session` play a frame, and notes it. Typing that follows a move of the focus is put in a further frame, of no
    /// length, so that it is known whether that is a password. `after_each` is called with each.
    pub fn play<A: App>(
        &mut self,
        session: &mut Session<A>,
        mut dt: Duration,
        mut steps: &[Step],
        mut after_each: impl FnMut(&Frame),
    ) -> Result<(), String> {
        // The session may have been played by others since.
        self.watch(session);
        loop {
            let (now, later) = steps.split_at(unambiguous(steps));
            session.play(dt, now)?;
            after_each(session.frame());
            let kept = now.iter().filter_map(|step| self.secrets.censor(step.clone())).collect();
            self.add(Line::of_frame(dt, kept));
            self.watch(session);
            if later.is_empty() {
                return Ok(());
            }
            (dt, steps) = (Duration::ZERO, later);
        }
    }

    fn watch(&mut self, session: &mut Session<impl App>) {
        let takes_secret = session.frame().takes_secret;
        self.lines.extend(self.secrets.watch(takes_secret, session.app.ui()));
    }

    /// Adds a line as it is.
    pub fn add(&mut self, line: Line) {
        if !self.lines.last_mut().is_some_and(|last| last.absorb(&line)) {
            self.lines.push(line);
        }
    }

    /// The lines so far, as a recording that `path` names in messages.
    pub fn to_recording(&self, path: &str, header: Header) -> Recording {
        Recording::new(path, header, self.lines.clone())
    }
}
