//! Input, and recordings of it.

use std::time::Duration;

use footlight_draw::{UVec2, vec2};
use footlight_input::{FingerId, FrameInput, InputEvent, MouseButton, PadButton, PadId};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

const KEYS: &str = "Tab Shift+Tab Enter Space Escape Backspace Delete Ctrl+Backspace ArrowUp ArrowDown ArrowLeft \
    ArrowRight Shift+ArrowUp Ctrl+Shift+ArrowLeft Ctrl+ArrowRight Home End PageDown Ctrl+KeyA Ctrl+KeyX Ctrl+KeyZ Ctrl+KeyY";

/// An event from any device, in or just outside a viewport of `size`. A few have numbers that no device gives.
pub fn event(size: UVec2) -> impl Strategy<Value = InputEvent> {
    use PadButton::{Down, East, Left, Right, South, Up};
    let place = || (-9.0..size.x as f32 + 9.0, -9.0..size.y as f32 + 9.0).prop_map(|(x, y)| vec2(x, y));
    let text = || select(vec!["a", "two words ", "\u{301}", "🇳", "אב 1", "\n\t", "日本", "", "wwwwwwwwwwwwwwwwwwww"]);
    let key = || select(KEYS.split_whitespace().flat_map(str::parse).collect::<Vec<_>>());
    let (finger, button) = (FingerId(0), || select(vec![South, East, Up, Down, Left, Right]));
    prop_oneof![
        4 => place().prop_map(InputEvent::Point),
        4 => select(vec![InputEvent::Press(MouseButton::Left), InputEvent::Release(MouseButton::Left)]),
        8 => key().prop_map(InputEvent::KeyDown),
        1 => key().prop_map(InputEvent::KeyUp),
        3 => text().prop_map(|text| InputEvent::Type(text.into())),
        1 => (text(), 0_usize..9).prop_map(|(text, caret)| InputEvent::Compose { text: text.into(), caret }),
        1 => place().prop_map(move |place| InputEvent::TouchDown(finger, place)),
        1 => place().prop_map(move |place| InputEvent::TouchMove(finger, place)),
        2 => (button(), any::<bool>())
            .prop_map(|(it, is_down)| if is_down { InputEvent::PadDown(PadId(0), it) } else { InputEvent::PadUp(PadId(0), it) }),
        2 => select(vec![
            InputEvent::TouchUp(finger),
            InputEvent::Wheel(1.0),
            InputEvent::Wheel(-1.0),
            InputEvent::Blur,
            InputEvent::Point(vec2(f32::NAN, 1e30)),
            InputEvent::Resize([size.x * 2, size.y / 2].into()),
        ]),
    ]
}

/// Up to `most` frames of such events, which last up to a fifth of a second each.
pub fn frames(size: UVec2, most: usize) -> impl Strategy<Value = Vec<FrameInput>> {
    let micros = prop_oneof![Just(16_667_u64), 0..200_000_u64];
    let frame =
        (micros, vec(event(size), 0..4)).prop_map(|(dt, events)| FrameInput { dt: Duration::from_micros(dt), events });
    vec(frame, 1..=most)
}

/// The text of a recording with every kind of line. Its steps name elements from `selectors`, which has at least one.
pub fn recording(size: UVec2, selectors: &'static [&'static str]) -> impl Strategy<Value = String> {
    let step = || event(size).prop_filter("JSON has no NaN", |event| !json!(event).to_string().contains("null"));
    let line = prop_oneof![
        4 => step().prop_map(|step| json!(step)),
        2 => vec(step(), 0..4).prop_map(|steps| json!(steps)),
        1 => (0.0..2.0, vec(step(), 0..2)).prop_map(|(dt, steps)| json!({ "dt": dt, "steps": steps })),
        1 => (0.0..0.3).prop_map(|seconds| json!({ "wait": seconds })),
        1 => select(selectors).prop_map(|it| json!({ "click": it })),
        1 => (select(selectors), any::<[i32; 4]>()).prop_map(|(it, at)| json!({ "point": [9, 9], "on": it, "box": at })),
        1 => any::<u32>().prop_map(|hash| json!({ "hash": format!("{hash:x}") })),
        1 => any::<u64>().prop_map(|name| json!({ "checkpoint": name.to_string() })),
        1 => select(vec![json!("settle"), json!({ "secret": "a" }), json!({ "pad": "south" }), json!({ "key": "Tab" })]),
    ];
    (any::<u64>(), vec(line, 1..20)).prop_map(move |(seed, lines)| {
        let header = json!({ "footlight_recording": 1, "seed": seed, "size": size });
        [header].iter().chain(&lines).map(|line| format!("{line}\n")).collect()
    })
}
