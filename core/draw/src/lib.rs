//! The draw list: everything on screen, as plain data.
//!
//! A [`DrawList`] is a tree of immutable [`Segment`]s. Leaves hold [`Primitive`]s; groups place other segments, and may
//! clip or filter them. Whatever did not change since the last frame is the same [`Shared`] value, with the same
//! [`SharedId`], so a frontend keeps what it made from it. A list carries its own bitmaps and meshes: drawing needs
//! nothing else.
//!
//! Lengths are physical pixels, with y down. Colours blend premultiplied and without leaving sRGB, as on the web.
#![forbid(unsafe_code)]

mod bitmap;
mod color;
mod flat;
mod geometry;
mod layer;
mod primitive;
mod segment;
mod shared;
pub mod stream;
mod transform;
pub mod view;
mod walk;

pub use bitmap::{Bitmap, Glyph, GlyphRun, PixelFormat};
pub use color::Color;
pub use flat::{Entry, Flat, Item};
pub use geometry::{Edges, Rect, Shape};
pub use glam::{Affine2, Mat4, UVec2, Vec2, uvec2, vec2};
pub use layer::{Backdrop, Filter, Layer};
pub use primitive::{Border, Gradient, GradientKind, Image, Primitive, Shadow, Stop};
pub use segment::{Content, DrawList, Group, Placement, Segment};
pub use shared::{Shared, SharedId, Watch};
pub use transform::Transform;
pub use view::View;
pub use walk::{Context, Visitor};
