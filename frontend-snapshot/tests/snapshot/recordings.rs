use std::io::{self, Cursor};
use std::time::Duration;

use footlight_core::draw::{uvec2, vec2};
use footlight_core::input::InputEvent::{self, *};
use footlight_core::input::{FileAnswer, FrameInput, Key, MouseButton, PadButton, PadId};
use footlight_core::play::{Answers, FRAME_TIME, Line, Replay, Session, Viewer, frames_in};
use footlight_core::{App, Diagnostic, FileRequest, Frame, Header, Recorder, Recording, Request};
use footlight_generate::{damage, input, seeded};
use footlight_snapshot::Harness;
use proptest::prelude::*;

use crate::shop::{Shop, failure};

const HEADER: &str = r#"{"footlight_recording":1,"app":"shop"}"#;
const CLICK: [InputEvent; 2] = [Press(MouseButton::Left), Release(MouseButton::Left)];

fn frame(events: impl Into<Vec<InputEvent>>) -> FrameInput {
    FrameInput { dt: FRAME_TIME, events: events.into() }
}

fn start<W: io::Write + io::Seek>(writer: W) -> Recorder<Shop, W> {
    let mut recorder = Recorder::new(Shop::new(), writer, "a", Header::new("shop", u64::MAX));
    recorder.step(&frame([Resize(uvec2(400, 300)), Scale(1.0)]));
    recorder
}

fn record(inputs: impl IntoIterator<Item = FrameInput>) -> (Shop, String) {
    let mut recorder = start(Cursor::new(Vec::new()));
    inputs.into_iter().for_each(|input| assert_eq!(recorder.step(&input).diagnostics, []));
    let (shop, bytes) = recorder.finish();
    (shop, String::from_utf8(bytes.unwrap().into_inner()).unwrap())
}

fn replay(text: &str, shop: Shop) -> Result<(Shop, Option<Diagnostic>), Diagnostic> {
    let recording = Recording::parse("a", text.as_bytes())?;
    let (mut session, mut replay) = (Session::start(shop, &recording.header), Replay::new(recording));
    while replay.advance(&mut session)?.is_some() {}
    Ok((session.app, replay.divergence().cloned()))
}

fn tap(key: Key) -> [InputEvent; 2] {
    [KeyDown(key.into()), KeyUp(key.into())]
}

/// Buys rope and nails.
fn purchase() -> Vec<FrameInput> {
    let mut inputs = vec![frame([]); 30];
    inputs.extend([frame([Point(vec2(1.0, 1.0)), Point(vec2(110.5, 25.0))]), frame(CLICK), frame(tap(Key::F9))]);
    inputs.extend([frame([Point(vec2(9.0, 60.0))]), frame(CLICK)]);
    inputs
}

#[test]
fn a_recording_is_a_few_lines_that_replay_to_the_same_input() {
    let (live, text) = record(purchase());
    insta::assert_snapshot!(text);
    let (replayed, divergence) = replay(&text, Shop::new()).unwrap();
    assert_eq!((replayed.seen, replayed.till.gold, divergence), (live.seen, 34, None));
    assert_eq!(Recording::parse("a", text.as_bytes()).unwrap().to_string(), text);
}

#[test]
fn a_click_follows_its_button_and_the_hashes_only_advise() {
    let moved = Shop::edited("width: 120px; height: 30px;", "width: 70px; height: 50px; margin: 40px 200px;");
    let (shop, divergence) = replay(&record(purchase()).1, moved).unwrap();
    assert_eq!(shop.till.gold, 34);
    assert!(divergence.unwrap().message.starts_with("frame 32 is the first"));
}

