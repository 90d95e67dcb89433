//! One player's actions, and what they are doing.

mod edit;
mod evaluate;
mod left_handed;

use std::collections::BTreeMap;
use std::time::Duration;

pub use evaluate::Claim;
pub(crate) use evaluate::{Cause, Moment};
use glam::Vec2;

use crate::trigger::Progress;
use crate::{Binding, Control, InputAction, ui};

/// Enough for the drift of a worn stick.
pub(crate) const USUAL_DEAD_ZONE: f32 = 0.2;
/// Beyond this, a stick would have no travel left.
const MAX_DEAD_ZONE: f32 = 0.95;

/// One player's actions and bindings.
///
/// Questions about a name that is not declared get `false`, 0 or nothing, and changes to one do nothing.
#[derive(Clone, Debug)]
pub struct ActionMap {
    actions: Vec<Declared>,
    /// The player's own bindings, by action. That need not be declared yet.
    pub(crate) changes: BTreeMap<String, Vec<Binding>>,
    /// Every binding in force.
    slots: Vec<Slot>,
    contexts_off: Vec<String>,
    /// Of this frame, in order.
    fires: Vec<Fire>,
    pub(crate) dead_zone: Option<f32>,
    pub(crate) is_left_handed: bool,
    /// Whether the slots must be read again, though no device has changed.
    pub(crate) is_stale: bool,
    /// Counts the changes to bindings.
    pub(crate) revision: u64,
}

#[derive(Clone, Debug)]
struct Declared {
    action: InputAction,
    /// Whether its context is on, and nothing has a claim on it.
    is_live: bool,
    /// The control that toggled it on, while it is.
    latch: Option<Control>,
}

/// A binding at work.
#[derive(Clone, Debug)]
struct Slot {
    /// An index into `actions`.
    action: usize,
    binding: Binding,
    /// Its control, beyond the dead zone. It is zero while the binding is shut out.
    reading: Vec2,
    /// Whether its control is down, shut out or not. Only going down starts a press, so whatever was held as a binding
    /// came into force does nothing until it is let go.
    is_down: bool,
    edge: evaluate::Edge,
    progress: Progress,
    has_fired: bool,
}

/// One firing of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fire {
    action: usize,
    /// What the player pressed or moved.
    pub control: Control,
}

impl Default for ActionMap {
    fn default() -> Self {
        let (actions, changes, slots, contexts_off, fires, dead_zone, is_left_handed, revision) = Default::default();
        let mut map =
            Self { actions, changes, slots, contexts_off, fires, dead_zone, is_left_handed, is_stale: true, revision };
        map.declare(ui::actions());
        map
    }
}

impl ActionMap {
    /// Whether an action fired in this frame. An axis action fires as it starts to move.
    pub fn fired(&self, name: &str) -> bool {
        self.fires().any(|(action, _)| action.name == name)
    }

    /// All that fired in this frame, in order. One that fired twice is there twice.
    pub fn fires(&self) -> impl ExactSizeIterator<Item = (&InputAction, Fire)> {
        self.fires.iter().map(|fire| (&self.actions[fire.action].action, *fire))
    }

    /// Takes back one of [`fires`](Self::fires), so that whatever asks later in the frame does not act on it too.
    pub fn withdraw(&mut self, index: usize) {
        if index < self.fires.len() {
            self.fires.remove(index);
        }
    }

    /// Whether an action has fired and is still held or toggled on.
    pub fn held(&self, name: &str) -> bool {
        let is_active = |slot: &Slot| slot.progress.is_active;
        self.index(name).is_some_and(|index| self.is_latched(index) || self.slots_of(index).any(is_active))
    }

    /// The number of a 1D action.
    pub fn value(&self, name: &str) -> f32 {
        self.vector(name).x
    }

    /// The x and y of a 2D action, rightwards and downwards. Its length is up to 1, unless a sensitivity, the mouse or
    /// a gyro takes it further. It is always a speed: multiply it by the frame's time.
    pub fn vector(&self, name: &str) -> Vec2 {
        let Some(index) = self.index(name) else { return Vec2::ZERO };
        let latch = self.actions[index].latch.filter(|_| self.is_latched(index));
        let (mut pushed, mut longest, mut motion) = (Vec2::ZERO, 0.0_f32, Vec2::ZERO);
        for Slot { binding, reading, progress, has_fired, .. } in self.slots_of(index) {
            let is_on = progress.is_active || *has_fired || latch == Some(binding.control);
            let output =
                binding.output(if binding.control.is_analog() { *reading } else { Vec2::X * f32::from(is_on) });
            if binding.control.is_motion() {
                motion += output;
            } else {
                (pushed, longest) = (pushed + output, longest.max(output.length()));
            }
        }
        // Two keys, or a key and a stick, are no faster than one.
        pushed.clamp_length_max(longest) + motion
    }

    /// Switches the actions of a context on or off. All start on.
    pub fn set_context(&mut self, context: &str, is_on: bool) {
        if self.is_context_on(context) != is_on {
            self.contexts_off.retain(|off| off != context);
            self.contexts_off.extend((!is_on).then(|| context.to_owned()));
            self.is_stale = true;
        }
    }

    /// Whether the actions of a context are on.
    pub fn is_context_on(&self, context: &str) -> bool {
        self.contexts_off.iter().all(|off| off != context)
    }

    /// Every action, in the order of declaration. The [`ui`] ones come first.
    pub fn actions(&self) -> impl Iterator<Item = &InputAction> + Clone {
        self.actions.iter().map(|declared| &declared.action)
    }

    /// The action with this name.
    pub fn action(&self, name: &str) -> Option<&InputAction> {
        self.actions().find(|action| action.name == name)
    }

    /// When time alone next fires something.
    pub(crate) fn due(&self) -> Option<Duration> {
        self.slots.iter().filter_map(|slot| slot.progress.due(slot.binding.trigger)).min()
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.actions().position(|action| action.name == name)
    }

    fn is_latched(&self, index: usize) -> bool {
        self.actions[index].is_live && self.actions[index].latch.is_some()
    }

    fn slots_of(&self, index: usize) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(move |slot| slot.action == index)
    }
}
