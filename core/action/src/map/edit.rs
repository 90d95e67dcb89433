//! Declaring actions, and changing their bindings.

use super::{ActionMap, Declared, MAX_DEAD_ZONE, Slot, USUAL_DEAD_ZONE};
use crate::{Binding, InputAction};

impl ActionMap {
    /// Adds actions, or replaces those with the same names. The player's changes to them stand, whenever they were made
    /// or loaded.
    pub fn declare(&mut self, actions: impl IntoIterator<Item = InputAction>) {
        for mut action in actions {
            if self.is_left_handed {
                action.defaults = super::left_handed::mirrored(&action, &action.defaults);
            }
            let index = self.index(&action.name).unwrap_or(self.actions.len());
            let replaced = index..self.actions.len().min(index + 1);
            self.actions.splice(replaced, [Declared { action, is_live: false, latch: None }]);
            self.rebuild(index);
        }
    }

    /// The bindings of an action: the player's, or else its defaults.
    pub fn bindings(&self, name: &str) -> &[Binding] {
        self.action(name).map_or(&[], |action| self.changes.get(name).unwrap_or(&action.defaults))
    }

    /// Changes the bindings of an action: adds or removes one, or sets a trigger, a dead zone or a sensitivity.
    pub fn edit(&mut self, name: &str, change: impl FnOnce(&mut Vec<Binding>)) {
        let Some(index) = self.index(name) else { return };
        let mut bindings = self.bindings(name).to_vec();
        change(&mut bindings);
        if bindings == self.actions[index].action.defaults {
            self.changes.remove(name);
        } else {
            self.changes.insert(name.to_owned(), bindings);
        }
        self.rebuild(index);
    }

    /// Whether the player has changed the bindings of an action.
    pub fn is_changed(&self, name: &str) -> bool {
        self.changes.contains_key(name)
    }

    /// Gives an action its default bindings.
    pub fn reset(&mut self, name: &str) {
        if let Some(index) = self.index(name).filter(|_| self.changes.remove(name).is_some()) {
            self.rebuild(index);
        }
    }

    /// Gives every action its default bindings, for the right hand and with the usual dead zone.
    pub fn reset_all(&mut self) {
        self.set_left_handed(false);
        self.dead_zone = None;
        for Declared { action, .. } in &self.actions {
            self.changes.remove(&action.name);
        }
        self.rebuild_all();
    }

    /// The actions that would fire together with the binding at `index` of `name`, in the same context. An action is
    /// among them itself if another of its bindings would.
    pub fn conflicts(&self, name: &str, index: usize) -> impl Iterator<Item = &InputAction> {
        let own = self.action(name).zip(self.bindings(name).get(index));
        self.actions().filter(move |other| {
            let Some((action, binding)) = own.filter(|own| own.0.context == other.context) else { return false };
            let mut rivals = self.bindings(&other.name).iter().enumerate();
            rivals.any(|(at, rival)| (other.name != action.name || at != index) && binding.conflicts_with(rival))
        })
    }

    /// How far a stick or trigger moves before it counts, for the bindings that have no dead zone of their own.
    pub fn dead_zone(&self) -> f32 {
        self.dead_zone.unwrap_or(USUAL_DEAD_ZONE)
    }

    /// Sets the [dead zone](Self::dead_zone), from 0 to 0.95. It starts at 0.2.
    pub fn set_dead_zone(&mut self, dead_zone: f32) {
        self.dead_zone =
            Some(dead_zone.clamp(0.0, MAX_DEAD_ZONE)).filter(|zone| !zone.is_nan() && *zone != USUAL_DEAD_ZONE);
        self.is_stale = true;
        self.revision += 1;
    }

    pub(crate) fn rebuild_all(&mut self) {
        (0..self.actions.len()).for_each(|index| self.rebuild(index));
    }

    fn rebuild(&mut self, index: usize) {
        let slot = |binding: &Binding| {
            let (reading, edge, progress, has_fired) = Default::default();
            Slot { action: index, binding: binding.clone(), reading, is_down: true, edge, progress, has_fired }
        };
        let fresh: Vec<_> = self.bindings(&self.actions[index].action.name).iter().map(slot).collect();
        if self.slots_of(index).map(|slot| &slot.binding).ne(fresh.iter().map(|slot| &slot.binding)) {
            // In the order of declaration, so that the order of fires does not depend on that of edits.
            let range = [index, index + 1].map(|bound| self.slots.partition_point(|slot| slot.action < bound));
            self.slots.splice(range[0]..range[1], fresh);
            self.actions[index].latch = None;
        }
        self.is_stale = true;
        self.revision += 1;
    }
}
