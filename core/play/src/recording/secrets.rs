//! Keeping passwords out of recordings.

use std::time::Duration;

use footlight_document::{Target, Ui};
use footlight_input::{Assist, InputEvent, Key, KeyStroke};

use super::Line;
use super::spelling::{Ending, Spelling};
use crate::Step;

/// Puts one [`Step::Secret`] in place of all that is typed in a password field, so that not even its length is kept.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The password field that has the focus.
    field: Option<Field>,
    /// The last one that was typed in. Whatever shows while it does may depend on the password.
    filled: Option<Target>,
    /// The events that let go of what was left out on its way down.
    held: Vec<InputEvent>,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    target: Option<Target>,
    has_placeholder: bool,
    /// `Some` while the on-screen keyboard is open for it.
    spelling: Option<Spelling>,
}

impl Secrets {
    /// Notes where the focus is after a frame. If the on-screen keyboard has closed, it gives a frame that stands for
    /// all that was done there.
    pub fn watch(&mut self, takes_secret: bool, mut ui: Option<&mut Ui>) -> Option<Line> {
        let (state, target) = match &mut ui {
            Some(ui) if takes_secret => (ui.focus_state().unwrap_or_default(), ui.focus_target()),
            _ => Default::default(),
        };
        let is_open = takes_secret && ui.as_ref().is_some_and(|ui| ui.has_keyboard_open());
        let has_stayed = takes_secret && self.field.as_ref().is_some_and(|field| field.target == target);
        let ending = match ui {
            _ if is_open && has_stayed => None,
            Some(ui) if ui.was_keyboard_entered() => Some(Ending::Entered),
            _ if has_stayed => Some(Ending::Dismissed),
            _ => Some(Ending::FocusMoved),
        };
        let summary = ending.and_then(|ending| self.end_spelling(ending));
        if !has_stayed {
            let name = state.id.unwrap_or_else(|| "password".into());
            self.field = takes_secret.then_some(Field { name, target, has_placeholder: false, spelling: None });
        }
        if let Some(field) = self.field.as_mut().filter(|_| is_open) {
            let spelling = field.spelling.get_or_insert_default();
            spelling.has_text = state.value.is_some_and(|value| !value.is_empty());
            spelling.next_frame();
        }
        summary
    }

    fn end_spelling(&mut self, ending: Ending) -> Option<Line> {
        let field = self.field.as_mut()?;
        let [mut steps, moved] = field.spelling.take()?.summary(&field.name, ending);
        self.filled.clone_from(&field.target);
        // What is kept on its way down must be kept on its way up.
        self.held.retain(|release| moved.iter().all(|step| release_of(step).as_ref() != Some(release)));
        steps.extend(moved.into_iter().filter(|step| !is_typing(step)));
        Some(Line::Frame(Duration::ZERO, steps))
    }

    /// What may be kept of `step`.
    pub fn censor(&mut self, step: Step) -> Option<Step> {
        if let Some(release) = as_release(&step) {
            let index = self.held.iter().position(|held| *held == release);
            return index.map(|index| self.held.swap_remove(index)).is_none().then_some(step);
        }
        let Some(field) = &mut self.field else { return Some(step) };
        let release = release_of(&step);
        let kept = match (&mut field.spelling, &step) {
            (Some(spelling), _) => spelling.censor(step),
            (None, Step::Input(InputEvent::Compose { .. })) => None,
            (None, Step::Input(event)) if is_text(event) => {
                self.filled.clone_from(&field.target);
                (!std::mem::replace(&mut field.has_placeholder, true)).then(|| Step::Secret(field.name.clone()))
            }
            (None, _) => Some(step).filter(|step| !is_typing(step)),
        };
        let release = release.filter(|release| kept.is_none() && !self.held.contains(release));
        self.held.extend(release);
        kept
    }

    /// Whether the picture may depend on a password, so that its hash would help to guess that.
    pub fn may_show(&self, ui: Option<&mut Ui>) -> bool {
        self.field.is_some() || self.filled.as_ref().zip(ui).is_some_and(|(field, ui)| ui.bounds_of(field).is_some())
    }
}

/// How many of `steps` can share a frame. Typing must not follow what can move the focus, or there would be no telling
/// which field it went to.
pub fn unambiguous(steps: &[Step]) -> usize {
    let keeps_focus =
        |step: &&Step| is_typing(step) || matches!(step, Step::Input(InputEvent::Point(_) | InputEvent::KeyUp(_)));
    let calm = steps.iter().take_while(keeps_focus).count();
    steps[calm..].iter().position(is_typing).map_or(steps.len(), |typing| calm + typing)
}

/// The event that lets go of what `step` presses.
fn release_of(step: &Step) -> Option<InputEvent> {
    let (Step::Input(event) | Step::Aimed(event, _)) = step else { return None };
    match *event {
        InputEvent::KeyDown(stroke) => Some(InputEvent::KeyUp(stroke.key.into())),
        InputEvent::PadDown(pad, button) => Some(InputEvent::PadUp(pad, button)),
        InputEvent::Press(button) => Some(InputEvent::Release(button)),
        InputEvent::TouchDown(finger, _) => Some(InputEvent::TouchUp(finger)),
        _ => None,
    }
}

/// `step` in the form that [`release_of`] gives, if it lets go of something.
fn as_release(step: &Step) -> Option<InputEvent> {
    match step {
        Step::Input(InputEvent::KeyUp(stroke)) => Some(InputEvent::KeyUp(stroke.key.into())),
        Step::Input(it @ (InputEvent::PadUp(..) | InputEvent::Release(_) | InputEvent::TouchUp(_))) => Some(it.clone()),
        _ => None,
    }
}

fn is_typing(step: &Step) -> bool {
    match step {
        Step::Key(stroke) | Step::Input(InputEvent::KeyDown(stroke)) => !is_public(stroke),
        Step::Input(event) => is_text(event),
        _ => false,
    }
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
