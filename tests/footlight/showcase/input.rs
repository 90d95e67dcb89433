//! Devices are shown, named and swapped, and every binding can be edited.

use footlight_core::Request;
use footlight_core::action::{Binding, Trigger};
use footlight_core::input::{InputEvent, Key, PadButton, PadId};
use footlight_scenes::Scene;
use footlight_scenes::input::{ActionRow, Kind};

use super::{Game, at, focus, replay, state};

fn bindings(game: &mut Game, action: &str) -> Vec<Binding> {
    game.ui().actions().bindings(action).to_vec()
}

/// The actions whose rows are `so`, with spaces between.
fn rows(game: &Game, is_so: impl Fn(&ActionRow) -> bool) -> String {
    let rows = game.app().models().input.actions.rows().filter(|row| is_so(row));
    rows.map(|row| row.action.as_str()).collect::<Vec<_>>().join(" ")
}

fn flashing(game: &Game) -> String {
    rows(game, |row| row.is_flashing)
}

#[test]
fn by_mouse_and_keys_twins_are_swapped_and_a_conflicting_binding_is_edited_and_saved() {
    let mut game = replay("input-mouse");
    let labels = state(&mut game, "swapped").input.devices.cards[2..].iter().flat_map(|card| card.label.as_deref());
    assert_eq!(labels.collect::<Vec<_>>(), ["Right hand", "Flight stick 1"]);
    assert_eq!(game.play_to("listening").find("#listening h1").text, "Jump");

    let readout = &state(&mut game, "conflict").input.devices.readout;
    assert!(readout.lamps[0][2].is_down && readout.gauges[3].value == -0.8 && readout.sticks[0].x == -1.0);
    assert_eq!(rows(&game, |row| !row.conflicts.is_empty()), "jump reload quick_reload");
    assert!(!flashing(&game).contains("reload"), "neither the typed R nor the captured one fired");

    assert_eq!(bindings(game.play_to("cycled"), "jump")[2], Binding::new(Key::KeyR).on(Trigger::Hold { ms: 500 }));
    assert!(!game.shows(".conflict") && game.shows("#unsaved"));

    let saved = bindings(game.play_to("saved"), "jump");
    assert!(saved[2].control == Key::KeyU.into() && !game.shows("#unsaved"));
    assert!(game.host().store.files["input.json"].contains("Right hand"));
    assert_eq!((bindings(game.play_to("reset"), "jump").len(), game.shows("#left-handed:checked")), (2, false));
    assert_eq!((bindings(game.play_to("loaded"), "jump"), game.shows("#left-handed:checked")), (saved, true));
}

#[test]
fn by_pad_a_device_is_named_and_identified_and_a_chord_is_bound_and_saved() {
    let mut game = replay("input-pad");
    assert_eq!(state(&mut game, "typing").input.devices.cards[2].label.as_deref(), Some("asw"));
    assert_eq!(flashing(&game), "", "the keyboard took the presses");

    let requests = game.play_to("identified").take_requests();
    assert!(matches!(requests[..], [.., Request::Rumble(PadId(0), _), Request::Led(PadId(0), _), Request::Sound(_)]));
    assert!(game.shows("#device-2.calling"));

    let chord = Binding::new(PadButton::North).with(PadButton::LeftBumper);
    assert_eq!(bindings(game.play_to("added"), "jump").last(), Some(&chord));
    assert_eq!(game.app().scene(), Scene::Input, "the captured bumper changed no screen");

    let readout = &state(&mut game, "live").input.devices.readout;
    assert_eq!(
        (readout.kind, readout.triggers, readout.gauges[0].value, readout.touches.len()),
        (Kind::Gamepad, [0.0, 0.7], 1.2, 1)
    );
    assert_eq!(flashing(&game), "fire ammo_check");
    assert!(focus(game.play_to("saved")) == "save" && game.host().store.files["input.json"].contains("left_bumper"));
}

#[test]
fn a_row_flashes_for_350_ms_and_a_card_is_lit_for_300() {
    let mut game = at(Scene::Input);
    game.key("Alt+KeyT");
    let mut after = |ms| {
        game.step(std::time::Duration::from_millis(ms), [InputEvent::Leave]);
        [game.shows("#device-0.lit"), game.shows("#action-ammo-check.flashing")]
    };
    assert_eq!([299, 1, 49, 1].map(&mut after), [[true, true], [false, true], [false, true], [false, false]]);
}

#[test]
fn the_samples_have_every_trigger_and_no_conflict() {
    let mut game = at(Scene::Input);
    assert_eq!(rows(&game, |row| !row.conflicts.is_empty()), "");
    let mut triggers: Vec<_> =
        game.app().models().input.actions.rows().flat_map(|row| &row.chips).map(|chip| chip.trigger).collect();
    triggers.sort_unstable();
    triggers.dedup();
    assert_eq!(triggers.len(), 8);
    assert_eq!(flashing(game.key("KeyR").wait(0.35)), "reload");
    assert_eq!(flashing(game.wait(0.4).key("KeyR").key("KeyR").wait(0.33)), "quick_reload");
}

#[test]
fn a_binding_is_rebound_removed_and_reset_but_the_menus_keep_their_last() {
    let mut game = at(Scene::Input);
    let defaults = bindings(&mut game, "jump");
    game.click("#action-jump .chip").settle().click(".replace").key("KeyJ");
    assert_eq!(bindings(&mut game, "jump"), [Key::KeyJ.into(), PadButton::South.into()]);
    assert_eq!(bindings(game.click(".remove"), "jump"), [PadButton::South.into()]);
    assert_eq!(bindings(game.click("#action-jump .reset"), "jump"), defaults);

    let accept = game.app().models().input.actions.rows().find(|row| row.action == "ui.accept").unwrap();
    assert_eq!(accept.chips.iter().map(|chip| chip.can_remove).collect::<Vec<_>>(), [true, true, true, false]);
}

#[test]
fn pads_come_and_go_and_a_failed_save_is_shown() {
    let mut game = at(Scene::Input);
    assert!(game.pad(PadButton::North).shows("#device-2.shown") && game.shows("[kind=gamepad]"));
    assert!(game.click("#device-2").send([InputEvent::PadRemoved(PadId(0))]).shows("#device-0.shown"));
    game.click("#dead-zone").host().store.is_read_only = true;
    assert_eq!(game.ui().actions().dead_zone(), 0.4);
    assert!(game.click("#save").wait(0.1).find("#fault").text.contains("input.json was not saved"));
}
