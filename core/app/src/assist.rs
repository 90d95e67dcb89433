//! From a screen reader's requests to input.

use accesskit::{Action, ActionData, ActionRequest};
use footlight_input::{Assist, InputEvent};

/// The input that carries out `request`, and can be recorded, or `None` for an action that no node offers.
pub fn assist_input(request: &ActionRequest) -> Option<InputEvent> {
    let action = match (request.action, &request.data) {
        (Action::Click, _) => Assist::Click,
        (Action::Focus, _) => Assist::Focus,
        (Action::Increment, _) => Assist::Step(1),
        (Action::Decrement, _) => Assist::Step(-1),
        (Action::SetValue, Some(ActionData::Value(text))) => Assist::SetValue(text.to_string()),
        (Action::SetValue, Some(ActionData::NumericValue(number))) => Assist::SetValue(number.to_string()),
        (Action::ScrollDown, _) => Assist::Scroll(1),
        (Action::ScrollUp, _) => Assist::Scroll(-1),
        (Action::ScrollIntoView, _) => Assist::Reveal,
        _ => return None,
    };
    Some(InputEvent::Assist(request.target_node.0, action))
}
