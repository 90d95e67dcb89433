//! Playing a story, frame by frame.

use std::time::Duration;

use footlight_action::InputAction;
use footlight_app::Frame;
use footlight_document::Ui;
use footlight_input::{FrameInput, InputEvent};
use footlight_model::{Call, CallError, Data, Event};
use footlight_play::{App, FRAME_TIME, Hands, MemoryHost};
use footlight_source::{Diagnostic, Files, Location, resolve_path};
use footlight_text::FaceOptions;

use crate::Story;
use crate::step::Step;
use crate::story::Frames;

/// A callback from a binding. What attributes such as `onclick` say is for a game, and a story has none.
struct Callback(Call);

impl Event for Callback {
    fn from_call(call: &Call) -> Result<Self, CallError> {
        Ok(Self(call.clone()))
    }

    fn from_attribute(_: &Call) -> Result<Option<Self>, CallError> {
        Ok(None)
    }
}

/// A story that is being played. It changes the data as a game would, without telling the `Ui`.
pub struct Player {
    ui: Ui,
    data: Data,
    calls: Vec<Call>,
    host: MemoryHost,
    hands: Hands,
    /// The story's own file, and its document's path.
    location: Location,
    document: String,
    dp_ratio: f32,
    frames: Vec<Frames>,
    next: usize,
    /// Kept for its capacity.
    input: FrameInput,
}

impl Player {
    /// Gets ready to play `story`, and reads its fonts. The story is at `path` in `files`, whose root is its `root`.
    pub fn new(story: Story, path: &str, files: impl Files + 'static) -> Result<Self, Diagnostic> {
        let location = Location::start_of(path);
        let fault = |file: &str, why: &dyn std::fmt::Display| {
            Diagnostic::error(location.clone(), format!("cannot use the font `{file}`: {why}"))
        };
        let read = |face: &crate::story::Face| {
            files.read(&resolve_path(path, &face.file)).map_err(|why| fault(&face.file, &why))
        };
        let fonts = story.fonts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut ui = Ui::new(files);
        for (face, bytes) in story.fonts.into_iter().zip(fonts) {
            let options = FaceOptions { family: face.family, weight: face.weight, italic: face.italic };
            ui.add_font(bytes, &options).map_err(|why| fault(&face.file, &why))?;
        }
        story.themes.iter().for_each(|theme| ui.set_theme(theme, true));
        let action = |(name, controls): (String, Vec<_>)| {
            controls.into_iter().fold(InputAction::button(&name), InputAction::bind)
        };
        ui.actions_mut().declare(story.actions.into_iter().map(action));
        #[cfg(feature = "fluent")]
        if !story.languages.is_empty() {
            ui.set_languages(&Vec::from_iter(story.languages.iter().map(String::as_str)));
        }
        let (document, calls, input) = (resolve_path(path, &story.document), Vec::new(), FrameInput::default());
        let mut player = Self {
            ui,
            data: story.data,
            calls,
            host: MemoryHost::default(),
            hands: Hands::default(),
            location,
            document,
            dp_ratio: story.dp_ratio,
            frames: story.frames,
            next: 0,
            input,
        };
        player.send(Duration::ZERO, [InputEvent::Resize(story.size), InputEvent::Scale(story.dp_ratio)]);
        Ok(player)
    }

    /// Loads the document, and gives the frame at time 0.
    pub fn start(&mut self) -> Result<Frame, Diagnostic> {
        self.load().map(|()| self.frame())
    }

    /// Only loads the document.
    pub fn load(&mut self) -> Result<(), Diagnostic> {
        self.ui.load(&self.document).map(drop)
    }

