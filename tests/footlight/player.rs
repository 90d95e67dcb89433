//! Playing the showcase in this process. Any warning fails the test.

use std::time::Duration;

use footlight_core::draw::{Rect, UVec2, Vec2, uvec2};
use footlight_core::input::{FrameInput, InputEvent, Key, MouseButton, PadButton, PadId};
use footlight_core::play::{Replay, Session};
use footlight_core::{App, Frame};
use footlight_scenes::{Scene, Showcase};
use footlight_snapshot::{Folder, open_recording};

use crate::command::repository;

const FRAME: Duration = Duration::from_millis(20);

pub struct Player {
    pub game: Showcase,
    pub last: Frame,
}

impl Player {
    /// One that has had no input yet.
    pub fn unstarted(scene: Scene, seed: u64) -> Self {
        Self { game: Showcase::new(Folder::new(repository("ui")), scene, seed).unwrap(), last: Frame::default() }
    }

    pub fn at(scene: Scene) -> Self {
        let mut player = Self::unstarted(scene, 1);
        player.resize(uvec2(1280, 720));
        player.wait(1.0);
        player
    }

    /// One that has played a recording in `fixtures/showcase`, and what `observe` saw each time that that changed.
    pub fn after<T: PartialEq>(name: &str, observe: impl Fn(&Showcase) -> T) -> (Self, Vec<T>) {
        let recording = open_recording(&repository(&format!("fixtures/showcase/{name}.recording.jsonl"))).unwrap();
        let game = Self::unstarted(Scene::Menu, recording.header.seed).game;
        let (mut session, mut seen) = (Session::start(game, &recording.header), Vec::new());
        let mut replay = Replay::new(recording);
        while replay.advance(&mut session).unwrap().is_some() {
            seen.push(observe(&session.app));
        }
        assert_eq!(session.warnings, []);
        let player = Self { last: session.frame().clone(), game: session.app };
        seen.dedup();
        (player, seen)
    }

    pub fn step(&mut self, input: &FrameInput) {
        self.last = self.game.step(input);
        assert_eq!(self.last.diagnostics, []);
    }

    pub fn send(&mut self, events: impl Into<Vec<InputEvent>>) {
        self.step(&FrameInput { dt: Duration::ZERO, events: events.into() });
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round() as u32 {
            self.step(&FrameInput { dt: FRAME, events: Vec::new() });
        }
    }

    pub fn resize(&mut self, size: UVec2) {
        self.send([InputEvent::Resize(size)]);
    }

    pub fn click_at(&mut self, point: Vec2) {
        self.send([
            InputEvent::Point(point),
            InputEvent::Press(MouseButton::Left),
            InputEvent::Release(MouseButton::Left),
        ]);
    }

    pub fn click(&mut self, selector: &str) {
        let middle = self.rect(selector).center();
        self.click_at(middle);
    }

    pub fn key(&mut self, key: Key) {
        self.send([InputEvent::KeyDown(key.into()), InputEvent::KeyUp(key.into())]);
    }

    pub fn pad(&mut self, button: PadButton) {
        self.send([InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)]);
    }

    #[track_caller]
    pub fn rect(&mut self, selector: &str) -> Rect {
        self.game.ui().find(selector).unwrap_or_else(|| panic!("nothing matches {selector}")).rect
    }

    #[track_caller]
    pub fn text(&mut self, selector: &str) -> String {
        self.game.ui().find(selector).unwrap_or_else(|| panic!("nothing matches {selector}")).text.trim().to_owned()
    }

    /// The focused element's id.
    pub fn focus(&mut self) -> String {
        self.game.ui().focused().and_then(|element| element.id).unwrap_or_default()
    }

    /// Checks that these are wholly in view and clear of each other, at three common sizes.
    #[track_caller]
    pub fn assert_fits(&mut self, selectors: &[&str]) {
        for size in [uvec2(1280, 720), uvec2(1920, 1080), uvec2(800, 600)] {
            self.resize(size);
            let parts: Vec<_> = selectors.iter().map(|selector| (selector, self.rect(selector))).collect();
            for (index, (name, rect)) in parts.iter().enumerate() {
                assert!(Rect::from_size(size.as_vec2()).intersection(*rect) == *rect, "{name} is cut off at {size}");
                for (other_name, other) in &parts[..index] {
                    let is_apart = rect.min.cmpge(other.max).any() || other.min.cmpge(rect.max).any();
                    assert!(is_apart, "{name} overlaps {other_name} at {size}");
                }
            }
        }
    }
}
