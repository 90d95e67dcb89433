//! Actions, from events alone.

mod axes;
mod capture;
mod chords;
mod devices;
mod editing;
mod rig;
mod stored;
mod stuck;
mod triggers;
