//! Tests of the whole product: the command, the showcase and both frontends.

mod command;
mod errors;
mod goldens;
mod pictures;
mod review;
mod showcase;
#[cfg(target_os = "linux")]
mod window;
