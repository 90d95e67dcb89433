//! Seeded random input, to find what a script would not think of.

mod audit;
mod moves;
mod shrink;

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use audit::Audit;
use footlight_input::InputEvent;
use footlight_play::{Answers, App, Header, Line, Recording, Session, Step};
use moves::Moves;

use crate::panics;

/// The app is started afresh after this many events, so that a crash has a short history.
const ROUND: u64 = 2000;

/// Plays an app with a mouse, fingers, a keyboard and pads. The same seed gives the same input.
///
/// ```no_run
/// # use footlight_play::{App, Header};
/// # fn test<Game: App + Default>() {
/// let findings = footlight_snapshot::Monkey::default().run(&Header::default(), |_| Game::default());
/// assert!(findings.is_clean(), "{findings}");
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Monkey {
    /// The seed of its choices.
    pub seed: u64,
    /// How many random events it plays.
    pub events: u64,
}

/// What a [`Monkey`] found. It displays as a line for each thing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// How many random events it played.
    pub events: u64,
    /// The panic that stopped it.
    pub crash: Option<Crash>,
    /// The app's warnings.
    pub warnings: BTreeSet<String>,
    /// The controls that a d-pad could not move the focus to, wherever they were met.
    pub unreachable: Vec<String>,
    /// The elements whose text ran over their edge, at the header's size.
    pub overflowing: Vec<String>,
}

/// A panic, and how to cause it.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    /// Its message.
    pub message: String,
    /// Input that ends in it, from which no one frame or step can be left out.
    pub recording: Recording,
}

impl Default for Monkey {
    fn default() -> Self {
        Self { seed: 1, events: 20_000 }
    }
}

impl Monkey {
    /// Plays apps from `make_app`, which start as `header` says, until it has played its events or one panics.
    pub fn run<A: App>(self, header: &Header, make_app: impl Fn(&Header) -> A) -> Findings {
        let header = Header { answers: Answers::Memory, ..header.clone() };
        let start = || Session::start(make_app(&header), &header);
        let (mut moves, mut audit, mut findings) = (Moves::new(self.seed), Audit::default(), Findings::default());
        loop {
            let (mut frames, end) = (Vec::new(), self.events.min(findings.events + ROUND));
            let played = panics::catch(|| {
                let mut run = Run { session: start(), frames: &mut frames };
                // The first round only looks at the app as it starts, so that what it finds there depends on no seed.
                while audit.has_begun && findings.events < end {
                    let (dt, mut events) = moves.next(&mut run.session, &header);
                    events.truncate((end - findings.events) as usize);
                    findings.events += events.len() as u64;
                    run.play(dt, events);
                }
                audit.inspect(&mut run, &header);
                findings.warnings.extend(run.session.warnings.iter().map(ToString::to_string));
            });
            if let Err(message) = played {
                let lines = shrink::shrink(frames, &message, start).into_iter().map(|(dt, it)| Line::Frame(dt, it));
                findings.crash =
                    Some(Crash { message, recording: Recording::new("crash", header.clone(), lines.collect()) });
            }
            if findings.crash.is_some() || findings.events == self.events {
                return Findings { unreachable: audit.unreachable(), overflowing: audit.overflowing(), ..findings };
            }
        }
    }
}

/// The length and the steps of a frame.
type Turn = (Duration, Vec<Step>);

/// A session, and its history, which outlives a panic.
struct Run<'a, A> {
    session: Session<A>,
    frames: &'a mut Vec<Turn>,
}

impl<A: App> Run<'_, A> {
    fn play(&mut self, dt: Duration, events: impl IntoIterator<Item = InputEvent>) {
        let steps = Vec::from_iter(events.into_iter().map(Step::Input));
        self.frames.push((dt, steps.clone()));
        // Only a step that names an element can fail.
        _ = self.session.play(dt, &steps);
    }
}

impl Findings {
    /// Keeps only the warnings, controls and overflows that `matters` says do, which leaves out those that are meant.
    pub fn retain(&mut self, mut matters: impl FnMut(&str) -> bool) {
        self.warnings.retain(|it| matters(it));
        self.unreachable.retain(|it| matters(it));
        self.overflowing.retain(|it| matters(it));
    }

    /// Whether it found nothing at all.
    pub fn is_clean(&self) -> bool {
        *self == Self { events: self.events, ..Self::default() }
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.warnings.iter().try_for_each(|warning| writeln!(f, "{warning}"))?;
        self.unreachable.iter().try_for_each(|control| writeln!(f, "a pad cannot reach {control}"))?;
        self.overflowing.iter().try_for_each(|element| writeln!(f, "text overflows {element}"))?;
        match &self.crash {
            Some(Crash { message, recording }) => {
                write!(f, "a panic after {} events: {message}\n{}", self.events, recording.to_string().trim_end())
            }
            None => write!(f, "{} events, and no panic", self.events),
        }
    }
}
