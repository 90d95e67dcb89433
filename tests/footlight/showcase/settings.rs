//! Options take effect at once, and are kept safely.

use std::num::NonZeroU32;
use std::time::Duration;

use footlight_core::action::Binding;
use footlight_core::input::{InputEvent, Key, PadButton};
use footlight_core::{Header, Request, Sound};
use footlight_scenes::settings::{Language, Values};
use footlight_scenes::{Scene, Setup};
use footlight_snapshot::Harness;

use super::{Game, at, replay, showcase, state};

fn with_file(text: &str, defaults: Values) -> Game {
    let header = Header { files: [("settings.json".into(), text.into())].into(), ..Header::default() };
    let mut game = Harness::start(showcase(&Setup { scene: Scene::Settings, defaults, ..Setup::default() }), header);
    game.settle();
    game
}

fn values(game: &Game) -> Values {
    game.app().models().settings.choices.values
}

#[test]
fn by_mouse_and_keys_options_are_changed_saved_and_reverted_and_a_key_is_rebound() {
    let mut game = replay("settings-mouse");
    assert!(game.shows("#revert:disabled") && !game.shows("#unsaved"));
    let options = game.play_to("changed").app().backdrop().options;
    assert_eq!((options.field_of_view, options.shadows, game.shows("#unsaved")), (80.0, false, true));
    assert!(game.take_requests().contains(&Request::FrameLimit(NonZeroU32::new(60))));

    assert!(!state(&mut game, "saved").settings.choices.are_unsaved());
    let saved = values(&game);
    assert_eq!(values(&with_file(&game.host().store.files["settings.json"].clone(), Values::default())), saved);
    assert_eq!(values(game.play_to("reverted")), saved);

    assert_eq!(state(&mut game, "listening").settings.listening, "use_item");
    assert_eq!(game.play_to("rebound").ui().actions().bindings("use_item")[0], Binding::new(Key::KeyJ));
    assert!(game.host().store.files["input.json"].contains("KeyJ"));
    assert!(!game.click("#reset-bindings").wait(0.1).host().store.files["input.json"].contains("KeyJ"));
}

#[test]
fn by_pad_the_language_is_changed_and_a_button_is_rebound() {
    let mut game = replay("settings-pad");
    assert_eq!(state(&mut game, "translated").settings.choices.values.language, Language::German);
    assert_eq!(game.find("h1").text, "Optionen");
    let action = state(&mut game, "listening").settings.listening.clone();
    assert!(game.play_to("rebound").ui().actions().bindings(&action).contains(&Binding::new(PadButton::North)));
}

#[test]
fn escape_cancels_a_capture_without_leaving_the_screen() {
    let mut game = at(Scene::Settings);
    game.click("#controls").click("#action-use-item").key("Escape");
    assert_eq!((game.app().scene(), game.shows(".listening")), (Scene::Settings, false));
    assert_eq!(game.key("Escape").app().scene(), Scene::Menu);
}

#[test]
fn each_option_reaches_what_it_governs() {
    let mut game = at(Scene::Settings);
    game.take_requests();
    game.click("#fullscreen").click("#vsync").click("#brightness").key("ArrowRight").click("#developer");
    assert!(game.shows("#graph") && game.app().backdrop().options.brightness == 1.05);
    game.key("F1").click("#audio").click("#master-volume").click("#effects-volume").click("#ambience-volume");
    let requests = game.take_requests();
    let sounds = [Sound::MasterVolume(0.5), Sound::Volume("effects", 0.5), Sound::Volume("ambience", 0.5)];
    for request in sounds.map(Request::Sound).iter().chain(&[Request::Fullscreen(true), Request::Vsync(false)]) {
        assert!(requests.contains(request), "{request:?}");
    }

    let height = game.find("#audio").rect.size().y;
    game.click("#graphics").click("#ui-scale").click("#ui-scale option[value='125']");
    assert!(
        (game.find("#audio").rect.size().y / height - 1.25).abs() < 0.05 && game.find("#window").text.ends_with("125%")
    );

    game.click("#gameplay").click("#catch-up").key("ArrowLeft").key("ArrowLeft").key("ArrowLeft").click("#to-hud");
    let before = game.app().models().hud.heading;
    let after = game.step(Duration::from_secs(1), [InputEvent::Leave]).app().models().hud.heading;
    assert!((after - before - 12.0 / 60.0).abs() < 1e-3, "one step is caught up, not {}", (after - before) * 5.0);
}

#[test]
fn the_defaults_are_the_hosts() {
    let handheld = Values { frame_limit: 30, ui_scale: 125, ..Values::default() };
    let mut game = with_file(r#"{"version": 1, "frame_limit": 60, "brightness": 9000}"#, handheld);
    assert_eq!(values(&game), Values { frame_limit: 60, brightness: 150, ..handheld });
    assert_eq!(values(game.click("#defaults")), handheld);
}

#[test]
fn a_damaged_file_and_a_failed_save_are_shown_and_lose_nothing() {
    let mut game = with_file("{ oops", Values::default());
    assert!(game.find("#fault").text.contains("is kept as settings.json.damaged"));
    assert_eq!(game.host().store.files["settings.json.damaged"], "{ oops");
    game.host().store.is_read_only = true;
    assert!(game.click("#vsync").click("#apply").wait(0.1).find("#fault").text.contains("was not saved"));
    assert!(game.app().models().settings.choices.are_unsaved());
}
