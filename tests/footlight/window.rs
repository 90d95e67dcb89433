//! The real window, on a private X server, with real mouse and key events.
//!
//! The test follows the run by replaying its recording as that is written, so it waits for what the game has seen and
//! never for a fixed time.

use std::time::{Duration, Instant};

use footlight_core::Recording;
use footlight_core::draw::{Color, UVec2, uvec2};
use footlight_core::play::{FRAME_TIME, Line};
use footlight_scenes::{Dialog, Scene, Setup, Showcase};
use footlight_snapshot::Harness;

use crate::command::{Process, Sandbox};
use crate::display::{Display, PATIENCE};

/// A running showcase. The fields are dropped in this order.
struct Desktop {
    footlight: Process,
    display: Display,
    sandbox: Sandbox,
    window: String,
    /// A second game, which has been given the first `frames` of the recording.
    follower: Harness<Showcase>,
    frames: usize,
    recorded_time: Duration,
}

impl Desktop {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        let display = Display::start();
        let mut run = sandbox.command("run --seed 5 --record run.jsonl --draw-lists run.lists");
        let mut desktop = Self {
            footlight: Process(run.env("DISPLAY", &display.name).spawn().unwrap()),
            sandbox,
            display,
            window: String::new(),
            follower: Harness::new(crate::showcase::showcase(&Setup { seed: 5, ..Setup::default() })),
            frames: 0,
            recorded_time: Duration::ZERO,
        };
        desktop.wait_for("the first frame", |desktop| desktop.frames > 0);
        desktop.window = desktop.display.xdotool("search --name ^Footlight$");
        desktop.wait_for("the first picture", |desktop| desktop.is_drawn_at(uvec2(640, 360)));
        // There is no window manager to give it the keyboard.
        desktop.on_window("windowfocus", "");
        desktop
    }

    fn on_window(&self, command: &str, arguments: &str) {
        self.display.xdotool(&format!("{command} {} {arguments}", self.window));
    }

    fn wait_for(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let ended = self.footlight.0.try_wait().unwrap();
            self.follow();
            if is_so(self) {
                return;
            }
            assert!(ended.is_none() && Instant::now() < deadline, "gave up waiting for {what}; exit status: {ended:?}");
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    fn follow(&mut self) {
        let bytes = std::fs::read(self.sandbox.path("run.jsonl")).unwrap_or_default();
        let Ok(recording) = Recording::parse("run.jsonl", &bytes) else { return };
        let frames = recording.lines().iter().flat_map(|line| match line {
            Line::Frame(dt, steps) => vec![(*dt, &steps[..])],
            Line::Wait(frames) => vec![(FRAME_TIME, &[][..]); *frames as usize],
            _ => Vec::new(),
        });
        for (dt, steps) in frames.skip(self.frames) {
            self.follower.step(dt, steps.iter().cloned());
            self.frames += 1;
            self.recorded_time += dt;
        }
    }

    fn wait_for_screen(&mut self, scene: Scene, dialog: Option<Dialog>) {
        let is_shown =
            |desktop: &mut Self| (desktop.follower.app().scene(), desktop.follower.app().dialog()) == (scene, dialog);
        self.wait_for(&format!("{scene:?} with {dialog:?}"), is_shown);
    }

    fn click(&mut self, selector: &str) {
        // Whatever has just appeared may still be sliding in.
        let settled = self.recorded_time + Duration::from_secs(1);
        self.wait_for("entrances to end", |desktop| desktop.recorded_time >= settled);
        let middle = self.follower.find(selector).rect.center().as_uvec2();
        self.display.xdotool(&format!("mousemove --window {} {} {} click 1", self.window, middle.x, middle.y));
    }

    /// The bare screen is black, and nothing in the showcase is.
    fn is_drawn_at(&self, at: UVec2) -> bool {
        self.display.pixel(at) != Color::BLACK
    }

    fn quit_and_replay(mut self) {
        self.click("#quit");
        self.wait_for_screen(Scene::Menu, Some(Dialog::Quit));
        self.display.xdotool("key Right Return");
        self.end_and_replay();
    }

    /// Checks that the run ends well, and that a replay gives the very draw lists that the window was given.
    fn end_and_replay(mut self) {
        self.wait_for("the end", |desktop| desktop.footlight.0.try_wait().unwrap().is_some());
        assert!(self.footlight.0.wait().unwrap().success());

        self.sandbox.succeed("replay run.jsonl --draw-lists replay.lists");
        let (live, replayed) = (self.sandbox.read("run.lists"), self.sandbox.read("replay.lists"));
        assert!(!live.is_empty() && live == replayed, "{} bytes live, {} replayed", live.len(), replayed.len());
    }
}

#[test]
fn real_input_reaches_the_hud_and_replays_to_the_same_bytes() {
    let mut desktop = Desktop::start();
    desktop.click("#to-hud");
    desktop.wait_for_screen(Scene::Hud, None);
    desktop.display.xdotool("key 3");
    desktop.wait_for("a blow by key", |desktop| desktop.follower.app().models().hud.quests[0].count > 0);
    desktop.click("#slot-6");
    desktop.wait_for("a spell by click", |desktop| !desktop.follower.app().models().hud.slots[5].cooldown.is_ready());

    let bar = desktop.follower.find("#health").rect;
    let on_bar = uvec2(bar.min.x as u32 + 4, bar.center().y as u32);
    desktop.wait_for("a red health bar on screen", |desktop| {
        let Color { r, g, b, .. } = desktop.display.pixel(on_bar);
        r / 2 > g.max(b)
    });
    desktop.display.xdotool("key Escape");
    desktop.wait_for_screen(Scene::Menu, None);
    desktop.quit_and_replay();
}

#[test]
fn the_window_draws_again_after_it_is_resized_and_hidden() {
    let mut desktop = Desktop::start();
    desktop.on_window("windowmove", "0 0");
    // Each of these outdates the surface, some of them in the middle of a frame.
    for size in ["1 1", "900 300", "300 700", "1400 800"] {
        let seen = desktop.frames;
        desktop.on_window("windowsize", size);
        desktop.wait_for("more frames", |desktop| desktop.frames > seen + 2);
    }
    let outside_first_size = uvec2(1350, 500);
    desktop.wait_for("the larger picture", |desktop| {
        desktop.follower.ui().size() == uvec2(1400, 800) && desktop.is_drawn_at(outside_first_size)
    });
    desktop.on_window("windowunmap", "");
    desktop.wait_for("the window to go", |desktop| !desktop.is_drawn_at(outside_first_size));
    desktop.on_window("windowmap", "");
    desktop.wait_for("the window to return", |desktop| desktop.is_drawn_at(outside_first_size));
    desktop.on_window("windowfocus", "");
    desktop.quit_and_replay();
}

#[test]
fn a_window_that_is_destroyed_under_its_surface_ends_the_run_cleanly() {
    let desktop = Desktop::start();
    desktop.on_window("windowclose", "");
    desktop.end_and_replay();
}
