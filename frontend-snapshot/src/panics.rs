//! Outliving an app that panics.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `work`, and gives the message of any panic. What it was changing may then be in any state.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("it gave no message").to_owned()
    })
}