    /// Plays the next frame, if there is one.
    pub fn advance(&mut self) -> Option<Result<Frame, Diagnostic>> {
        let mut steps = loop {
            match self.frames.get_mut(self.next)? {
                Frames::Empty(0) => self.next += 1,
                Frames::Empty(left) => {
                    *left -= 1;
                    break None;
                }
                Frames::One(steps) => break Some(std::mem::take(steps)),
            }
        };
        self.send(FRAME_TIME, []);
        let played = steps.iter_mut().flatten().try_for_each(|step| self.play(step));
        if let Some(steps) = steps {
            // The values that the steps replaced are the game's to free, and no part of the UI's time.
            self.frames[self.next] = Frames::One(steps);
            self.next += 1;
        }
        Some(played.map(|()| self.frame()))
    }

    /// A few words for the steps of the next frame, if it has any to speak of. They hold no text, key or value.
    pub fn next_caption(&self) -> Option<String> {
        let next = self.frames[self.next..].iter().find(|frames| !matches!(frames, Frames::Empty(0)));
        let Frames::One(steps) = next? else { return None };
        steps.iter().filter_map(Step::caption).take(4).reduce(|all, more| format!("{all}, {more}"))
    }

    /// The pixels in one `dp`, as the story starts.
    pub fn dp_ratio(&self) -> f32 {
        self.dp_ratio
    }

    /// Takes the changes to data and themes that lead from one version of its story to another, and keeps whatever
    /// else has happened to the data.
    pub fn revise(&mut self, old: &Story, new: &Story) {
        self.data.follow(&old.data, &new.data);
        old.themes.iter().chain(&new.themes).for_each(|theme| self.ui.set_theme(theme, new.themes.contains(theme)));
    }

    /// The `Ui` that shows the document.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.ui
    }

    /// The models as they now stand.
    pub fn data(&self) -> &Data {
        &self.data
    }

    /// The callbacks so far, in order.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// Makes a frame. A story may end with any, so what a host would do before the next one is done at once.
    fn frame(&mut self) -> Frame {
        let mut frame = self.ui.frame(&self.data);
        let answers: Vec<_> = frame.requests.iter().filter_map(|request| self.host.answer(request)).collect();
        if !answers.is_empty() || self.ui.has_events_waiting() {
            self.send(Duration::ZERO, answers);
            self.send(Duration::ZERO, []);
            let Frame { draw_list, changed, next_change, requests, diagnostics, .. } = self.ui.frame(&self.data);
            (frame.draw_list, frame.changed, frame.next_change) = (draw_list, frame.changed || changed, next_change);
            frame.requests.extend(requests);
            frame.diagnostics.extend(diagnostics);
        }
        frame
    }

    fn play(&mut self, step: &mut Step) -> Result<(), Diagnostic> {
        let fault = |message: String| {
            Diagnostic::error(self.location.clone(), format!("entry {} of `frames`: {message}", self.next + 1))
        };
        match step {
            Step::Shared(step) => {
                self.input.events.clear();
                self.hands.act(step, Some(&mut self.ui), &mut self.input.events).map_err(fault)?;
                self.handle(Duration::ZERO);
            }
            Step::PointAt(selector) => {
                let target = self
                    .ui
                    .find(selector)
                    .ok_or_else(|| fault(format!("no displayed element matches `{selector}`")))?;
                self.send(Duration::ZERO, [InputEvent::Point(target.rect.center().floor())]);
            }
            Step::Edit(address, edit) => edit
                .apply(address, &mut self.data)
                .ok_or_else(|| fault(format!("the data has no `{}`", address.text)))?,
        }
        Ok(())
    }

    fn send(&mut self, dt: Duration, events: impl IntoIterator<Item = InputEvent>) {
        self.input.events.clear();
        self.input.events.extend(events);
        self.handle(dt);
    }

    fn handle(&mut self, dt: Duration) {
        self.input.dt = dt;
        self.calls.extend(self.ui.handle(&self.input, &mut self.data).into_iter().map(|Callback(call)| call));
    }
}

/// Once it has started, it can be played by other input than its own.
impl App for Player {
    fn step(&mut self, input: &FrameInput) -> Frame {
        self.send(input.dt, input.events.iter().cloned());
        self.ui.frame(&self.data)
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}
