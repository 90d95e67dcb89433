//! Fields and text areas.

use std::time::Duration;

use footlight_core::Request;
use footlight_core::draw::Rect;
use footlight_core::input::InputEvent;
use serde_json::json;

use crate::harness::Screen;

/// A focused control, with the caret at the end.
fn focused(tag: &str, attributes: &str, text: &str) -> Screen {
    let body = format!(r#"<{tag} id="f" data-value="s" {attributes}/>"#);
    let mut screen = Screen::new("#f { display: block; width: 100px; }", &body, json!({ "s": text }));
    screen.keys("Tab Ctrl+End");
    screen
}

fn field(text: &str) -> Screen {
    focused("input", "", text)
}

/// Where the host was last told that the caret is.
fn caret(screen: &Screen) -> Option<Rect> {
    screen.requests.iter().rev().find_map(|it| if let Request::TextInput(rect) = it { Some(*rect) } else { None })?
}

fn compose(text: &str) -> [InputEvent; 1] {
    [InputEvent::Compose { text: text.into(), caret: text.len() }]
}

#[test]
fn an_emoji_sequence_is_one_step() {
    for emoji in ["🇳🇴", "👍🏽", "👩‍👩‍👧", "e\u{301}"] {
        let mut screen = field(&format!("a{emoji}{emoji}{emoji}"));
        screen.keys("Backspace ArrowLeft").type_text("-").keys("Home ArrowRight Delete");
        assert_eq!(screen.get("s"), format!("a-{emoji}"));
    }
}

#[test]
fn words_are_crossed_selected_and_deleted() {
    let mut screen = field("one, two three");
    assert_eq!(screen.keys("Ctrl+Shift+ArrowLeft").type_text("3").get("s"), "one, two 3");
    assert_eq!(screen.keys("Home Ctrl+ArrowRight Ctrl+Delete End Ctrl+Backspace").get("s"), "onetwo ");
}

#[test]
fn the_pointer_selects_by_dragging_and_by_double_click() {
    let mut screen = field("one two");
    screen.point([99.0, 10.0]).press().point([-50.0, 80.0]).release();
    assert_eq!(screen.type_text("red fox").get("s"), "red fox");
    screen.point([8.0, 10.0]).press().release().press().release();
    assert_eq!(screen.type_text("a").get("s"), "a fox");
}

#[test]
fn the_clipboard_goes_through_the_host() {
    let mut screen = field("ab");
    screen.keys("Shift+ArrowLeft Ctrl+KeyX Home Ctrl+KeyV");
    screen.requests.retain(|request| !matches!(request, Request::TextInput(_)));
    assert_eq!(screen.requests, [Request::WriteClipboard("b".into()), Request::ReadClipboard]);
    assert_eq!(screen.step([InputEvent::Paste("x\r\ny".into())]).get("s"), "xya");
}

#[test]
fn typing_is_undone_a_word_at_a_time() {
    let mut screen = field("");
    "to be".chars().for_each(|letter| _ = screen.type_text(&letter.to_string()));
    assert_eq!(screen.keys("Ctrl+KeyZ").get("s"), "to");
    assert_eq!(screen.keys("Ctrl+KeyZ Ctrl+KeyZ").get("s"), "");
    assert_eq!(screen.keys("Ctrl+KeyY Ctrl+Shift+KeyZ").get("s"), "to be");
    assert_eq!(screen.set("s", json!("new")).keys("Ctrl+KeyZ").get("s"), "new");
}

#[test]
fn maxlength_never_cuts_a_grapheme_and_readonly_takes_nothing() {
    assert_eq!(focused("input", r#"maxlength="3""#, "a").type_text("b🇳🇴").type_text("cd").get("s"), "abc");
    assert_eq!(focused("input", "readonly", "a").type_text("b").keys("Backspace").get("s"), "a");
}

#[test]
fn a_password_is_neither_drawn_nor_copied_nor_composed() {
    let [mut one, other] = ["hunter", "Wi W👍🏽i"].map(|text| focused("input", r#"type="password""#, text));
    assert_eq!(one.frame.draw_list.flatten(), other.frame.draw_list.flatten());
    assert_ne!(one.frame.draw_list.flatten(), field("hunter").frame.draw_list.flatten());
    assert_eq!(one.keys("Ctrl+KeyA Ctrl+KeyC Ctrl+KeyX").get("s"), "hunter");
    assert_eq!(one.requests, []);
}

#[test]
fn a_placeholder_shows_only_while_it_is_empty() {
    let mut screen = focused("input", r#"placeholder="Name""#, "");
    assert_ne!(screen.frame.draw_list.flatten(), field("").frame.draw_list.flatten());
    assert!(screen.has(":placeholder-shown") && !screen.type_text("a").has(":placeholder-shown"));
    assert_eq!(screen.frame.draw_list.flatten(), field("a").frame.draw_list.flatten());
}

#[test]
fn a_number_can_be_typed_through_texts_that_are_none() {
    let mut screen = Screen::new("", r#"<input data-value="n"/><input/>"#, json!({ "n": 7 }));
    screen.keys("Tab Delete").type_text("-").type_text("1").type_text(".").type_text("50");
    assert_eq!(screen.get("n"), -1.5);
    assert!(screen.type_text("x").keys("Tab").has("[value='-1.5']"));
    assert!(screen.faults.is_empty(), "{:?}", screen.faults);
}

#[test]
fn a_handler_can_clear_it_between_two_keys_of_one_frame() {
    let mut screen = focused("input", r#"data-event-change="s = ev.linebreak ? '' : s""#, "hello");
    screen.step([InputEvent::KeyDown("Enter".parse().unwrap()), InputEvent::Type("a".into())]);
    assert_eq!(screen.get("s"), "a");
}

#[test]
fn deleting_in_wrapped_text_leaves_the_caret_where_it_deleted() {
    let mut screen = focused("textarea", r#"rows="9""#, "alpha beta gamma delta epsilon omega");
    let before = caret(screen.keys("ArrowLeft ArrowLeft")).unwrap();
    assert!(before.min.y >= 40.0, "it has wrapped");
    assert_eq!(caret(screen.keys("ArrowRight Backspace")), Some(before));
    assert_eq!(screen.type_text("-").get("s"), "alpha beta gamma delta epsilon ome-a");
}

#[test]
fn up_and_down_keep_their_column_across_a_short_row() {
    let mut screen = focused("textarea", r#"rows="9""#, "00000\n0\n0000");
    assert_eq!(screen.keys("ArrowUp ArrowUp").type_text("-").keys("End Enter").get("s"), "0000-0\n\n0\n0000");
}

#[test]
fn the_caret_is_kept_in_view() {
    for (tag, text) in [("input", "long ".repeat(50)), ("textarea", "row\n".repeat(50)), ("textarea", "x".repeat(999))]
    {
        let mut screen = focused(tag, "", &text);
        let (bounds, at_end) = (screen.rect("#f"), caret(&screen).unwrap());
        assert_eq!(at_end.intersection(bounds), at_end);
        assert_eq!(caret(screen.keys("Ctrl+Home")).unwrap().min, bounds.min);
    }
}

#[test]
fn the_caret_moves_leftwards_through_hebrew() {
    let mut screen = field("a אבג");
    let places =
        ["Home ArrowRight ArrowRight ArrowRight", "ArrowRight"].map(|keys| caret(screen.keys(keys)).unwrap().min.x);
    assert!(places[1] < places[0], "{places:?}");
}

#[test]
fn keys_leave_committed_text_alone_during_composition() {
    let mut screen = field("ab");
    screen.step(compose("にほ")).keys("Backspace").step(compose("に")).keys("Enter");
    assert_eq!(screen.get("s"), "ab");
    assert_ne!(screen.frame.draw_list.flatten(), field("ab").frame.draw_list.flatten());
    assert_eq!(screen.step(compose("")).type_text("日").get("s"), "ab日");
}

#[test]
fn the_host_is_told_where_the_caret_is_and_when_it_goes() {
    let body = r#"<input style="position: absolute; left: 50px; top: 70px; transform: translateX(10px)"/>"#;
    let mut screen = Screen::new("", body, json!({}));
    assert_eq!(caret(screen.keys("Tab")), Some(Rect::new([60.0, 70.0].into(), [1.0, 20.0].into())));
    assert!(caret(screen.step(compose("ni"))).unwrap().min.x > 60.0);
    assert_eq!(caret(screen.point([5.0, 5.0]).press()), None);
}

#[test]
fn the_caret_blinks_exactly_when_the_frame_says() {
    let mut screen = field("a");
    assert_eq!(screen.frame.next_change, Some(Duration::from_millis(700)));
    let lit = screen.frame.draw_list.flatten();
    let changes: Vec<_> = (1..=84).filter(|_| screen.step([]).frame.changed).collect();
    assert_eq!((changes, screen.frame.draw_list.flatten()), (vec![42, 84], lit));
    assert_eq!(focused("input", r#"style="caret-color: transparent""#, "a").frame.next_change, None);
}

#[test]
fn a_long_text_draws_only_the_rows_in_view_and_an_edit_lays_out_nothing_else() {
    let work = |rows: usize| {
        let mut screen = focused("textarea", "", &"row\n".repeat(rows));
        let before = screen.ui.counts();
        (screen.type_text("a").ui.counts() - before, screen.frame.draw_list.flatten().entries.len())
    };
    assert_eq!(work(50), work(5000));
}

#[test]
fn a_field_keeps_letters_from_the_game_but_not_escape() {
    let mut screen = field("");
    assert!(screen.keys("KeyW").frame.used.keyboard);
    assert!(!screen.keys("Escape").frame.used.keyboard);
}
