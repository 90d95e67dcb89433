//! Tests of the whole product: the command, the showcase and both frontends.

mod browser;
mod characters;
mod check;
mod command;
#[cfg(target_os = "linux")]
mod display;
mod errors;
#[cfg(target_os = "linux")]
mod examples;
mod formats;
mod goldens;
mod new;
mod pictures;
#[cfg(target_os = "linux")]
mod preview;
mod review;
mod showcase;
mod tutorial;
mod web;
#[cfg(target_os = "linux")]
mod window;
mod workbench;
