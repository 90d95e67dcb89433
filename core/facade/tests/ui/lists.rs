//! Keyed rows, and the exits of rows and `data-if`.

use std::cell::Cell;

use footlight_core::model::Computed;
use serde_json::{Value, json};

use crate::harness::{Screen, example};

fn quests(ids: &str) -> Value {
    ids.chars().map(|id| json!({"id": id, "title": id.to_uppercase().to_string()})).collect()
}

fn journal() -> Screen {
    let files = example(include_str!("../../../../docs/lists.md"));
    Screen::with_data(files, json!({"quests": quests("abc"), "notice": "Saved"}))
}

#[test]
fn a_keyed_row_keeps_its_element_focus_and_animation_when_it_moves() {
    let sheet = "p { tab-index: auto; animation: 1s linear-in grow; } @keyframes grow { from { width: 0px; } to { width: 300px; } }";
    let body = r#"<p data-for="row : rows" data-key="row.id" data-attr-id="row.id">{{ row.title }}</p>"#;
    let mut screen = Screen::new(sheet, body, json!({"rows": quests("abc")}));
    screen.ui.select("#a").set_class("marked", true);
    screen.keys("Tab").wait(28.0 / 60.0).set("rows", quests("dcba"));

    assert_eq!(screen.texts("p"), ["D", "C", "B", "A"]);
    assert_eq!((screen.focus(), screen.text(".marked")), ("a".into(), "A".into()));
    assert_eq!(["#a", "#d"].map(|row| screen.bounds(row)[2].round()), [150.0, 0.0]);
    screen.assert_fresh();
}

#[test]
fn a_removed_row_stays_in_its_place_until_its_transition_ends() {
    let mut screen = journal();
    screen.set("quests", quests("xac")).wait(0.25).assert_fresh();
    assert_eq!(screen.texts("p"), ["X", "A", "B", "C", "Saved"]);
    assert_eq!(screen.bounds("#b:exiting")[3].round(), 10.0);

    screen.set("quests", quests("xayc"));
    assert_eq!(screen.texts("p"), ["X", "A", "B", "Y", "C", "Saved"]);
    screen.wait(0.3).assert_fresh().assert_idle();
    assert_eq!(screen.set("quests", quests("xaycz")).texts("p"), ["X", "A", "Y", "C", "Z", "Saved"]);
    assert_eq!(screen.faults, []);
}

#[test]
fn an_exiting_row_takes_no_input() {
    let mut screen = journal();
    assert_eq!(screen.click("#c").calls(), ["track(c)"]);
    screen.set("quests", quests("ab"));
    assert_eq!(screen.focus(), "b");
    assert_eq!(screen.click("#c").calls(), [""; 0]);
}

#[test]
fn an_exiting_element_shows_its_last_data_and_can_be_called_back() {
    let mut screen = journal();
    screen.set("notice", json!("")).wait(0.9);
    assert_eq!(screen.text("#notice:exiting"), "Saved");
    screen.set("notice", json!("Loaded")).wait(1.0).assert_fresh();
    assert_eq!(screen.text("#notice:not(:exiting)"), "Loaded");

    screen.set("notice", json!("")).wait(1.1).assert_fresh().assert_idle();
    assert!(!screen.has("#notice"));
    assert_eq!(screen.set("notice", json!("Again")).text("#notice"), "Again");
}

#[test]
fn what_changed_during_an_exit_shows_when_it_is_called_off() {
    let sheet = "div:exiting p { animation: 1s fade; } @keyframes fade { to { opacity: 0; } }";
    let body = r#"<div data-if="open"><p data-for="row : rows">{{ row }}</p></div>"#;
    let mut screen = Screen::new(sheet, body, json!({"open": true, "rows": [1, 2]}));
    screen.set("open", json!(false)).set("rows", json!([3]));
    assert!(screen.has("p") && screen.texts("p") == ["1", "2"]);
    assert_eq!(screen.set("open", json!(true)).texts("p"), ["3"]);
}

#[test]
fn an_element_goes_at_once_unless_its_exit_starts_something_that_ends() {
    for rule in ["", "p:exiting { color: red; }", "p:exiting { animation: 1s infinite fade; }"] {
        let sheet = format!(
            "p {{ animation: 9s glow; }} {rule} @keyframes glow {{ to {{ color: blue; }} }} @keyframes fade {{ to {{ opacity: 0; }} }}"
        );
        let body = r#"<p data-for="rows"/><p data-if="rows"/>"#;
        let mut screen = Screen::new(&sheet, body, json!({"rows": [1]}));
        assert!(!screen.set("rows", json!([])).has("p"), "{rule}");
    }
}

#[test]
fn a_frame_in_which_an_exit_ends_reads_the_models_once() {
    let sheet = "p { opacity: 1; transition: opacity 0.1s; } p:exiting { opacity: 0; }";
    let (reads, is_present) = (Cell::new(0), Cell::new(true));
    let model = Computed(|| {
        reads.update(|count| count + 1);
        ("present", is_present.get())
    });
    let mut screen = Screen::with_model(sheet, r#"<p data-if="present">Saved</p>"#, model);
    is_present.set(false);
    reads.set(0);
    assert!(screen.step([]).has("p:exiting"));
    assert!(!screen.wait(0.5).has("p"));
    assert_eq!(reads.get(), 31);
}
