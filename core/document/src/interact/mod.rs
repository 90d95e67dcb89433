//! From input to hover, focus, scrolling and events.
//!
//! Input meets the layout of the last frame, which is what the player saw. It changes states at once, and queues
//! [`UiEvent`]s, which are then dispatched to the handlers in the markup.

mod dispatch;
mod focus;
mod keys;
mod navigate;
mod pad;
mod pointer;
mod scroll;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dispatch::UiEvent;
use footlight_app::{Request, Used};
use footlight_input::{FrameInput, InputEvent, Modifiers};
use footlight_model::{Call, CallError, Event, Model};
use footlight_source::{Diagnostic, Location};
use footlight_style::States;

use crate::Ui;
use crate::tree::{NodeId, Tree};

/// The state of the player's dealings with the documents.
#[derive(Default)]
pub struct Interaction {
    pub focus: focus::Focus,
    pointer: pointer::Pointer,
    pad: pad::Pad,
    modifiers: Modifiers,
    /// The boxes that are gliding to a scroll offset.
    gliding: Vec<NodeId>,
    queue: VecDeque<UiEvent>,
    /// The callbacks made so far, and where each is written.
    calls: Vec<(Call, Location)>,
    pub used: Used,
    /// The cursor that the host was last asked for.
    cursor: Option<Arc<str>>,
}

impl Interaction {
    /// Notes that something else may now be under the pointer.
    pub fn picture_changed(&mut self) {
        self.pointer.is_hover_stale = true;
    }

    pub fn requests(&mut self, tree: &Tree) -> Vec<Request> {
        let cursor = self.pointer.hovered().and_then(|id| tree.get(id)?.style.cursor.as_ref());
        if cursor == self.cursor.as_ref() {
            return Vec::new();
        }
        self.cursor = cursor.cloned();
        vec![Request::Cursor(self.cursor.as_deref().unwrap_or_default().to_owned())]
    }

    /// How long until it changes something with no further input.
    pub fn next_change(&self, picture_changed: bool) -> Option<Duration> {
        let is_busy =
            !self.gliding.is_empty() || !self.queue.is_empty() || (picture_changed && self.pointer.position.is_some());
        if is_busy { Some(Duration::ZERO) } else { self.pad.next_repeat() }
    }
}

impl Ui {
    /// Lets time pass and applies input. Assignments in the markup go straight to `models`, and callbacks come back as
    /// events, in order. A callback that fits no event is reported with the next frame.
    pub fn handle<E: Event>(&mut self, input: &FrameInput, models: &mut impl Model) -> Vec<E> {
        self.now = self.now.saturating_add(input.dt);
        self.glide(input.dt);
        self.repeat_pad(input.dt);
        // A move that comes first does the same, and the place that it leaves no longer matters.
        if !matches!(input.events.first(), Some(InputEvent::Point(_))) {
            self.refresh_hover();
        }
        self.dispatch_queue(models);
        for event in &input.events {
            self.apply(event);
            self.dispatch_queue(models);
        }
        self.interaction.used.pointer |= self.interaction.pointer.is_engaged();
        let faults = &mut self.assets.faults;
        let events = self
            .interaction
            .calls
            .drain(..)
            .map(|(call, at)| E::from_call(&call).map_err(|why| refusal(&call, &why, at)));
        events.filter_map(|event| event.map_err(|fault| faults.push(fault)).ok()).collect()
    }

    fn apply(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::Point(position) => self.move_pointer(Some(position).filter(|position| position.is_finite())),
            InputEvent::Leave => self.move_pointer(None),
            InputEvent::Press(button) => self.press(button),
            InputEvent::Release(button) => self.release(button),
            InputEvent::Wheel(notches) => self.wheel(footlight_draw::vec2(0.0, notches)),
            InputEvent::WheelAcross(notches) => self.wheel(footlight_draw::vec2(notches, 0.0)),
            InputEvent::KeyDown(stroke) => self.key_down(stroke),
            InputEvent::KeyUp(stroke) => self.key_up(stroke),
            InputEvent::Type(ref text) => self.type_text(text),
            InputEvent::PadDown(..) | InputEvent::PadUp(..) | InputEvent::PadAxis(..) | InputEvent::PadRemoved(_) => {
                self.pad_event(event)
            }
            InputEvent::Resize(size) => self.resize(size),
            InputEvent::Scale(scale) => self.follow_scale(scale),
            InputEvent::Blur => {
                (self.interaction.pad, self.interaction.modifiers) = Default::default();
                self.let_go();
            }
        }
    }
}

fn refusal(call: &Call, why: &CallError, at: Location) -> Diagnostic {
    let fault = Diagnostic::warning(at, format!("cannot call `{}`: {why}", call.name));
    match why {
        CallError::Unknown(known) => fault.suggesting(&call.name, known.iter().copied()),
        _ => fault,
    }
}

/// An element and all around it, which share a state such as `:hover`.
#[derive(Default)]
struct Chain(Vec<NodeId>);

impl Chain {
    fn tip(&self) -> Option<NodeId> {
        self.0.first().copied()
    }

    /// Moves `state` to `tip` and those around it. Gives the elements that lost it, and those that gained it.
    fn move_to(&mut self, tip: Option<NodeId>, state: States, tree: &mut Tree) -> [Vec<NodeId>; 2] {
        if tip == self.tip() {
            return Default::default();
        }
        let new: Vec<_> = tip.into_iter().flat_map(|tip| tree.lineage(tip)).collect();
        let only_in = |these: &[NodeId], those: &[NodeId]| {
            these.iter().copied().filter(|id| !those.contains(id)).collect::<Vec<_>>()
        };
        let (lost, gained) = (only_in(&self.0, &new), only_in(&new, &self.0));
        lost.iter().for_each(|&id| tree.set_state(id, state, false));
        gained.iter().for_each(|&id| tree.set_state(id, state, true));
        self.0 = new;
        [lost, gained]
    }
}
