//! The UI from a pad: the focus, rebinding, the on-screen keyboard and the stick cursor.

use footlight_core::MemoryFiles;
use footlight_core::action::{InputAction, Placing, ui};
use footlight_core::draw::vec2;
use footlight_core::input::{InputEvent, Key, PadAxis, PadButton, PadId};
use serde_json::json;

use crate::harness::{Screen, document};

const PAD: PadId = PadId(0);

impl Screen {
    /// Presses and releases buttons, one a frame.
    pub fn pad(&mut self, buttons: &[PadButton]) -> &mut Self {
        for &button in buttons {
            self.step([InputEvent::PadDown(PAD, button), InputEvent::PadUp(PAD, button)]);
        }
        self
    }

    fn tilt(&mut self, axis: PadAxis, value: f32) -> &mut Self {
        self.step([InputEvent::PadAxis(PAD, axis, value)])
    }
}

/// Ten rows of 30 pixels, in a sheet that says nothing of `nav`.
fn rows() -> Screen {
    let body = r#"<p data-for="n : all" data-attr-id="'r' + n" data-event-click="pick(n)"/>"#;
    let mut screen = Screen::new("p { height: 30px; tab-index: auto; }", body, json!({ "all": Vec::from_iter(0..10) }));
    screen.ui.actions_mut().declare([InputAction::button("jump").bind(Key::KeyJ).bind(PadButton::West)]);
    screen
}

const CHAT: &str = r#"<form data-event-submit="say(line)">
    <input id="line" data-value="line" maxlength="6" data-event-blur="left()" autofocus/></form>"#;

fn chat() -> Screen {
    let mut screen = Screen::new("", CHAT, json!({ "line": "" }));
    screen.ui.actions_mut().declare([InputAction::button("jump").bind(Key::KeyJ).bind(PadButton::West)]);
    screen
}

#[test]
fn the_first_press_only_focuses_the_first_control() {
    for first in [PadButton::South, PadButton::Up, PadButton::Right] {
        let mut screen = rows();
        assert_eq!((screen.pad(&[first]).focus().as_str(), screen.calls().len()), ("r0", 0));
        assert_eq!(screen.pad(&[PadButton::Down, PadButton::South]).calls(), ["pick(1)"]);
    }
}

#[test]
fn the_focus_enters_another_scrolling_box_at_a_row_that_shows() {
    let sheet = "p { height: 30px; tab-index: auto; } div { margin-left: 50px; height: 60px; overflow-y: auto; }
        #start { position: absolute; top: 200px; width: 40px; }";
    let body = r#"<p id="start" autofocus/><div><p data-for="n : all" data-attr-id="'r' + n"/></div>"#;
    let mut screen = Screen::new(sheet, body, json!({ "all": Vec::from_iter(0..10) }));
    assert_eq!(screen.pad(&[PadButton::Right]).focus(), "r1");
    assert_eq!(screen.pad(&[PadButton::Down]).focus(), "r2");
}

#[test]
fn the_ui_follows_its_bindings_and_its_context() {
    let mut screen = rows();
    screen.ui.actions_mut().edit(ui::ACCEPT, |bindings| *bindings = vec![PadButton::East.into(), Key::KeyE.into()]);
    assert_eq!(screen.pad(&[PadButton::Down, PadButton::South]).keys("Enter").calls(), [""; 0]);
    assert_eq!(screen.pad(&[PadButton::East]).keys("KeyE").calls(), ["pick(0)"; 2]);
    screen.ui.actions_mut().set_context(ui::CONTEXT, false);
    assert_eq!(screen.pad(&[PadButton::Down]).keys("Tab KeyE").focus(), "r0");
    assert_eq!(screen.calls(), [""; 0]);
}

#[test]
fn the_game_sees_back_only_when_no_list_is_open() {
    let mut screen = Screen::new("", "<select autofocus><option>a</option></select>", json!({}));
    assert!(!screen.keys("Enter Escape").ui.actions().fired(ui::BACK));
    assert!(screen.keys("Escape").ui.actions().fired(ui::BACK));
}

#[test]
fn binding_a_stick_direction_leaves_the_focus_on_its_row() {
    let mut screen = rows();
    screen.pad(&[PadButton::Down]).ui.input_mut().capture(0, "jump", Placing::Replace);
    screen.tilt(PadAxis::LeftY, 0.55).tilt(PadAxis::LeftY, 1.0).wait(1.0).tilt(PadAxis::LeftX, 0.7);
    assert!(screen.ui.actions().is_changed("jump") && !screen.ui.actions().held("jump"));
    assert_eq!(screen.tilt(PadAxis::LeftX, 0.0).tilt(PadAxis::LeftY, 0.0).focus(), "r0");
    assert_eq!(screen.tilt(PadAxis::LeftY, 1.0).focus(), "r1");
    assert!(screen.ui.actions().fired("jump"));
}

#[test]
fn menus_keep_to_the_dead_zone_of_a_drifting_stick() {
    let mut screen = rows();
    screen.ui.actions_mut().set_dead_zone(0.7);
    assert_eq!(screen.tilt(PadAxis::LeftY, 0.68).wait(1.0).focus(), "");
    assert_eq!(screen.tilt(PadAxis::LeftY, 1.0).wait(0.45).focus(), "r1");
    assert_eq!(screen.tilt(PadAxis::LeftY, 0.68).wait(2.0).assert_idle().focus(), "r1");
}

