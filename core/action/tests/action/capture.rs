//! Listening for a new binding.

use footlight_action::{Binding, Captured, Control, InputAction, Placing, Sign, Trigger, ui};
use footlight_input::{Direction, InputEvent, Key, Modifiers, PadAxis, PadButton};
use glam::vec2;

use crate::rig::{PAD, Rig, button, plug_stick};

fn rig() -> Rig {
    let keys = [Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD];
    Rig::new([
        button("jump", Key::KeyJ).bind(Binding::new(PadButton::North).on(Trigger::Tap)),
        button("pause", Key::Escape).bind(PadButton::Start),
        InputAction::axis("thrust"),
        InputAction::vector("move").bind_directions(keys).bind(Control::LEFT_STICK),
    ])
}

impl Rig {
    fn listen(&mut self, action: &str, placing: Placing) -> &mut Self {
        self.input.capture(0, action, placing);
        self
    }

    fn controls(&mut self, action: &str) -> Vec<Control> {
        self.map().bindings(action).iter().map(|binding| binding.control).collect()
    }

    fn last(&mut self, action: &str) -> Binding {
        self.map().bindings(action).last().unwrap().clone()
    }

    fn is_listening(&self) -> bool {
        self.input.capturing().is_some()
    }
}

#[test]
fn a_new_binding_replaces_that_of_its_device_and_keeps_its_trigger() {
    let mut rig = rig();
    assert_eq!(rig.listen("jump", Placing::Replace).tap("KeyW").input.captured(), Some(Captured::Bound));
    rig.listen("jump", Placing::Replace).press(PadButton::South).release(PadButton::South);
    assert_eq!(rig.map().bindings("jump"), [Key::KeyW.into(), Binding::new(PadButton::South).on(Trigger::Tap)]);
    assert_eq!((rig.wait(1000).input.captured(), rig.fired()), (None, String::new()));
    assert_eq!(rig.tap("KeyJ").tap("KeyW").fired(), "jump move");
}

#[test]
fn combinations_and_lone_modifiers_are_told_apart() {
    let mut rig = rig();
    rig.listen("jump", Placing::Add).down("Alt+AltLeft").tap("Alt+KeyT").up("AltLeft");
    assert_eq!(rig.last("jump"), (Modifiers::ALT, Key::KeyT).into());
    rig.listen("jump", Placing::Add).down("Shift+ShiftLeft").up("ShiftLeft");
    assert_eq!(rig.last("jump"), Key::ShiftLeft.into());
    rig.listen("jump", Placing::Add).press(PadButton::LeftBumper).press(PadButton::West).release(PadButton::LeftBumper);
    assert_eq!(rig.last("jump"), Binding::new(PadButton::West).with(PadButton::LeftBumper).on(Trigger::Tap));
    assert_eq!(rig.release(PadButton::West).wait(1000).fired(), "");
    rig.listen("jump", Placing::Add).tap("KeyJ");
    assert_eq!(rig.controls("jump").len(), 5, "a binding that it has is not added again");
}

#[test]
fn the_press_that_began_it_is_not_captured() {
    let mut rig = rig();
    rig.down("Enter").listen("jump", Placing::Add).down("Enter").up("Enter");
    assert!(rig.is_listening());
}

#[test]
fn escape_and_start_cancel_and_do_nothing_else() {
    let mut rig = rig();
    let escape = InputEvent::KeyDown(Key::Escape.into());
    assert!(!rig.listen("jump", Placing::Replace).input.apply(&escape));
    assert_eq!(rig.input.captured(), Some(Captured::Cancelled));
    assert!(!rig.input.apply(&escape), "nor does its repeat");
    rig.up("Escape").listen("jump", Placing::Replace).press(PadButton::Start).wait(1000).release(PadButton::Start);
    assert!(!rig.is_listening() && !rig.map().is_changed("jump"));
    assert_eq!(rig.tap("Escape").fired(), "ui.back pause");
}

#[test]
fn a_stick_binds_both_axes_and_is_swallowed_until_it_is_back() {
    let mut rig = rig();
    rig.listen("move", Placing::Replace).tilt(PadAxis::RightY, 0.4);
    assert!(rig.is_listening());
    rig.tilt(PadAxis::RightY, 0.55).tilt(PadAxis::RightY, 1.0).tilt(PadAxis::RightX, 0.9).tilt(PadAxis::RightY, 0.0);
    assert_eq!(rig.controls("move")[4..], [Control::RIGHT_STICK]);
    assert_eq!((rig.vector("move"), rig.vector(ui::SCROLL)), ([0, 0], [0, 0]));
    assert_eq!(rig.tilt(PadAxis::RightX, 0.0).tilt(PadAxis::RightX, 1.0).vector("move"), [100, 0]);
}

