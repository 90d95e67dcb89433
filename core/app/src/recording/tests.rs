use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use footlight_draw::{uvec2, vec2};
use footlight_input::{FrameInput, InputEvent, MouseButton, PadAxis, PadId};
use footlight_source::SourceText;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{App, Frame};

const HEADER: &str = r#"{"footlight_recording":1,"app":"menu","seed":18446744073709551615}"#;

/// Keeps its input, and crashes on losing the keyboard.
#[derive(Default)]
struct Listener(Vec<FrameInput>);

impl App for Listener {
    fn step(&mut self, input: &FrameInput) -> Frame {
        assert!(!input.events.contains(&InputEvent::Blur));
        self.0.push(input.clone());
        Frame::default()
    }
}

fn recorder<W: Write>(writer: W) -> Recorder<Listener, W> {
    Recorder::new(Listener::default(), writer, "a.jsonl", &Header { app: "menu".into(), seed: u64::MAX })
}

/// What the app saw, and the recording.
fn record(inputs: &[FrameInput]) -> (Vec<FrameInput>, String) {
    let mut recorder = recorder(Vec::new());
    for input in inputs {
        assert_eq!(recorder.step(input).diagnostics, []);
    }
    let (listener, bytes) = recorder.finish();
    (listener.0, String::from_utf8(bytes.unwrap()).unwrap())
}

fn frame(events: impl Into<Vec<InputEvent>>) -> FrameInput {
    FrameInput { dt: Duration::from_nanos(16_666_667), events: events.into() }
}

fn sample() -> [FrameInput; 3] {
    [
        frame([InputEvent::Resize(uvec2(640, 360)), InputEvent::Point(vec2(0.1, -2e-20))]),
        frame([]),
        frame([InputEvent::Press(MouseButton::Left), InputEvent::Leave, InputEvent::Type("é\n😀\u{1}".into())]),
    ]
}

fn replay(bytes: impl AsRef<[u8]>) -> Vec<FrameInput> {
    Recording::parse("a.jsonl", bytes.as_ref()).unwrap().frames().cloned().collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let error = Recording::parse("a.jsonl", bytes.as_ref()).unwrap_err();
    format!("{}: {}", error.location, error.message)
}

#[test]
fn a_recording_is_a_header_and_a_line_for_each_frame() {
    let (_, text) = record(&sample());
    let lines = [
        HEADER,
        r#"{"dt_ns":16666667,"steps":[{"resize":[640,360]},{"point":[0.1,-2e-20]}]}"#,
        r#"{"dt_ns":16666667}"#,
        r#"{"dt_ns":16666667,"steps":[{"press":"left"},"leave",{"type":"é\n😀\u0001"}]}"#,
    ];
    assert_eq!(text, lines.join("\n") + "\n");
    let recording = Recording::parse("a.jsonl", text.as_bytes()).unwrap();
    assert_eq!(recording.header(), &Header { app: "menu".into(), seed: u64::MAX });
    assert_eq!(recording.cut_short(), None);
}

#[test]
fn a_crash_leaves_the_frame_that_caused_it() {
    let mut writer = BufWriter::new(Vec::new());
    let mut recorder = recorder(&mut writer);
    assert!(catch_unwind(AssertUnwindSafe(|| recorder.step(&frame([InputEvent::Blur])))).is_err());
    assert_eq!(replay(writer.get_ref()), [frame([InputEvent::Blur])]);
}

#[test]
fn a_write_error_is_kept_and_reported_once_while_the_app_goes_on() {
    for (room, line) in [(0, 1), (HEADER.len() + 25, 3)] {
        let mut disk = vec![0; room];
        let mut recorder = recorder(&mut disk[..]);
        let reports: Vec<_> = (0..4).flat_map(|_| recorder.step(&frame([])).diagnostics).collect();
        assert_eq!(reports.iter().map(|report| report.location.line).collect::<Vec<_>>(), [line]);
        assert_eq!(recorder.error().map(io::Error::kind), Some(io::ErrorKind::WriteZero));
        assert_eq!(recorder.app().0.len(), 4);
        assert!(recorder.finish().1.is_err());
    }
}

#[test]
fn an_event_that_is_not_finite_reaches_neither_the_file_nor_the_app() {
    let events = [InputEvent::Wheel(f32::NAN), InputEvent::Leave, InputEvent::Point(vec2(1.0, f32::INFINITY))];
    let (seen, text) = record(&[frame(events)]);
    assert_eq!(seen, [frame([InputEvent::Leave])]);
    assert_eq!(replay(text), seen);
    assert!(refusal(format!("{HEADER}\n{{\"dt_ns\":1,\"steps\":[{{\"wheel\":1e39}}]}}\n")).contains("out of range"));
}

