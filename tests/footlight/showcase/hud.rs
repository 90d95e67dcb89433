//! The fight.

use footlight_scenes::Scene;
use footlight_scenes::hud::{Hud, NumberKind};
use footlight_scenes::settings::{Difficulty, Values};
use footlight_scenes::shop::Purse;

use super::{Game, at, focus, replay, state};

fn cooling(hud: &Hud) -> Vec<&str> {
    hud.slots.iter().filter(|slot| !slot.cooldown.is_ready()).map(|slot| &*slot.ability.name).collect()
}

fn hud(game: &Game) -> &Hud {
    &game.app().models().hud
}

#[test]
fn by_mouse_and_keys_abilities_land_and_the_first_hit_leaves_a_ghost() {
    let mut game = replay("hud-mouse");
    let hud = &state(&mut game, "fighting").hud;
    assert_eq!(cooling(hud), ["volley", "ember", "storm"]);
    assert!((78.0..93.0).contains(&hud.health.value()) && hud.health.ghost() == 100.0, "{:?}", hud.health);
    assert!(game.shows(".flash"));
    assert_eq!(game.play_to("left").app().scene(), Scene::Menu);
}

#[test]
fn by_pad_abilities_land_and_a_ward_takes_the_first_hit() {
    let mut game = replay("hud-pad");
    let hud = &state(&mut game, "fighting").hud;
    assert_eq!((cooling(hud), hud.is_warded), (vec!["volley", "ember", "storm", "ward"], true));
    assert_eq!(focus(&mut game), "slot-4");
    let hud = &game.wait(2.0).app().models().hud;
    assert_eq!((hud.health.value(), hud.is_warded), (100.0, false));
}

#[test]
fn an_ability_needs_its_cooldown_and_its_cost() {
    let mut game = at(Scene::Hud);
    game.key("Digit3").key("Digit3").key("Digit4").key("Digit6");
    assert_eq!(hud(&game).mana.value().round(), 5.0);
    game.wait(4.1);
    (0..9).for_each(|_| _ = game.key("Digit3"));
    assert_eq!((cooling(hud(&game)), hud(&game).toasts.entries.len()), (vec!["storm", "mend"], 5));
    assert!(game.settle().find_all(".toast").iter().all(|toast| toast.text.ends_with("Not enough Mana")));
    assert_eq!(hud(game.wait(4.0)).toasts.entries.len(), 0);
}

#[test]
fn a_long_fight_keeps_to_the_rules_and_practice_never_ends() {
    let (mut game, mut criticals) = (at(Scene::Hud), 0);
    for _ in 0..60 {
        let hud = hud(game.wait(1.3).key("Digit1"));
        let blow = hud.numbers.items().rfind(|number| number.kind != NumberKind::Wound).unwrap();
        let is_critical = blow.kind == NumberKind::Critical;
        assert!(if is_critical { 31..=41 } else { 15..=21 }.contains(&blow.amount), "{blow:?}");
        assert!(hud.blips.iter().flat_map(|blip| blip.place).all(|place| (12.0..=88.0).contains(&place)));
        criticals += u32::from(is_critical);
    }
    assert!((7..=23).contains(&criticals), "{criticals} criticals in 60 blows");
    let (hud, purse) = (hud(&game), &game.app().models().purse);
    assert!(hud.quests.iter().all(|quest| quest.is_done()) && game.app().scene() == Scene::Hud);
    assert_eq!(purse.gold - 1250, (hud.level - 1) * 100 + hud.experience);
}

#[test]
fn difficulty_scales_a_hit_and_numbers_can_be_off() {
    let first_hit = |difficulty| {
        let (mut hud, options) =
            (Hud::new(Vec::new(), 1), Values { difficulty, damage_numbers: false, ..Values::default() });
        assert!(hud.advance(4.0, &options, &mut Purse { gold: 0 }) && hud.numbers.entries.is_empty());
        100.0 - hud.health.value()
    };
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(first_hit);
    assert!((easy - 0.5 * normal).abs() <= 1.0 && (hard - 1.6 * normal).abs() <= 1.5, "{easy} {normal} {hard}");
}

#[test]
fn luck_follows_the_seed() {
    let start = |seed| format!("{:?}", Hud::new(Vec::new(), seed).blips);
    assert_eq!(start(1), start(1));
    assert_ne!(start(1), start(2));
}

#[test]
fn only_controls_take_the_pointer() {
    let mut game = at(Scene::Hud);
    for (part, is_control) in [("#player", false), ("#minimap", false), ("#foe", false), ("#slot-1", true)] {
        let middle = game.find(part).rect.center();
        game.send([footlight_core::input::InputEvent::Point(middle)]);
        assert_eq!(game.frame().used.pointer, is_control, "{part}");
    }
}
