//! Checkboxes, radio buttons, drop-downs, labels, tabs and forms.

use footlight_core::input::{InputEvent, PadButton, PadId};
use serde_json::json;

use crate::harness::Screen;

const SHEET: &str = "tab, panel, tabs, panels, tabset { display: block; } option { height: 20px; }";
const TREES: &str = r#"<select data-value="pick" data-event-change="picked(ev.value, pick)">
    <option data-for="tree : trees" data-attr-value="tree.id">{{ tree.name }}</option></select>"#;

fn trees(pick: &str) -> Screen {
    let trees = ["Ash", "Oak", "Yew"].map(|name| json!({ "id": name.to_lowercase(), "name": name }));
    Screen::new(SHEET, TREES, json!({ "pick": pick, "trees": trees }))
}

#[test]
fn a_change_handler_sees_the_new_state() {
    let body = r#"<input type="checkbox" data-event-change="saw(on, ev.checked)" data-checked="on"/>"#;
    let mut screen = Screen::new("", body, json!({ "on": false }));
    assert!(screen.click("input").has("input:checked"));
    assert_eq!(screen.keys("Space").calls(), ["saw(1, 1)", "saw(0, 0)"]);
}

#[test]
fn a_change_that_the_game_refuses_does_not_stay() {
    let body = r#"<input type="checkbox" data-checked="on" data-event-change="on = false"/>"#;
    assert!(!Screen::new("", body, json!({ "on": false })).click("input").has(":checked"));
}

#[test]
fn radio_buttons_exclude_each_other_within_their_form() {
    let form = |id| {
        format!(
            r#"<form id="{id}"><input type="radio" name="g" checked/><input class="b" type="radio" name="g"/></form>"#
        )
    };
    let mut screen = Screen::new("", &(form("one") + &form("two")), json!({}));
    screen.click("#one .b");
    assert!(screen.has("#one .b:checked") && !screen.has("#one :first-child:checked"));
    assert!(screen.has("#two :first-child:checked"));
}

#[test]
fn radio_buttons_follow_their_variable_both_ways() {
    let body = r#"<input data-for="n : all" type="radio" name="g" data-checked="level" data-attr-value="n"/>"#;
    let mut screen = Screen::new("", body, json!({ "level": 2, "all": [1, 2, 3] }));
    assert!(screen.has("[value='2']:checked"));
    assert_eq!(screen.click("[value='3']").get("level"), 3);
    assert!(screen.set("level", json!(1)).has("[value='1']:checked") && !screen.has("[value='3']:checked"));
}

#[test]
fn a_label_passes_on_hover_and_clicks_unless_its_control_is_disabled() {
    let body =
        r#"<label for="c">Sound</label><input id="c" type="checkbox" data-checked="on" data-attrif-disabled="off"/>"#;
    let mut screen = Screen::new("", body, json!({ "on": false, "off": false }));
    assert_eq!(screen.click("label").get("on"), true);
    assert!(screen.has("#c:hover:focus"));
    assert_eq!(screen.set("off", json!(true)).click("label").click("#c").get("on"), true);
    assert!(!screen.point([390.0, 290.0]).has("#c:hover"));
}

#[test]
fn a_select_finds_its_value_among_options_from_a_loop() {
    let mut screen = trees("oak");
    assert_eq!(screen.text("selectvalue"), "Oak");
    assert_eq!(screen.wait(0.1).get("pick"), "oak");
    assert!(screen.calls().is_empty());
}

#[test]
fn a_select_keeps_its_value_until_options_arrive() {
    let mut screen = Screen::new(SHEET, TREES, json!({ "pick": "b", "trees": [] }));
    screen.wait(0.1).set("trees", json!([{ "id": "a", "name": "A" }, { "id": "b", "name": "B" }]));
    assert_eq!((screen.text("selectvalue"), screen.wait(0.1).get("pick")), ("B".into(), json!("b")));
}

