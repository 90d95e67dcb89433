//! RML, with any RCSS and expressions in it, from bytes to a draw list.
#![no_main]

use std::time::Duration;

use footlight_core::draw::{uvec2, vec2};
use footlight_core::input::{FrameInput, InputEvent, Key, MouseButton};
use footlight_core::model::Data;
use footlight_core::{Call, MemoryFiles, Ui};

const DATA: &str = r#"{"m": {"n": 20, "on": true, "word": "one", "rows": [{"a": 1}, {"a": "two"}]}}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut ui = Ui::new(MemoryFiles::default().with("a.rml", bytes.to_vec()));
    if ui.load("a.rml").is_err() {
        return;
    }
    let mut data: Data = serde_json::from_str(DATA).unwrap();
    for events in [
        vec![InputEvent::Resize(uvec2(320, 200))],
        vec![InputEvent::Point(vec2(9.0, 9.0)), InputEvent::Press(MouseButton::Left)],
        vec![InputEvent::Release(MouseButton::Left), InputEvent::KeyDown(Key::Tab.into()), InputEvent::Type("é".into())],
    ] {
        ui.handle::<Call>(&FrameInput { dt: Duration::from_millis(100), events }, &mut data);
        ui.frame(&data);
    }
    assert!(ui.elements().iter().all(|element| element.rect.min.is_finite() && element.rect.max.is_finite()));
});
