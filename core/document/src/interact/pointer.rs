//! The mouse: hover, press and click.

use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::MouseButton;
use footlight_style::States;
use footlight_style::values::MAX_LENGTH;

use super::chain::Chain;
use super::dispatch::{Parameters, parameter};
use super::drag::Drag;
use super::grip::Grip;
use crate::Ui;
use crate::paint::{hit, to_viewport};
use crate::tree::NodeId;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DP: f32 = 3.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// `None` outside the window.
    pub position: Option<Vec2>,
    pub is_hover_stale: bool,
    /// Whether a pad has moved the focus since it was last used, so that it hovers over nothing.
    is_resting: bool,
    hover: Chain,
    /// The control whose label is hovered, and which shares its `:hover`.
    labelled: Option<NodeId>,
    /// What the left button went down on.
    active: Chain,
    last_press: Option<(NodeId, Vec2, Duration)>,
    /// The part of a control that is being held.
    pub grip: Option<Grip>,
    pub drag: Option<Drag>,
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
        let position = position.filter(|position| position.abs().cmplt(Vec2::splat(MAX_LENGTH)).all());
        let has_moved = self.interaction.pointer.position != position;
        let is_dragging = has_moved && position.is_some();
        if is_dragging {
            self.start_drag();
        }
        let pointer = &mut self.interaction.pointer;
        pointer.position = position;
        pointer.is_hover_stale |= has_moved;
        pointer.is_resting &= !has_moved;
        if is_dragging {
            self.follow_grip();
            self.follow_drag();
        }
        self.refresh_hover();
        if let Some(target) = self.interaction.pointer.hovered().filter(|_| has_moved) {
            self.emit("mousemove", target, Self::pointer_parameters);
        }
        if is_dragging {
            self.announce_drag_move();
        }
    }

    /// Takes its hover away, or gives it back. One that is holding something does not rest.
    pub(super) fn rest_pointer(&mut self, rests: bool) {
        let pointer = &mut self.interaction.pointer;
        if pointer.is_resting != rests && pointer.active.tip().is_none() {
            (pointer.is_resting, pointer.is_hover_stale) = (rests, true);
            self.refresh_hover();
        }
    }

    /// The element that the next frame's hover will leave or enter with no input, because the documents have changed.
    pub(crate) fn pending_hover(&self) -> Option<NodeId> {
        let Pointer { is_hover_stale, hover, .. } = &self.interaction.pointer;
        let next = is_hover_stale.then(|| self.under_pointer(None)).filter(|next| *next != hover.tip())?;
        next.or(hover.tip()).filter(|&id| self.tree.get(id).is_some())
    }

    /// The topmost element under the pointer that can be reached, looking through `passed` and any drag's copy.
    pub(super) fn under_pointer(&self, passed: Option<NodeId>) -> Option<NodeId> {
        let Pointer { position, drag, is_resting, .. } = &self.interaction.pointer;
        let (position, passed) =
            (position.filter(|_| !is_resting)?, [passed, drag.as_ref().and_then(|drag| drag.ghost)]);
        self.reachable().find_map(|document| hit(&self.tree, self.documents[document].root, position, passed))
    }

    /// Where the pointer is in the coordinates of `id`.
    pub(super) fn pointer_in(&self, id: NodeId) -> Option<Vec2> {
        self.tree.get(id)?;
        to_viewport(&self.tree, id).unproject(self.interaction.pointer.position?).filter(|point| point.is_finite())
    }

    pub(super) fn refresh_hover(&mut self) {
        if !std::mem::take(&mut self.interaction.pointer.is_hover_stale) {
            return;
        }
        let target = self.under_pointer(None);
        let labelled = target.and_then(|target| self.tree.labelled(target, &self.assets.names));
        let pointer = &mut self.interaction.pointer;
        let [left, entered] = pointer.hover.move_to(target, States::HOVER, &mut self.tree);
        for id in [std::mem::replace(&mut pointer.labelled, labelled), labelled].into_iter().flatten() {
            self.tree.set_state(id, States::HOVER, Some(id) == labelled || pointer.hover.has(id));
        }
        left.into_iter().for_each(|id| self.emit("mouseout", id, Self::pointer_parameters));
        entered.into_iter().rev().for_each(|id| self.emit("mouseover", id, Self::pointer_parameters));
        self.refresh_drag_hover();
    }

    pub(super) fn press(&mut self, button: MouseButton) {
        self.rest_pointer(false);
        let pointer = &self.interaction.pointer;
        let (position, target) = (pointer.position, pointer.hovered().filter(|&id| self.tree.get(id).is_some()));
        self.close_list_unless_at(target);
        let (Some(position), Some(target)) = (position, target) else { return };
        self.interaction.used.pointer = true;
        if self.tree.is_disabled(target) {
            return;
        }
        if button == MouseButton::Left && self.scrollbar_around(target).is_none() {
            self.focus_by_pointer(target);
        }
        self.emit("mousedown", target, |ui| ui.button_parameters(button));
        if button != MouseButton::Left {
            return;
        }
        self.end_drag(false);
        self.interaction.pointer.active.move_to(Some(target), States::ACTIVE, &mut self.tree);
        let near = DOUBLE_CLICK_DP * self.assets.environment.dp_ratio;
        let repeats = |&(last, place, time): &_| {
            last == target && position.distance(place) <= near && self.now - time <= DOUBLE_CLICK_TIME
        };
        let is_double = self.interaction.pointer.last_press.take().as_ref().is_some_and(repeats);
        if is_double {
            self.emit("dblclick", target, |ui| ui.button_parameters(button));
        } else {
            self.interaction.pointer.last_press = Some((target, position, self.now));
        }
        self.interaction.pointer.grip = self.take_grip(target, is_double);
        if self.interaction.pointer.grip.is_none() {
            self.interaction.pointer.drag = self.prepare_drag(target);
        }
    }

    pub(super) fn release(&mut self, button: MouseButton) {
        let target = self.interaction.pointer.hovered().filter(|&id| !self.tree.is_disabled(id));
        if let Some(target) = target {
            self.emit("mouseup", target, |ui| ui.button_parameters(button));
        }
        if button == MouseButton::Left {
            let pressed = self.interaction.pointer.active.tip();
            if let Some(clicked) = pressed.zip(target).and_then(|(from, to)| self.clicked(from, to)) {
                self.click(clicked, &|ui| ui.button_parameters(button));
            }
            self.end_drag(true);
            self.let_go();
        }
    }

    /// Ends a press without a click or a drop.
    pub(crate) fn let_go(&mut self) {
        self.end_drag(false);
        let pointer = &mut self.interaction.pointer;
        self.interaction.used.pointer |= pointer.is_engaged();
        pointer.grip = None;
        pointer.active.move_to(None, States::ACTIVE, &mut self.tree);
    }

    /// What a press on one element and a release on another clicks: they must be the same, or in the same control.
    fn clicked(&self, pressed: NodeId, released: NodeId) -> Option<NodeId> {
        self.tree.get(pressed).zip(self.tree.get(released)).filter(|_| self.scrollbar_around(pressed).is_none())?;
        let is_whole = |id: &NodeId| self.tree[*id].style.is_tab_stop || self.tree.is_clickable(*id);
        let control = |id| self.tree.lineage(id).find(is_whole);
        if pressed == released {
            Some(released)
        } else {
            control(pressed).filter(|&own| control(released) == Some(own))
        }
    }

    pub(super) fn pointer_parameters(&self) -> Parameters {
        let position = self.interaction.pointer.position.unwrap_or_default().floor().as_dvec2();
        let mut parameters = self.modifier_parameters();
        parameters.extend([parameter("mouse_x", position.x), parameter("mouse_y", position.y)]);
        parameters
    }

    fn button_parameters(&self, button: MouseButton) -> Parameters {
        self.pointer_parameters().into_iter().chain([parameter("button", f64::from(button as u8))]).collect()
    }
}