#[test]
fn a_click_on_a_button_that_is_gone_says_so() {
    let renamed = || Shop::edited(r#"id="buy""#, r#"id="buy-rope""#);
    let fault = replay(&record(purchase()).1, renamed()).err().unwrap().to_string();
    assert!(
        fault.starts_with("a:4:1: error: the element that was clicked here is gone") && fault.contains("`#buy-rope`")
    );
    let passing_over = purchase().into_iter().enumerate().filter(|input| input.0 != 31).map(|input| input.1);
    assert_eq!(replay(&record(passing_over).1, renamed()).unwrap().0.till.gold, 39);
}

#[test]
fn an_uneven_clock_makes_one_line_and_loses_no_time() {
    for micros in [[15_900, 17_400], [6_900, 7_000]] {
        let times = micros.repeat(50).into_iter().map(Duration::from_micros);
        let (shop, text) = record(times.clone().map(|dt| FrameInput { dt, events: Vec::new() }));
        assert_eq!(text.lines().count(), 2, "{text}");
        assert!(shop.seen.iter().map(|input| input.dt).sum::<Duration>().abs_diff(times.sum()) <= FRAME_TIME);
    }
    assert!(
        record([FrameInput { dt: Duration::from_millis(250), events: Vec::new() }]).1.ends_with("\n{\"dt\":0.25}\n")
    );
}

#[test]
fn exact_times_replay_to_the_nanosecond() {
    let mut recorder = start(Cursor::new(Vec::new()));
    recorder.keeps_exact_times = true;
    let inputs =
        [1, 6_944_443, 3_599_999_999_999].map(|it| FrameInput { dt: Duration::from_nanos(it), events: vec![Blur] });
    inputs.iter().for_each(|input| drop(recorder.step(input)));
    let text = String::from_utf8(recorder.finish().1.unwrap().into_inner()).unwrap();
    assert_eq!(replay(&text, Shop::new()).unwrap().0.seen[1..], inputs);
}

#[test]
fn every_wait_reads_back_as_the_same_frames() {
    for frames in (0..700).chain([216_000]) {
        assert_eq!(frames_in(Line::Wait(frames).to_string()[8..].trim_end_matches('}').parse().unwrap()), Ok(frames));
    }
}

#[test]
fn a_crash_leaves_a_recording_of_itself() {
    let mut file = Cursor::new(Vec::new());
    let mut recorder = start(&mut file);
    let crash = failure(|| (0..9).for_each(|_| purchase().iter().for_each(|input| drop(recorder.step(input)))));
    std::mem::forget(recorder);
    assert_eq!(failure(|| replay(str::from_utf8(file.get_ref()).unwrap(), Shop::new())), crash);
}

#[test]
fn a_write_error_is_reported_once_while_the_app_goes_on() {
    let mut recorder = start(Cursor::new([0; 150]));
    let reports: Vec<_> = purchase().iter().flat_map(|input| recorder.step(input).diagnostics).collect();
    assert_eq!(reports.iter().map(|report| report.location.line).collect::<Vec<_>>(), [3]);
    assert_eq!((recorder.app().till.gold, recorder.error().map(io::Error::kind)), (34, Some(io::ErrorKind::WriteZero)));
}

#[test]
fn an_event_that_is_not_finite_reaches_neither_the_file_nor_the_app() {
    let (shop, text) = record([frame([Wheel(f32::NAN), Leave, Point(vec2(1.0, f32::INFINITY))])]);
    assert_eq!((&shop.seen[1], text.lines().last()), (&frame([Leave]), Some("\"leave\"")));
}

#[test]
fn a_recording_is_the_same_whatever_the_password() {
    let typed = |key: Key, text: &str| {
        // The focus moves into the field in the frame of its first letter, and out before the last key comes up.
        let mut events = tap(Key::Tab).iter().cycle().take(8).cloned().collect::<Vec<_>>();
        events.extend([KeyDown(key.into()), Type(text.into()), KeyUp(key.into())]);
        let leaving = [KeyDown(key.into()), Paste(text.into()), KeyDown(Key::Tab.into())];
        let (shop, recording) = record([frame(events), frame([]), frame(leaving), frame([KeyUp(key.into())])]);
        assert_eq!(shop.till.pin, text.repeat(2));
        recording
    };
    let text = typed(Key::KeyQ, "q");
    assert_eq!(text, typed(Key::Digit7, "seven"));
    assert_eq!(replay(&text, Shop::new()).unwrap().0.till.pin, "pin");
}

#[test]
fn a_password_that_is_spelt_with_a_pad_is_left_out_too() {
    use PadButton::{Down, East, Right, South, Start};
    let spelt = |letters: &[PadButton], ending| {
        let opening = [Down, Down, Down, Down, South].iter();
        let presses = opening.chain(letters).chain([&ending, &PadButton::Up, &PadButton::Up, &South]);
        let (shop, text) =
            record(presses.flat_map(|it| [frame([PadDown(PadId(0), *it)]), frame([PadUp(PadId(0), *it)])]));
        assert_eq!((shop.till.pin.len(), shop.till.gold), (letters.iter().filter(|it| **it == South).count(), 39));
        text
    };
    for ending in [Start, East] {
        let text = spelt(&[South, Right, Right, South], ending);
        assert_eq!(text, spelt(&[Down, South, South, South], ending));
        let (shop, divergence) = replay(&text, Shop::new()).unwrap();
        assert_eq!((shop.till.pin.as_str(), shop.till.gold, divergence), ("pin", 39, None));
        assert_eq!(text.contains("Enter"), ending == Start);
    }
}

#[test]
fn byte_order_marks_utf16_crlf_and_comments_do_not_matter() {
    let text = record(purchase()).1;
    let read = |bytes: &[u8]| Recording::parse("a", bytes).unwrap().to_string();
    let saved = format!("\u{feff}// Café\r\n{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(read(saved.as_bytes()), text);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(&saved.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()), text);
    }
}

#[test]
fn a_file_that_stops_at_any_byte_gives_its_whole_lines() {
    let text = record(purchase().into_iter().chain([frame([Type("é😀".into())])])).1;
    for length in text.find('\n').unwrap()..text.len() {
        let whole = text.match_indices('\n').skip(1).filter(|&(end, _)| end <= length).count();
        let is_cut = !text.as_bytes()[length - 1..=length].contains(&b'\n');
        let recording = Recording::parse("a", &text.as_bytes()[..length]).unwrap();
        assert_eq!((recording.lines().len(), recording.cut_short().is_some()), (whole, is_cut), "{length}");
    }
}

#[test]
fn other_faults_are_refused_with_their_place() {
    let refusal = |bytes: &[u8]| Recording::parse("a", bytes).unwrap_err().to_string();
    for (rest, start) in [
        (&b"{\"wait\":1\n{\"wait\":1}\n"[..], "a:2:9: error: EOF while parsing"),
        (b"\n{\"clik\":\"a\"}", "a:3:1: error: unknown variant `clik`"),
        (b"{\"caf\xe9\"}\n", "a:2:6: error: the file is not UTF-8"),
        (b"{\"wait\":1e9}", "a:2:1: error: a time is from 0 to 3600"),
        (b"{\"wheel\":1e39}", "a:2:1: error: a number is out of range"),
        (b"{\"checkpoint\":\"../a\"}", "a:2:1: error: `../a` cannot name a checkpoint"),
        (b"{\"checkpoint\":\"a\"}\n{\"checkpoint\":\"A\"}", "a:3:1: error: there is already"),
    ] {
        let refusal = refusal(&[HEADER.as_bytes(), b"\n", rest].concat());
        assert!(refusal.starts_with(start), "{refusal}");
    }
    assert!(refusal(b"<rml>").contains("this is not a Footlight recording"));
    assert!(refusal(b"{\"footlight_recording\":2,\"app\":{}}\n???").contains("has version 2"));
}

#[test]
fn a_viewer_pauses_and_steps_and_lets_nothing_through() {
    let text =
        [HEADER, r##"{"click":"#name"}"##, r#"{"type":"a"}"#, r#"{"key":"Ctrl+KeyA"}"#, r#"{"key":"Ctrl+KeyC"}"#];
    let text = text.join("\n") + "\n{\"wait\":1}\n{\"checkpoint\":\"copied\"}\n{\"wait\":1}";
    let mut window = Harness::new(Viewer::new(Shop::new(), Recording::parse("a", text.as_bytes()).unwrap()).unwrap());
    assert_eq!(window.key("Space").wait(1.0).find("#status").text, "Paused frame 0");
    assert_eq!(window.key("ArrowRight").type_text("x").find("#status").text, "Paused frame 1 click `#name`");
    assert_eq!(window.key("KeyN").wait(2.0).find("#status").text, "Paused frame 64 checkpoint copied");
    assert!(window.key("Space").wait(2.0).find("#status").text.starts_with("Ended frame 124"));
    assert_eq!(window.app().session().app.till.name, "a");
    assert_eq!(window.key("Escape").take_requests(), [Request::Quit]);
}

#[test]
fn stored_files_come_from_the_header_unless_the_answers_were_recorded() {
    /// Asks for its settings once, and keeps what comes.
    struct Loader(Vec<InputEvent>);

    impl App for Loader {
        fn step(&mut self, input: &FrameInput) -> Frame {
            let requests = Vec::from_iter(self.0.is_empty().then(|| Request::File("a".into(), FileRequest::Load)));
            self.0.extend(input.events.clone());
            Frame { requests, ..Frame::default() }
        }
    }

    for (answers, expected) in
        [(Answers::Memory, vec![File("a".into(), FileAnswer::Text("b".into()))]), (Answers::Recorded, vec![])]
    {
        let header = Header { files: [("a".into(), "b".into())].into(), answers, ..Header::default() };
        assert_eq!(Harness::start(Loader(Vec::new()), header).wait(0.1).app().0[2..], expected);
    }
}

const SELECTORS: &[&str] = &["#name", "#pin", "#gold", "#sold-out", "((", "span"];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_input_replays_to_the_same_frames(inputs in input::frames(uvec2(200, 200), 40)) {
        let rich = || {
            let mut shop = Shop::edited("password", "text");
            shop.till.gold = 9999;
            shop
        };
        let mut recorder = Recorder::new(rich(), Cursor::new(Vec::new()), "a", Header::default());
        inputs.iter().for_each(|input| drop(recorder.step(input)));
        let (live, bytes) = recorder.finish();
        let (replayed, divergence) = replay(str::from_utf8(bytes?.get_ref())?, rich())?;
        prop_assert_eq!((replayed.seen, divergence), (live.seen, None));
    }

    #[test]
    fn a_recording_is_read_as_it_is_written(text in input::recording(uvec2(200, 200), SELECTORS)) {
        let recording = Recording::parse("a", text.as_bytes())?;
        let again = Recording::parse("a", recording.to_string().as_bytes())?;
        prop_assert_eq!(again, recording);
    }

    #[test]
    fn a_damaged_recording_plays_or_is_refused_with_a_place(text in damage::text(input::recording(uvec2(200, 200), SELECTORS), 1)) {
        let mut shop = Shop::new();
        shop.till.gold = 9999;
        if let Err(fault) = replay(&text, shop) {
            prop_assert!((1..=text.lines().count()).contains(&(fault.location.line as usize)), "{fault}");
        }
    }
}
