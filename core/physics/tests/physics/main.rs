//! Ragdolls and breakables, on rapier.

mod breaking;
mod packs;
mod ragdolls;
mod yard;
