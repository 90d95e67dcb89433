//! Keeping passwords out of recordings.

use footlight_document::{Target, Ui};
use footlight_input::{Assist, InputEvent, Key, KeyStroke};

use crate::Step;

/// Puts one [`Step::Secret`] in place of all that is typed in a password field, so that not even its length is kept.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The password field that has the focus.
    field: Option<Field>,
    /// The last one that was typed in. Whatever shows while it does may depend on the password.
    filled: Option<Target>,
    /// The keys whose way down was left out.
    held: Vec<Key>,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    target: Option<Target>,
    has_placeholder: bool,
}

impl Secrets {
    /// Notes where the focus is after a frame.
    pub fn watch(&mut self, takes_secret: bool, ui: Option<&mut Ui>) {
        if !takes_secret {
            return self.field = None;
        }
        let (id, target) = ui.map(|ui| (ui.focus_state().and_then(|it| it.id), ui.focus_target())).unwrap_or_default();
        if self.field.as_ref().is_none_or(|field| field.target != target) {
            self.field = Some(Field { name: id.unwrap_or_else(|| "password".into()), target, has_placeholder: false });
        }
    }

    /// What may be kept of `step`.
    pub fn censor(&mut self, step: Step) -> Option<Step> {
        if let Step::Input(InputEvent::KeyUp(stroke)) = &step
            && let Some(index) = self.held.iter().position(|key| *key == stroke.key)
        {
            self.held.swap_remove(index);
            return None;
        }
        let Some(field) = &mut self.field else { return Some(step) };
        match &step {
            Step::Key(stroke) if !is_public(stroke) => None,
            Step::Input(InputEvent::KeyDown(stroke)) if !is_public(stroke) => {
                self.held.retain(|key| *key != stroke.key);
                self.held.push(stroke.key);
                None
            }
            Step::Input(InputEvent::Compose { .. }) => None,
            Step::Input(event) if is_text(event) => {
                self.filled.clone_from(&field.target);
                (!std::mem::replace(&mut field.has_placeholder, true)).then(|| Step::Secret(field.name.clone()))
            }
            _ => Some(step),
        }
    }

    /// Whether the picture may depend on a password, so that its hash would help to guess that.
    pub fn may_show(&self, ui: Option<&mut Ui>) -> bool {
        self.field.is_some() || self.filled.as_ref().zip(ui).is_some_and(|(field, ui)| ui.bounds_of(field).is_some())
    }
}

/// How many of `events` can share a frame. Typing must not follow what can move the focus, or there would be no
/// telling which field it went to.
pub fn unambiguous(events: &[InputEvent]) -> usize {
    let is_typing = |event: &InputEvent| match event {
        InputEvent::KeyDown(stroke) => !is_public(stroke),
        _ => is_text(event),
    };
    let keeps_focus = |event| is_typing(event) || matches!(event, InputEvent::Point(_) | InputEvent::KeyUp(_));
    let calm = events.iter().take_while(|event| keeps_focus(event)).count();
    events[calm..].iter().position(is_typing).map_or(events.len(), |typing| calm + typing)
}

fn is_text(event: &InputEvent) -> bool {
    use InputEvent::{Compose, Paste, Type};
    matches!(event, Type(_) | Paste(_) | Compose { .. } | InputEvent::Assist(_, Assist::SetValue(_)))
}

/// Whether a key leaves or submits a field, and so says nothing of what is in it.
fn is_public(stroke: &KeyStroke) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, NumpadEnter, Tab};
    matches!(stroke.key, ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter | Escape | NumpadEnter | Tab)
}
