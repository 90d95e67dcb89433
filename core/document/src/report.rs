//! Telling each fault once.

use footlight_source::{Diagnostic, Location};
use rustc_hash::FxHashMap;

/// How many different faults one place may report, since a bound value can be wrong in a new way every frame.
const PER_PLACE: usize = 3;

/// The faults that the host has been told of.
#[derive(Default)]
pub struct Reported(FxHashMap<Location, Vec<String>>);

impl Reported {
    /// Takes from `faults` those that are news.
    pub fn take_new(&mut self, faults: &mut Vec<Diagnostic>) -> Vec<Diagnostic> {
        faults.retain(|fault| {
            let told = self.0.entry(fault.location.clone()).or_default();
            let is_news = told.len() < PER_PLACE && !told.contains(&fault.message);
            told.extend(is_news.then(|| fault.message.clone()));
            is_news
        });
        std::mem::take(faults)
    }
}
