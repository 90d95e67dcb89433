//! Scrolling: by wheel, by scrollbar, and to show an element.

use std::time::Duration;

use footlight_draw::Vec2;
use footlight_style::values::{BoxArea, Overflow};

use crate::Ui;
use crate::names;
use crate::tree::{Axis, BoxKind, Dirty, NodeId};

const NOTCH_DP: f32 = 80.0;
const ARROW_DP: f32 = 30.0;
/// A glide covers this many times what is left of it each second, and at least this many dp.
const GLIDE_RATE: f32 = 16.0;
const LEAST_GLIDE_DP: f32 = 120.0;

/// A hold on a scrollbar's knob.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    bar: NodeId,
    axis: Axis,
    /// How far along the knob the pointer took it.
    inset: f32,
}

impl Ui {
    pub(super) fn wheel(&mut self, notches: Vec2) {
        let Some(target) = self.interaction.pointer.hovered().filter(|_| notches.is_finite()) else { return };
        self.emit("mousescroll", target, |ui| {
            let deltas =
                [("wheel_delta_x", f64::from(notches.x).into()), ("wheel_delta_y", f64::from(notches.y).into())];
            ui.pointer_parameters(None).into_iter().chain(deltas).collect()
        });
        let axis = usize::from(notches.y != 0.0);
        let takes_wheel = |id: &NodeId| {
            let node = &self.tree[*id];
            let scrolls =
                matches!([node.style.overflow_x, node.style.overflow_y][axis], Overflow::Auto | Overflow::Scroll);
            node.style.contains_scroll || node.scroll.as_ref().is_some_and(|scroll| scrolls && scroll.range[axis] > 0.0)
        };
        if let Some(scroller) = self.tree.lineage(target).find(takes_wheel) {
            self.glide_by(scroller, notches * NOTCH_DP * self.assets.environment.dp_ratio);
        }
    }

    fn glide_by(&mut self, id: NodeId, distance: Vec2) {
        let Some(scroll) = &mut self.tree[id].scroll else { return };
        let target = (scroll.target.unwrap_or(scroll.offset) + distance).min(scroll.range).max(Vec2::ZERO);
        scroll.target = Some(target);
        if !self.interaction.gliding.contains(&id) {
            self.interaction.gliding.push(id);
        }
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
    fn scroll_to(&mut self, id: NodeId, offset: Vec2, target: Option<Vec2>) {
        let Some(scroll) = &mut self.tree[id].scroll else { return };
        let offset = offset.min(scroll.range).max(Vec2::ZERO);
        scroll.target = target;
        if std::mem::replace(&mut scroll.offset, offset) != offset {
            self.tree.mark(id, Dirty::PLACE | Dirty::COMPOSE);
            self.emit("scroll", id, |_| Vec::new());
        }
    }

    /// Scrolls each box around `id` by the least that shows it.
    pub(super) fn scroll_into_view(&mut self, id: NodeId) {
        for scroller in self.tree.lineage(id).skip(1).collect::<Vec<_>>() {
            let Some(offset) = self.tree[scroller].scroll.as_ref().map(|scroll| scroll.offset) else { continue };
            let (rect, port) =
                (self.tree.border_box(id), self.tree[scroller].scrollport().translated(self.tree.origin(scroller)));
            self.scroll_to(scroller, offset + (rect.max - port.max).max(Vec2::ZERO).min(rect.min - port.min), None);
        }
    }

    /// The scrollbar that `id` is a part of, and the axis that it scrolls.
    pub(super) fn scrollbar_around(&self, id: NodeId) -> Option<(NodeId, Axis)> {
        let axis = |id| {
            Axis::BOTH.into_iter().find(|axis| self.tree.element(id).is_some_and(|part| part.tag == axis.scrollbar()))
        };
        self.tree.lineage(id).take_while(|&id| self.tree[id].kind == BoxKind::Part).find_map(|id| Some((id, axis(id)?)))
    }

    /// Acts on a press if it is on a scrollbar, and tells whether it was.
    pub(super) fn press_scrollbar(&mut self, part: NodeId, position: Vec2) -> bool {
        let Some((bar, axis)) = self.scrollbar_around(part) else { return false };
        let (Some(owner), Some(knob)) = (self.tree[bar].parent, self.tree.part(bar, names::SLIDER_BAR)) else {
            return true;
        };
        let (along, step) = (axis.index(), ARROW_DP * self.assets.environment.dp_ratio);
        let inset = position[along] - self.tree.border_box(knob).min[along];
        let distance = match self.tree.element(part).map(|part| part.tag) {
            Some(names::SLIDER_ARROW_DEC) => -step,
            Some(names::SLIDER_ARROW_INC) => step,
            Some(names::SLIDER_TRACK) => self.tree[owner].scrollport().size()[along].copysign(inset),
            _ => 0.0,
        };
        self.interaction.pointer.grip = (part == knob).then_some(Grip { bar, axis, inset });
        self.glide_by(owner, axis.vector(distance, 0.0));
        true
    }

    pub(super) fn drag_scrollbar(&mut self) -> Option<()> {
        let (Grip { bar, axis, inset }, position) =
            self.interaction.pointer.grip.zip(self.interaction.pointer.position)?;
        let (owner, along) = (self.tree.get(bar)?.parent?, axis.index());
        let (track, knob) = (self.tree.part(bar, names::SLIDER_TRACK)?, self.tree.part(bar, names::SLIDER_BAR)?);
        let track = self.tree[track].geometry.area(BoxArea::Content).translated(self.tree.origin(track));
        let travel = (track.size() - self.tree[knob].geometry.bounds.size())[along].max(1.0);
        let scroll = self.tree[owner].scroll.as_ref()?;
        let mut offset = scroll.offset;
        offset[along] = (position[along] - inset - track.min[along]) / travel * scroll.range[along];
        self.scroll_to(owner, offset, None);
        Some(())
    }
}
