//! Tests of the stream and the flattened form.

mod flat;
mod stream;
mod views;
