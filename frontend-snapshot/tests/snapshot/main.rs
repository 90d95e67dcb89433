//! Tests of the renderer and of golden images.

mod effects;
mod gallery;
mod golden;
mod harness;
mod limits;
mod primitives;
mod recordings;
mod scene;
mod shop;
mod transforms;
mod views;
