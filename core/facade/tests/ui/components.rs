//! Tags that a document defines, with parameters and slots.

use footlight_core::{MemoryFiles, Ui};
use serde_json::json;

use crate::harness::{Screen, example};

/// A document that links `library`.
fn files(library: &str, body: &str) -> MemoryFiles {
    let head = r#"<head><link type="text/components" href="parts.rml"/></head>"#;
    let main = format!(r#"<rml>{head}<body data-model="m" style="width: 100%">{body}</body></rml>"#);
    MemoryFiles::default().with_text("main.rml", &main).with_text("parts.rml", library)
}

#[test]
fn parameters_are_read_and_assigned_and_slots_are_filled() {
    let data = json!({"wares": [{"name": "Rope", "count": 1}, {"name": "Salt", "count": 5}], "bid": 10});
    let mut screen = Screen::with_data(example(include_str!("../../../../docs/components.md")), data);
    screen.click("stepper:nth-child(2) button").click("#bid i");

    assert_eq!([screen.get("wares.1.count"), screen.get("bid")], [6, 11]);
    assert_eq!(screen.texts("b"), ["Rope", "Salt", "Bid"]);
    assert_eq!(screen.texts("span"), ["1 pieces", "6 pieces", "11 gold"]);
    assert_eq!(screen.texts("button"), ["+", "+", ""]);
    assert_eq!(screen.faults, []);
}

#[test]
fn names_belong_to_where_they_are_written_through_nested_components() {
    let library = r#"<style>inner { display: block; height: 33px; }</style>
        <component name="inner"><param name="x"/><p>{{ x }} {{ row }}</p><slot/></component>
        <component name="outer"><param name="x"/><inner data-for="n : x" data-param-x="n * 2"><slot/></inner></component>"#;
    let body = r#"<outer data-for="row : rows" data-param-x="row"><b>{{ x }} {{ row.size }}</b></outer>"#;
    let mut screen = Screen::with_data(files(library, body), json!({"rows": [[1, 2]], "x": "game", "row": "own"}));
    screen.set("rows.0.1", json!(4));
    assert_eq!(screen.texts("p, b"), ["2 own", "game 2", "8 own", "game 2"]);
    assert_eq!(screen.bounds("inner")[3], 33.0);
}

#[test]
fn misuse_is_reported_and_the_rest_shows() {
    let library = r#"<component/><component name="card"><param name="title"/><p>[{{ title }}]</p></component>"#;
    let mut screen =
        Screen::with_data(files(library, r#"<card data-param-titel="1"><b slot="foot"/></card>"#), json!({}));
    assert_eq!(screen.text("p"), "[]");
    assert_eq!(screen.faults[1].help.as_deref(), Some("did you mean `title`?"));
    let expected = [
        "`<component>` needs a `name`",
        "`<card>` has no parameter `titel`",
        "`<card>` has no slot `foot`",
        "`<card>` needs `title`",
    ];
    assert_eq!(screen.complaints(), expected);
}

#[test]
fn a_component_that_uses_itself_is_refused() {
    let library = r#"<component name="a"><param name="x"/><a data-param-x="x + x"/></component>"#;
    let fault = Ui::new(files(library, r#"<a x="1"/>"#)).load("main.rml").unwrap_err();
    assert_eq!(fault.message, "elements and templates nest deeper than the limit of 128");
}
