//! The menu and its dialogs.

use footlight_core::Request;
use footlight_scenes::{Dialog, Scene};

use super::{at, focus, replay};

#[test]
fn by_mouse_and_keys_both_dialogs_open_and_close_and_a_game_starts() {
    let mut game = replay("menu-mouse");
    let dialogs = ["credits", "closed", "asked", "menu"].map(|name| game.play_to(name).app().dialog());
    assert_eq!(dialogs, [Some(Dialog::Credits), None, Some(Dialog::Quit), None]);
    assert_eq!(game.find("#frame-rate").text, "60 fps");
    assert_eq!(game.play_to("started").app().scene(), Scene::Loading);
    assert!(!game.take_requests().contains(&Request::Quit));
}

#[test]
fn by_pad_quit_asks_first_and_then_quits() {
    let mut game = replay("menu-pad");
    let dialogs = ["credits", "closed", "asked"].map(|name| game.play_to(name).app().dialog());
    assert_eq!(dialogs, [Some(Dialog::Credits), None, Some(Dialog::Quit)]);
    assert!(!game.take_requests().contains(&Request::Quit));
    assert!(game.play_to("quit").take_requests().contains(&Request::Quit));
}

#[test]
fn continue_is_disabled_until_there_is_a_run_and_then_resumes_it() {
    let mut game = at(Scene::Menu);
    assert_eq!(focus(game.key("ArrowDown")), "settings");
    assert_eq!(game.click("#continue").app().scene(), Scene::Menu);
    game.click("#new-game").wait(7.0).key("Space").key("Digit3").key("Escape").key("Digit4").wait(5.0);
    assert_eq!(game.click("#continue").app().scene(), Scene::Hud);
    assert_eq!(game.app().models().hud.mana.value().round(), 60.0);
}

#[test]
fn a_dialog_keeps_the_focus_and_the_screen_until_it_closes() {
    let mut game = at(Scene::Menu);
    assert_eq!(focus(game.click("#quit")), "stay");
    let stops = ["ArrowLeft", "Tab", "BracketRight", "Tab", "Escape"].map(|key| focus(game.key(key)));
    assert_eq!(stops, ["stay", "leave", "leave", "stay", "quit"]);
    assert_eq!(game.click("#credits").settle().click(".card h1").app().dialog(), Some(Dialog::Credits));
}
