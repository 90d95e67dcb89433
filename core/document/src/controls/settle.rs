//! Noting that a control has changed, and bringing its parts in step.

use footlight_model::Value;
use footlight_style::Names;

use super::button::Button;
use super::kind::INPUT_TYPES;
use super::progress::Progress;
use super::{Control, Field, Kind, Memory, Range, Select, TabSet, Toggle};
use crate::names;
use crate::tree::{Dirty, NodeId, Origin, Tree};

impl Tree {
    /// Notes that an element has changed, in case it is a control or is in one that shows it.
    #[inline]
    pub fn touch_control(&mut self, id: NodeId) {
        let Some(element) = self.element(id) else { return };
        if element.plan.feeds_control {
            let shows_it = |id: &NodeId| matches!(self.control_kind(*id), Some(Kind::Select | Kind::TabSet));
            self.lineage(id).skip(1).find(shows_it).into_iter().for_each(|owner| self.mark_stale(owner));
        } else if element.control.is_none() {
            return;
        }
        self.mark_stale(id);
    }

    fn mark_stale(&mut self, id: NodeId) {
        if self.control_mut(id).is_some_and(|control| !std::mem::replace(&mut control.is_stale, true)) {
            self.stale_controls.push(id);
        }
    }

    /// Gives a control the value of its variable.
    pub fn bind_control(&mut self, id: NodeId, value: Value) {
        if let Some(control) = self.control_mut(id) {
            (control.bound, control.is_bound_new) = (Some(value), true);
            self.mark_stale(id);
        }
    }

    /// Brings the stale controls in step with their attributes and variables. Gives those that cannot show their
    /// variable's value, and have just taken the nearest one that they can.
    pub fn settle_controls(&mut self, table: &mut Names) -> Vec<NodeId> {
        let mut corrected = Vec::new();
        let mut index = 0;
        while let Some(&id) = self.stale_controls.get(index) {
            if self.settle_control(id, table) {
                corrected.push(id);
            }
            // Last, since settling sets attributes too.
            if let Some(control) = self.control_mut(id) {
                (control.is_stale, control.is_bound_new) = (false, false);
            }
            index += 1;
        }
        self.stale_controls.clear();
        corrected
    }

    /// Tells whether the control's variable needs correcting.
    fn settle_control(&mut self, id: NodeId, table: &mut Names) -> bool {
        if self.has_tag(id, names::INPUT) {
            self.follow_type(id, table);
        }
        let Some(control) = self.control_mut(id) else { return false };
        let (kind, bound, is_bound_new) = (control.kind, control.bound.clone(), control.is_bound_new);
        let bound = bound.as_ref();
        let outcome = match kind {
            Kind::Range => Range::settle(self, id, bound, table),
            Kind::Select => Select::settle(self, id, bound, table),
            Kind::Text | Kind::Password | Kind::TextArea => Field::settle(self, id, bound, table),
            Kind::Checkbox | Kind::Radio => Toggle::settle(self, id, bound, table),
            Kind::Button | Kind::Submit => Button::settle(self, id, bound, table),
            Kind::Progress => Progress::settle(self, id, bound, table),
            Kind::TabSet => TabSet::settle(self, id),
        };
        // A correction that the game has refused once is not made again.
        outcome.is_some_and(|correction| is_bound_new || correction.has_moved)
    }

    /// Gives an `input` the class of its type, and starts it afresh if that has changed.
    fn follow_type(&mut self, id: NodeId, table: &mut Names) -> Option<()> {
        let element = self.element(id)?;
        let (old, new) = (element.control_kind()?, Kind::of(element)?);
        if old != new {
            let fresh = Control::of(element)?;
            let control = self.control_mut(id)?;
            if let Memory::Button(Button { label: Some(label) }) = std::mem::replace(&mut control.memory, fresh.memory)
            {
                self.remove(label);
            }
            self.control_mut(id)?.kind = new;
            let is_part = |child: &NodeId| self.element(*child).is_some_and(|child| child.origin == Origin::Part);
            let parts: Vec<_> = self[id].children.iter().copied().filter(is_part).collect();
            parts.into_iter().for_each(|part| self.remove(part));
            self.mark_resized(id);
            self.mark(id, Dirty::MATCH | Dirty::PAINT);
        }
        for (class, kind) in INPUT_TYPES.into_iter().filter(|known| known.1 == old || known.1 == new) {
            self.set_class(id, table.intern(class), kind == new);
        }
        Some(())
    }
}
