//! Reading the game's data files.

use footlight_core::{Diagnostic, Files, Location, SourceText};
use serde::de::DeserializeOwned;

pub fn read_json<T: DeserializeOwned>(files: &impl Files, path: &str) -> Result<T, Diagnostic> {
    let start = Location::start_of(path);
    let bytes = files.read(path).map_err(|why| Diagnostic::error(start.clone(), format!("cannot read it: {why}")))?;
    serde_json::from_str(SourceText::decode(path, &bytes)?.text()).map_err(|why| {
        let (line, column) = (why.line().max(1) as u32, why.column().max(1) as u32);
        Diagnostic::error(Location { line, column, ..start }, why.to_string())
    })
}
