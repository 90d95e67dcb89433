//! From input to hover, focus, scrolling and events.
//!
//! Input meets the layout of the last frame, which is what the player saw. It changes states at once, and queues
//! events, which are then dispatched to the handlers in the markup.

mod actions;
mod assist;
mod chain;
mod cursor;
mod dispatch;
mod drag;
mod editing;
mod focus;
mod grip;
mod keys;
mod navigate;
mod on_screen;
mod operate;
mod pointer;
mod route;
mod scroll;
mod touch;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dispatch::Pending;
pub use focus::Bookmark;
use footlight_app::{Request, Used};
use footlight_input::{FrameInput, InputEvent, Modifiers};
use footlight_model::{Call, CallError, Event, Model};
use footlight_source::{Diagnostic, Location};

use crate::Ui;
use crate::restyle::Overrides;
use crate::tree::NodeId;

/// The state of the player's dealings with the documents.
#[derive(Default)]
pub struct Interaction {
    pub focus: focus::Focus,
    pointer: pointer::Pointer,
    /// Whether a stick may still scroll something.
    is_stick_scrolling: bool,
    pub stick_cursor: cursor::StickCursor,
    pub keyboard: on_screen::Keyboard,
    touch: touch::Touch,
    editing: editing::Editing,
    modifiers: Modifiers,
    /// The `select` whose list is open.
    open_list: Option<NodeId>,
    overrides: Overrides,
    /// The boxes that are gliding to a scroll offset.
    gliding: Vec<NodeId>,
    queue: VecDeque<Pending>,
    calls: Vec<MadeCall>,
    requests: Vec<Request>,
    pub used: Used,
    /// The cursor that the host was last asked for.
    cursor: Option<Arc<str>>,
}

/// A callback on its way to the game.
struct MadeCall {
    call: Call,
    /// Where it is written.
    at: Location,
    /// Whether that is an attribute such as `onclick`.
    is_inline: bool,
}

impl Interaction {
    /// Notes that something else may now be under the pointer.
    pub fn picture_changed(&mut self) {
        self.pointer.is_hover_stale = true;
    }

    /// How long until it changes something with no further input.
    pub fn next_change(&self, now: Duration, picture_changed: bool) -> Option<Duration> {
        let is_scrolling = !self.gliding.is_empty()
            || self.touch.coasting.is_some()
            || self.is_stick_scrolling
            || self.stick_cursor.is_moving;
        if is_scrolling || !self.queue.is_empty() || (picture_changed && self.pointer.position.is_some()) {
            return Some(Duration::ZERO);
        }
        let times = [self.editing.next_blink, self.pointer.grip.and_then(grip::Grip::due)];
        times.into_iter().flatten().map(|due| due.saturating_sub(now)).min()
    }
}

impl Ui {
    /// Lets time pass and applies input. Assignments in the markup and the values of controls go straight to `models`,
    /// and callbacks come back as events, in order. A callback that fits no event is reported with the next frame.
    pub fn handle<E: Event>(&mut self, input: &FrameInput, models: &mut impl Model) -> Vec<E> {
        self.make_assignments(models);
        self.dispatch_queue(models);
        self.destroy_closed();
        self.now = self.now.saturating_add(input.dt);
        self.glide(input.dt);
        self.coast(input.dt);
        self.begin_actions(input.dt);
        self.repeat_grip();
        // A move that comes first does the same, and the place that it leaves no longer matters.
        if !matches!(input.events.first(), Some(InputEvent::Point(_))) {
            self.refresh_hover();
        }
        self.dispatch_queue(models);
        for event in &input.events {
            self.route(event);
            self.dispatch_queue(models);
        }
        self.end_actions();
        let Interaction { used, pointer, touch, calls, .. } = &mut self.interaction;
        used.pointer |= pointer.is_engaged() || touch.is_scrolling() || !self.modals.is_empty();
        let event = |MadeCall { call, at, is_inline }| {
            let event = if is_inline { E::from_attribute(&call) } else { E::from_call(&call).map(Some) };
            event.map_err(|why| self.assets.faults.push(refusal(&call, &why, at))).ok()?
        };
        calls.drain(..).filter_map(event).collect()
    }

    /// Asks the host for something, with the next frame.
    pub fn request(&mut self, request: Request) {
        self.interaction.requests.push(request);
    }

    /// Whether the next [`Ui::handle`] has handlers to run even with no input, such as those of `load` or
    /// `animationend`.
    pub fn has_events_waiting(&self) -> bool {
        !self.interaction.queue.is_empty()
    }

    /// Has an open list and a drag's copy follow a change to the documents. Tells whether there is either.
    pub(crate) fn settle_overlays(&mut self) -> bool {
        self.settle_list() | self.settle_drag()
    }

    pub(crate) fn take_requests(&mut self, picture_changed: bool) -> Vec<Request> {
        if picture_changed {
            self.report_caret();
        }
        let Interaction { pointer, cursor: told, requests, .. } = &mut self.interaction;
        let pointed = pointer.drag.as_ref().map(|drag| drag.source).or(pointer.hovered());
        let cursor = pointed.and_then(|id| self.tree.get(id)?.style.cursor.as_ref());
        if cursor != told.as_ref() {
            *told = cursor.cloned();
            requests.push(Request::Cursor(told.as_deref().unwrap_or_default().to_owned()));
        }
        requests.extend(self.input.requests());
        std::mem::take(requests)
    }
}

pub(crate) fn refusal(call: &Call, why: &CallError, at: Location) -> Diagnostic {
    let fault = Diagnostic::warning(at, format!("cannot call `{}`: {why}", call.name));
    match why {
        CallError::Unknown(known) => fault.suggesting(&call.name, known.iter().copied()),
        _ => fault,
    }
}
