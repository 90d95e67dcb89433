//! What an app gives its host for each step: the [`Frame`].
#![forbid(unsafe_code)]

#[cfg(feature = "accesskit")]
mod assist;
mod frame;
mod request;

#[cfg(feature = "accesskit")]
pub use accesskit;
#[cfg(feature = "accesskit")]
pub use assist::assist_input;
pub use frame::{Frame, Used};
pub use request::{Clip, FileRequest, Request, Rumble, Sound};
