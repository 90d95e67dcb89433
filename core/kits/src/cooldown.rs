//! The wait between two uses of something.

use footlight_model::{AssignError, Model, Reader, Step, Value};

use crate::{amount, percent};

/// The wait between two uses of something.
///
/// Documents can read the whole `seconds` that are left, rounded up, and the `percent` that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cooldown {
    length: f32,
    left: f32,
}

impl Cooldown {
    /// One that is ready, and lasts `seconds` each time that it starts.
    pub fn new(seconds: f32) -> Self {
        Self { length: amount(seconds), left: 0.0 }
    }

    /// Whether the wait is over.
    pub fn is_ready(&self) -> bool {
        self.left == 0.0
    }

    /// The seconds until it is ready.
    pub fn left(&self) -> f32 {
        self.left
    }

    /// Begins the whole wait.
    pub fn start(&mut self) {
        self.left = self.length;
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.left = amount(self.left - amount(seconds));
    }
}

impl Model for Cooldown {
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        reader.map([("seconds", &self.left.ceil()), ("percent", &percent(self.left, self.length))].into_iter())
    }

    fn assign(&mut self, _: &[Step], _: &Value) -> Result<(), AssignError> {
        Err(AssignError::WrongKind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_ready_until_started_and_again_after_its_length() {
        let mut cooldown = Cooldown::new(2.0);
        assert!(cooldown.is_ready());
        cooldown.start();
        cooldown.advance(1.5);
        assert_eq!((cooldown.is_ready(), cooldown.left()), (false, 0.5));
        cooldown.advance(9.0);
        assert!(cooldown.is_ready());
    }
}
