//! Tests of a whole `Ui`, through its public API and real input.

mod harness;
mod parts;
