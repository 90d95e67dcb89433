//! Changes over defaults, conflicts and mirroring.

use footlight_action::{ActionMap, Binding, Control, InputAction, Sign, Trigger, ui};
use footlight_input::{Key, Modifiers, PadAxis};

use crate::rig::{Rig, button};

fn conflicts(a: impl Into<Binding>, b: impl Into<Binding>) -> bool {
    let mut map = ActionMap::default();
    map.declare([button("a", a), button("b", b)]);
    let [from_a, from_b] = ["a", "b"].map(|name| map.conflicts(name, 0).count());
    assert_eq!(from_a, from_b);
    from_a > 0
}

#[test]
fn bindings_conflict_when_one_gesture_fires_both() {
    let r = |trigger| Binding::new(Key::KeyR).on(trigger);
    let half = |sign| Control::Half(PadAxis::RightX.into(), sign);
    assert!(conflicts(Key::KeyR, Key::KeyR) && conflicts(r(Trigger::Tap), r(Trigger::Tap)));
    assert!(conflicts(Key::KeyR, r(Trigger::Hold { ms: 500 })) && conflicts(Control::RIGHT_STICK, half(Sign::Plus)));
    assert!(conflicts(r(Trigger::Tap), r(Trigger::Hold { ms: 250 })));
    assert!(!conflicts(r(Trigger::Tap), r(Trigger::Hold { ms: 251 })));
    assert!(!conflicts(r(Trigger::Tap), r(Trigger::DoubleTap)) && !conflicts(half(Sign::Minus), half(Sign::Plus)));
    assert!(!conflicts(Key::KeyR, (Modifiers::CTRL, Key::KeyR)));
    assert!(!conflicts(Key::Space, Key::KeyR), "ui.accept is in another context");
}

#[test]
fn the_built_in_actions_do_not_conflict() {
    let map = ActionMap::default();
    for action in map.actions() {
        assert!((0..action.defaults.len()).all(|index| map.conflicts(&action.name, index).count() == 0), "{action:?}");
    }
}

#[test]
fn changes_outlive_new_defaults_until_they_are_reset() {
    let mut rig = Rig::new([button("a", Key::KeyA), button("b", Key::KeyB)]);
    rig.map().edit("a", |bindings| bindings[0] = Key::KeyX.into());
    rig.map().declare([button("a", Key::KeyC), button("b", Key::KeyD)]);
    assert_eq!(rig.tap("KeyB").tap("KeyC").tap("KeyD").tap("KeyX").fired(), "b a");
    rig.map().reset("a");
    assert_eq!(rig.tap("KeyX").tap("KeyC").fired(), "a");
}

#[test]
fn mirroring_keeps_left_on_the_left_and_undoes_itself() {
    let mut rig = Rig::new([
        InputAction::vector("move").bind_directions([Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD]),
        InputAction::axis("lean").bind_directions([Key::KeyQ, Key::KeyE]),
        button("sprint", Key::ShiftLeft).bind(Key::Space),
    ]);
    rig.map().edit("sprint", |bindings| bindings.push((Modifiers::ALT, Key::KeyT).into()));
    let keys = |map: &mut ActionMap| {
        let bindings = ["move", "lean", "sprint", ui::PREV].into_iter().flat_map(|name| map.bindings(name));
        let key =
            |binding: &Binding| if let Control::Key(key) = binding.control { Some(key.to_string()) } else { None };
        bindings.filter_map(key).collect::<Vec<_>>().join(" ")
    };
    let before = keys(rig.map());
    rig.map().set_left_handed(true);
    assert_eq!(keys(rig.map()), "KeyO KeyK KeyL Semicolon KeyI KeyP ShiftRight Space Alt+KeyY BracketLeft");
    assert_eq!(rig.down("KeyK").vector("move"), [-100, 0]);
    assert!(!rig.map().is_changed("move"));
    rig.map().set_left_handed(false);
    assert_eq!(keys(rig.map()), before);
}
