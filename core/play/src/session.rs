//! An app, and a stand-in for its player and its host.

use std::time::Duration;

use footlight_app::Frame;
use footlight_input::FrameInput;
use footlight_source::Diagnostic;

use crate::{Answers, App, FRAME_RATE, Hands, Header, MemoryHost, Step};

/// The most frames that an app is given to settle.
const PATIENCE: u32 = 10 * FRAME_RATE;

/// An app that is played by [`Step`]s. Its requests reach nothing real.
#[derive(Debug)]
pub struct Session<A> {
    /// The app.
    pub app: A,
    /// What answers its requests.
    pub host: MemoryHost,
    /// What carries out the steps.
    pub hands: Hands,
    /// The faults that it has reported, until they are taken from here.
    pub warnings: Vec<Diagnostic>,
    answers: Answers,
    /// The host's answers to the last frame, which lead the next.
    input: FrameInput,
    frame: Frame,
    number: u64,
}

impl<A: App> Session<A> {
    /// Plays frame 0, which takes no time and tells `app` of the viewport. Its `Ui` starts in the header's language.
    pub fn start(app: A, header: &Header) -> Self {
        let (hands, warnings, frame) = Default::default();
        let (host, input) = (MemoryHost::default(), FrameInput { dt: Duration::ZERO, events: header.viewport() });
        let mut session = Self { app, host, hands, warnings, answers: header.answers, input, frame, number: 0 };
        session.host.store.files.clone_from(&header.files);
        if let Some((ui, language)) = session.app.ui().zip(header.language.as_ref()) {
            ui.prefer_language(language);
        }
        session.step();
        session
    }

    /// Plays a frame that is `dt` after the last, or says which of its steps cannot be done.
    pub fn play(&mut self, dt: Duration, steps: &[Step]) -> Result<(), String> {
        let answered = self.input.events.len();
        let acted = steps.iter().try_for_each(|step| self.hands.act(step, self.app.ui(), &mut self.input.events));
        acted.inspect_err(|_| self.input.events.truncate(answered))?;
        (self.input.dt, self.number) = (dt, self.number + 1);
        self.step();
        Ok(())
    }

    /// Whether nothing is on its way anywhere. What moves for ever does not count, unless the app has no
    /// [`App::ui`] to tell that by. It fails if the app is still moving after `waited` frames, and that is too many.
    pub fn has_settled(&mut self, waited: u32) -> Result<bool, String> {
        let moving = match self.app.ui() {
            _ if !self.input.events.is_empty() => Some("the app's requests".to_owned()),
            Some(ui) if ui.has_events_waiting() => Some("the documents' events".to_owned()),
            Some(ui) => ui.unsettled().map(|element| format!("`{}` ({})", element.selector(), element.source)),
            None => self.frame.changed.then(|| "the picture".to_owned()),
        };
        match moving {
            Some(what) if waited >= PATIENCE => Err(format!("{what} did not settle in {} s", PATIENCE / FRAME_RATE)),
            _ => Ok(moving.is_none()),
        }
    }

    /// The last frame. Its diagnostics have moved to [`Session::warnings`].
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// That frame's number.
    pub fn frame_number(&self) -> u64 {
        self.number
    }

    fn step(&mut self) {
        self.frame = self.app.step(&self.input);
        self.warnings.append(&mut self.frame.diagnostics);
        self.input.events.clear();
        let answers = self.frame.requests.iter().filter_map(|request| self.host.answer(request));
        self.input.events.extend(answers.filter(|_| self.answers == Answers::Memory));
    }
}
