//! Running the handlers that an event reaches.

use std::borrow::Cow;

use footlight_input::Modifiers;
use footlight_model::{AssignError, Call, Model, Statement, Value};
use footlight_source::Location;
use smallvec::SmallVec;

use super::MadeCall;
use crate::Ui;
use crate::bind::{Binder, MAX_BINDING_ROUNDS, Outcome};
use crate::controls::{Kind, Toggle};
use crate::load::{Action, Phase};
use crate::tree::NodeId;

/// What `ev` holds.
pub(super) type Parameters = Vec<(Cow<'static, str>, Value)>;

pub(super) fn parameter(name: &'static str, value: impl Into<Value>) -> (Cow<'static, str>, Value) {
    (name.into(), value.into())
}

/// Something that waits for the models.
pub(super) enum Pending {
    /// `name` is as it is written after `data-event-`.
    Event { name: &'static str, target: NodeId, parameters: Parameters },
    /// A control's value, on its way to its variable.
    Write(NodeId, Value),
    /// A control that could not show its variable's value has taken another.
    Correction(NodeId),
}

impl Ui {
    /// Queues an event, if anything listens for it.
    pub(super) fn emit(&mut self, name: &'static str, target: NodeId, parameters: impl FnOnce(&Self) -> Parameters) {
        if self.tree.lineage(target).any(|id| self.tree.listens_for(id, name)) {
            let parameters = parameters(self);
            self.interaction.queue.push_back(Pending::Event { name, target, parameters });
        }
    }

    /// Queues an event that has no parameters.
    pub(crate) fn announce(&mut self, name: &'static str, target: NodeId) {
        self.emit(name, target, |_| Vec::new());
    }

    /// Queues the new value of the control `id` for its variable, and then its `change` event.
    pub(super) fn emit_change(&mut self, id: NodeId, is_line_break: bool) -> Option<()> {
        let (element, value) = (self.tree.element(id)?, self.tree.control_value(id)?);
        let (kind, is_checked) = (element.control_kind()?, Toggle::is_checked(element));
        let written = match kind {
            Kind::Checkbox => Some(is_checked.into()),
            Kind::Radio if !is_checked => None,
            _ => Some(value.clone()),
        };
        self.interaction.queue.extend(written.map(|value| Pending::Write(id, value)));
        let detail =
            if kind.is_toggle() { parameter("checked", is_checked) } else { parameter("linebreak", is_line_break) };
        self.emit("change", id, |_| vec![parameter("value", value), detail]);
        Some(())
    }

    /// Queues the events of the transitions and animations that have just ended.
    pub(crate) fn announce_ended_motions(&mut self) {
        for index in 0..self.tree.ended_motions.len() {
            let (id, event, property) = self.tree.ended_motions[index];
            self.emit(event, id, |_| vec![parameter("property", property.name())]);
        }
        self.tree.ended_motions.clear();
    }

    pub(super) fn modifier_parameters(&self) -> Parameters {
        let keys = [
            ("ctrl_key", Modifiers::CTRL),
            ("shift_key", Modifiers::SHIFT),
            ("alt_key", Modifiers::ALT),
            ("meta_key", Modifiers::META),
        ];
        keys.map(|(name, key)| parameter(name, self.interaction.modifiers.contains(key))).into()
    }

    /// Brings the controls in step with their attributes and variables.
    pub(crate) fn settle_controls(&mut self) {
        let corrected = self.tree.settle_controls(&mut self.assets.names);
        self.interaction.queue.extend(corrected.into_iter().map(Pending::Correction));
    }

    /// Carries out what [`Ui::assign`] was asked.
    pub(super) fn make_assignments(&mut self, models: &mut impl Model) {
        for (path, value) in self.data.assignments.drain(..) {
            if let Err(why) = models.assign(&path, &value) {
                self.assets.warn(&Location::start_of("Ui::assign"), format!("cannot assign `{value}`: {why}"));
            }
        }
    }

    /// Runs the handlers of the queued events, and writes the controls' values to `models`. This is the one place where
    /// input reaches forwards into `bind`, since a handler must see what the one before it assigned.
    pub(super) fn dispatch_queue(&mut self, models: &mut impl Model) {
        let mut has_assigned = false;
        while let Some(pending) = self.interaction.queue.pop_front() {
            match pending {
                Pending::Event { name, target, parameters } => {
                    has_assigned |= self.dispatch(name, target, &parameters, models);
                }
                Pending::Write(id, value) => drop(self.write(id, value, models)),
                Pending::Correction(id) => {
                    // The game may have given the variable a better value since.
                    self.bind(models);
                    let control = self.tree.element(id).and_then(|element| element.control.as_ref());
                    if control.is_some_and(|control| !control.is_bound_new()) {
                        self.emit_change(id, false);
                    }
                }
            }
        }
        // More input may follow in this frame, and must find the controls as the handlers left them.
        if has_assigned || !self.tree.stale_controls.is_empty() {
            self.bind(models);
            self.settle_controls();
        }
    }

    /// Takes an event down to its target and back up. Tells whether a handler assigned anything.
    fn dispatch(&mut self, name: &str, target: NodeId, parameters: &Parameters, models: &mut impl Model) -> bool {
        let bubbles = !matches!(name, "focus" | "blur" | "load" | "unload" | "show" | "hide" | "resize");
        let path: SmallVec<[_; 16]> = self.tree.lineage(target).collect();
        let down = path.iter().rev().map(|&id| (id, Phase::Capture));
        let up = path.iter().take(if bubbles { usize::MAX } else { 1 }).map(|&id| (id, Phase::Bubble));
        let event: SmallVec<[_; 8]> = parameters.iter().map(|(name, value)| (&**name, value.clone())).collect();
        let mut has_assigned = false;
        for (id, phase) in down.chain(up) {
            let Some(plan) = self.tree.element(id).map(|element| element.plan.clone()) else { continue };
            for handler in plan.handlers.iter().filter(|handler| &*handler.event == name && handler.phase == phase) {
                let at = &handler.location;
                match &handler.action {
                    Action::Inline(script) => {
                        let call = Call { name: format!("on{name}"), arguments: vec![script.as_str().into()] };
                        self.interaction.calls.push(MadeCall { call, at: at.clone(), is_inline: true });
                    }
                    Action::Run(statements) => {
                        for statement in statements {
                            has_assigned |= matches!(statement, Statement::Assign(..));
                            self.run(id, statement, &event, at, models).unwrap_or_else(|why| self.refuse(at, why));
                        }
                    }
                }
            }
        }
        has_assigned
    }

    fn write(&mut self, id: NodeId, value: Value, models: &mut impl Model) -> Option<()> {
        let element = self.tree.element(id)?;
        let (plan, is_toggle) = (element.plan.clone(), element.control_kind()?.is_toggle());
        let output = plan.outputs.iter().find(|output| output.is_checked == is_toggle)?;
        match self.run(id, &output.assignment, &[("value", value)], &output.location, models) {
            // On the way to a number, a field holds texts that are none.
            Err(AssignError::WrongKind) if self.tree.field(id).is_some() => {}
            Err(why) => self.refuse(&output.location, why),
            Ok(()) => {}
        }
        // Whatever the variable now holds is what the control shows.
        self.tree.touch_control(id);
        Some(())
    }

    fn refuse(&mut self, at: &Location, why: AssignError) {
        self.assets.warn(at, format!("cannot assign: {why}"));
    }

    fn run(
        &mut self,
        id: NodeId,
        statement: &Statement,
        event: &[(&str, Value)],
        at: &Location,
        models: &mut impl Model,
    ) -> Result<(), AssignError> {
        // The game, or the statement before, may have changed the data since it was last read.
        // And the statement may read rows of a virtual list that the mirror does not have yet.
        let mut outcome = None;
        for _ in 0..MAX_BINDING_ROUNDS {
            self.bind(models);
            if self.tree.get(id).is_none() {
                return Ok(());
            }
            outcome = Binder::new(&mut self.tree, &mut self.assets, &self.data).run(id, statement, event, at);
            if !self.data.mirror.is_behind() {
                break;
            }
        }
        match outcome {
            Some(Outcome::Call(call)) => {
                self.interaction.calls.push(MadeCall { call, at: at.clone(), is_inline: false })
            }
            Some(Outcome::Assign(path, value)) => models.assign(&path, &value)?,
            None => {}
        }
        Ok(())
    }
}
