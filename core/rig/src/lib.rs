//! Models that move: skeletons, clips and poses, with no importer or physics.
//!
//! An [`Asset`] is what a file holds, or what [`figures`] makes. An [`Actor`] is one of them in the world, playing a
//! clip or holding a pose. An [`Anatomy`] says which bones are its limbs.
//!
//! ```
//! use footlight_draw::{Color, View};
//! use footlight_rig::{Actor, figures};
//! use glam::{Vec3, vec3};
//!
//! let mut actor = Actor::new(figures::mannequin(Color::WHITE).into(), Vec3::ZERO, 0.0);
//! actor.play("walk")?;
//! actor.advance(0.25);
//! actor.set_angles("head", vec3(0.0, 45.0, 0.0))?;
//! let error = actor.set_angles("haed", Vec3::ZERO).unwrap_err();
//! assert_eq!(error.to_string(), "there is no bone `haed`; did you mean `head`?");
//!
//! let mut view = View::default();
//! actor.draw(&mut view);
//! # Ok::<(), footlight_rig::UnknownName>(())
//! ```
#![forbid(unsafe_code)]

mod actor;
mod anatomy;
mod asset;
mod clip;
pub mod figures;
mod name;
mod skeleton;

pub use actor::Actor;
pub use anatomy::{Anatomy, AnatomyError, BodyPart, Build, Flesh, Overrides, Segment, Side};
pub use asset::{Asset, Binding, Part};
pub use clip::{Clip, Keys, Track};
pub use name::UnknownName;
pub use skeleton::{Bone, Local, Skeleton};
