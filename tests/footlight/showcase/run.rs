//! The screens around a run: loading, the shop and the result.

use footlight_scenes::hud::Outcome;
use footlight_scenes::{Models, Scene};

use super::{replay, state};

fn ranks(models: &Models) -> Vec<usize> {
    models.shop.offers.iter().map(|offer| offer.rank).collect()
}

#[test]
fn by_keys_loading_continues_only_once_it_is_done() {
    let mut game = replay("loading-mouse");
    let progress = |models: &Models| (models.loading.steps_done(), models.loading.tip(), models.nav.scene);
    assert_eq!(progress(state(&mut game, "halfway")), (3, 0, Scene::Loading));
    assert_eq!(progress(state(&mut game, "ready")), (6, 1, Scene::Loading));
    assert_eq!(game.play_to("continued").app().scene(), Scene::Hud);
}

#[test]
fn by_pad_loading_continues_only_once_it_is_done() {
    let mut game = replay("loading-pad");
    assert_eq!(["ready", "continued"].map(|name| game.play_to(name).app().scene()), [Scene::Loading, Scene::Hud]);
}

#[test]
fn by_mouse_power_ups_are_bought_and_change_the_fight() {
    let mut game = replay("shop-mouse");
    let spent = state(&mut game, "spent");
    assert_eq!((ranks(spent), spent.purse.gold), (vec![2, 1, 0, 0, 0, 0], 200));
    let affordable = game.find_all("article button:not(:disabled)").into_iter().filter_map(|button| button.id);
    assert_eq!(affordable.collect::<Vec<_>>(), ["buy-moonwater", "buy-boots"]);
    assert_eq!(state(&mut game, "stronger").hud.health.max(), 125.0);

    let mut plain = super::at(Scene::Hud);
    let [weak, strong] = [plain.key("Digit1"), &mut game].map(|game| game.app().models().result.figures.damage);
    assert!((strong - 1.4 * weak).abs() <= 1.0, "{weak} {strong}");
    let next_run = game.click("#to-menu").settle().click("#new-game").app().models();
    assert_eq!(next_run.hud.health.max(), 125.0);
}

#[test]
fn by_pad_power_ups_are_bought_with_the_focus_and_with_the_stick_cursor() {
    let mut game = replay("shop-pad");
    assert_eq!(ranks(state(&mut game, "bought")), [0, 0, 1, 0, 0, 0]);
    let pointed = state(&mut game, "pointed");
    assert_eq!((ranks(pointed), pointed.purse.gold), (vec![0, 1, 1, 0, 0, 0], 900));
}

#[test]
fn by_mouse_and_keys_a_run_is_won_and_tried_again() {
    let mut game = replay("result-mouse");
    let Models { result, nav, menu, .. } = state(&mut game, "victory");
    assert_eq!((result.outcome, nav.scene, menu.can_continue), (Outcome::Victory, Scene::Result, false));
    assert!(result.figures.damage >= 500.0 && result.figures.criticals >= 3 && result.figures.seconds as u32 == 60);
    let Models { result, nav, hud, .. } = state(&mut game, "retried");
    assert_eq!((result.outcome, nav.scene, hud.lives), (Outcome::Undecided, Scene::Loading, Some(3)));
}

#[test]
fn by_pad_a_run_is_lost_with_its_third_life() {
    let mut game = replay("result-pad");
    let Models { result, nav, .. } = state(&mut game, "defeat");
    assert_eq!((result.outcome, result.figures.falls, nav.scene), (Outcome::Defeat, 3, Scene::Result));
    assert_eq!(game.play_to("left").app().scene(), Scene::Menu);
}
