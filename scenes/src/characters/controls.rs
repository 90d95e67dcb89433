//! The scene's actions, and their default bindings.

use footlight_core::action::{ActionMap, Control, InputAction};
use footlight_core::input::{Key, Modifiers, MouseButton, PadButton};

use crate::camera::zoom_by_triggers;

pub const ORBIT: &str = "room.orbit";
pub const PAN: &str = "room.pan";
pub const ZOOM: &str = "room.zoom";
/// The mouse buttons that orbit and pan while they are held.
pub const ORBIT_DRAG: &str = "room.orbit_drag";
pub const PAN_DRAG: &str = "room.pan_drag";
/// It has a context of its own, so that it works whoever has the pad.
pub const PANEL: &str = "room.panel";

/// Something that the player can have done in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Ragdoll,
    Everyone,
    Stand,
    Glass,
    Crate,
    Pole,
    Barrier,
    Bones,
    Previous,
    Next,
}

type Stroke = (Modifiers, Key);

/// Each command's action, label, key and pad button.
const COMMANDS: [(Command, &str, &str, Stroke, PadButton); 10] = [
    (Command::Ragdoll, "room.ragdoll", "Ragdoll", (Modifiers::empty(), Key::KeyR), PadButton::West),
    (Command::Everyone, "room.everyone", "Everyone", (Modifiers::SHIFT, Key::KeyR), PadButton::Down),
    (Command::Stand, "room.stand", "Stand", (Modifiers::empty(), Key::KeyT), PadButton::North),
    (Command::Bones, "room.bones", "Bones", (Modifiers::empty(), Key::KeyB), PadButton::LeftStick),
    (Command::Glass, "room.glass", "Glass", (Modifiers::empty(), Key::KeyG), PadButton::South),
    (Command::Crate, "room.crate", "Crate", (Modifiers::empty(), Key::KeyC), PadButton::East),
    (Command::Pole, "room.pole", "Pole", (Modifiers::empty(), Key::KeyP), PadButton::Left),
    (Command::Barrier, "room.barrier", "Barrier", (Modifiers::empty(), Key::KeyV), PadButton::Right),
    (Command::Previous, "room.previous", "Previous", (Modifiers::empty(), Key::BracketLeft), PadButton::LeftBumper),
    (Command::Next, "room.next", "Next", (Modifiers::empty(), Key::BracketRight), PadButton::RightBumper),
];

impl Command {
    /// The one that this action gives.
    pub fn named(action: &str) -> Option<Self> {
        COMMANDS.iter().find(|command| command.1 == action).map(|command| command.0)
    }
}

/// The name and label of each command's action.
pub fn labels() -> impl Iterator<Item = (&'static str, &'static str)> {
    COMMANDS.iter().map(|command| (command.1, command.2))
}

/// The first mouse button that is bound to `action`.
pub fn mouse_button(map: &ActionMap, action: &str) -> Option<MouseButton> {
    map.bindings(action).iter().find_map(|it| if let Control::Mouse(button) = it.control { Some(button) } else { None })
}

pub fn actions() -> impl Iterator<Item = InputAction> {
    let commands =
        COMMANDS.map(|(_, name, label, key, button)| InputAction::button(name).label(label).bind(key).bind(button));
    let others = [
        InputAction::vector(ORBIT)
            .label("Orbit")
            .bind_directions([Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight])
            .bind(Control::RIGHT_STICK),
        InputAction::vector(PAN)
            .label("Pan")
            .bind_directions([Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD])
            .bind(Control::LEFT_STICK),
        zoom_by_triggers(InputAction::axis(ZOOM).label("Zoom").bind_directions([Key::Minus, Key::Equal])),
        InputAction::button(ORBIT_DRAG).label("Drag to orbit").bind(MouseButton::Left),
        InputAction::button(PAN_DRAG).label("Drag to pan").bind(MouseButton::Right),
        InputAction::button(PANEL)
            .label("Panel")
            .context(PANEL)
            .bind(Key::F3)
            .bind(Key::Escape)
            .bind(PadButton::Select),
    ];
    commands.into_iter().chain(others).map(|action| action.group("Characters"))
}
