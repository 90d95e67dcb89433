//! Transitions and animations, frame by frame.

use std::time::Duration;

use serde_json::json;

use crate::screen::Screen;

fn bar(sheet: &str) -> Screen {
    Screen::new(
        sheet,
        r#"<div data-style-width="width + 'px'" data-if="shows"/>"#,
        &json!({ "width": 100, "shows": true }),
    )
}

fn width_after(screen: &mut Screen, milliseconds: u64) -> f32 {
    screen.step(milliseconds, []);
    screen.rect("div").size().x
}

#[test]
fn a_bound_value_has_its_transition_and_then_rests() {
    let mut screen = bar("div { transition: width 1s 0.5s; }");
    screen.set(&json!({ "width": 200, "shows": true }));
    assert_eq!(width_after(&mut screen, 0), 100.0);
    assert_eq!(screen.frame.next_change, Some(Duration::from_millis(500)));
    assert_eq!([750, 500, 500].map(|step| width_after(&mut screen, step)), [125.0, 175.0, 200.0]);
    assert_eq!(screen.frame.next_change, None);
}

#[test]
fn a_transition_follows_a_value_that_changes_every_frame() {
    let mut screen = bar("div { transition: width 0.25s cubic-out; }");
    for frame in 0..60 {
        screen.set(&json!({ "width": 50.0 + f64::from(frame) / 100.0, "shows": true }));
        screen.step(16, []);
    }
    assert!((50.0..51.0).contains(&screen.rect("div").size().x));
}

#[test]
fn css_easings_follow_their_curves() {
    for (easing, expected) in
        [("linear", 130), ("steps(4)", 125), ("steps(4, start)", 150), ("ease", 151), ("cubic-bezier(0, 0, 1, 1)", 130)]
    {
        let mut screen = bar(&format!(
            "@keyframes grow {{ to {{ width: 200px; }} from {{ width: 100px; }} }} div {{ animation: grow 1s {easing}; }}"
        ));
        assert_eq!(width_after(&mut screen, 300).round(), expected as f32, "{easing}");
    }
}

#[test]
fn an_animation_starts_over_when_its_element_comes_back() {
    let mut screen =
        bar("@keyframes grow { from { width: 0; } to { width: 40px; } } div { animation: 1s grow forwards; }");
    assert_eq!(width_after(&mut screen, 5000), 40.0);
    for shows in [false, true] {
        screen.set(&json!({ "width": 100, "shows": shows }));
        screen.step(16, []);
    }
    assert_eq!(width_after(&mut screen, 250), 10.0);
}
