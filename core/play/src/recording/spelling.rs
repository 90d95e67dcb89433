//! A password that is spelt on the on-screen keyboard, where every move gives a part of it away.

use footlight_input::{InputEvent, Key, PadButton};

use crate::Step;

/// The steps that were left out while the keyboard was open, as far as they still matter when it closes.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    /// Whether the field has any text.
    pub has_text: bool,
    /// The last position of the mouse and of each stick.
    positions: Vec<Step>,
    /// The other steps of the latest frame.
    latest: Vec<Step>,
}

/// How the keyboard closed.
pub enum Ending {
    Entered,
    Dismissed,
    FocusMoved,
}

impl Spelling {
    pub fn next_frame(&mut self) {
        self.latest.clear();
    }

    /// Gives back `step` if it is no player's doing.
    pub fn censor(&mut self, step: Step) -> Option<Step> {
        use InputEvent::{Blur, File, PadAdded, PadAxis, PadRemoved, Point, Resize, Scale, ScreenReader};
        let mover = |step: &Step| match step {
            Step::Input(Point(_)) | Step::Aimed(Point(_), _) | Step::Point(_) => Some(None),
            Step::Input(PadAxis(pad, axis, _)) => Some(Some((*pad, *axis))),
            _ => None,
        };
        if let Step::Input(Blur | File(..) | PadAdded(..) | PadRemoved(_) | Resize(_) | Scale(_) | ScreenReader(_)) =
            step
        {
            return Some(step);
        }
        if mover(&step).is_some() {
            self.positions.retain(|old| mover(old) != mover(&step));
            self.positions.push(step);
        } else {
            self.latest.push(step);
        }
        None
    }

    /// Steps that do what all those did, with the secret called `name`. The second list is what moved the focus.
    pub fn summary(self, name: &str, ending: Ending) -> [Vec<Step>; 2] {
        let filled = if self.has_text { Step::Secret(name.to_owned()) } else { Step::Pad(PadButton::East) };
        let is_stick = |step: &Step| matches!(step, Step::Input(InputEvent::PadAxis(..)));
        let (sticks, mouse): (Vec<_>, Vec<_>) = self.positions.into_iter().partition(is_stick);
        let entered = matches!(ending, Ending::Entered).then(|| Step::Key(Key::Enter.into()));
        let moved = if matches!(ending, Ending::FocusMoved) { [mouse, self.latest].concat() } else { Vec::new() };
        [[filled].into_iter().chain(entered).chain(sticks).collect(), moved]
    }
}
