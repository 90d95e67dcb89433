//! Touch. The first finger acts as the mouse until it begins to scroll something, which coasts on when it lifts.

use std::collections::VecDeque;
use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::{FingerId, MouseButton};

use super::grip::Grip;
use crate::Ui;
use crate::tree::{Axis, NodeId};

/// A finger that moves less than this still taps.
const SLOP_DP: f32 = 8.0;
/// A flick's speed is taken over this long.
const FLICK_TIME: Duration = Duration::from_millis(100);
/// Coasting slows by this many times its speed each second, and stops below this many dp a second.
const FRICTION: f32 = 3.0;
const LEAST_SPEED_DP: f32 = 20.0;

#[derive(Default)]
pub(super) struct Touch {
    finger: Option<Finger>,
    /// The box that was flicked, and how fast it scrolls.
    pub coasting: Option<(NodeId, Vec2)>,
}

struct Finger {
    id: FingerId,
    start: Vec2,
    /// Where it has lately been, and when. It is never empty.
    trail: VecDeque<(Duration, Vec2)>,
    scrolled: Option<NodeId>,
}

impl Touch {
    pub fn is_scrolling(&self) -> bool {
        self.finger.as_ref().is_some_and(|finger| finger.scrolled.is_some())
    }
}

impl Ui {
    pub(super) fn touch_down(&mut self, id: FingerId, position: Vec2) {
        let touch = &mut self.interaction.touch;
        if touch.finger.as_ref().is_some_and(|finger| finger.id != id) || !position.is_finite() {
            return;
        }
        // A touch that stops a coasting box holds it, and taps nothing.
        let scrolled = touch.coasting.take().map(|coasting| coasting.0);
        touch.finger = Some(Finger { id, start: position, trail: [(self.now, position)].into(), scrolled });
        if scrolled.is_none() {
            self.move_pointer(Some(position));
            self.press(MouseButton::Left);
        }
    }

    pub(super) fn touch_move(&mut self, id: FingerId, position: Vec2) -> Option<()> {
        let finger = self.interaction.touch.finger.as_mut().filter(|finger| finger.id == id && position.is_finite())?;
        let (mut last, start, mut scrolled) = (finger.trail.back()?.1, finger.start, finger.scrolled);
        finger.trail.retain(|sample| self.now - sample.0 <= FLICK_TIME);
        finger.trail.push_back((self.now, position));
        let pointer = &self.interaction.pointer;
        let is_free = pointer.drag.is_none() && !matches!(pointer.grip, Some(Grip::Knob { .. }));
        let travel = (position - start).abs();
        if scrolled.is_none() && is_free && travel.max_element() > SLOP_DP * self.assets.environment.dp_ratio {
            scrolled = pointer.hovered().and_then(|touched| self.scroller_around(touched, Axis::nearest(travel)));
            (self.interaction.touch.finger.as_mut()?.scrolled, last) = (scrolled, start);
        }
        match scrolled {
            Some(scroller) => {
                self.let_go();
                self.move_pointer(None);
                self.scroll_by(scroller, last - position);
            }
            None => self.move_pointer(Some(position)),
        }
        Some(())
    }

    /// `is_cancelled` tells that the system took the touch away, so that it does nothing more.
    pub(super) fn touch_up(&mut self, id: FingerId, is_cancelled: bool) {
        let Some(finger) = self.interaction.touch.finger.take_if(|finger| finger.id == id) else { return };
        match finger.scrolled {
            _ if is_cancelled => self.let_go(),
            Some(scroller) => {
                let first = finger.trail.iter().find(|sample| self.now - sample.0 <= FLICK_TIME);
                let span = first.zip(finger.trail.back()).filter(|(first, last)| first.0 < last.0);
                let speed = span.map(|(first, last)| (first.1 - last.1) / (last.0 - first.0).as_secs_f32());
                self.interaction.touch.coasting =
                    speed.filter(|speed| speed.is_finite()).map(|speed| (scroller, speed));
                self.interaction.used.pointer = true;
            }
            None => self.release(MouseButton::Left),
        }
        self.move_pointer(None);
    }

    pub(super) fn coast(&mut self, dt: Duration) {
        let Some((scroller, speed)) = self.interaction.touch.coasting.filter(|_| !dt.is_zero()) else { return };
        let slower = speed * libm::expf(-FRICTION * dt.as_secs_f32());
        let has_moved = self.scroll_by(scroller, (speed - slower) / FRICTION);
        let goes_on = has_moved && slower.length() > LEAST_SPEED_DP * self.assets.environment.dp_ratio;
        self.interaction.touch.coasting = goes_on.then_some((scroller, slower));
    }
}
