//! Several documents, and what is hidden in one.

use footlight_core::input::PadButton;
use footlight_core::{MemoryFiles, Request};
use serde_json::json;

use crate::harness::{Screen, document};

#[test]
fn documents_go_by_their_paths_and_a_slip_is_reported_at_the_caller() {
    let files =
        MemoryFiles::default().with_text("main.rml", &document("", "")).with_text("pause.rml", &document("", ""));
    let mut screen = Screen::with_data(files, json!({}));
    let pause = screen.ui.load_hidden("pause.rml").unwrap();
    assert!(screen.ui.is_shown("main.rml") && !screen.ui.is_shown("pause.rml"));
    screen.ui.show_modal("pause.rml");
    screen.ui.hide("main.rml");
    assert!(screen.ui.is_shown(pause) && !screen.ui.is_shown("main.rml"));

    screen.ui.hide("puase.rml");
    screen.ui.request(Request::Quit);
    let fault = screen.step([]).faults.remove(0);
    assert!(fault.location.file.ends_with("screens.rs") && fault.help.unwrap().contains("`pause.rml`"));
    assert_eq!(screen.requests, [Request::Quit]);
}

#[test]
fn a_fault_under_a_false_data_if_waits_until_it_shows() {
    let mut screen = Screen::new("", r#"<p data-if="shows"><b>{{ glod }}</b></p>"#, json!({"shows": false}));
    assert_eq!(screen.assert_idle().complaints(), [""; 0]);
    assert!(screen.set("shows", json!(true)).complaints()[0].contains("glod"));
}

#[test]
fn a_mouse_that_is_left_lying_hovers_over_nothing_while_a_pad_steers() {
    let body = r#"<p id="a" autofocus/><p id="b"/><p id="c" data-event-click="pick()"/>"#;
    let mut screen = Screen::new("p { height: 30px; tab-index: auto; }", body, json!({}));
    assert!(screen.hover("#c").has("#c:hover"));
    assert!(!screen.pad(&[PadButton::Down]).wait(0.1).has(":hover") && screen.focus() == "b");
    assert_eq!(screen.press().release().calls(), ["pick()"]);
    assert!(screen.has("#c:hover"));
    assert!(screen.pad(&[PadButton::Up]).hover("#a").has("#a:hover"));
}
