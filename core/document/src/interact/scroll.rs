//! Scrolling: by wheel, by keys, and to show an element.

use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::Direction;
use footlight_style::values::MAX_LENGTH;

use super::dispatch::parameter;
use super::grip::ARROW_DP;
use crate::tree::{Axis, BoxKind, Dirty, NodeId};
use crate::{Ui, names};

const NOTCH_DP: f32 = 80.0;
/// A glide covers this many times what is left of it each second, and at least this many dp.
const GLIDE_RATE: f32 = 16.0;
const LEAST_GLIDE_DP: f32 = 120.0;

impl Ui {
    pub(super) fn wheel(&mut self, notches: Vec2) {
        self.rest_pointer(false);
        let Some(target) = self.interaction.pointer.hovered().filter(|_| notches.is_finite()) else { return };
        self.emit("mousescroll", target, |ui| {
            let deltas =
                [parameter("wheel_delta_x", f64::from(notches.x)), parameter("wheel_delta_y", f64::from(notches.y))];
            ui.pointer_parameters().into_iter().chain(deltas).collect()
        });
        if let Some(scroller) = self.scroller_around(target, if notches.y == 0.0 { Axis::X } else { Axis::Y }) {
            self.glide_by(scroller, notches * NOTCH_DP * self.assets.environment.dp_ratio);
        }
    }

    /// Whether the player can scroll `id` along `axis`.
    fn scrolls(&self, id: NodeId, axis: Axis) -> bool {
        let node = &self.tree[id];
        [node.style.overflow_x, node.style.overflow_y][axis.index()].is_scrollable()
            && node.scroll.as_ref().is_some_and(|scroll| scroll.range[axis.index()] > 0.0)
    }

    /// The nearest box, from `id` outwards, that takes scrolling along `axis`.
    pub(super) fn scroller_around(&self, id: NodeId, axis: Axis) -> Option<NodeId> {
        self.tree.lineage(id).find(|&id| self.tree[id].style.contains_scroll || self.scrolls(id, axis))
    }

    /// The box that keys and sticks scroll: an open list, the one around the focus, or the first in the focus's document.
    pub(super) fn scroller_in_use(&self, axis: Axis) -> Option<NodeId> {
        let list = self.interaction.open_list.filter(|&id| self.tree.get(id).is_some());
        let focused = self.focused_element();
        let start = list.and_then(|select| self.tree.part(select, names::SELECT_BOX)).or(focused);
        start
            .and_then(|id| self.scroller_around(id, axis))
            .or_else(|| self.shown_elements(self.tree[focused?].document).find(|&id| self.scrolls(id, axis)))
    }

    /// Scrolls `id` a little, and tells whether it had room to.
    pub(super) fn scroll_by_key(&mut self, id: NodeId, direction: Direction) -> bool {
        let step = direction.vector() * ARROW_DP * self.assets.environment.dp_ratio;
        self.scrolls(id, direction.into()) && self.glide_by(id, step)
    }

    /// Scrolls down by what shows of the box in use, but only if that has the focus when `must_be_focused`. Tells
    /// whether there is such a box.
    pub(super) fn scroll_by_pages(&mut self, pages: f32, must_be_focused: bool) -> bool {
        let scroller = self.scroller_in_use(Axis::Y);
        let scroller = scroller.filter(|&id| !must_be_focused || self.focused_control() == Some(id));
        scroller.map(|id| self.glide_by(id, Axis::Y.vector(pages * self.tree[id].scrollport().size().y, 0.0))).is_some()
    }

    /// Jumps by `distance`, and tells whether it moved.
    pub(super) fn scroll_by(&mut self, id: NodeId, distance: Vec2) -> bool {
        let offset = |ui: &Self| Some(ui.tree.get(id)?.scroll.as_ref()?.offset);
        let Some(before) = offset(self) else { return false };
        let is_free = Vec2::from_array(Axis::BOTH.map(|axis| self.scrolls(id, axis).into()));
        self.scroll_to(id, before + distance.clamp(Vec2::splat(-MAX_LENGTH), Vec2::splat(MAX_LENGTH)) * is_free, None);
        offset(self) != Some(before)
    }

    /// Tells whether it had room to go any further.
    pub(super) fn glide_by(&mut self, id: NodeId, distance: Vec2) -> bool {
        let Some(scroll) = &mut self.tree[id].scroll else { return false };
        let from = scroll.target.unwrap_or(scroll.offset);
        let target = *scroll.target.insert((from + distance).min(scroll.range).max(Vec2::ZERO));
        if !self.interaction.gliding.contains(&id) {
            self.interaction.gliding.push(id);
        }
        target != from
    }

    pub(super) fn glide(&mut self, dt: Duration) {
        let (mut gliding, seconds) = (std::mem::take(&mut self.interaction.gliding), dt.as_secs_f32());
        gliding.retain(|&id| {
            let Some(scroll) = self.tree.get(id).and_then(|node| node.scroll.as_ref()) else { return false };
            let Some(target) = scroll.target.map(|target| target.min(scroll.range)) else { return false };
            let eased = scroll.offset.distance(target) * (1.0 - libm::expf(-GLIDE_RATE * seconds));
            let offset = scroll
                .offset
                .move_towards(target, eased.max(LEAST_GLIDE_DP * self.assets.environment.dp_ratio * seconds));
            self.scroll_to(id, offset, Some(target).filter(|target| *target != offset));
            offset != target
        });
        self.interaction.gliding = gliding;
    }

    /// Jumps to `offset`, and glides on from there if there is a `target`.
    pub(crate) fn scroll_to(&mut self, id: NodeId, offset: Vec2, target: Option<Vec2>) {
        let Some(scroll) = &mut self.tree[id].scroll else { return };
        let offset = offset.min(scroll.range).max(Vec2::ZERO);
        scroll.target = target;
        if std::mem::replace(&mut scroll.offset, offset) != offset {
            self.tree.mark(id, Dirty::PLACE | Dirty::COMPOSE);
            self.announce("scroll", id);
        }
    }

    /// Scrolls each box around `id` that hides some of it, to put it in the middle.
    pub(crate) fn scroll_into_view(&mut self, id: NodeId) {
        for scroller in self.tree.lineage(id).skip(1).collect::<Vec<_>>() {
            let Some(offset) = self.tree[scroller].scroll.as_ref().map(|scroll| scroll.offset) else { continue };
            let (rect, port) = (self.tree.border_box(id), self.tree.scrollport(scroller));
            let is_hidden = rect.min.cmplt(port.min - 0.5) | rect.max.cmpgt(port.max + 0.5);
            let distance = (rect.center() - port.center()).min(rect.min - port.min);
            self.scroll_to(scroller, offset + Vec2::select(is_hidden, distance, Vec2::ZERO), None);
        }
    }

    /// The scrollbar that `id` is a part of, and the axis that it scrolls.
    pub(super) fn scrollbar_around(&self, id: NodeId) -> Option<(NodeId, Axis)> {
        let axis = |id| {
            Axis::BOTH.into_iter().find(|axis| self.tree.element(id).is_some_and(|part| part.tag == axis.scrollbar()))
        };
        self.tree.lineage(id).take_while(|&id| self.tree[id].kind == BoxKind::Part).find_map(|id| Some((id, axis(id)?)))
    }
}
