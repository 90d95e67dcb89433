//! Tests of a whole `Ui`, through its public API and real input.

#[cfg(feature = "accesskit")]
mod accessibility;
mod checking;
mod choices;
mod components;
mod custom;
mod derive;
mod dragging;
mod editing;
mod events;
mod focus;
mod harness;
mod lists;
#[cfg(feature = "fluent")]
mod localisation;
mod monkey;
mod pads;
mod parts;
mod prompts;
mod queries;
mod reloading;
mod screens;
mod scrolling;
mod sliders;
mod virtual_lists;
