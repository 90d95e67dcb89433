//! Files as people save them, files with mistakes, and files that are nonsense.

use footlight_document::Ui;
use footlight_generate::documents::{self, IMAGE, markup};
use footlight_generate::expressions::expression;
use footlight_generate::{damage, seeded};
use footlight_source::MemoryFiles;
use proptest::prelude::*;
use serde_json::json;

use crate::screen::Screen;

const DOCUMENT: &str = "<rml>\n<head><link type=\"text/rcss\" href=\"art/look.rcss\"/></head>\n<body>\n<p>Café</p><img src=\"art/dot.tga\"/>\n</body>\n</rml>\n";
const SHEET: &str = "p {\n  display: block;\n  border: 2px red;\n  decorator: image(../art/dot.tga);\n}\n";

fn show(document: impl Into<Vec<u8>>, sheet: impl Into<Vec<u8>>) -> Screen {
    let files = MemoryFiles::default().with("screen.rml", document.into()).with("art/look.rcss", sheet.into());
    Screen::of(files.with("art/dot.tga", IMAGE), &json!({}))
}

fn refusal(files: MemoryFiles) -> String {
    Ui::new(files).load("screen.rml").unwrap_err().to_string()
}

#[test]
fn a_small_document_draws_this() {
    insta::assert_snapshot!(show(DOCUMENT, SHEET).frame.draw_list.flatten());
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    type Saver<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let savers: [Saver; 7] = [
        &|text| format!("\u{feff}{text}").into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.trim_end().into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
        &|text| text.replace("art/", "art\\").replace("../", "..\\").into(),
        &|text| text.replace("p>", "P>").replace("p {", "P {").replace("border", "BORDER").replace("src", "SRC").into(),
    ];
    let clean = show(DOCUMENT, SHEET).frame.draw_list.flatten();
    for (index, save) in savers.iter().enumerate() {
        let screen = show(save(DOCUMENT), save(SHEET));
        assert_eq!(screen.messages(), [""; 0], "way {index}");
        assert!(screen.frame.draw_list.flatten() == clean, "way {index}");
    }
}

#[test]
fn each_mistake_is_told_once_and_the_rest_is_drawn() {
    let document = DOCUMENT
        .replace("art/dot.tga", "Art/Dot.tga")
        .replace("</head>", "<link type=\"text/rcss\" href=\"gone.rcss\"/></head>");
    let mut screen =
        show(document, SHEET.replace("  border", "  colr: red;\n  width: 50;\n  height: var(--tall);\n  border"));
    insta::assert_snapshot!(screen.messages().join("\n"));
    assert_eq!(screen.rect("p").size().y.round(), 18.0);
    screen.ui.forget_caches();
    screen.step(16, []);
    assert_eq!(screen.messages(), [""; 0]);
}

#[test]
fn a_misspelt_variable_is_named_with_the_likely_one() {
    let screen = Screen::new("", "\n<p>{{ golt }}</p>", &json!({ "gold": 3 }));
    assert_eq!(
        screen.messages(),
        ["screen.rml:2:4: warning: the game has no `golt` here\n  help: did you mean `gold`?"]
    );
}

#[test]
fn a_template_that_holds_itself_is_refused() {
    let template = r#"<template name="t"><body><div><template src="t"/><template src="t"/></div></body></template>"#;
    let document =
        r#"<rml><head><link type="text/template" href="t.rml"/></head><body><template src="t"/></body></rml>"#;
    let message = refusal(MemoryFiles::default().with_text("screen.rml", document).with_text("t.rml", template));
    assert!(message.contains("nest deeper than the limit of 128"), "{message}");
}

#[test]
fn what_is_not_a_document_is_refused() {
    assert!(refusal(MemoryFiles::default()).contains("there is no such file"));
    assert!(refusal(MemoryFiles::default().with_text("screen.rml", "")).contains("no `<body>`"));
    assert!(refusal(MemoryFiles::default().with("screen.rml", IMAGE)).contains("not UTF-8"));
    assert!(refusal(MemoryFiles::default().with("screen.rml", vec![b' '; 17 << 20])).contains("limit of 16 MiB"));
}

#[test]
fn the_deepest_document_allowed_fits_a_thread_s_stack() {
    for kind in [
        "display: flex",
        "display: grid",
        "display: inline",
        "display: table",
        "overflow: hidden; filter: opacity(0.9)",
    ] {
        let body = format!("{}deep{}", "<div>".repeat(125), "</div>".repeat(125));
        assert_eq!(Screen::new(&format!("div {{ {kind}; }}"), &body, &json!({})).ui.elements().len(), 126, "{kind}");
    }
}

/// Whatever loads, shows, and has no box that is not finite.
fn check_survives(text: &str) -> Result<(), TestCaseError> {
    let files = MemoryFiles::default().with_text("screen.rml", text).with("dot.tga", IMAGE);
    if Ui::new(files.clone()).load("screen.rml").is_ok() {
        let mut screen = Screen::of(files, &documents::variables());
        screen.step(100, []);
        prop_assert!(
            screen.ui.elements().iter().all(|element| element.rect.min.is_finite() && element.rect.max.is_finite())
        );
    }
    Ok(())
}

fn document() -> impl Strategy<Value = String> {
    (documents::sheet(true), documents::body()).prop_map(|(sheet, body)| markup(&sheet, &body))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_document_loads_or_is_refused(text in damage::text(document(), 11)) {
        check_survives(&text)?;
    }

    #[test]
    fn any_text_in_any_place_loads_or_is_refused(text in prop_oneof![any::<String>(), "[ -~]{0,200}"]) {
        let in_attributes = format!("<p style='{text}' data-if='{text}'>{{{{ {text} }}}}</p>");
        [markup(&text, "<p>a</p>"), markup("", &text), markup("", &in_attributes), text].iter().try_for_each(|it| check_survives(it))?;
    }

    #[test]
    fn any_expression_has_a_value_or_a_message(it in prop_oneof![expression(), damage::text(expression(), 2)]) {
        let body = format!(r#"<p data-style-width="{it} + 'px'" data-style-flex-grow="{it}" data-event-show="n = {it}">{{{{ {it} }}}}</p>"#);
        check_survives(&markup("body { display: flex; }", &body))?;
    }
}
