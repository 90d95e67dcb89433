//! Stands in for `messages` in a build without the `fluent` feature.

use footlight_model::Value;
use footlight_source::{Diagnostic, Location};

#[derive(Default)]
pub struct Messages {}

impl Messages {
    /// Has `t` show the name of its message.
    pub fn call(&self, name: &str, arguments: &[Value], at: &Location, faults: &mut Vec<Diagnostic>) -> Option<Value> {
        (name == "t").then(|| {
            faults.push(Diagnostic::warning(at.clone(), "`t` needs Footlight's `fluent` feature"));
            arguments.first().cloned().unwrap_or_default()
        })
    }
}
