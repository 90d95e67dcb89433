//! Tests of the renderer, and of all that tests an app.

mod effects;
mod gallery;
mod golden;
mod harness;
mod limits;
mod monkey;
mod primitives;
mod recordings;
mod scene;
mod shop;
mod suite;
mod transforms;
mod views;
