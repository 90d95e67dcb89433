//! Tests of a whole `Ui`, through its public API and real input.

mod choices;
mod derive;
mod dragging;
mod editing;
mod events;
mod focus;
mod harness;
mod monkey;
mod parts;
mod scrolling;
mod sliders;
