//! The showcase's fight, and its recordings.

use std::time::Duration;

use footlight_core::input::{FrameInput, Key, PadButton};
use footlight_scenes::hud::NumberKind;
use footlight_scenes::{Dialog, Hud, Scene};

use crate::player::Player;

fn cooling(hud: &Hud) -> Vec<&str> {
    hud.slots.iter().filter(|slot| !slot.cooldown.is_ready()).map(|slot| &*slot.ability.name).collect()
}

fn has_toast(hud: &Hud, text: &str) -> bool {
    hud.toasts.entries.iter().any(|toast| toast.item.text.contains(text))
}

#[test]
fn abilities_work_by_key_click_and_pad() {
    let mut player = Player::at(Scene::Hud);
    player.pad(PadButton::Right);
    player.pad(PadButton::South);
    player.key(Key::Digit3);
    player.click("#slot-5");
    let hud = player.game.hud();
    assert_eq!(cooling(hud), ["Volley", "Ember", "Ward"]);
    assert_eq!((hud.mana.value(), hud.stamina.value(), hud.is_warded), (60.0, 20.0, true));
    assert_eq!(player.text("#slot-3 .wait"), "4");
    player.pad(PadButton::East);
    assert_eq!(player.game.scene(), Scene::Menu);
}

#[test]
fn an_ability_needs_its_cooldown_and_its_cost() {
    let mut player = Player::at(Scene::Hud);
    [Key::Digit3, Key::Digit3, Key::Digit4, Key::Digit6].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.game.hud().mana.value(), 5.0);
    player.wait(4.1);
    (0..9).for_each(|_| player.key(Key::Digit3));
    let hud = player.game.hud();
    assert_eq!(cooling(hud), ["Storm", "Mend"]);
    assert!(has_toast(hud, "Not enough mana"));
    assert_eq!(hud.toasts.entries.len(), 5);
    player.wait(4.1);
    assert!(!has_toast(player.game.hud(), "Not enough mana"));
}

#[test]
fn the_first_hit_comes_at_four_seconds_unless_a_ward_takes_it() {
    let [mut open, mut warded] = [Scene::Hud; 2].map(Player::at);
    warded.key(Key::Digit5);
    open.wait(2.9);
    assert_eq!(open.game.hud().health.value(), 100.0);
    open.wait(0.5);
    let health = open.game.hud().health;
    assert!((78.0..93.0).contains(&health.value()) && health.ghost() == 100.0, "{health:?}");
    assert!(open.rect("#health .fill").size().x < open.rect("#health .ghost").size().x);
    assert!(open.game.ui().find(".flash").is_some());

    warded.wait(3.4);
    assert_eq!((warded.game.hud().health.value(), warded.game.hud().is_warded), (100.0, false));
}

#[test]
fn a_long_fight_completes_every_quest_and_keeps_to_the_rules() {
    let mut player = Player::at(Scene::Hud);
    let mut criticals = 0;
    for _ in 0..60 {
        player.key(Key::Digit1);
        let hud = player.game.hud();
        let blow = &hud.numbers.entries.back().unwrap().item;
        let is_critical = blow.kind == NumberKind::Critical;
        assert!(if is_critical { 31..=41 } else { 15..=21 }.contains(&blow.amount), "{blow:?}");
        assert!(hud.blips.iter().flat_map(|blip| blip.place).all(|place| (12.0..=88.0).contains(&place)));
        criticals += u32::from(is_critical);
        player.wait(1.3);
    }
    let hud = player.game.hud();
    assert!((7..=23).contains(&criticals), "{criticals} criticals in 60 blows");
    assert!(hud.quests.iter().all(|quest| quest.count == quest.target));
    assert!(hud.foe.wave > 3);
    assert_eq!(hud.coins, (hud.level - 1) * 100 + hud.experience);
}

#[test]
fn a_player_who_falls_respawns() {
    let mut hud = Hud::new(Vec::new(), 1);
    hud.health.drain(100.0);
    hud.advance(4.0);
    assert!(has_toast(&hud, "You fell"));
    assert_eq!(hud.health.value(), 100.0);
}

#[test]
fn a_stall_is_simulated_as_a_tenth_of_a_second() {
    let mut player = Player::at(Scene::Hud);
    player.step(&FrameInput { dt: Duration::from_secs(60), events: Vec::new() });
    assert!((player.game.hud().heading - 1.1 * 12.0).abs() < 0.01);
}

#[test]
fn luck_follows_the_seed() {
    let start = |seed| format!("{:?}", Hud::new(Vec::new(), seed).blips);
    assert_eq!(start(1), start(1));
    assert_ne!(start(1), start(2));
}

#[test]
fn only_controls_take_the_pointer() {
    let mut player = Player::at(Scene::Hud);
    for (part, is_control) in [("#player", false), ("#minimap", false), ("#foe", false), ("#slot-1", true)] {
        player.click(part);
        assert_eq!(player.last.used.pointer, is_control, "{part}");
    }
}

#[test]
fn nothing_overlaps_or_is_cut_off() {
    let parts = ["#player", "#purse", "#compass", "#minimap", "#quests", "#foe", "#toasts", "#actions", ".tip"];
    Player::at(Scene::Hud).assert_fits(&parts);
}

#[test]
fn the_tour_visits_both_dialogs_and_beats_a_foe() {
    let (player, seen) = Player::after("tour", |game| (game.scene(), game.dialog()));
    let menu = [None, Some(Dialog::Credits), None, Some(Dialog::Quit), None].map(|dialog| (Scene::Menu, dialog));
    assert_eq!(seen, [&menu[..], &[(Scene::Hud, None)]].concat());
    assert_eq!(cooling(player.game.hud()), ["Volley", "Storm", "Ward", "Mend"]);
    assert_eq!((player.game.hud().foe.wave, player.game.hud().coins), (2, 35));
}

#[test]
fn the_pad_recording_gets_from_the_credits_into_a_fight() {
    let (mut player, seen) = Player::after("pad", |game| (game.scene(), game.dialog()));
    assert_eq!(
        seen,
        [(Scene::Menu, None), (Scene::Menu, Some(Dialog::Credits)), (Scene::Menu, None), (Scene::Hud, None)]
    );
    assert_eq!(cooling(player.game.hud()), ["Strike", "Volley", "Ember"]);
    assert_eq!(player.focus(), "slot-3");
}
