//! The `prompt` element.

use footlight_core::action::{Binding, Control, GlyphStyle, InputAction, Trigger};
use footlight_core::input::{InputEvent, Key, Modifiers, PadButton, PadId, PadInfo, PadKind};
use serde_json::json;

use crate::harness::Screen;

fn screen(attributes: &str) -> Screen {
    let body = format!(r#"<prompt data-attr-action="action" {attributes}/>"#);
    let mut screen = Screen::new("", &body, json!({ "action": "" }));
    screen.ui.actions_mut().declare([
        InputAction::button("jump").bind(Key::Space).bind(PadButton::South),
        InputAction::button("ammo").bind(Binding::new((Modifiers::ALT, Key::KeyT)).on(Trigger::Hold { ms: 500 })),
        InputAction::vector("move").bind(Control::LEFT_STICK).bind_directions([
            Key::KeyW,
            Key::KeyA,
            Key::KeyS,
            Key::KeyD,
        ]),
    ]);
    screen.set("action", json!("jump"));
    screen
}

fn shown(screen: &mut Screen) -> String {
    screen.texts("prompt > *").join(" ")
}

#[test]
fn it_follows_the_device_and_then_rests() {
    let mut screen = screen(r#"label="&lt;b&gt;Jump""#);
    assert_eq!(shown(&mut screen), "Space <b>Jump");
    for (kind, glyph) in [(PadKind::Xbox, "A"), (PadKind::Switch, "B"), (PadKind::PlayStation, "")] {
        screen.step([InputEvent::PadAdded(PadId(0), Box::new(PadInfo { kind, ..PadInfo::default() }))]);
        assert_eq!(screen.pad(&[PadButton::North]).assert_fresh().assert_idle().text("glyph.south"), glyph);
    }
    assert!(screen.has("glyph.playstation glyphsymbol[name=cross]"));
    assert_eq!(screen.keys("KeyX").text("glyph.keycap"), "Space");
    assert_eq!(screen.complaints(), [""; 0]);
}

#[test]
fn it_shows_chords_directions_and_new_bindings() {
    let mut screen = screen("");
    assert_eq!(shown(screen.set("action", json!("move"))), "W A S D");
    assert_eq!(shown(screen.set("action", json!("ammo"))), "Alt + T");
    assert_eq!(screen.text("glyph.hold"), "T");
    assert!(screen.pad(&[PadButton::North]).has("prompt.unbound"));
    screen.ui.actions_mut().edit("ammo", |bindings| bindings.push(PadButton::LeftBumper.into()));
    assert_eq!(shown(screen.step([])), "LB");
    assert!(!screen.has(".unbound"));
}

#[test]
fn a_first_prompt_that_comes_late_has_its_look_under_the_documents_own() {
    let mut screen = Screen::new("prompt glyph { width: 90px; }", "<p>Press</p>", json!({}));
    screen.ui.select("p").append(r#"<prompt action="ui.back"/>"#);
    assert_eq!(
        screen.step([]).assert_fresh().bounds("glyph")[2..].iter().map(|side| side.round()).collect::<Vec<_>>(),
        [90.0, 24.0]
    );
}

#[test]
fn its_style_can_be_forced() {
    for (attributes, glyph) in [
        ("device=pad", "A"),
        ("device=switch", "B"),
        ("binding=1", "A"),
        ("button=west", "X"),
        ("device=keyboard", "Space"),
    ] {
        assert_eq!(shown(&mut screen(attributes)), glyph);
    }
    let mut screen = screen("");
    screen.ui.input_mut().force_style(Some(GlyphStyle::Switch));
    assert_eq!(shown(screen.keys("KeyX")), "B");
}

#[test]
fn a_wrong_name_is_reported_and_a_games_own_prompt_is_left_alone() {
    let complaints = screen("device=xbx").set("action", json!("jmup")).complaints();
    assert_eq!(complaints, ["`xbx` is not a device", "no action called `jmup` is declared"]);
    assert_eq!(Screen::new("", "<prompt>Sure?</prompt>", json!({})).text("prompt"), "Sure?");
}