#[test]
fn byte_order_marks_utf16_and_crlf_do_not_matter() {
    let text = format!("\u{feff}{}\r\n", record(&sample()).1.replace('\n', "\r\n"));
    assert_eq!(replay(&text), sample());
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(replay(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()), sample());
    }
}

#[test]
fn a_recording_may_be_larger_than_a_document() {
    let long = [frame([InputEvent::Type("a".repeat(SourceText::MAX_BYTES))])];
    assert!(replay(record(&long).1) == long);
}

#[test]
fn a_file_that_stops_at_any_byte_gives_its_whole_frames() {
    let (inputs, text) = record(&sample());
    for length in HEADER.len()..text.len() {
        let bytes = &text.as_bytes()[..length];
        let whole = text.match_indices('\n').skip(1).filter(|&(end, _)| end <= length).count();
        let is_cut = !bytes.ends_with(b"\n") && text.as_bytes()[length] != b'\n';
        let recording = Recording::parse("a.jsonl", bytes).unwrap();
        assert!(recording.frames().eq(&inputs[..whole]), "{length}");
        assert_eq!(recording.cut_short().map(|warning| warning.location.line), is_cut.then_some(whole as u32 + 2));
    }
}

#[test]
fn other_faults_are_refused_with_their_place() {
    let after_header = |rest: &[u8]| refusal([HEADER.as_bytes(), b"\n", rest].concat());
    assert_eq!(after_header(b"{\"dt_ns\":1\n{\"dt_ns\":1}\n"), "a.jsonl:2:10: EOF while parsing an object");
    assert!(after_header(b"\n{\"dt_ns\":1,\"step\":[]}").starts_with("a.jsonl:3:17: unknown field `step`"));
    assert_eq!(after_header(b"{\"dt_ns\":1}\n{\"caf\xe9\"}\n"), "a.jsonl:3:6: the recording is not UTF-8 text");
    assert_eq!(after_header(format!("{{\"dt_ns\":{}}}", u128::MAX).as_bytes()), "a.jsonl:2:1: `dt_ns` is too large");
    assert_eq!(refusal(r#"{"footlight_recording":1,"app":"a"}"#), "a.jsonl:1:35: missing field `seed`");
    for text in ["", "<rml>", "{\"dt_ns\":1}", &HEADER[..30]] {
        assert_eq!(refusal(text), "a.jsonl:1:1: this is not a Footlight recording");
    }
}

#[test]
fn a_newer_version_is_refused_whatever_follows() {
    assert_eq!(
        refusal("{\"footlight_recording\":2,\"app\":{}}\n???"),
        "a.jsonl:1:1: the recording has version 2, but this program reads only up to version 1"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn finite_input_replays_bit_for_bit(dt: Duration, [x, y, z]: [f32; 3], text: String) {
        let events = [
            InputEvent::Point(vec2(x, y)),
            InputEvent::PadAxis(PadId(1), PadAxis::LeftX, z),
            InputEvent::Type(text),
        ];
        let inputs = [FrameInput { dt, events: events.into() }];
        let (seen, text) = record(&inputs);
        // Unlike `==`, the debug form tells -0 from 0.
        prop_assert_eq!(format!("{seen:?}"), format!("{inputs:?}"));
        prop_assert_eq!(format!("{:?}", replay(text)), format!("{inputs:?}"));
    }
}

#[test]
fn what_is_typed_into_a_password_field_is_not_recorded() {
    use footlight_input::Key;

    /// Tab moves in and out of its password field.
    struct Login(bool, Vec<InputEvent>);

    impl App for Login {
        fn step(&mut self, input: &FrameInput) -> Frame {
            self.0 ^= input.events.contains(&InputEvent::KeyDown(Key::Tab.into()));
            self.1.extend(input.events.clone());
            Frame { takes_secret: self.0, ..Frame::default() }
        }
    }

    let (key, text) = (|key: Key| InputEvent::KeyDown(key.into()), |text: &str| InputEvent::Type(text.into()));
    let frames = [
        vec![text("una")],
        vec![key(Key::Tab), text("q")],
        vec![key(Key::KeyZ), text("z"), key(Key::Tab)],
        vec![text("hello")],
    ];
    let header = Header { app: "login".into(), seed: 0 };
    let mut recorder = Recorder::new(Login(false, Vec::new()), Vec::new(), "login", &header);
    for events in frames.clone() {
        recorder.step(&FrameInput { events, ..FrameInput::default() });
    }
    let (login, bytes) = recorder.finish();
    assert_eq!(login.1, frames.concat());
    let recording = Recording::parse("login", &bytes.unwrap()).unwrap();
    let recorded: Vec<_> = recording.frames().flat_map(|frame| frame.events.clone()).collect();
    let expected =
        [text("una"), key(Key::Tab), text("*"), key(Key::Unidentified), text("*"), key(Key::Tab), text("hello")];
    assert_eq!(recorded, expected);
}
