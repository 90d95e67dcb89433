//! Options that take effect at once, and are kept only when the player says so.

use footlight_model::Model;

/// The values in force, beside those that were last saved and the defaults.
///
/// Documents can tie controls to the `values`, and read whether they `are_unsaved` and `are_defaults`.
#[derive(Clone, Debug, PartialEq, Model)]
#[model(computed(are_unsaved, are_defaults))]
pub struct Settings<T: Clone + PartialEq> {
    /// The values in force.
    pub values: T,
    #[model(skip)]
    saved: T,
    #[model(skip)]
    defaults: T,
}

impl<T: Clone + PartialEq> Settings<T> {
    /// One that is at its `defaults`, with nothing to save.
    pub fn new(defaults: T) -> Self {
        Self { values: defaults.clone(), saved: defaults.clone(), defaults }
    }

    /// Whether the values differ from the saved ones.
    pub fn are_unsaved(&self) -> bool {
        self.values != self.saved
    }

    /// Whether the values are the defaults.
    pub fn are_defaults(&self) -> bool {
        self.values == self.defaults
    }

    /// The defaults.
    pub fn defaults(&self) -> &T {
        &self.defaults
    }

    /// Notes that the file holds `saved`. After reading it, [revert](Settings::revert) too.
    pub fn set_saved(&mut self, saved: T) {
        self.saved = saved;
    }

    /// Goes back to the saved values.
    pub fn revert(&mut self) {
        self.values.clone_from(&self.saved);
    }

    /// Goes back to the defaults, without saving them.
    pub fn restore_defaults(&mut self) {
        self.values.clone_from(&self.defaults);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_a_change_like_any_other() {
        let mut volume = Settings::new(80);
        volume.values = 30;
        volume.set_saved(30);
        assert!(!volume.are_unsaved());
        volume.restore_defaults();
        assert_eq!((volume.values, volume.are_unsaved(), volume.are_defaults()), (80, true, true));
        volume.revert();
        assert_eq!((volume.values, volume.are_unsaved()), (30, false));
    }
}