#[test]
fn a_closed_select_shows_the_picked_content_and_follows_it() {
    let mut screen = trees("ash");
    screen.click("select").click("[value=yew]");
    assert_eq!(screen.calls(), ["picked(yew, yew)"]);
    assert!(!screen.has("select:checked"));
    assert_eq!(screen.set("trees.2.name", json!("Old yew")).text("selectvalue"), "Old yew");
    assert!(screen.faults.is_empty(), "{:?}", screen.faults);
}

#[test]
fn a_value_that_no_option_has_is_corrected_unless_the_game_does_so_first() {
    assert_eq!(trees("elm").step([]).get("pick"), "ash");
    assert_eq!(trees("elm").set("pick", json!("yew")).wait(0.1).get("pick"), "yew");
}

#[test]
fn a_long_list_keeps_the_chosen_option_in_view() {
    let body = r#"<select data-value="pick"><option data-for="n : all">{{ n }}</option></select>"#;
    let data = json!({ "pick": 30, "all": (0..50).collect::<Vec<_>>() });
    let mut screen = Screen::new("selectbox { max-height: 100px; }", body, data);
    let list = screen.keys("Tab Enter").rect("selectbox");
    assert_eq!(screen.rect("option:checked").max.y, list.max.y);
    assert_eq!(screen.keys("ArrowDown ArrowDown").rect("option:checked").max.y, list.max.y);
    assert_eq!(screen.keys(&"ArrowUp ".repeat(7)).rect("option:checked").min.y, list.min.y);
    assert_eq!(screen.get("pick"), 25);
}

#[test]
fn a_list_opens_upwards_at_the_bottom_and_closes_on_a_press_elsewhere() {
    let body = format!(r#"<div style="height: 270px"/>{TREES}"#);
    let mut screen =
        Screen::new(SHEET, &body, json!({ "pick": "a", "trees": vec![json!({ "id": "a", "name": "A" }); 3] }));
    assert_eq!(screen.click("select").rect("selectbox").max.y, screen.rect("select").min.y);
    assert!(!screen.point([300.0, 10.0]).press().has("select:checked"));
}

#[test]
fn a_pad_opens_a_list_and_skips_disabled_options() {
    let body = r#"<select data-value="pick" autofocus><option>a</option><option disabled>b</option><option>c</option></select>"#;
    let mut screen = Screen::new("select { nav: auto; }", body, json!({ "pick": "a" }));
    let tap = |button| [InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)];
    assert_eq!(screen.step(tap(PadButton::Down)).get("pick"), "a");
    assert_eq!(screen.step(tap(PadButton::South)).step(tap(PadButton::Down)).get("pick"), "c");
    assert!(screen.step(tap(PadButton::East)).frame.used.pad && !screen.has("select:checked"));
}

#[test]
fn a_tab_shows_its_panel() {
    let body = r#"<tabset data-event-tabchange="went(ev.tab_index)">
        <tab data-for="n : all">{{ n }}</tab><panel data-for="n : all">Page {{ n }}</panel></tabset>"#;
    let mut screen = Screen::new(SHEET, body, json!({ "all": ["a", "b", "c"] }));
    assert_eq!(screen.click("tab:last-child").text("panel"), "Page c");
    assert_eq!(screen.click("tab:selected").calls(), ["went(2)"]);
    assert_eq!(screen.set("all", json!(["a", "b"])).text("panel"), "Page b");
}

#[test]
fn a_form_sends_its_values_on_enter_or_by_its_button() {
    let body = r#"<form data-event-submit="sent(ev.who, ev.gear, ev.how)"><input name="who" value="Ivo"/>
        <input type="checkbox" name="gear" value="rope" checked/><input type="checkbox" name="gear" value="axe"/>
        <input type="checkbox" name="gear" value="map" checked/><input type="submit" name="how" value="Go"/></form>"#;
    let mut screen = Screen::new("", body, json!({}));
    assert_eq!(screen.keys("Tab Enter").calls(), ["sent(Ivo, rope, map, )"]);
    assert_eq!(screen.click(".submit").calls(), ["sent(Ivo, rope, map, Go)"]);
}