#[test]
fn nothing_reacts_to_what_is_captured() {
    let mut screen = rows();
    screen.ui.input_mut().capture(0, "jump", Placing::Add);
    screen.click("#r3").ui.input_mut().capture(0, "jump", Placing::Add);
    assert_eq!(screen.keys("Tab").ui.actions().bindings("jump").len(), 4);
    assert_eq!((screen.focus(), screen.calls()), Default::default());
}

#[test]
fn typing_in_a_field_fires_no_action() {
    let mut screen = chat();
    assert!(!screen.keys("KeyJ").ui.actions().fired("jump"));
    assert!(screen.pad(&[PadButton::West]).ui.actions().fired("jump"));
}

#[test]
fn a_pad_types_a_line_and_submits_it() {
    use PadButton::{Down, Left, LeftBumper, North, Right, South, Start, Up, West};
    let mut screen = chat();
    assert!(!screen.keys("Space").ui.has_keyboard_open());
    assert_eq!(screen.pad(&[South]).text("key:focus"), "q");
    assert!(screen.rect("board").min.y >= screen.rect("#line").max.y && screen.rect("board").max.y <= 300.0);
    assert_eq!(screen.pad(&[Right, South, South, West]).get("line"), "w");
    assert_eq!(screen.ui.actions().fires().len(), 0, "the game sees none of it");
    assert_eq!(screen.pad(&[Left, Left, South, LeftBumper, North]).get("line"), "w p");
    screen.click("key[page=upper]").pad(&[Up, Down, Up, South]).assert_fresh();
    assert!(screen.get("line").as_str().unwrap().as_bytes()[2].is_ascii_uppercase());
    let line = screen.pad(&[South; 5]).get("line");
    assert_eq!(line.as_str().unwrap().len(), 6);
    assert_eq!(screen.pad(&[Start]).calls(), [format!("say({})", line.as_str().unwrap())]);
    assert!(!screen.has("board") && screen.focus() == "line" && screen.complaints().is_empty());
}

#[test]
fn the_keyboard_closes_on_back_on_typing_and_with_its_field() {
    let closers: [fn(&mut Screen); 4] = [
        |screen| assert!(!screen.pad(&[PadButton::East]).ui.actions().fired(ui::BACK)),
        |screen| assert_eq!(screen.type_text("a").get("line"), "a"),
        |screen| _ = screen.step([InputEvent::PadRemoved(PAD)]),
        |screen| screen.ui.hide(screen.document),
    ];
    for close in closers {
        let mut screen = chat();
        screen.ui.show_modal(screen.document);
        assert!(screen.step([]).pad(&[PadButton::South]).has("board"));
        close(&mut screen);
        assert!(!screen.step([]).has("board") && !screen.ui.has_keyboard_open());
    }
}

#[test]
fn a_game_can_restyle_replace_or_remove_the_keyboard() {
    let themed = r#"<rml><head><link type="text/template" href="/footlight/keyboard.rml"/>
        <style>board { width: 300px; }</style></head><body template="keyboard"/></rml>"#;
    let files = MemoryFiles::default()
        .with_text("main.rml", &document("", CHAT))
        .with_text("ui/themed.rml", themed)
        .with_text("digits.rml", "<rml><body><key>7</key></body></rml>");
    let mut screen = Screen::with_data(files, json!({ "line": "" }));
    screen.ui.set_keyboard(Some("ui/themed.rml")).unwrap();
    assert_eq!(screen.pad(&[PadButton::South]).bounds("board")[2], 300.0);
    screen.ui.set_keyboard(Some("digits.rml")).unwrap();
    assert_eq!(screen.pad(&[PadButton::South; 2]).get("line"), "7");
    screen.ui.set_keyboard(None).unwrap();
    assert!(!screen.pad(&[PadButton::South]).ui.has_keyboard_open() && screen.complaints().is_empty());
}

#[test]
fn the_stick_cursor_goes_300_dp_a_second_and_clicks_once_for_a_press() {
    let mut screen = rows();
    screen.ui.set_stick_cursor(true);
    screen.ui.set_dp_ratio(0.5);
    screen.tilt(PadAxis::LeftY, -1.0).wait(29.0 / 60.0).tilt(PadAxis::LeftY, 0.0).assert_fresh();
    assert_eq!(screen.ui.stick_cursor().unwrap().round(), vec2(200.0, 75.0));
    assert!(screen.has("#r2:hover") && screen.focus().is_empty());
    assert!(screen.step([InputEvent::PadDown(PAD, PadButton::South)]).wait(2.0).has("#r2:active"));
    assert_eq!(screen.step([InputEvent::PadUp(PAD, PadButton::South)]).calls(), ["pick(2)"]);
    screen.assert_idle();
    assert_eq!(screen.tilt(PadAxis::LeftX, 1.0).wait(3.0).ui.stick_cursor().unwrap().x, 399.0);
}

#[test]
fn the_stick_cursor_hands_over_to_the_mouse_without_a_click() {
    for (event, hovered) in
        [(InputEvent::PadRemoved(PAD), "#r0:hover"), (InputEvent::Point(vec2(9.0, 40.0)), "#r1:hover")]
    {
        let mut screen = rows();
        screen.ui.set_stick_cursor(true);
        screen.point([5.0, 5.0]).tilt(PadAxis::LeftY, 1.0).wait(0.5).tilt(PadAxis::LeftY, 0.0);
        assert!(screen.step([InputEvent::PadDown(PAD, PadButton::South)]).has("#r5:active"));
        screen.step([event, InputEvent::PadUp(PAD, PadButton::South)]);
        assert!(screen.ui.stick_cursor().is_none() && screen.has(hovered) && screen.calls().is_empty());
    }
}
