//! Which handlers an event reaches, and what the host is told.

use footlight_core::Request;
use footlight_core::input::InputEvent;
use serde_json::json;

use crate::harness::Screen;

const SHEET: &str = "div, p { width: 100px; height: 50px; }";

#[test]
fn an_event_goes_down_and_comes_back_up() {
    let listen = |name| format!(r#"data-event-click="up('{name}')" data-event-clickcapture="down('{name}')""#);
    let mut screen = Screen::new(SHEET, &format!("<div {}><p {}/></div>", listen("div"), listen("p")), json!({}));
    assert_eq!(screen.click("p").calls(), ["down(div)", "down(p)", "up(p)", "up(div)"]);
}

#[test]
fn inline_attributes_reach_the_host_as_written() {
    let body = r#"<div onclick="load game" ondblclick="a < b" online="no"><p onclickcapture="first"/></div>"#;
    let mut screen = Screen::new(SHEET, body, json!({}));
    assert_eq!(screen.click("p").press().calls(), ["onclick(first)", "onclick(load game)", "ondblclick(a < b)"]);
}

#[test]
fn two_slow_presses_are_no_double_click() {
    let mut screen = Screen::new(SHEET, r#"<p data-event-dblclick="twice"/>"#, json!({}));
    assert!(screen.click("p").wait(0.6).press().release().calls().is_empty());
    assert_eq!(screen.press().calls(), ["twice()"]);
}

#[test]
fn keys_carry_their_name_and_their_number() {
    let body = r#"<input autofocus data-event-keydown="key(ev.key, ev.key_identifier, ev.shift_key)"/>"#;
    assert_eq!(
        Screen::new("", body, json!({})).keys("Escape Shift+KeyB").calls(),
        ["key(Escape, 81, 0)", "key(KeyB, 13, 1)"]
    );
}

#[test]
fn a_document_hears_of_its_whole_life() {
    let markup = r#"<rml><body onload="1" onshow="2" onresize="3" onhide="4" onunload="5"/></rml>"#;
    let mut screen = Screen::with_files(footlight_core::MemoryFiles::default().with_text("main.rml", markup), ());
    screen.ui.close(screen.document);
    screen.ui.show(screen.document);
    assert_eq!(screen.step([]).calls(), ["onload(1)", "onshow(2)", "onresize(3)", "onhide(4)", "onunload(5)"]);
    assert!(!screen.step([]).has("body"));
}

#[test]
fn motions_announce_their_end_once() {
    let sheet = "@keyframes rise { to { top: 9px; } } p { top: 0; animation: 0.2s rise; transition: width 0.1s; }";
    let body = r#"<p data-style-width="w" data-event-animationend="played(ev.property)"
        data-event-transitionend="arrived(ev.property)"/>"#;
    let mut screen = Screen::new(sheet, body, json!({ "w": "10px" }));
    assert_eq!(screen.wait(0.3).calls(), ["played(top)"]);
    let midway = screen.set("w", json!("110px")).wait(0.05).rect("p").size().x;
    assert!((40.0..80.0).contains(&midway), "a bound width eases, and is at {midway}");
    assert_eq!(screen.wait(0.3).calls(), ["arrived(width)"]);
}

#[test]
fn the_host_learns_the_cursor_and_whether_the_pointer_is_taken() {
    let sheet = format!("{SHEET} body {{ pointer-events: none; }} p {{ pointer-events: auto; cursor: pointer; }}");
    let mut screen = Screen::new(&sheet, "<p/>", json!({}));
    assert!(screen.hover("p").press().point([300.0, 200.0]).frame.used.pointer);
    assert!(screen.release().frame.used.pointer);
    assert!(!screen.press().frame.used.pointer);
    assert_eq!(screen.requests, [Request::Cursor("pointer".into()), Request::Cursor(String::new())]);
    assert!(!screen.step([InputEvent::Type("w".into())]).keys("KeyW Enter").frame.used.keyboard);
}
