//! The showcase's menu and dialogs.

use footlight_core::Request;
use footlight_core::draw::{uvec2, vec2};
use footlight_core::input::{Key, PadButton};
use footlight_scenes::{Dialog, Scene};

use crate::player::Player;

#[test]
fn continue_is_disabled_until_there_is_a_game_and_then_resumes_it() {
    let mut player = Player::at(Scene::Menu);
    player.key(Key::ArrowDown);
    assert_eq!(player.focus(), "credits");
    player.click("#continue");
    assert_eq!(player.game.scene(), Scene::Menu);

    player.click("#new-game");
    player.key(Key::Digit3);
    player.key(Key::Escape);
    player.key(Key::Digit4);
    player.wait(5.0);
    player.click("#continue");
    assert_eq!((player.game.scene(), player.game.hud().mana.value()), (Scene::Hud, 60.0));

    player.click("#menu");
    player.key(Key::Enter);
    assert_eq!((player.game.scene(), player.game.hud().mana.value()), (Scene::Hud, 80.0));
}

#[test]
fn credits_close_on_a_click_outside_which_reaches_nothing_else() {
    let mut player = Player::at(Scene::Menu);
    player.click("#credits");
    player.click(".dialog h1");
    assert_eq!(player.game.dialog(), Some(Dialog::Credits));
    player.click("#new-game");
    assert_eq!((player.game.scene(), player.game.dialog()), (Scene::Menu, None));
}

#[test]
fn quit_asks_first() {
    let mut player = Player::at(Scene::Menu);
    player.click("#quit");
    player.click_at(vec2(5.0, 5.0));
    assert_eq!(player.game.dialog(), Some(Dialog::Quit));
    player.click("#stay");
    assert!(player.game.dialog().is_none() && !player.last.requests.contains(&Request::Quit));
    player.click("#quit");
    player.click("#leave");
    assert!(player.last.requests.contains(&Request::Quit));
}

#[test]
fn a_dialog_keeps_the_focus_inside_until_escape_or_b_closes_it() {
    let mut player = Player::at(Scene::Menu);
    [Key::ArrowDown, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.focus(), "stay");
    for (key, focus) in [(Key::ArrowLeft, "stay"), (Key::Tab, "leave"), (Key::Tab, "stay")] {
        player.key(key);
        assert_eq!(player.focus(), focus);
    }
    player.key(Key::Escape);
    assert_eq!((player.game.dialog(), &*player.focus()), (None, "quit"));

    player.click("#credits");
    player.pad(PadButton::East);
    assert_eq!(player.game.dialog(), None);
}

#[test]
fn the_frame_rate_comes_from_the_input() {
    assert_eq!(Player::at(Scene::Menu).text("#frame-rate"), "50 fps");
}

#[test]
fn sizes_follow_the_height_down_to_a_limit() {
    let mut player = Player::at(Scene::Menu);
    let widths = [900, 1800, 540, 300].map(|height| {
        player.resize(uvec2(1600, height));
        player.rect("nav").size().x.round()
    });
    assert_eq!(widths, [340.0, 680.0, 204.0, 204.0]);
}

#[test]
fn nothing_overlaps_or_is_cut_off() {
    let mut player = Player::at(Scene::Menu);
    player.assert_fits(&["main", "aside", "footer"]);
    for (entry, choices) in [("#credits", &["h1", "#close"][..]), ("#quit", &["h1", "#stay", "#leave"])] {
        player.click(entry);
        player.assert_fits(&[".dialog .panel"]);
        player.assert_fits(choices);
        player.key(Key::Escape);
    }
}
