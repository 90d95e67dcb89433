//! The sizes of controls, and where their parts go.

use serde_json::json;

use crate::harness::Screen;

#[test]
fn controls_have_sizes_of_their_own() {
    let body = r#"<input type="checkbox"/><input type="range"/><select/><progress/><textarea rows="3"/>"#;
    let mut screen = Screen::new("", body, json!({}));
    let sizes = [".checkbox", ".range", "select", "progress"].map(|each| screen.rect(each).size().to_array());
    assert_eq!(sizes, [[16.0, 16.0], [256.0, 16.0], [128.0, 20.0], [256.0, 20.0]]);
    assert_eq!(screen.rect("textarea").size().y, 60.0);
}

#[test]
fn a_progress_bar_fills_from_any_side() {
    let sheet = "progress { display: block; width: 100px; height: 40px; }";
    let body = r#"<progress data-attr-direction="way" value="20" max="80"/>"#;
    let mut screen = Screen::new(sheet, body, json!({ "way": "right" }));
    assert_eq!(screen.bounds("fill"), [0.0, 0.0, 25.0, 40.0]);
    assert_eq!(screen.set("way", json!("left")).bounds("fill"), [75.0, 0.0, 25.0, 40.0]);
    assert_eq!(screen.set("way", json!("top")).bounds("fill"), [0.0, 30.0, 100.0, 10.0]);
    assert_eq!(screen.set("way", json!("bottom")).bounds("fill"), [0.0, 0.0, 100.0, 10.0]);
    assert_eq!(screen.set("way", json!("clockwise")).bounds("fill"), [0.0, 0.0, 100.0, 40.0]);
}

#[test]
fn an_input_follows_a_bound_type() {
    let mut screen = Screen::new("", r#"<input data-attr-type="kind"/>"#, json!({ "kind": "range" }));
    assert!(screen.has("input.range sliderbar") && !screen.has(".text"));
    screen.set("kind", json!("checkbox"));
    assert_eq!(screen.rect("input.checkbox").size().to_array(), [16.0, 16.0]);
    assert!(!screen.has("sliderbar"));
}

#[test]
fn before_stays_in_front_of_content_that_comes_later() {
    let sheet = r#"p::before, input::before { content: "> "; } input { display: block; }"#;
    let body = r#"<p data-rml="text"/><input type="button" data-attr-value="text"/>"#;
    let mut late = Screen::new(sheet, body, json!({ "text": "" }));
    let early = Screen::new(sheet, body, json!({ "text": "Go" }));
    assert_eq!(late.set("text", json!("Go")).frame.draw_list.flatten(), early.frame.draw_list.flatten());
}
