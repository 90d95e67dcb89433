//! Health, mana and the like.

use footlight_model::{AssignError, Model, Reader, Step, Value};

use crate::{amount, percent};

/// The seconds that the ghost waits after a loss.
const GHOST_WAIT: f32 = 0.6;
/// The share of the whole bar that the ghost then gives up each second.
const GHOST_SPEED: f32 = 0.5;

/// A quantity between zero and a maximum, with a *ghost* that lingers at the old level to show how much was just lost.
///
/// Documents can read its `value`, rounded up so that only an empty one shows 0, its `max`, and the `percent` and
/// `ghost_percent` for the widths of its two bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vital {
    value: f32,
    max: f32,
    recovery: f32,
    ghost: f32,
    ghost_wait: f32,
}

impl Vital {
    /// A full one that does not recover by itself.
    pub fn new(max: f32) -> Self {
        let max = amount(max);
        Self { value: max, max, recovery: 0.0, ghost: max, ghost_wait: 0.0 }
    }

    /// Makes it regain this much each second.
    pub fn recovering(self, each_second: f32) -> Self {
        Self { recovery: amount(each_second), ..self }
    }

    /// How much there is.
    pub fn value(&self) -> f32 {
        self.value
    }

    /// The most that there can be.
    pub fn max(&self) -> f32 {
        self.max
    }

    /// The ghost's level, which is never below the value.
    pub fn ghost(&self) -> f32 {
        self.ghost
    }

    /// Whether nothing is left.
    pub fn is_empty(&self) -> bool {
        self.value == 0.0
    }

    /// Takes up to `loss`.
    pub fn drain(&mut self, loss: f32) {
        if loss > 0.0 {
            self.value = amount(self.value - loss);
            self.ghost_wait = GHOST_WAIT;
        }
    }

    /// Takes all of `cost` or none of it, and tells which.
    #[must_use]
    pub fn spend(&mut self, cost: f32) -> bool {
        let can_pay = cost <= self.value;
        if can_pay {
            self.drain(cost);
        }
        can_pay
    }

    /// Adds up to `gain`, and gives how much there was room for.
    pub fn restore(&mut self, gain: f32) -> f32 {
        let before = self.value;
        self.value = (before + amount(gain)).min(self.max);
        self.ghost = self.ghost.max(self.value);
        self.value - before
    }

    /// Adds `extra` to both the maximum and the value.
    pub fn enlarge(&mut self, extra: f32) {
        self.max = amount(self.max + amount(extra));
        self.restore(extra);
    }

    /// Fills it.
    pub fn refill(&mut self) {
        self.restore(self.max);
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        let seconds = amount(seconds);
        self.restore(self.recovery * seconds);
        let falling = amount(seconds - self.ghost_wait);
        self.ghost_wait = amount(self.ghost_wait - seconds);
        self.ghost = (self.ghost - self.max * GHOST_SPEED * falling).max(self.value);
    }
}

impl Model for Vital {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        let fields = [
            ("value", &self.value.ceil()),
            ("max", &self.max),
            ("percent", &percent(self.value, self.max)),
            ("ghost_percent", &percent(self.ghost, self.max)),
        ];
        reader.map(fields.into_iter())
    }

    fn assign(&mut self, _: &[Step], _: &Value) -> Result<(), AssignError> {
        Err(AssignError::WrongKind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ghost_waits_and_then_falls_to_the_value() {
        let mut health = Vital::new(100.0);
        health.drain(40.0);
        health.advance(0.5);
        assert_eq!((health.value(), health.ghost()), (60.0, 100.0));
        health.advance(0.3);
        assert_eq!(health.ghost().round(), 90.0);
        health.advance(5.0);
        assert_eq!(health.ghost(), 60.0);
    }

    #[test]
    fn a_cost_is_paid_whole_or_not_at_all() {
        let mut mana = Vital::new(50.0).recovering(4.0);
        assert!(mana.spend(30.0));
        assert!(!mana.spend(30.0));
        mana.advance(2.5);
        assert!(mana.spend(30.0));
        assert!(mana.is_empty());
    }

    #[test]
    fn it_stays_in_range_whatever_it_is_given() {
        let mut health = Vital::new(10.0).recovering(1.0);
        for odd in [f32::NAN, -5.0, f32::INFINITY, f32::NEG_INFINITY] {
            for change in [Vital::drain, Vital::advance, |vital: &mut Vital, gain| _ = vital.restore(gain)] {
                change(&mut health, odd);
                assert!(0.0 <= health.value() && health.value() <= health.ghost() && health.ghost() <= 10.0);
            }
        }
    }
}
