//! Watching a recording in a window.

use std::time::Duration;

use footlight_app::{Frame, Request};
use footlight_document::Ui;
use footlight_draw::{Affine2, Color, DrawList, Group, Placement, Primitive, Rect, Segment, Shape, Transform, Vec2};
use footlight_input::{FrameInput, InputEvent, Key};
use footlight_model::{Call, Data};
use footlight_source::{Diagnostic, MemoryFiles};

use crate::{App, Progress, Recording, Replay, Session, Step};

const BAR: &str = r#"<rml><body style="position: absolute; left: 0; right: 0; bottom: 0; padding: 4dp 10dp;
    background-color: #000c; font-size: 13dp; white-space: pre"><span id="status"/><span style="float: right;
    color: #aaa">Space pause    Right step    N next checkpoint    Esc quit</span></body></rml>"#;
/// The most time that is made up at once, so that a slow machine plays slowly instead of hanging.
const LONGEST_STRIDE: Duration = Duration::from_millis(100);

/// An app that shows another's recording at its own speed, with pause and step.
///
/// The recorded app gets none of the window's input, and none of its requests get out.
pub struct Viewer<A> {
    session: Session<A>,
    replay: Replay,
    /// The status bar.
    bar: Ui,
    state: State,
    /// How many seconds the replay is behind the window's clock.
    behind: f64,
    /// The last thing that happened.
    caption: String,
    failure: Option<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    /// Playing, until a checkpoint.
    Seeking,
    Paused,
    Ended,
}

impl<A: App> Viewer<A> {
    /// Starts to play `recording` on `app`.
    pub fn new(app: A, recording: Recording) -> Result<Self, Diagnostic> {
        let mut bar = Ui::new(MemoryFiles::default().with_text("bar.rml", BAR));
        bar.load("bar.rml")?;
        let (session, replay) = (Session::start(app, &recording.header), Replay::new(recording));
        Ok(Self { session, replay, bar, state: State::Playing, behind: 0.0, caption: String::new(), failure: None })
    }

    /// The recorded app, as far as it has been played.
    pub fn session(&self) -> &Session<A> {
        &self.session
    }

    /// Where the replay diverged if it did, or else the step that stopped it.
    pub fn outcome(&self) -> Result<Option<&Diagnostic>, Diagnostic> {
        self.failure.clone().map_or(Ok(self.replay.divergence()), Err)
    }

    fn press(&mut self, key: Key) {
        match (key, self.state) {
            (_, State::Ended) => return,
            (Key::Space, State::Paused) => self.state = State::Playing,
            (Key::Space, _) => self.state = State::Paused,
            (Key::KeyN, _) => self.state = State::Seeking,
            (Key::ArrowRight | Key::Period, _) => {
                self.state = State::Paused;
                while !self.advance() && self.state != State::Ended {}
            }
            _ => return,
        }
        self.behind = 0.0;
    }

    /// Tells whether it played a frame.
    fn advance(&mut self) -> bool {
        match self.replay.advance(&mut self.session) {
            Ok(Some(Progress::Frame(dt, steps))) => {
                self.behind -= dt.as_secs_f64();
                self.caption = Step::caption(&steps).unwrap_or_else(|| std::mem::take(&mut self.caption));
                return true;
            }
            Ok(Some(Progress::Checkpoint(checkpoint))) => {
                self.caption = format!("checkpoint {}", checkpoint.name);
                self.state = if self.state == State::Seeking { State::Paused } else { self.state };
            }
            Ok(None) => self.state = State::Ended,
            Err(failure) => {
                (self.caption, self.failure, self.state) = (failure.message.clone(), Some(failure), State::Ended)
            }
        }
        false
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Playing | State::Seeking)
    }

    /// The recorded picture and its mouse, made to fit the window, under the bar.
    fn picture(&self, bar: DrawList) -> DrawList {
        let DrawList { size, root } = self.session.frame().draw_list.clone();
        let dot = |at: Vec2, radius: f32, color| {
            Primitive::Fill(Shape::rounded(Rect::new(at, Vec2::ZERO).grown(radius), [radius; 4]), color)
        };
        let mouse = self
            .session
            .hands
            .mouse()
            .map(|at| Segment::leaf([dot(at, 6.0, Color::BLACK), dot(at, 4.0, Color::WHITE)]));
        let (children, clip) = (root.into_iter().chain(mouse).map(Placement::from), Rect::from_size(size.as_vec2()));
        let recorded = Segment::group(Group { clip: Some(Box::new(clip.into())), ..Group::new(children) });
        let scale = (bar.size.as_vec2() / size.as_vec2()).min_element();
        let transform =
            if scale < 1.0 { Transform::Affine(Affine2::from_scale(Vec2::splat(scale))) } else { Transform::IDENTITY };
        let children = [Placement::new(recorded, transform)].into_iter().chain(bar.root.map(Placement::from));
        DrawList { size: bar.size, root: Some(Segment::group(Group::new(children))) }
    }
}

impl<A: App> App for Viewer<A> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        let (was_running, mut requests) = (self.is_running(), Vec::new());
        for event in &input.events {
            match event {
                InputEvent::KeyDown(stroke) if stroke.key == Key::Escape => requests.push(Request::Quit),
                InputEvent::KeyDown(stroke) => self.press(stroke.key),
                _ => {}
            }
        }
        self.behind += if was_running { input.dt.min(LONGEST_STRIDE).as_secs_f64() } else { 0.0 };
        while self.is_running() && self.behind > 0.0 {
            self.advance();
        }

        let state = match self.state {
            State::Playing | State::Seeking => "Playing",
            State::Paused => "Paused",
            State::Ended => "Ended",
        };
        self.bar.handle::<Call>(input, &mut Data::default());
        self.bar.select("#status").set_text(&format!(
            "{state}    frame {}    {}",
            self.session.frame_number(),
            self.caption
        ));
        let bar = self.bar.frame(&Data::default());
        Frame {
            changed: bar.changed,
            draw_list: self.picture(bar.draw_list),
            next_change: self.is_running().then_some(Duration::ZERO),
            requests,
            diagnostics: std::mem::take(&mut self.session.warnings),
            ..Frame::default()
        }
    }

    /// The status bar's.
    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.bar)
    }
}
