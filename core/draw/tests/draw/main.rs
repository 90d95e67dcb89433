//! Tests of the stream and the flattened form.

mod flat;
mod lists;
mod stream;
mod views;
