//! What clicks, keys and pads do to the controls that are not fields.

use footlight_input::Direction;

use super::dispatch::{Parameters, parameter};
use crate::controls::{Kind, Range, Select, TabSet, Toggle};
use crate::tree::{Axis, Dirty, NodeId};
use crate::{Ui, names};

impl Ui {
    /// Sends `click` to `target`, and then lets the controls around it act.
    pub(super) fn click(&mut self, target: NodeId, parameters: &dyn Fn(&Self) -> Parameters) {
        self.emit("click", target, parameters);
        self.strike_key(target);
        let nearest = self.tree.lineage(target).find(|&id| self.tree.is_clickable(id));
        let is_on_label = nearest.is_some_and(|id| self.tree.has_tag(id, names::LABEL));
        let labelled = is_on_label.then(|| self.tree.labelled(target, &self.assets.names)).flatten();
        match labelled.filter(|&control| !self.tree.is_disabled(control)) {
            Some(control) => {
                if self.tree.is_shown(control) && self.tree[control].style.takes_focus {
                    self.focus(Some(control), false);
                }
                self.emit("click", control, parameters);
                self.operate(control);
            }
            None => drop(nearest.and_then(|control| self.operate(control))),
        }
        let tab = self.tree.enclosing(target, names::TAB);
        if let Some((set, index)) = tab.and_then(|tab| TabSet::choose(&mut self.tree, tab)) {
            self.emit("tabchange", set, |_| vec![parameter("tab_index", index as f64)]);
        }
    }

    fn operate(&mut self, id: NodeId) -> Option<()> {
        if self.tree.has_tag(id, names::OPTION) {
            let select = self.tree.enclosing(id, names::SELECT)?;
            self.choose(select, id);
            self.show_list(None);
            self.focus(Some(select), false);
        }
        match self.tree.control_kind(id)? {
            Kind::Checkbox | Kind::Radio => {
                for changed in Toggle::click(&mut self.tree, id, &mut self.assets.names) {
                    self.emit_change(changed, false);
                }
            }
            Kind::Submit => self.submit(id),
            Kind::Select => self.show_list(Some(id).filter(|&id| !Select::is_open(&self.tree, id))),
            _ => {}
        }
        Some(())
    }

    /// Submits the form that `sender` is in, if it is in one.
    pub(super) fn submit(&mut self, sender: NodeId) {
        if let Some(form) = self.tree.enclosing(sender, names::FORM) {
            self.emit("submit", form, |ui| {
                ui.tree.form_values(form, sender).into_iter().map(|(name, value)| (name.into(), value)).collect()
            });
        }
    }

    pub(super) fn set_range(&mut self, id: NodeId, change: impl FnOnce(Range) -> Range) {
        let range = self.tree.element(id).filter(|_| !self.tree.is_disabled(id)).map(Range::of);
        if range.is_some_and(|range| change(range).store(&mut self.tree, id, &mut self.assets.names)) {
            self.emit_change(id, false);
        }
    }

    fn choose(&mut self, select: NodeId, option: NodeId) {
        if Select::choose(&mut self.tree, select, option, &mut self.assets.names) {
            self.emit_change(select, false);
        }
    }

    pub(super) fn step_choice(&mut self, select: NodeId, steps: isize) {
        Select::neighbour(&self.tree, select, steps).into_iter().for_each(|option| self.choose(select, option));
    }

    /// Opens the list of `select`, and closes any other.
    pub(super) fn show_list(&mut self, select: Option<NodeId>) {
        for (id, is_open) in [(std::mem::replace(&mut self.interaction.open_list, select), false), (select, true)] {
            id.into_iter().for_each(|id| Select::set_open(&mut self.tree, id, is_open));
        }
    }

    /// Tells whether a list was open.
    pub(super) fn close_list(&mut self) -> bool {
        let was_open = self.interaction.open_list.is_some();
        self.show_list(None);
        was_open
    }

    pub(super) fn close_list_unless_at(&mut self, place: Option<NodeId>) {
        let is_at = |select| place.is_some_and(|place| self.tree.lineage(place).any(|id| id == select));
        if self.interaction.open_list.is_some_and(|select| !is_at(select)) {
            self.show_list(None);
        }
    }

    /// Which way an open list drops depends on where it is on screen, which no mark follows. Tells whether one is open.
    pub(super) fn settle_list(&mut self) -> bool {
        let Some(select) = self.interaction.open_list else { return false };
        if self.can_hold_focus(select) {
            self.tree.mark(select, Dirty::PLACE)
        } else {
            self.show_list(None)
        }
        true
    }

    /// Gives a direction from keys or a pad to the focused control, or else moves the focus. Tells whether it was used.
    pub(super) fn steer(&mut self, direction: Direction, is_by_pad: bool) -> bool {
        let Some(id) = self.focused_control() else { return self.navigate(direction, is_by_pad) };
        let (axis, way) = (Axis::from(direction), if direction.is_forwards() { 1 } else { -1 });
        match self.tree.element(id).and_then(|element| Some((element.control_kind()?, Range::of(element).axis))) {
            Some((Kind::Range, along)) if along == axis => self.set_range(id, |range| range.stepped(way as f64)),
            Some((Kind::Select, _))
                if axis == Axis::Y && (Select::is_open(&self.tree, id) || !self.leads(id, direction, is_by_pad)) =>
            {
                self.step_choice(id, way);
            }
            _ => return self.scroll_by_key(id, direction) || self.navigate(direction, is_by_pad),
        }
        true
    }

    /// Page Up and Page Down, or Home and End if `is_to_end`. Tells whether it was used.
    pub(super) fn leap(&mut self, is_forwards: bool, is_to_end: bool) -> bool {
        /// How many steps or options make a page.
        const PAGE: isize = 10;
        let steps = if is_to_end { isize::MAX } else { PAGE } * if is_forwards { 1 } else { -1 };
        match self.focused_control().and_then(|id| Some((id, self.tree.control_kind(id)?))) {
            Some((id, Kind::Range)) if !is_to_end => self.set_range(id, |range| range.stepped(steps as f64)),
            Some((id, Kind::Select)) if Select::is_open(&self.tree, id) => self.step_choice(id, steps),
            Some((id, _)) if is_to_end && self.tree[id].scroll.is_none() => return false,
            _ => return self.scroll_by_pages(if is_to_end { steps } else { steps.signum() } as f32, is_to_end),
        }
        true
    }
}
