//! The actions of a shooter. They do nothing but flash, and between them have every trigger.

use footlight_core::action::{Binding, Control, InputAction, Trigger};
use footlight_core::input::{Direction, Key, Modifiers, MouseButton, PadAxis, PadButton};

pub fn sample_actions() -> impl Iterator<Item = InputAction> {
    let button = |name, trigger, desk: Control, pad: Control| {
        InputAction::button(name).bind(Binding::new(desk).on(trigger)).bind(Binding::new(pad).on(trigger))
    };
    let lean = |key: Key, way| Binding::new(key).on(Trigger::Hold { ms: 200 }).toward(way);
    let movement = [
        InputAction::vector("move")
            .bind_directions([Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD])
            .bind(Control::LEFT_STICK),
        InputAction::vector("look").bind(Control::MOUSE_MOTION).bind(Control::RIGHT_STICK),
        button("jump", Trigger::Press, Key::Space.into(), PadButton::South.into()),
        button("sprint", Trigger::Toggle, Key::ShiftLeft.into(), PadButton::LeftStick.into()),
        InputAction::axis("lean").bind(lean(Key::KeyQ, Direction::Left)).bind(lean(Key::KeyE, Direction::Right)),
    ];
    let combat = [
        button("fire", Trigger::WhileHeld, MouseButton::Left.into(), PadAxis::RightTrigger.into()),
        button("reload", Trigger::Tap, Key::KeyR.into(), PadButton::West.into()),
        button("quick_reload", Trigger::DoubleTap, Key::KeyR.into(), PadButton::West.into()),
        (InputAction::button("ammo_check").bind((Modifiers::ALT, Key::KeyT)))
            .bind(Binding::new(PadButton::West).on(Trigger::Hold { ms: 500 })),
        button("inventory", Trigger::Release, Key::Tab.into(), PadButton::Select.into()),
    ];
    movement.map(|action| action.group("Movement")).into_iter().chain(combat.map(|action| action.group("Combat")))
}
