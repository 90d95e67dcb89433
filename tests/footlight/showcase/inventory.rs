//! The bag and the equipment.

use footlight_core::input::PadButton;
use footlight_scenes::inventory::Pack;
use footlight_scenes::{Models, Scene};

use super::{at, replay, state};

const HEAD: usize = 30;
const WEAPON: usize = 31;

fn content(models: &Models, slot: usize) -> Option<(&str, u32)> {
    models.inventory.slots.stack(slot).map(|stack| (&*stack.item.name, stack.count))
}

fn filled(pack: &Pack) -> usize {
    pack.slots.bag().iter().filter(|slot| slot.stack.is_some()).count()
}

#[test]
fn by_mouse_and_keys_things_are_dragged_merged_used_sorted_and_refused() {
    let mut game = replay("inventory-mouse");
    assert_eq!((filled(&game.app().models().inventory), game.find(".gold").text.as_str()), (18, "🪙 1,250"));
    assert_eq!(content(state(&mut game, "equipped"), HEAD), Some(("helm", 1)));
    let merged = state(&mut game, "merged");
    assert_eq!([1, 7].map(|slot| content(merged, slot)), [Some(("draught", 4)), None]);
    assert_eq!(content(state(&mut game, "eaten"), 4), Some(("bread", 5)));
    assert_eq!(content(state(&mut game, "drunk"), 6), Some(("dew", 1)));

    let refused = state(&mut game, "refused");
    assert_eq!([0, 1, WEAPON].map(|slot| content(refused, slot).unwrap().0), ["crown", "wand", "blade"]);
    assert_eq!(game.find("#details h3").text, "Wick of First Light");
    assert_eq!((game.shows("#slot-0.dimmed"), game.shows("#slot-1.dimmed")), (true, false));
    assert!(game.wait(1.9).find(".toast").text.ends_with("Drowned Crown does not fit that slot"));
    assert!(!game.wait(0.9).shows(".toast"));
}

#[test]
fn by_pad_things_are_used_picked_up_and_placed() {
    let mut game = replay("inventory-pad");
    assert_eq!(content(state(&mut game, "drunk"), 1), Some(("draught", 2)));
    assert!(!state(&mut game, "cancelled").inventory.slots.is_holding());
    assert_eq!(content(state(&mut game, "merged"), 7), Some(("draught", 3)));
    assert_eq!(state(&mut game, "holding").inventory.slots.held(), Some(2));
    assert_eq!(content(state(&mut game, "worn"), HEAD), Some(("helm", 1)));
}

#[test]
fn the_weight_bar_turns_red_above_64_kilograms() {
    let mut game = at(Scene::Inventory);
    assert_eq!((game.find("#weight b").text.as_str(), game.shows(".heavy")), ("63.0 / 80 kg", false));
    game.drag("#slot-33", "#slot-29");
    assert_eq!((game.find("#weight b").text.as_str(), game.shows(".heavy")), ("64.5 / 80 kg", true));
}

#[test]
fn a_draught_heals_the_fighter() {
    let mut game = at(Scene::Hud);
    assert!(game.wait(4.1).app().models().hud.health.value() < 95.0);
    game.pad(PadButton::LeftBumper).settle().point("#slot-1").key("KeyU");
    assert_eq!(game.app().models().hud.health.value(), 100.0);
}
