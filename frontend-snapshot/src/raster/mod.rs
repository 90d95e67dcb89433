//! Which pixels a shape covers, and how colour gets onto them.

mod area;
mod canvas;
mod mapping;
mod outline;
mod pixel;
mod surface;

pub use area::{Area, Span};
pub use canvas::{Canvas, Stencil};
pub use mapping::{Mapping, Sample};
pub use outline::Outline;
pub use pixel::Pixel;
pub use surface::Surface;
