//! `footlight preview`, in a real window.

use footlight_core::draw::{Color, uvec2};

use crate::command::{Process, Sandbox};
use crate::display::Display;

const DOCUMENT: &str = r#"<rml><head><link type="text/rcss" href="a.rcss"/><link type="text/fluent" href="{language}.ftl"/></head>
<body data-model="m">
    <input autofocus data-value="name"/>
    <div data-style-background-color="name == 'go' ? paint : 'gray'"/>
    <div data-style-background-color="t('colour')"/>
</body></rml>"#;

fn story(paint: &str) -> String {
    format!(r#"{{"document": "a.rml", "size": [640, 480], "data": {{"m": {{"name": "", "paint": "{paint}"}}}}}}"#)
}

fn sheet(background: &str) -> String {
    format!(
        "body {{ width: 100%; height: 100%; background: {background}; }} div, input {{ display: block; width: 100dp; height: 50dp; }}"
    )
}

#[test]
fn each_kind_of_save_shows_with_the_typed_text_kept_and_keys_switch_language_and_scale() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let (story_text, sheet_text) = (story("red"), sheet("navy"));
    let files = [
        ("a.rml", DOCUMENT),
        ("a.story.json", &story_text),
        ("a.rcss", &sheet_text),
        ("en.ftl", "colour = white"),
        ("de.ftl", "colour = yellow"),
    ];
    files.into_iter().for_each(|(path, text)| sandbox.write(path, text));
    let _preview = Process(sandbox.command("preview a.rml").env("DISPLAY", &display.name).spawn().unwrap());
    let (typed, translated, beside) = (uvec2(20, 75), uvec2(20, 125), uvec2(115, 75));
    display.wait_for(translated, Color::WHITE);
    display.xdotool("search --name Footlight windowfocus --sync key g o");
    display.wait_for(typed, Color::hex(0xff0000));

    sandbox.write("a.rcss", sheet("teal"));
    display.wait_for(beside, Color::hex(0x008080));
    sandbox.write("a.story.json", story("lime"));
    display.wait_for(typed, Color::hex(0x00ff00));
    display.xdotool("key F8");
    display.wait_for(translated, Color::hex(0xffff00));
    display.xdotool("key F7");
    display.wait_for(beside, Color::hex(0x00ff00));
}
