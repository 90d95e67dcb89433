//! Tests of the renderer and of golden images.

mod effects;
mod gallery;
mod golden;
mod limits;
mod primitives;
mod scene;
mod transforms;
mod views;
