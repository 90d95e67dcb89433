//! Messages from Fluent files.

use footlight_core::{MemoryFiles, Ui};
use serde_json::json;

use crate::harness::{Screen, document};

const LINK: &str = r#"<link type="text/fluent" href="text/{language}.ftl"/></head>"#;
const ENGLISH: &str = "
coins = { $count ->
    [one] One coin
   *[other] { $count } coins
}
name = <b>Name</b>
    .hint = Who are you?
";
const POLISH: &str = "
coins = { $count ->
    [one] Jedna moneta
    [few] { $count } monety
   *[many] { $count } monet
}
";

fn screen(body: &str, english: &str) -> Screen {
    let files = MemoryFiles::default().with_text("text/en.ftl", english).with_text("text/pl.ftl", POLISH);
    Screen::with_data(files.with_text("main.rml", &document("", body).replace("</head>", LINK)), json!({"gold": 1}))
}

#[test]
fn plurals_follow_the_data_and_the_language_changes_in_place() {
    let body = r#"<p data-event-click="gold = gold + 2">{{ t('coins', 'count', gold) }}</p>
        <div>{{ 'name' | t }}</div><input id="name" data-attr-placeholder="t('name.hint')"/>"#;
    let mut screen = screen(body, ENGLISH);
    assert_eq!(screen.text("p"), "One coin");
    assert_eq!(screen.click("p").text("p"), "3 coins");

    screen.click("input").type_text("Wren").ui.set_languages(&["pl", "en"]);
    assert_eq!(screen.step([]).texts("p, div"), ["3 monety", "<b>Name</b>"]);
    assert!(screen.has("[placeholder='Who are you?'][value=Wren]:focus"));
    assert_eq!(screen.click("p").text("p"), "5 monet");
    assert_eq!(screen.ui.translate("coins", &[("count", 22.0.into())]), "22 monety");
    assert_eq!(screen.assert_idle().complaints(), [""; 0]);
}

#[test]
fn faults_are_reported_and_other_messages_still_show() {
    let body = "<p>{{ t('good') }}</p>\n<p>{{ t('goood') }}</p>\n<p>{{ t('needy') }}</p>";
    let mut screen = screen(body, "good = Fine\nbad = é }\nneedy = Hello { $who }\n");
    assert_eq!(screen.texts("p"), ["Fine", "goood", "Hello {$who}"]);
    assert_eq!(screen.faults[0].location.to_string(), "text/en.ftl:2:9");
    assert_eq!(screen.complaints().last().unwrap(), "in `needy`: Unknown variable: $who");

    screen.ui.set_languages(&["not a tag", "de"]);
    let complaints = screen.step([]).complaints();
    assert_eq!(complaints[..2], ["`not a tag` is not a language", "cannot read `text/de.ftl`: there is no such file"]);
}

#[test]
fn extreme_numbers_and_files_get_text_or_a_message() {
    let english = "n = { NUMBER($n, minimumFractionDigits: 99) ->\n [one] one\n *[other] other\n}\n";
    let values = ["1 / 0", "0 / 0", "99999999999999999999999", "-0.5", "1 / 3"];
    let body = values.map(|value| format!("<p>{{{{ t('n', 'n', {value}) }}}}</p>")).concat();
    assert_eq!(screen(&body, english).texts("p"), ["other"; 5]);

    let huge = format!("n = {{ {} ->\n [one] one\n *[other] other\n}}", "9".repeat(30));
    for file in [format!("n = {}", "{".repeat(100_000)), format!("n = {{ {}", "F(\n".repeat(100_000)), huge] {
        assert!(screen("<p>{{ t('n') }}</p>", &file).complaints()[0].starts_with("the file is not used"));
    }
}

#[test]
fn a_ui_with_messages_can_move_to_another_thread() {
    fn sent(ui: impl Send + Into<Ui>) -> Ui {
        ui.into()
    }
    assert_eq!(sent(screen("<p>{{ t('name.hint') }}</p>", ENGLISH).ui).find("p").unwrap().text, "Who are you?");
}
