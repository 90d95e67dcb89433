//! Ragdolls and things that break.
//!
//! All of it is written on the small [`Physics`] trait, which [`Rapier`] implements with the same results on every
//! machine. A [`Clock`] says how many fixed steps a frame gets. After each, every [`Character`] and [`Breakable`] is
//! given a turn. The crate's manual is `docs/characters.md`.
#![forbid(unsafe_code)]

mod bendable;
mod breakable;
mod character;
mod clock;
mod physics;
mod ragdoll;
mod rapier;
mod shape;

pub use bendable::{Beam, Bendable};
pub use breakable::{Breakable, Fracture, Shell, Substance};
pub use character::Character;
pub use clock::Clock;
pub use physics::{Body, BodyId, Joint, JointId, Limits, Motion, Physics, Place, Push, STEP};
pub use ragdoll::{Ragdoll, RagdollPlan, Strain};
pub use rapier::Rapier;
pub use shape::Shape;
