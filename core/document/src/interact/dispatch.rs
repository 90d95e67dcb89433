//! Running the handlers that an event reaches.

use footlight_input::Modifiers;
use footlight_model::{Model, Statement, Value};
use footlight_source::Location;

use crate::Ui;
use crate::bind::{Binder, Outcome};
use crate::tree::NodeId;

pub(super) type Parameters = Vec<(&'static str, Value)>;

/// Something that happened to an element.
pub(super) struct UiEvent {
    /// As it is written after `data-event-`.
    name: &'static str,
    target: NodeId,
    /// What `ev` holds.
    parameters: Parameters,
}

impl Ui {
    /// Queues an event for `target` and, unless it is of a kind that does not bubble, for each element around it.
    pub(super) fn emit(&mut self, name: &'static str, target: NodeId, parameters: impl FnOnce(&Self) -> Parameters) {
        if self.listeners(name, target).next().is_some() {
            let parameters = parameters(self);
            self.interaction.queue.push_back(UiEvent { name, target, parameters });
        }
    }

    fn listeners(&self, name: &str, target: NodeId) -> impl Iterator<Item = NodeId> {
        // Each element that the pointer enters or leaves is told so itself.
        let bubbles = !matches!(name, "focus" | "blur" | "mouseover" | "mouseout");
        let listens = move |id: &NodeId| {
            self.tree
                .element(*id)
                .is_some_and(|element| element.plan.handlers.iter().any(|handler| &*handler.event == name))
        };
        self.tree.lineage(target).take(if bubbles { usize::MAX } else { 1 }).filter(listens)
    }

    pub(super) fn modifier_parameters(&self) -> Parameters {
        let keys = [
            ("ctrl_key", Modifiers::CTRL),
            ("shift_key", Modifiers::SHIFT),
            ("alt_key", Modifiers::ALT),
            ("meta_key", Modifiers::META),
        ];
        keys.map(|(name, key)| (name, self.interaction.modifiers.contains(key).into())).into()
    }

    pub(super) fn dispatch_queue(&mut self, models: &mut impl Model) {
        while let Some(event) = self.interaction.queue.pop_front() {
            for id in self.listeners(event.name, event.target).collect::<Vec<_>>() {
                let Some(plan) = self.tree.element(id).map(|element| element.plan.clone()) else { continue };
                for handler in plan.handlers.iter().filter(|handler| &*handler.event == event.name) {
                    for statement in &handler.statements {
                        self.run(id, statement, &event.parameters, &handler.location, models);
                    }
                }
            }
        }
    }

    fn run(
        &mut self,
        id: NodeId,
        statement: &Statement,
        parameters: &Parameters,
        at: &Location,
        models: &mut impl Model,
    ) {
        // The game, or the statement before, may have changed the data since it was last read.
        self.bind(models);
        if self.tree.get(id).is_none() {
            return;
        }
        match Binder::new(&mut self.tree, &mut self.assets, &self.data).run(id, statement, parameters, at) {
            Some(Outcome::Call(call)) => self.interaction.calls.push((call, at.clone())),
            Some(Outcome::Assign(path, value)) => {
                if let Err(why) = models.assign(&path, &value) {
                    self.assets.warn(at, format!("cannot assign: {why}"));
                }
            }
            None => {}
        }
    }
}
