//! Writing down a live run.

use std::io::{self, Seek, Write};
use std::time::Duration;

use footlight_app::Frame;
use footlight_document::{Target, Ui};
use footlight_draw::Vec2;
use footlight_input::{FrameInput, InputEvent, Key};

use super::line::LONGEST;
use super::secrets::{Secrets, unambiguous};
use super::tape::Tape;
use super::{Answers, Checkpoint, Header, Line};
use crate::step::{as_stored, position_of};
use crate::{Aim, App, FRAME_TIME, Step};

/// A hash is written at least this often, and after each frame in which something is pressed, released or typed.
const HASH_INTERVAL: Duration = Duration::from_secs(2);

/// An app that writes down its input and passes it on to another. F9 marks a checkpoint.
///
/// Each frame is written and flushed before the app sees it, so a crash leaves a recording that ends with the frame
/// that caused it. The app sees just what a replay will give it, passwords aside. To keep the file small, that is
/// frames of [`FRAME_TIME`] for as long as those keep up with the clock, and only the last of several mouse moves in a
/// row. An event with a NaN or an infinity is dropped.
#[derive(Debug)]
pub struct Recorder<A, W> {
    /// The key that marks a checkpoint, which the app never sees.
    pub checkpoint_key: Key,
    /// Whether frames keep the lengths that they come with, as a fault that depends on the frame rate needs.
    pub keeps_exact_times: bool,
    app: A,
    tape: Tape<W>,
    /// Until the first frame has given it the viewport.
    header: Option<Header>,
    secrets: Secrets,
    /// What is held over to the next frame.
    waiting: Vec<InputEvent>,
    /// How many nanoseconds the app is behind the clock.
    owed: i64,
    since_hash: Duration,
    checkpoints: u32,
    /// Where the mouse is, and what the recording last said that it was on.
    mouse: Option<(Vec2, Option<Target>)>,
    /// The last frame, less all that happens only once.
    still: Frame,
}

impl<A: App, W: Write + Seek> Recorder<A, W> {
    /// Gets ready to record. `path` names the file in messages, and the first frame fills in the header's viewport.
    pub fn new(app: A, writer: W, path: &str, header: Header) -> Self {
        Self {
            checkpoint_key: Key::F9,
            keeps_exact_times: false,
            app,
            tape: Tape::new(writer, path),
            header: Some(Header { answers: Answers::Recorded, ..header }),
            secrets: Secrets::default(),
            waiting: Vec::new(),
            owed: 0,
            since_hash: Duration::ZERO,
            checkpoints: 0,
            mouse: None,
            still: Frame::default(),
        }
    }

    /// The app within.
    pub fn app(&self) -> &A {
        &self.app
    }

    /// Why the recording stopped, if it did. The app carries on, and one [`Frame`] has a diagnostic that says so.
    pub fn error(&self) -> Option<&io::Error> {
        self.tape.error.as_ref()
    }

    /// Gives back the app, and the writer unless it failed.
    pub fn finish(self) -> (A, io::Result<W>) {
        (self.app, self.tape.finish())
    }

    /// Queues the events that the app is to see, and tells whether a checkpoint was asked for.
    fn take_in(&mut self, events: &[InputEvent]) -> bool {
        let mut is_checkpoint = false;
        for event in events.iter().filter_map(as_stored) {
            match (&event, self.waiting.last_mut()) {
                (InputEvent::KeyDown(stroke), _) if stroke.key == self.checkpoint_key => {}
                // Not on its way down, which repeats.
                (InputEvent::KeyUp(stroke), _) if stroke.key == self.checkpoint_key => is_checkpoint = true,
                (InputEvent::Point(_), Some(last @ InputEvent::Point(_))) => *last = event,
                _ => self.waiting.push(event),
            }
        }
        is_checkpoint
    }

    /// Writes the header, and gives the input that it stands for.
    fn begin(&mut self, mut header: Header) -> FrameInput {
        self.waiting.retain(|event| {
            match *event {
                InputEvent::Resize(size) => header.size = size,
                InputEvent::Scale(scale) => header.scale = scale,
                _ => return true,
            }
            false
        });
        self.tape.write(&header, 0);
        FrameInput { dt: Duration::ZERO, events: header.viewport() }
    }

