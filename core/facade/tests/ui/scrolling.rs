//! Scrolling by wheel, scrollbar, keys, pad and touch, and keeping the offset.

use footlight_core::draw::vec2;
use footlight_core::input::{FingerId, InputEvent, PadAxis, PadId};
use serde_json::json;

use crate::harness::Screen;

const SHEET: &str = "#all { display: flex; flex-direction: column; height: 130px; } scrollbarvertical { width: 10px; }
    #list { flex: 1; overflow-y: auto; } #other { height: 30px; } #other:hover { padding-left: 9px; }
    p { height: 20px; tab-index: auto; nav: auto; }";
const FINGER: FingerId = FingerId(3);

/// 50 rows, of which five show.
fn list() -> Screen {
    let body = r#"<div id="all"><div id="list">
        <p data-for="row, i : rows" data-attr-id="'r' + i" data-event-click="tap(i)">{{ row }}</p>
        </div><div id="other"/></div>"#;
    Screen::new(SHEET, body, json!({ "rows": (0..50).collect::<Vec<_>>() }))
}

fn offset(screen: &mut Screen) -> f32 {
    -screen.rect("#r0").min.y
}

#[test]
fn the_offset_survives_layout_elsewhere_and_is_limited_only_by_the_final_size() {
    let mut screen = list();
    screen.hover("#list").step([InputEvent::Wheel(5.0)]).wait(1.0);
    assert_eq!(offset(screen.hover("#other").step([])), 400.0);
    assert_eq!(offset(screen.set("rows", json!((100..150).collect::<Vec<_>>()))), 400.0);
    assert_eq!(offset(screen.set("rows", json!((100..110).collect::<Vec<_>>()))), 100.0);
}

#[test]
fn the_offset_and_the_focus_stay_when_a_row_changes() {
    let mut screen = list();
    let before = offset(screen.keys("Tab").keys(&"ArrowDown ".repeat(30)));
    assert!(before > 500.0);
    assert_eq!(offset(screen.set("rows.30", json!("Jump: Space"))), before);
    assert_eq!((screen.focus(), screen.text(":focus-visible")), ("r30".into(), "Jump: Space".into()));
}

#[test]
fn the_knob_drags_and_the_track_pages() {
    let mut screen = list();
    assert_eq!(offset(screen.point([395.0, 5.0]).press().point([300.0, 50.0]).release()), 450.0);
    assert_eq!(offset(screen.point([395.0, 95.0]).press().release().wait(1.0)), 550.0);
}

#[test]
fn page_keys_and_the_right_stick_scroll() {
    let mut screen = list();
    assert_eq!(offset(screen.keys("PageDown PageDown").wait(1.0)), 200.0);
    let tilt = |value| [InputEvent::PadAxis(PadId(0), PadAxis::RightY, value)];
    assert_eq!(offset(screen.step(tilt(0.2)).wait(0.5)), 200.0, "drift does nothing");
    assert!(offset(screen.step(tilt(1.0)).wait(0.1)) > 300.0 && screen.frame.used.pad);
    assert_eq!(screen.step(tilt(0.0)).step([]).frame.next_change, None);
}

#[test]
fn a_tap_clicks() {
    let mut screen = list();
    screen.step([InputEvent::TouchDown(FINGER, vec2(50.0, 30.0))]);
    screen.step([InputEvent::TouchMove(FINGER, vec2(52.0, 33.0)), InputEvent::TouchUp(FINGER)]);
    assert!(screen.frame.used.pointer && !screen.has(":hover"));
    assert_eq!(screen.calls(), ["tap(1)"]);
}

#[test]
fn a_flick_coasts_and_a_finger_that_rested_does_not() {
    for (rest, coasts) in [(0.0, true), (0.3, false)] {
        let mut screen = list();
        screen.step([InputEvent::TouchDown(FINGER, vec2(50.0, 90.0))]);
        for y in [70.0, 50.0, 30.0] {
            screen.step([InputEvent::TouchMove(FINGER, vec2(50.0, y))]);
        }
        assert_eq!(offset(&mut screen), 60.0);
        screen.wait(rest).step([InputEvent::TouchUp(FINGER)]).wait(3.0);
        assert_eq!(offset(&mut screen) > 300.0, coasts);
        assert!(screen.calls().is_empty() && screen.frame.next_change.is_none());
    }
}