#[test]
fn a_stick_on_its_way_back_is_no_movement() {
    let mut rig = rig();
    rig.tilt(PadAxis::LeftY, 1.0).listen("jump", Placing::Add).tilt(PadAxis::LeftY, 0.7).tilt(PadAxis::LeftY, 0.0);
    assert!(rig.is_listening());
    assert_eq!(rig.tilt(PadAxis::LeftY, 0.7).last("jump").control, Control::Half(PadAxis::LeftY.into(), Sign::Plus));
}

#[test]
fn the_mouse_and_a_gyro_bind_x_and_y_but_never_a_button() {
    let mut rig = rig();
    let sweep = || InputEvent::Motion(vec2(100.0, 0.0));
    rig.listen("jump", Placing::Add).send(sweep()).send(sweep()).tilt(PadAxis::GyroYaw, 9.0);
    assert!(rig.is_listening());
    rig.listen("move", Placing::Add).send(sweep()).tilt(PadAxis::GyroYaw, 1.0).tilt(PadAxis::AccelY, 9.8);
    assert!(rig.is_listening());
    rig.send(sweep()).listen("move", Placing::Add).tilt(PadAxis::GyroPitch, -3.0);
    assert_eq!(rig.controls("move")[5..], [Control::MOUSE_MOTION, Control::GYRO]);
}

#[test]
fn a_throttle_that_rests_off_centre_is_not_a_movement() {
    let (mut rig, lever) = (rig(), PadAxis::Numbered(2));
    rig.send(plug_stick(PAD.0)).tilt(PadAxis::Numbered(3), 0.9).listen("thrust", Placing::Add);
    rig.tilt(lever, -1.0).tilt(lever, -0.97).tilt(PadAxis::Numbered(3), 0.92);
    assert!(rig.is_listening());
    let Binding { control, dead_zone, device, .. } = rig.tilt(lever, -0.4).last("thrust");
    assert_eq!((control, dead_zone, device.unwrap().model.as_str()), (lever.into(), Some(0.08), "Stick"));
    assert_eq!(rig.tilt(lever, 0.54).vector("thrust"), [50, 0]);
    assert_eq!(rig.tilt(lever, 0.08).vector("thrust"), [0, 0]);
}

#[test]
fn an_axis_action_takes_a_key_for_each_direction() {
    let mut rig = rig();
    rig.listen("move", Placing::Replace);
    for (way, key) in
        [(Direction::Up, "KeyI"), (Direction::Left, "KeyJ"), (Direction::Down, "KeyK"), (Direction::Right, "KeyL")]
    {
        assert_eq!(rig.input.capturing().unwrap().direction(), Some(way));
        rig.tap(key);
    }
    rig.listen("move", Placing::At(2)).tap("KeyM");
    assert_eq!(rig.controls("move").len(), 5);
    assert_eq!(rig.down("KeyM").down("KeyJ").down("KeyW").vector("move"), [-71, 71]);
}

#[test]
fn a_trigger_replaces_one_direction_of_an_axis() {
    let mut rig = rig();
    rig.map().declare([InputAction::axis("zoom").bind_directions([PadButton::West, PadButton::North])]);
    rig.listen("zoom", Placing::Replace).tilt(PadAxis::RightTrigger, 1.0).tilt(PadAxis::RightTrigger, 0.0);
    assert_eq!(rig.controls("zoom"), [PadButton::West.into(), PadAxis::RightTrigger.into()]);
    rig.listen("zoom", Placing::At(0)).tilt(PadAxis::LeftTrigger, 1.0).tilt(PadAxis::LeftTrigger, 0.0);
    assert_eq!(rig.tilt(PadAxis::LeftTrigger, 1.0).vector("zoom"), [-100, 0]);
    assert_eq!(rig.input.prompt(0, "zoom", footlight_action::Shown::Pad).len(), 2);
}

#[test]
fn a_rebound_menu_direction_still_repeats() {
    let mut rig = rig();
    rig.listen(ui::DOWN, Placing::Add).press(PadButton::RightStick).release(PadButton::RightStick);
    assert_eq!(rig.press(PadButton::RightStick).wait(400).fired(), "ui.down ui.down");
}
