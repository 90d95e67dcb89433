//! The mouse: hover, press and click.

use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::MouseButton;
use footlight_model::Value;
use footlight_style::States;

use super::Chain;
use super::dispatch::Parameters;
use super::scroll::Grip;
use crate::Ui;
use crate::paint::hit;
use crate::tree::NodeId;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DP: f32 = 3.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// `None` outside the window.
    pub position: Option<Vec2>,
    pub is_hover_stale: bool,
    hover: Chain,
    /// What the left button went down on.
    active: Chain,
    last_press: Option<(NodeId, Vec2, Duration)>,
    /// The scrollbar that is being dragged.
    pub grip: Option<Grip>,
}

impl Pointer {
    pub fn hovered(&self) -> Option<NodeId> {
        self.hover.tip()
    }

    pub fn is_engaged(&self) -> bool {
        self.hover.tip().is_some() || self.active.tip().is_some()
    }
}

impl Ui {
    pub(super) fn move_pointer(&mut self, position: Option<Vec2>) {
        let pointer = &mut self.interaction.pointer;
        let has_moved = std::mem::replace(&mut pointer.position, position) != position;
        pointer.is_hover_stale |= has_moved;
        self.refresh_hover();
        self.drag_scrollbar();
        if let Some(target) = self.interaction.pointer.hovered().filter(|_| has_moved) {
            self.emit("mousemove", target, |ui| ui.pointer_parameters(None));
        }
    }

    pub(super) fn refresh_hover(&mut self) {
        let pointer = &mut self.interaction.pointer;
        if !std::mem::take(&mut pointer.is_hover_stale) {
            return;
        }
        let mut roots = self.shown.iter().rev().map(|id| self.documents[*id].root);
        let target = pointer.position.and_then(|position| roots.find_map(|root| hit(&self.tree, root, position)));
        let [left, entered] = pointer.hover.move_to(target, States::HOVER, &mut self.tree);
        left.into_iter().for_each(|id| self.emit("mouseout", id, |ui| ui.pointer_parameters(None)));
        entered.into_iter().rev().for_each(|id| self.emit("mouseover", id, |ui| ui.pointer_parameters(None)));
    }

    pub(super) fn press(&mut self, button: MouseButton) {
        let Pointer { position: Some(position), hover, .. } = &self.interaction.pointer else { return };
        let (position, Some(target)) = (*position, hover.tip().filter(|&id| self.tree.get(id).is_some())) else {
            return;
        };
        self.interaction.used.pointer = true;
        if self.is_disabled(target) {
            return;
        }
        self.emit("mousedown", target, |ui| ui.pointer_parameters(Some(button)));
        if button != MouseButton::Left {
            return;
        }
        self.interaction.pointer.active.move_to(Some(target), States::ACTIVE, &mut self.tree);
        if self.press_scrollbar(target, position) {
            return;
        }
        self.focus_by_pointer(target);
        let near = DOUBLE_CLICK_DP * self.assets.environment.dp_ratio;
        let repeats = |&(last, place, time): &_| {
            last == target && position.distance(place) <= near && self.now - time <= DOUBLE_CLICK_TIME
        };
        if self.interaction.pointer.last_press.take().as_ref().is_some_and(repeats) {
            self.emit("dblclick", target, |ui| ui.pointer_parameters(Some(button)));
        } else {
            self.interaction.pointer.last_press = Some((target, position, self.now));
        }
    }

    pub(super) fn release(&mut self, button: MouseButton) {
        let target = self.interaction.pointer.hovered().filter(|&id| !self.is_disabled(id));
        if let Some(target) = target {
            self.emit("mouseup", target, |ui| ui.pointer_parameters(Some(button)));
        }
        if button == MouseButton::Left {
            if let Some(clicked) =
                self.interaction.pointer.active.tip().zip(target).and_then(|(from, to)| self.clicked(from, to))
            {
                self.emit("click", clicked, |ui| ui.pointer_parameters(Some(button)));
            }
            self.let_go();
        }
    }

    /// Ends a press without a click.
    pub(super) fn let_go(&mut self) {
        let pointer = &mut self.interaction.pointer;
        self.interaction.used.pointer |= pointer.is_engaged();
        pointer.grip = None;
        pointer.active.move_to(None, States::ACTIVE, &mut self.tree);
    }

    /// What a press on one element and a release on another clicks: they must be the same, or in the same control.
    fn clicked(&self, pressed: NodeId, released: NodeId) -> Option<NodeId> {
        let control = |id| self.tree.lineage(id).find(|&id| self.tree[id].style.is_tab_stop);
        let is_scrollbar = self.tree.get(pressed).is_some() && self.scrollbar_around(pressed).is_some();
        if pressed == released {
            Some(released)
        } else {
            control(pressed).filter(|&own| control(released) == Some(own))
        }
        .filter(|_| !is_scrollbar)
    }

    pub(super) fn is_disabled(&self, id: NodeId) -> bool {
        self.tree
            .lineage(id)
            .filter_map(|id| self.tree.element(id))
            .any(|element| element.states.contains(States::DISABLED))
    }

    pub(super) fn pointer_parameters(&self, button: Option<MouseButton>) -> Parameters {
        let position = self.interaction.pointer.position.unwrap_or_default().floor().as_dvec2();
        let mut parameters = self.modifier_parameters();
        parameters.extend([("mouse_x", position.x.into()), ("mouse_y", position.y.into())]);
        parameters.extend(button.map(|button| ("button", Value::Number(f64::from(button as u8)))));
        parameters
    }
}
