//! What a 3D [`View`] is made with: [`Solid`]s for meshes, a [`Mood`] for light, an [`Orbit`] for the camera and a
//! [`Culler`] to leave out what cannot be seen. The draw list's own 3D types are here too.
//!
//! ```
//! use footlight_draw::{Color, Primitive, Rect, vec2};
//! use footlight_stage::{Affine3, Instance, Material, Orbit, Solid, Vec3, View};
//!
//! let cube = Solid::rounded_box(Vec3::ONE, 0.1).build();
//! let gold = Material::new(Color::hex(0xffc864), 1.0, 0.3);
//! let view = View {
//!     rect: Rect::from_size(vec2(320.0, 180.0)),
//!     camera: Orbit::default().camera(),
//!     instances: vec![Instance::new(&cube, Affine3::IDENTITY, gold)],
//!     ..View::default()
//! };
//! let primitive = Primitive::View(view.into());
//! ```
#![forbid(unsafe_code)]

mod cull;
mod mood;
mod orbit;
mod shapes;
mod solid;

pub use cull::Culler;
pub use footlight_draw::view::*;
pub use glam::{Affine3, EulerRot, Mat3, Quat, Vec3, vec3};
pub use mood::{Light, Mood, MoodLamp, MoodSky, MoodSun};
pub use orbit::Orbit;
pub use solid::Solid;
