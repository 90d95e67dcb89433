use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const THINGS: [Thing; 5] =
    [Thing("sword", "weapon", 1), Thing("axe", "weapon", 1), Thing("cap", "hat", 1), Thing("fig", "food", 5), DART];
const DART: Thing = Thing("dart", "weapon", 9);
const WEAPON_SLOT: usize = 8;

/// Its name, kind and stack limit.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Thing(&'static str, &'static str, u32);

impl Item for Thing {
    fn kind(&self) -> &str {
        self.1
    }

    fn stack_limit(&self) -> u32 {
        self.2
    }
}

/// A sword, an axe, a cap, five figs, three figs, nine darts and two darts; then an empty slot and two typed ones.
fn packed() -> Inventory<Thing> {
    let mut inventory = Inventory::new(8, ["weapon", "hat"]);
    for (thing, count) in THINGS.iter().zip([1, 1, 1, 8, 11]) {
        assert_eq!(inventory.add(thing, count), 0);
    }
    inventory
}

fn content(inventory: &Inventory<Thing>, number: usize) -> Option<(&'static str, u32)> {
    inventory.stack(number).map(|stack| (stack.item.0, stack.count))
}

#[test]
fn like_things_merge_as_far_as_they_fit_and_others_swap() {
    let mut inventory = packed();
    assert_eq!(inventory.transfer(3, 4), Ok(Moved::Merged));
    assert_eq!([3, 4].map(|number| content(&inventory, number)), [Some(("fig", 3)), Some(("fig", 5))]);
    assert_eq!(inventory.transfer(0, 3), Ok(Moved::Swapped));
    assert_eq!(inventory.transfer(3, 7), Ok(Moved::Placed));
    assert_eq!([0, 3, 7].map(|number| content(&inventory, number)), [Some(("fig", 3)), None, Some(("sword", 1))]);
}

#[test]
fn a_wrong_type_is_refused_in_both_directions_of_a_swap() {
    let mut inventory = packed();
    assert_eq!(inventory.transfer(0, WEAPON_SLOT), Ok(Moved::Placed));
    let before = inventory.clone();
    let refusal = Err(Refusal { holder: 2, refuser: WEAPON_SLOT });
    assert_eq!([inventory.transfer(2, WEAPON_SLOT), inventory.transfer(WEAPON_SLOT, 2)], [refusal; 2]);
    assert_eq!(inventory, before);
    assert_eq!(inventory.transfer(WEAPON_SLOT, 1), Ok(Moved::Swapped));
}

#[test]
fn choosing_picks_up_and_places_and_the_same_slot_cancels() {
    let mut inventory = packed();
    let outcomes = [7, 0, 0, 0, 7].map(|number| inventory.choose(number).unwrap());
    assert_eq!(outcomes, [Moved::Nothing, Moved::PickedUp, Moved::Nothing, Moved::PickedUp, Moved::Placed]);
    assert_eq!((inventory.held(), content(&inventory, 7)), (None, Some(("sword", 1))));
}

#[test]
fn what_does_not_fit_is_handed_back() {
    assert_eq!(packed().add(&DART, 20), 20 - 7 - 9);
    assert_eq!([6, WEAPON_SLOT, 9, 10].map(|number| packed().put(number, &DART, 10)), [3, 1, 10, 10]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_moves_create_or_destroy_a_thing(moves in prop::collection::vec((0..5, 0..12_usize, 0..12_usize), 0..80)) {
        let (mut inventory, mut taken) = (packed(), Vec::new());
        for (kind, a, b) in moves {
            match kind {
                0 => drop(inventory.transfer(a, b)),
                1 => drop(inventory.choose(a)),
                2 => inventory.hold(Some(a)),
                3 if b < 3 => inventory.sort_by_key(|thing| thing.0.len() % (a + 1)),
                _ if b < 3 => taken.extend(inventory.take_one(a)),
                _ => {}
            }
            let stacks = || (0..10).filter_map(|number| inventory.stack(number));
            let total = |thing| stacks().filter(|stack| stack.item == thing).map(|stack| stack.count).sum::<u32>();
            let gone = |thing| taken.iter().filter(|each| **each == thing).count() as u32;
            prop_assert_eq!(THINGS.map(|thing| total(thing) + gone(thing)), [1, 1, 1, 8, 11]);
            prop_assert!(stacks().all(|stack| (1..=stack.item.2).contains(&stack.count)));
            prop_assert!(inventory.equipment().iter().all(|slot| slot.admit(slot).is_ok()));
            prop_assert!(inventory.held().is_none_or(|number| inventory.stack(number).is_some()));
        }
    }
}
