//! Draws Footlight's draw lists with wgpu.
//!
//! - [`Renderer`] draws into a host's own device, target and render pass.
//! - [`Offscreen`] draws with no window, for benchmarks and pictures.
//! - `desktop::run`, behind the default `desktop` feature, runs an app in a window with keyboard, mouse and pads.
//!
//! # How a list is drawn
//!
//! `leaf` turns each leaf segment into quads, once, and keeps them on the GPU for as long as the segment lives. `scene`
//! walks a changed list, notes where each leaf is placed, and plans the passes: one for each layer and filter that was
//! not kept from before, and last the few batches that go to the host's target. `gpu` holds what all that is stored in,
//! and uploads only the records that differ from the last frame's. `view` draws each new 3D view into a texture.
#![forbid(unsafe_code)]

mod connection;
#[cfg(feature = "desktop")]
pub mod desktop;
mod gpu;
mod leaf;
mod offscreen;
mod pixels;
mod renderer;
mod scene;
mod target;
mod view;

pub use connection::GpuError;
pub use gpu::pipelines::ShaderError;
pub use offscreen::{Offscreen, Pixels};
pub use renderer::{Renderer, Stats};
pub use target::{Encoding, Target};
pub use wgpu;
