//! What documents tell the game.

use crate::{FromValue, Value};

/// A callback that a document made, such as `buy(3)` from `data-event-click="buy(i)"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The callback's name.
    pub name: String,
    /// Its arguments' values.
    pub arguments: Vec<Value>,
}

/// The callbacks that a game accepts. Derive it on an enum: `Buy(usize)` is `buy(i)`.
pub trait Event: Sized {
    /// The event that `call` means.
    fn from_call(call: &Call) -> Result<Self, CallError>;

    /// The event that an attribute such as `onclick="load game"` means, if any. `call` has the attribute's name, and
    /// its text as the one argument, so by default that is the variant `Onclick(String)`.
    fn from_attribute(call: &Call) -> Result<Option<Self>, CallError> {
        Self::from_call(call).map(Some)
    }
}

/// Why a call is no event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// No variant has its name. These are the names that there are.
    #[error("the game has no such event")]
    Unknown(&'static [&'static str]),
    /// The variant takes this many arguments.
    #[error("the event takes {0} argument(s)")]
    Arity(usize),
    /// The argument at this index has no meaning as its field's type.
    #[error("argument {} is not of the type that the event takes", .0 + 1)]
    Argument(usize),
}

impl Call {
    /// The argument at `index`.
    pub fn argument<T: FromValue>(&self, index: usize) -> Result<T, CallError> {
        self.arguments.get(index).and_then(T::from_value).ok_or(CallError::Argument(index))
    }

    /// Checks that it has `count` arguments.
    pub fn expect_arity(&self, count: usize) -> Result<(), CallError> {
        if self.arguments.len() == count { Ok(()) } else { Err(CallError::Arity(count)) }
    }
}

/// Accepts any callback.
impl Event for Call {
    fn from_call(call: &Call) -> Result<Self, CallError> {
        Ok(call.clone())
    }
}
