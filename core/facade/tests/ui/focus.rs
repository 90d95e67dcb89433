//! Where the focus goes, and modal documents.

use footlight_core::{DocumentId, MemoryFiles};
use serde_json::json;

use crate::harness::{Screen, document};

const SHEET: &str = "button { display: block; width: 100px; height: 30px; tab-index: auto; nav: auto; }";
const MENU: &str = r#"<button data-for="name : names" data-attr-id="name" data-event-click="chose(name)"/>"#;

/// A menu with the focus on `b`, and two hidden dialogs that cover none of it.
fn menu() -> (Screen, [DocumentId; 2]) {
    let sheet = format!("{SHEET} body {{ left: 200px; width: 100px; }}");
    let files = MemoryFiles::default()
        .with_text("main.rml", &document(SHEET, MENU))
        .with_text("ask.rml", &document(&sheet, r#"<button id="yes"/><button id="no" autofocus/>"#))
        .with_text("note.rml", &document(&sheet, "Saved"));
    let mut screen = Screen::with_files(files, serde_json::from_value(json!({ "names": ["a", "b", "c"] })).unwrap());
    let dialogs = ["ask.rml", "note.rml"].map(|path| screen.ui.load(path).unwrap());
    dialogs.into_iter().for_each(|dialog| screen.ui.hide(dialog));
    assert_eq!(screen.keys("Tab Tab").focus(), "b");
    (screen, dialogs)
}

#[test]
fn a_hidden_control_gives_up_the_focus_and_cannot_be_activated() {
    for hiding in [r#"data-if="on""#, r#"data-visible="on""#, r#"data-attrif-disabled="!on""#] {
        let body = format!(r#"<div {hiding}><button autofocus data-event-click="gone"/></div><button id="next"/>"#);
        let mut screen = Screen::new(SHEET, &body, json!({ "on": true }));
        assert_eq!(screen.set("on", json!(false)).focus(), "next");
        assert!(screen.keys("Enter").calls().is_empty());
    }
}

#[test]
fn keys_work_the_control_around_a_pressed_element() {
    let body = r#"<button data-event-click="go"><span>Go</span></button><button id="next"/>"#;
    let mut screen = Screen::new(SHEET, body, json!({}));
    assert_eq!(screen.click("span").keys("Enter").calls(), ["go()", "go()"]);
    assert_eq!(screen.click("span").keys("ArrowDown").focus(), "next");
}

#[test]
fn a_modal_document_traps_the_focus_and_the_pointer_and_gives_them_back() {
    let (mut screen, [ask, _]) = menu();
    screen.ui.show_modal(ask);
    assert_eq!(screen.step([]).focus(), "no");
    assert_eq!(screen.keys("Tab ArrowLeft").click("#a").focus(), "yes");
    assert!(screen.calls().is_empty() && screen.frame.used.pointer);
    screen.ui.close(ask);
    assert_eq!(screen.step([]).keys("Enter").calls(), ["chose(b)"]);
}

#[test]
fn nested_modals_can_close_in_any_order() {
    for order in [[0, 1], [1, 0]] {
        let (mut screen, dialogs) = menu();
        for dialog in dialogs {
            screen.ui.show_modal(dialog);
            screen.step([]);
        }
        assert!(screen.keys("Tab Enter").calls().is_empty());
        screen.ui.hide(dialogs[order[0]]);
        assert_eq!(screen.step([]).focus(), if order[0] == 1 { "no" } else { "" });
        screen.ui.hide(dialogs[order[1]]);
        assert_eq!(screen.step([]).focus(), "b");
    }
}

#[test]
fn the_focus_returns_to_a_neighbour_if_its_row_went_meanwhile() {
    let (mut screen, [ask, _]) = menu();
    screen.ui.show_modal(ask);
    screen.step([]).set("names", json!(["a", "c"])).ui.hide(ask);
    assert_eq!(screen.step([]).focus(), "c");
}

#[test]
fn a_notice_does_not_take_the_focus() {
    let (mut screen, [_, note]) = menu();
    screen.ui.show(note);
    assert_eq!(screen.step([]).focus(), "b");
}
