//! The host's services, with no hardware.

mod files;
mod mixing;
#[cfg(feature = "sdl3")]
mod sdl;
mod virtual_devices;
