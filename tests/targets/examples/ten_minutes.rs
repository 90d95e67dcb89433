//! Records ten minutes of play over the showcase's screens, and times their replay.
//!
//! `cargo run --release -p footlight-targets --example ten_minutes -- FILE` leaves the recording at `FILE`.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Instant;

use footlight_core::draw::{Vec2, uvec2, vec2};
use footlight_core::input::{FrameInput, InputEvent, Key, MouseButton};
use footlight_core::play::{FRAME_RATE, FRAME_TIME, Replay, Session};
use footlight_core::{App, Recorder, Target};
use footlight_scenes::{Setup, Showcase};
use footlight_snapshot::{Folder, open_recording};

/// The screens, in the order that they are visited. Half of the time is spent in a fight.
const ROUTE: [&str; 12] =
    ["menu", "hud", "settings", "hud", "inventory", "hud", "dialogue", "hud", "shop", "hud", "loading", "hud"];
const FRAMES: u32 = 600 * FRAME_RATE;
const FRAMES_PER_SCREEN: u32 = 10 * FRAME_RATE;
const ABILITIES: [Key; 4] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to record to")?;
    let start = || Showcase::new(Folder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui")), &Setup::default());
    let mut recorder = Recorder::new(start()?, File::create(&path)?, &path, Setup::default().header());
    recorder.step(&FrameInput { dt: FRAME_TIME, events: vec![InputEvent::Resize(uvec2(1280, 720))] });
    for frame in 0..FRAMES {
        let events = play(frame, &mut recorder);
        recorder.step(&FrameInput { dt: FRAME_TIME, events });
    }
    let bytes = recorder.finish().1?.metadata()?.len();

    let began = Instant::now();
    let recording = open_recording(Path::new(&path))?;
    let (mut session, mut replay) = (Session::start(start()?, &recording.header), Replay::new(recording));
    while replay.advance(&mut session)?.is_some() {}
    println!("{} frames in {bytes} bytes replayed in {:.2?}", session.frame_number(), began.elapsed());
    replay.divergence().map_or(Ok(()), |divergence| Err(divergence.clone().into()))
}

/// A player who presses a key every second, and moves the mouse a third of the time.
fn play(frame: u32, app: &mut impl App) -> Vec<InputEvent> {
    let (screen, second) = (ROUTE[(frame / FRAMES_PER_SCREEN) as usize % ROUTE.len()], frame / FRAME_RATE);
    if frame.is_multiple_of(FRAMES_PER_SCREEN)
        && let Some(Ok(button)) = app.ui().map(|ui| ui.reach(&Target::Selector(format!("#to-{screen}"))))
    {
        vec![InputEvent::Point(button), InputEvent::Press(MouseButton::Left), InputEvent::Release(MouseButton::Left)]
    } else if frame.is_multiple_of(FRAME_RATE) {
        let key = ABILITIES[second as usize % ABILITIES.len()].into();
        vec![InputEvent::KeyDown(key), InputEvent::KeyUp(key)]
    } else if second.is_multiple_of(3) {
        let around = Vec2::from_angle(frame as f32 / 40.0) * vec2(400.0, 220.0);
        vec![InputEvent::Point((vec2(640.0, 380.0) + around).floor())]
    } else {
        Vec::new()
    }
}
