//! Each trigger, on both sides of each of its times.

use std::time::Duration;

use footlight_action::{Binding, Claim, Trigger};
use footlight_input::{InputEvent, Key, PadAxis, PadButton};

use crate::rig::{PAD, Rig, button};

/// An action for each trigger, named as that is, and all on R.
fn rig(triggers: &[Trigger]) -> Rig {
    Rig::new(triggers.iter().map(|&trigger| button(trigger.name(), Binding::new(Key::KeyR).on(trigger))))
}

const R: &str = "KeyR";

#[test]
fn a_press_fires_once_however_the_system_repeats_it() {
    let mut rig = rig(&[Trigger::Press]);
    assert_eq!(rig.down(R).fired(), "press");
    assert!(rig.wait(5000).down(R).down(R).held("press"));
    assert!(!rig.up(R).held("press"));
    assert_eq!(rig.fired(), "");
}

#[test]
fn presses_within_one_frame_all_count() {
    let tap = [InputEvent::KeyDown(Key::KeyR.into()), InputEvent::KeyUp(Key::KeyR.into())];
    let mut rig = rig(&[Trigger::Press, Trigger::Release]);
    assert_eq!(rig.frame(16, [tap.clone(), tap].concat()).fired(), "press release press release");
    assert!(!rig.wait(16).map().fired("press"));
}

#[test]
fn a_release_fires_only_after_a_press_of_its_own() {
    let mut rig = rig(&[Trigger::Release]);
    assert_eq!(rig.up(R).down(R).wait(9000).fired(), "");
    assert_eq!(rig.up(R).fired(), "release");
    assert_eq!(rig.down(R).send(InputEvent::Blur).up(R).fired(), "");
}

#[test]
fn a_hold_fires_at_its_time_and_once() {
    let mut rig = rig(&[Trigger::Hold { ms: 500 }]);
    assert_eq!(rig.down(R).wait(499).up(R).wait(500).fired(), "");
    assert!(!rig.down(R).wait(499).held("hold"));
    assert_eq!(rig.input.next_change(), Some(Duration::from_millis(1)));
    assert_eq!(rig.wait(1).fired(), "hold");
    assert!(rig.wait(900).held("hold") && rig.input.next_change().is_none());
    assert_eq!(rig.up(R).fired(), "");
}

#[test]
fn a_tap_is_at_most_a_quarter_of_a_second() {
    let mut rig = rig(&[Trigger::Tap]);
    assert_eq!(rig.down(R).wait(250).fired(), "");
    assert_eq!(rig.up(R).fired(), "tap");
    assert_eq!(rig.down(R).wait(251).up(R).wait(1000).fired(), "");
    assert_eq!(rig.tap(R).tap(R).fired(), "tap tap");
}

#[test]
fn a_double_tap_is_a_tap_and_a_press_soon_after() {
    let mut rig = rig(&[Trigger::DoubleTap]);
    assert_eq!(rig.down(R).wait(250).up(R).wait(300).down(R).fired(), "double_tap");
    assert!(rig.wait(1000).held("double_tap"));
    assert_eq!(rig.up(R).tap(R).wait(301).tap(R).wait(1000).fired(), "");
    assert_eq!(rig.down(R).wait(251).up(R).tap(R).wait(1000).fired(), "");
    assert_eq!(rig.tap(R).tap(R).tap(R).fired(), "double_tap");
}

#[test]
fn a_tap_a_double_tap_and_a_hold_share_a_key() {
    let mut rig = rig(&[Trigger::Tap, Trigger::DoubleTap, Trigger::Hold { ms: 500 }]);
    assert_eq!(rig.tap(R).wait(300).fired(), "");
    assert!(rig.input.next_change().is_some());
    assert_eq!(rig.wait(1).fired(), "tap");
    assert_eq!(rig.tap(R).wait(300).tap(R).wait(1000).fired(), "double_tap");
    assert_eq!(rig.tap(R).wait(301).tap(R).wait(301).fired(), "tap tap");
    assert_eq!(rig.down(R).wait(500).up(R).wait(1000).fired(), "hold");
}

