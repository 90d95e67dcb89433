//! Tests of the whole product: the command, the showcase and both frontends.

mod characters;
mod check;
mod command;
mod errors;
mod goldens;
mod new;
mod pictures;
mod review;
mod showcase;
#[cfg(target_os = "linux")]
mod window;
mod workbench;
