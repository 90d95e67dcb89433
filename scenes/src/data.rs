//! Reading the game's data files.

use footlight_core::{Diagnostic, Files, Location, SourceText};
use serde::de::DeserializeOwned;

pub fn read_json<T: DeserializeOwned>(files: &impl Files, path: &str) -> Result<T, Diagnostic> {
    let unreadable = |why| Diagnostic::error(Location::start_of(path), format!("cannot read it: {why}"));
    SourceText::decode(path, &files.read(path).map_err(unreadable)?)?.whole().parse_json()
}
