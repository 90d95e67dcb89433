//! Selecting elements, and changing them from code.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::harness::Screen;

#[test]
fn changes_chain_and_reach_every_match() {
    let body = r#"<p>One</p><p title="old">Two <b>words</b></p><input/>"#;
    let mut screen = Screen::new(".wide { width: 70px; } [title=new] { margin-left: 5px; }", body, json!({}));
    assert_eq!(screen.ui.select("p").nth(1).text().unwrap(), "Two words");
    let changed =
        screen.ui.select("p").set_class("wide", true).set_style("height", "30px").set_attribute("title", "new");
    assert_eq!(
        (changed.has_class("wide"), changed.style("height"), changed.attribute("title")),
        (true, Some("30px"), Some("new"))
    );
    assert_eq!(screen.step([]).bounds("p + p"), [5.0, 30.0, 70.0, 30.0]);

    screen.ui.select("p").set_class("wide", false).set_style("height", "").remove_attribute("title");
    screen.ui.select("input").set_text("Ash");
    assert_eq!(screen.step([]).bounds("p + p"), [0.0, 20.0, 400.0, 20.0]);
    screen.click("input").keys("End").type_text("en");
    assert_eq!(screen.ui.select("input").text().unwrap(), "Ashen");
}

#[test]
fn text_that_is_set_stays_text() {
    let mut screen = Screen::new("", "<p><b>{{ secret }}</b></p>", json!({"secret": 1}));
    screen.ui.select("p").set_text("<b>{{ secret }}</b> &amp;");
    screen.set("secret", json!(2));
    assert_eq!((screen.text("p"), screen.has("b")), ("<b>{{ secret }}</b> &amp;".into(), false));
}

#[test]
fn added_children_can_be_selected_at_once_clicked_and_removed() {
    let mut screen = Screen::new("p:last-child { height: 50px; }", "<div><p>First</p></div>", json!({}));
    screen.ui.select("div").append(r#"<p onclick="go">Second</p>"#).select("p:last-child").set_attribute("id", "new");
    assert_eq!(screen.step([]).bounds("#new"), [0.0, 20.0, 400.0, 50.0]);
    assert_eq!(screen.click("#new").calls(), ["onclick(go)"]);
    screen.ui.select("#new").remove();
    assert_eq!(screen.step([]).bounds("p")[3], 50.0);
    assert!(screen.ui.select("div").clear().select("*").is_empty());
}

#[test]
fn properties_move_together_and_keyframes_play_again() {
    let sheet =
        "p { width: 0px; height: 0px; } @keyframes slide { from { margin-left: 0px; } to { margin-left: 60px; } }";
    let mut screen = Screen::new(sheet, "<p/>", json!({}));
    screen.ui.select("p").animate("width", "100px", "1s linear-in").animate("height", "40px", "2s linear-in");
    assert_eq!(screen.step([]).wait(0.5).bounds("p").map(f32::round), [0.0, 0.0, 50.0, 10.0]);
    for _ in 0..2 {
        screen.ui.select("p").play("1s linear-in slide");
        assert!((screen.wait(0.5).bounds("p")[0] - 30.0).abs() < 1.1);
        screen.wait(1.0);
    }
    assert_eq!(screen.assert_idle().complaints(), [""; 0]);
}

#[test]
fn faults_name_the_line_that_selected() {
    let mut screen = Screen::new("", r#"<p data-for="rows"/>"#, json!({"rows": [1]}));
    screen.ui.select("p >").set_text("lost");
    screen.ui.select("p").set_style("colour", "red").remove();
    screen.ui.select("body").remove();
    let faults = &screen.step([]).faults;
    assert_eq!((faults.len(), &*faults[0].location.file, faults[0].location.line), (4, file!(), line!() - 4));
    assert_eq!(faults[1].help.as_deref(), Some("did you mean `color`?"));
    assert!(screen.has("p"));
}

const SHEET: &str = "div { height: 60px; overflow: auto; } div::before, p::after { content: '*'; }
    p:nth-child(odd), b + b, :empty { color: red; } scrollbarvertical { width: 8px; }
    p { transition: opacity 0.05s; } p:exiting { opacity: 0; }";
const BODY: &str = r#"<div><p data-for="rows" data-key="it"><b>{{ it }}</b></p></div><p data-if="rows">{{ rows.size }}</p>
    <div><p data-for="rows" data-virtual>{{ it }}</p></div><select><option data-for="rows">{{ it }}</option></select>
    <input type="submit" value="Go"/><textarea>Text</textarea><tabset><tab>A</tab><panel>a</panel></tabset>"#;
const SELECTORS: [&str; 12] =
    ["div", "p", "b", "p:first-child", "select", "option", "input", "textarea", "tabset", "tab", "panels", "body > *"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_changes_among_bindings_and_controls_leave_a_true_picture(
        steps in prop::collection::vec((0..SELECTORS.len(), 0..8, prop::collection::vec(0..9, 0..12)), 1..10),
    ) {
        let mut screen = Screen::new(SHEET, BODY, json!({"rows": [1, 2, 3]}));
        for (selector, change, rows) in steps {
            let selection = screen.ui.select(SELECTORS[selector]);
            match change {
                0 => drop(selection.set_text("Set")),
                1 => drop(selection.append("<b>New</b><option>More</option>").select("b + b")),
                2 => drop(selection.clear()),
                3 => selection.remove(),
                4 => drop(selection.set_style("padding", "3px")),
                _ => drop(selection),
            }
            screen.set("rows", json!(rows)).assert_fresh().keys("Tab");
        }
    }
}

#[test]
fn an_outline_places_boxes_with_no_area_and_boxes_in_perspective() {
    let sheet = "body { perspective: 100px; } #flat { margin-top: 50px; } \
        #far { height: 200px; transform: translateZ(-100px); }";
    let screen = Screen::new(sheet, r#"<div id="flat"/><div id="far"/>"#, json!({}));
    let lines: Vec<_> = screen.ui.outline().iter().skip(1).map(ToString::to_string).collect();
    assert_eq!(lines, ["div#flat 400x0 at 0,50", "div#far 200x100 at 100,100"]);
}
