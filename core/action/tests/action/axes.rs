//! Values in one and two dimensions.

use footlight_action::{Binding, Control, InputAction, Sign};
use footlight_input::{Direction, InputEvent, Key, PadAxis};
use glam::vec2;

use crate::rig::{Rig, button};

fn walker() -> Rig {
    let keys = [Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD];
    Rig::new([InputAction::vector("move").bind_directions(keys).bind(Control::LEFT_STICK)])
}

#[test]
fn keys_add_up_to_no_more_than_one() {
    let mut rig = walker();
    assert_eq!(rig.down("KeyW").vector("move"), [0, -100]);
    assert_eq!(rig.down("KeyD").vector("move"), [71, -71]);
    assert_eq!(rig.down("KeyS").tilt(PadAxis::LeftX, 1.0).vector("move"), [100, 0]);
}

#[test]
fn a_stick_has_a_round_dead_zone_and_still_reaches_one() {
    let mut rig = walker();
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.2).vector("move"), [0, 0]);
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.6).vector("move"), [50, 0]);
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.99).tilt(PadAxis::LeftY, 0.14).vector("move"), [99, 14]);
    assert_eq!(rig.tilt(PadAxis::LeftX, 9.0).tilt(PadAxis::LeftY, f32::NAN).vector("move"), [100, 0]);
}

#[test]
fn a_binding_has_its_own_dead_zone_sensitivity_and_inversion() {
    let look = Binding::new(Control::RIGHT_STICK).dead_zone(0.0).sensitivity(2.0).inverted(false, true);
    let mut rig = Rig::new([InputAction::vector("look").bind(look)]);
    assert_eq!(rig.tilt(PadAxis::RightX, 0.1).tilt(PadAxis::RightY, 0.75).vector("look"), [20, -150]);
}

#[test]
fn the_mouse_gives_the_same_turn_at_any_frame_rate() {
    for frames in [1, 4, 20] {
        let mut rig = Rig::new([InputAction::vector("look").bind(Control::MOUSE_MOTION)]);
        rig.send(InputEvent::Point(vec2(500.0, 0.0)));
        let turn = |frame| {
            let place = vec2(500.0 + (200 * frame / frames) as f32, 0.0);
            rig.frame(100 / frames, [InputEvent::Point(place)]).map().vector("look").x * 0.1 / frames as f32
        };
        assert!(((1..=frames).map(turn).sum::<f32>() - 0.2).abs() < 1e-5);
        assert_eq!(rig.wait(16).vector("look"), [0, 0]);
    }
}

#[test]
fn two_triggers_make_one_axis() {
    let brake = Binding::new(PadAxis::LeftTrigger).toward(Direction::Left);
    let mut rig = Rig::new([InputAction::axis("pace").bind(PadAxis::RightTrigger).bind(brake)]);
    rig.tilt(PadAxis::LeftTrigger, 1.0).tilt(PadAxis::RightTrigger, 0.6);
    assert_eq!(rig.vector("pace"), [-50, 0]);
}

#[test]
fn each_whole_notch_of_the_wheel_is_a_press() {
    let mut rig = Rig::new([button("next", Control::Wheel(Sign::Plus)), button("last", Control::Wheel(Sign::Minus))]);
    assert_eq!(rig.frame(16, [0.6, 0.6, 1.8, f32::NAN, -1.0].map(InputEvent::Wheel)).fired(), "next next next last");
    assert!(!rig.held("next"));
}
