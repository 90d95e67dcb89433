//! The showcase's own actions, their default bindings, and what each means on each screen.

use footlight_core::action::{ActionMap, Control, InputAction, ui};
use footlight_core::input::{Key, Modifiers, PadButton};

use crate::action::Action;
use crate::camera::zoom_by_triggers;
use crate::{Models, Scene, input};

pub const ORBIT: &str = "camera.orbit";
pub const ZOOM: &str = "camera.zoom";
const DEVELOPER: &str = "developer";
const RELOAD: &str = "reload_documents";
const USE_ITEM: &str = "use_item";
const SKIP: &str = "skip";
/// With a number after it, an ability or an answer.
const SLOT: &str = "slot.";
const SLOT_KEYS: [Key; 9] = {
    use Key::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// The context that is always on.
const FRAME: &str = "frame";
/// Each other context, and the screens where it is on.
const CONTEXTS: [(&str, &[Scene]); 3] =
    [("slots", &[Scene::Hud, Scene::Dialogue]), ("inventory", &[Scene::Inventory]), ("dialogue", &[Scene::Dialogue])];

pub fn actions() -> impl Iterator<Item = InputAction> {
    let [slots, inventory, dialogue] = CONTEXTS.map(|(context, _)| context);
    let numbered = (1..)
        .zip(SLOT_KEYS)
        .map(move |(number, key)| InputAction::button(&format!("{SLOT}{number}")).context(slots).bind(key));
    let others = [
        InputAction::button(USE_ITEM).context(inventory).bind(Key::KeyU).bind(PadButton::West),
        InputAction::button(SKIP).context(dialogue).bind(Key::Space).bind(PadButton::South),
        InputAction::vector(ORBIT).context(FRAME).bind(Control::RIGHT_STICK),
        zoom_by_triggers(InputAction::axis(ZOOM).context(FRAME)),
        InputAction::button(DEVELOPER).context(FRAME).bind(Key::F1),
        InputAction::button(RELOAD).context(FRAME).bind(Key::F5).bind((Modifiers::CTRL, Key::KeyR)),
    ];
    others.into_iter().chain(numbered).map(|action| action.group("Lanternmere")).chain(input::sample_actions())
}

/// Leaves on only the contexts of the screen that shows.
pub fn enter(map: &mut ActionMap, scene: Scene) {
    CONTEXTS.iter().for_each(|(context, scenes)| map.set_context(context, scenes.contains(&scene)));
}

/// What it means that the action called `name` has fired.
pub fn meaning(name: &str, scene: Scene, models: &Models) -> Option<Action> {
    Some(match name {
        ui::BACK => Action::Back,
        ui::PREV => Action::Cycle(-1),
        ui::NEXT => Action::Cycle(1),
        DEVELOPER => Action::ToggleDeveloper,
        RELOAD => Action::Reload,
        USE_ITEM => Action::UseSlot(models.inventory.inspected),
        // The press that gives an answer must not skip what is said next.
        SKIP if !models.dialogue.line.is_done() => Action::Skip,
        _ => {
            let index = name.strip_prefix(SLOT)?.parse::<usize>().ok()?.checked_sub(1)?;
            if scene == Scene::Hud { Action::UseAbility(index) } else { Action::Answer(index) }
        }
    })
}

/// The message that names an action for the player.
pub fn message(action: &InputAction) -> String {
    format!("action-{}", action.name.replace(['.', '_'], "-"))
}
