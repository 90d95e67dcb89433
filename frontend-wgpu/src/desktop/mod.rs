//! Runs an [`App`] in a window, with keyboard, mouse and game pads.
//!
//! The shell only translates: devices into [`InputEvent`](footlight_input::InputEvent)s, and each
//! [`Frame`](footlight_app::Frame) into pixels and requests. To record or replay, wrap the app.

mod clipboard;
mod events;
mod pace;
#[cfg(feature = "accesskit")]
mod reader;
mod screen;
mod shell;

use std::path::PathBuf;
use std::time::Duration;

pub use events::Translator;
pub use footlight_disk::{Folder, Live};
use footlight_draw::{UVec2, uvec2};
pub use footlight_host::{VirtualDevice, config_folder};
use footlight_play::{App, FRAME_TIME};
pub use winit;
use winit::event_loop::EventLoop;

use crate::{GpuError, ShaderError};

/// How the window starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The window's title.
    pub title: String,
    /// The window's size, in logical pixels.
    pub size: UVec2,
    /// The longest that the app goes without a step, by default 1/60 s. A still picture is not drawn again, either way.
    /// With `None` it rests until there is input or its frame's `next_change` is due, which suits a tool with no timers.
    pub longest_rest: Option<Duration>,
    /// Names and WGSL sources for [`Renderer::register_shader`](crate::Renderer::register_shader).
    pub shaders: Vec<(String, String)>,
    /// Where stored files are kept, such as in [`config_folder`]. With `None`, every file is missing and every save fails.
    pub config_folder: Option<PathBuf>,
    /// Devices to pretend, besides the real ones.
    pub virtual_devices: Vec<VirtualDevice>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: "Footlight".to_owned(),
            size: uvec2(1280, 720),
            longest_rest: Some(FRAME_TIME),
            shaders: Vec::new(),
            config_folder: None,
            virtual_devices: Vec::new(),
        }
    }
}

/// Why an app could not be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display to open a window on.
    #[error("no display is available: {0}")]
    NoDisplay(String),
    /// A system library that windows need is not installed.
    #[error("cannot open a window without the system library {0}; install it")]
    MissingLibrary(&'static str),
    /// The window could not be opened or drawn to.
    #[error("the window failed: {0}")]
    Window(String),
    /// The GPU could not be used.
    #[error(transparent)]
    Gpu(#[from] GpuError),
    /// One of [`Options::shaders`] is invalid.
    #[error(transparent)]
    Shader(#[from] ShaderError),
}

/// Runs `app` until it asks to quit or its window is closed. Call it once, on the main thread.
///
/// # Errors
///
/// If there is no display or graphics adapter, or the window fails. A machine without pads or sound is not an error.
pub fn run(app: &mut impl App, options: Options) -> Result<(), Error> {
    #[cfg(all(unix, not(target_vendor = "apple"), not(target_os = "android")))]
    check_unix_display()?;
    let event_loop = EventLoop::with_user_event().build().map_err(|error| match error {
        winit::error::EventLoopError::Os(error) => Error::NoDisplay(cause(&error)),
        error => Error::Window(error.to_string()),
    })?;
    let mut shell = shell::Shell::new(app, options, event_loop.create_proxy());
    let ended = event_loop.run_app(&mut shell);
    shell.finish()?;
    ended.map_err(|error| Error::Window(error.to_string()))
}

/// What went wrong, without the place in winit's source that winit puts before it.
fn cause(error: &winit::error::OsError) -> String {
    let message = error.to_string();
    message.split_once(": ").map_or(&*message, |(_, cause)| cause).to_owned()
}

/// Finds what is missing before winit does, since it panics without the keyboard libraries.
#[cfg(all(unix, not(target_vendor = "apple"), not(target_os = "android")))]
fn check_unix_display() -> Result<(), Error> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err(Error::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()));
    }
    xkbcommon_dl::xkbcommon_option().ok_or(Error::MissingLibrary("libxkbcommon"))?;
    if !is_wayland {
        xkbcommon_dl::x11::xkbcommon_x11_option().ok_or(Error::MissingLibrary("libxkbcommon-x11"))?;
    }
    Ok(())
}
