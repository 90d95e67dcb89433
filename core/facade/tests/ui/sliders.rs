//! `input` of the type `range`.

use footlight_core::input::{InputEvent, PadButton, PadId};
use serde_json::json;

use crate::harness::Screen;

const SHEET: &str = "input { display: block; width: 220px; height: 20px; } sliderbar { width: 20px; }";

fn slider(attributes: &str, value: f64) -> Screen {
    Screen::new(SHEET, &format!(r#"<input type="range" data-value="v" {attributes}/>"#), json!({ "v": value }))
}

#[test]
fn limits_and_value_take_effect_together_in_any_order() {
    let bindings = [r#"data-value="v""#, r#"data-attr-min="low""#, r#"data-attr-max="high""#];
    for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0]] {
        let body = format!(r#"<input type="range" {}/>"#, order.map(|index| bindings[index]).join(" "));
        let mut screen = Screen::new(SHEET, &body, json!({ "v": 250, "low": 200, "high": 300 }));
        assert_eq!((screen.wait(0.1).get("v"), screen.rect("sliderbar").min.x), (json!(250), 100.0));
        screen.model = serde_json::from_value(json!({ "v": 10, "low": 0, "high": 40 })).unwrap();
        assert_eq!((screen.wait(0.1).get("v"), screen.rect("sliderbar").min.x), (json!(10), 50.0));
    }
}

#[test]
fn a_value_out_of_range_is_corrected_once() {
    let mut screen = slider(r#"max="10" data-event-change="moved(v)""#, 33.0);
    assert_eq!(screen.wait(0.2).calls(), ["moved(10)"]);
    assert_eq!(screen.frame.next_change, None);
}

#[test]
fn the_knob_follows_the_pointer_in_steps_even_outside() {
    let mut screen = slider(r#"step="5""#, 0.0);
    assert_eq!(screen.point([10.0, 10.0]).press().point([143.0, 200.0]).get("v"), 65);
    assert_eq!(screen.bounds("sliderprogress"), [0.0, 0.0, 130.0, 20.0]);
    assert_eq!(screen.point([900.0, 10.0]).release().point([10.0, 10.0]).get("v"), 100);
}

#[test]
fn a_press_on_the_track_of_a_scaled_slider_lands_under_the_pointer() {
    let mut screen = slider(r#"style="transform: scale(0.5); transform-origin: left top""#, 0.0);
    assert_eq!(screen.point([80.0, 5.0]).press().get("v"), 75);
}

#[test]
fn keys_and_a_held_pad_step_it() {
    let mut screen = slider(r#"max="1" step="0.1""#, 0.0);
    assert_eq!(screen.keys("Tab ArrowRight ArrowRight ArrowRight").get("v"), 0.3);
    assert_eq!(screen.step([InputEvent::PadDown(PadId(0), PadButton::Left)]).get("v"), 0.2);
    assert_eq!(screen.wait(1.0).get("v"), 0);
}

#[test]
fn a_held_arrow_repeats() {
    let sheet = format!("{SHEET} sliderarrowinc {{ width: 20px; }}");
    let mut screen = Screen::new(&sheet, r#"<input type="range" data-value="v"/>"#, json!({ "v": 0 }));
    assert_eq!(screen.hover("sliderarrowinc").press().wait(0.4).get("v"), 1);
    assert!(screen.frame.next_change.is_some());
    assert_eq!(screen.wait(0.25).release().wait(0.5).get("v"), 3);
}
