//! Combinations.

use footlight_action::{Binding, Control, InputAction, Trigger};
use footlight_input::{InputEvent, Key, Modifiers, MouseButton, PadButton};
use glam::vec2;

use crate::rig::{Rig, button};

#[test]
fn the_longest_chord_wins() {
    let mut rig = Rig::new([
        button("talk", Key::KeyT),
        button("ammo", (Modifiers::ALT, Key::KeyT)),
        button("console", (Modifiers::ALT | Modifiers::CTRL, Key::KeyT)),
    ]);
    assert_eq!(rig.tap("KeyT").tap("Alt+KeyT").tap("Ctrl+Alt+KeyT").fired(), "talk ammo console");
    assert_eq!(rig.tap("Shift+KeyT").fired(), "talk", "a modifier that nothing names is no obstacle");
    assert_eq!(rig.down("Alt+KeyT").up("AltLeft").down("KeyT").up("KeyT").fired(), "ammo");
    assert_eq!(rig.down("KeyT").down("Alt+AltLeft").down("Alt+KeyT").fired(), "talk", "order matters");
}

#[test]
fn a_button_that_is_held_for_a_chord_is_not_tapped() {
    let mut rig = Rig::new([
        button("map", Binding::new(PadButton::LeftStick).on(Trigger::Tap)),
        button("punch", PadButton::North),
        button("special", Binding::new(PadButton::North).with(PadButton::LeftStick)),
    ]);
    rig.press(PadButton::LeftStick).press(PadButton::North).release(PadButton::North).release(PadButton::LeftStick);
    assert_eq!(rig.fired(), "special");
    assert_eq!(
        rig.press(PadButton::North).press(PadButton::LeftStick).release(PadButton::LeftStick).fired(),
        "punch map"
    );
}

#[test]
fn a_chord_can_gate_an_axis() {
    let mut rig =
        Rig::new([InputAction::vector("orbit").bind(Binding::new(Control::MOUSE_MOTION).with(MouseButton::Right))]);
    let drag = || [InputEvent::Motion(vec2(10.0, 0.0))];
    assert_eq!(rig.frame(10, drag()).vector("orbit"), [0, 0]);
    assert_eq!(rig.send(InputEvent::Press(MouseButton::Right)).frame(10, drag()).vector("orbit"), [100, 0]);
}

#[test]
fn a_shortcut_is_no_step_through_a_menu() {
    assert_eq!(Rig::new([]).tap("Alt+Enter").tap("Ctrl+ArrowUp").tap("Shift+ArrowUp").fired(), "ui.up");
}