    /// The length of the next frame, now that `elapsed` more has passed.
    fn pace(&mut self, elapsed: Duration) -> Duration {
        if self.keeps_exact_times {
            return elapsed.min(LONGEST);
        }
        let frame = FRAME_TIME.as_nanos() as i64;
        self.owed += elapsed.min(LONGEST).as_nanos() as i64;
        let dt = match self.owed {
            owed if owed < frame / 2 => Duration::ZERO,
            owed if owed < frame * 2 => FRAME_TIME,
            owed => Duration::from_millis(owed.unsigned_abs() / 1_000_000).min(LONGEST),
        };
        self.owed -= dt.as_nanos() as i64;
        dt
    }

    /// Writes a frame with as many of the waiting events as fit in one, and gives its input.
    fn write_frame(&mut self, dt: Duration) -> FrameInput {
        let (mut events, mut steps) = (Vec::new(), Vec::new());
        let fitting = unambiguous(&Vec::from_iter(self.waiting.iter().cloned().map(Step::Input)));
        for event in self.waiting.drain(..fitting).collect::<Vec<_>>() {
            // Something else may have come under a mouse that has not moved.
            if let (InputEvent::Press(_) | InputEvent::Release(_), Some((point, told))) = (&event, self.mouse.clone())
                && let step = self.aimed(InputEvent::Point(point))
                && self.mouse.as_ref().is_some_and(|mouse| mouse.1 != told)
            {
                events.push(InputEvent::Point(point));
                steps.extend(self.secrets.censor(step));
            }
            let step = self.aimed(event.clone());
            steps.extend(self.secrets.censor(step));
            events.push(event);
        }
        if steps.iter().any(is_deed) {
            self.since_hash = HASH_INTERVAL;
        }
        self.tape.add(Line::of_frame(dt, steps));
        FrameInput { dt, events }
    }

    /// The step for an event, which names the element that it is on if it has a position.
    fn aimed(&mut self, mut event: InputEvent) -> Step {
        let found = position_of(&mut event).and_then(|point| self.app.ui()?.target_at(*point));
        match event {
            InputEvent::Point(point) => self.mouse = Some((point, found.as_ref().map(|found| found.0.clone()))),
            InputEvent::Leave => self.mouse = None,
            _ => {}
        }
        match found {
            Some((on, rect)) => Step::Aimed(event, Aim::new(on, rect)),
            None => Step::Input(event),
        }
    }

    fn play(&mut self, input: &FrameInput) -> Frame {
        let frame = self.app.step(input);
        self.secrets.watch(frame.takes_secret, self.app.ui()).into_iter().for_each(|line| self.tape.add(line));
        self.since_hash += input.dt;
        if self.since_hash >= HASH_INTERVAL && !self.secrets.may_show(self.app.ui()) {
            self.since_hash = Duration::ZERO;
            self.tape.add(Line::hash_of(&frame.draw_list));
        }
        self.still = Frame { draw_list: frame.draw_list.clone(), takes_secret: frame.takes_secret, ..Frame::default() };
        frame
    }
}

impl<A: App, W: Write + Seek> App for Recorder<A, W> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        let is_checkpoint = self.take_in(&input.events);
        let input = match self.header.take() {
            Some(header) => Some(self.begin(header)),
            None => {
                let dt = self.pace(input.dt);
                (!dt.is_zero() || !self.waiting.is_empty()).then(|| self.write_frame(dt))
            }
        };
        let mut frame = input.as_ref().map(|input| self.play(input)).unwrap_or_else(|| self.still.clone());
        if is_checkpoint {
            self.checkpoints += 1;
            self.tape.add(Line::Checkpoint(Checkpoint { name: self.checkpoints.to_string(), picture: true }));
        }
        if input.is_none() || !self.waiting.is_empty() {
            frame.next_change = Some(Duration::ZERO);
        }
        frame.diagnostics.extend(self.tape.unreported.take());
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        self.app.ui()
    }
}

fn is_deed(step: &Step) -> bool {
    use InputEvent::{KeyDown, PadDown, Paste, Press, Release, TouchUp, Type};
    matches!(step, Step::Input(Press(_) | Release(_) | KeyDown(_) | PadDown(..) | TouchUp(_) | Type(_) | Paste(_)))
}
