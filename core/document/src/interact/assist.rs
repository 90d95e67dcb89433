//! What a screen reader does on the player's behalf.

use footlight_input::Assist;

use crate::Ui;
use crate::controls::Kind;
use crate::tree::{Axis, NodeId};

impl Ui {
    /// Does nothing to an element that the player could not reach either.
    pub(super) fn assist(&mut self, node: u64, action: &Assist) {
        let id = NodeId::from_key(node);
        if self.tree.element(id).is_none() || !self.can_hold_focus(id) {
            return;
        }
        if matches!(action, Assist::Click | Assist::Focus | Assist::SetValue(_)) && self.is_control(id) {
            self.focus_by_key(id);
        }
        match (action, self.tree.control_kind(id)) {
            (Assist::Click, _) => self.click(id, &Self::modifier_parameters),
            (Assist::Step(steps), Some(Kind::Range)) => self.set_range(id, |range| range.stepped((*steps).into())),
            (Assist::Step(steps), Some(Kind::Select)) => self.step_choice(id, (*steps).into()),
            (Assist::SetValue(text), Some(Kind::Range)) => {
                self.set_range(id, |range| text.trim().parse().map_or(range, |value| range.with_value(value)));
            }
            (Assist::SetValue(text), _) if self.focused_field() == Some(id) => {
                self.edit(id, |field, _| field.editor.select(0..usize::MAX));
                self.insert_text(text);
            }
            (Assist::Scroll(pages), _) => {
                self.scroll_by(id, Axis::Y.vector(f32::from(*pages) * self.tree[id].scrollport().size().y, 0.0));
            }
            (Assist::Reveal, _) => self.scroll_into_view(id),
            _ => {}
        }
    }
}
