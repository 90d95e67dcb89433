//! Stands in for `messages` in a build without the `fluent` feature.

use footlight_model::Value;
use footlight_source::{Diagnostic, Location};

use crate::Ui;
use crate::assets::Assets;
use crate::load::MessageFile;

#[derive(Default)]
pub struct Messages {}

impl Ui {
    /// Does nothing without the `fluent` feature.
    pub fn prefer_language(&mut self, _: &str) {}
}

impl Messages {
    pub fn link(&mut self, files: &[MessageFile], assets: &mut Assets) {
        for MessageFile { path, named_at } in files {
            assets.warn(named_at, format!("`{path}` needs Footlight's `fluent` feature"));
        }
    }

    pub fn require(&self, _: &str, _: &Location, _: &mut Vec<Diagnostic>) {}

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }

    pub fn read_again(&mut self, _: &mut Assets) {}

    /// Has `t` show the name of its message.
    pub fn call(&self, name: &str, arguments: &[Value], at: &Location, faults: &mut Vec<Diagnostic>) -> Option<Value> {
        (name == "t").then(|| {
            faults.push(Diagnostic::warning(at.clone(), "`t` needs Footlight's `fluent` feature"));
            arguments.first().cloned().unwrap_or_default()
        })
    }
}
