//! Tests of the whole product: the command, the showcase and both frontends.

mod command;
mod errors;
mod goldens;
mod pictures;
mod player;
mod showcase_hud;
mod showcase_menu;
#[cfg(target_os = "linux")]
mod window;