#[test]
fn a_tap_does_not_wait_for_a_double_tap_that_is_off() {
    let mut rig = rig(&[Trigger::Tap]);
    rig.map().declare([button("dash", Binding::new(Key::KeyR).on(Trigger::DoubleTap)).context("riding")]);
    rig.map().set_context("riding", false);
    assert_eq!(rig.tap(R).fired(), "tap");
}

#[test]
fn a_toggle_holds_until_the_next_press_of_any_of_its_bindings() {
    let toggle = |control: Binding| control.on(Trigger::Toggle);
    let mut rig = Rig::new([button("crouch", toggle(Key::KeyR.into())).bind(toggle(PadButton::LeftStick.into()))]);
    assert!(rig.tap(R).wait(9000).held("crouch"));
    assert!(!rig.press(PadButton::LeftStick).held("crouch"));
    assert_eq!(rig.fired(), "crouch");
    assert!(rig.release(PadButton::LeftStick).press(PadButton::LeftStick).held("crouch"));
    assert!(!rig.send(InputEvent::PadRemoved(PAD)).held("crouch"));
}

#[test]
fn while_held_fires_once_in_every_frame() {
    let mut rig = rig(&[Trigger::WhileHeld]);
    assert_eq!(rig.down(R).wait(1).tap("KeyX").fired(), ["while_held"; 4].join(" "));
    rig.up(R).fired();
    assert_eq!(rig.wait(16).fired(), "");
}

#[test]
fn a_pad_repeats_after_400_ms_and_then_every_110() {
    let mut rig = Rig::new([]);
    assert_eq!(rig.press(PadButton::Down).wait(399).fired(), "ui.down");
    for _ in 0..3 {
        assert_eq!(rig.wait(1).fired(), "ui.down");
        assert_eq!(rig.wait(109).fired(), "");
    }
    assert_eq!(rig.wait(60_000).wait(16).fired(), "ui.down", "a stall is not made up for");
    assert_eq!(rig.press(PadButton::Left).wait(400).fired(), "ui.left ui.left", "only the latest repeats");
    assert_eq!(rig.release(PadButton::Left).wait(1000).fired(), "");
}

#[test]
fn a_key_repeats_when_the_system_says() {
    assert_eq!(Rig::new([]).down("ArrowUp").wait(5000).down("ArrowUp").fired(), "ui.up ui.up");
}

#[test]
fn a_stick_steps_the_way_that_it_leans_most_and_does_not_flutter() {
    let mut rig = Rig::new([]);
    rig.map().set_context("pointing", false);
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.59).fired(), "");
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.72).tilt(PadAxis::LeftY, 0.65).fired(), "ui.right");
    assert_eq!(rig.tilt(PadAxis::LeftY, 0.0).tilt(PadAxis::LeftX, 0.45).tilt(PadAxis::LeftX, 0.7).fired(), "");
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.35).tilt(PadAxis::LeftX, 0.7).fired(), "ui.right");
}

#[test]
fn what_is_held_as_a_context_changes_must_be_pressed_again() {
    let mut rig = rig(&[Trigger::Press, Trigger::Release]);
    rig.down(R).fired();
    rig.map().set_context("game", false);
    assert!(!rig.wait(16).held("press"));
    rig.up(R).down(R).map().set_context("game", true);
    assert_eq!(rig.wait(16).down(R).up(R).fired(), "");
    assert_eq!(rig.tap(R).fired(), "press release");
}

#[test]
fn a_field_has_every_key_but_escape_and_the_function_keys() {
    let mut rig = Rig::new([button("reload", Key::KeyR).bind(PadButton::LeftStick), button("help", Key::F1)]);
    rig.down(R).fired();
    rig.input.set_claim(Claim::Field);
    assert!(!rig.held("reload"));
    assert_eq!(rig.up(R).tap(R).tap("Space").tap("F1").tap("Escape").fired(), "help ui.back");
    assert_eq!(rig.press(PadButton::LeftStick).fired(), "reload");
}
