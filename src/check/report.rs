//! Printing what `footlight check` found.

use std::collections::BTreeMap;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anyhow::Result;
use footlight_core::{Diagnostic, Location, SourceText};

/// A longer line is not quoted.
const LONGEST_LINE: usize = 4000;

/// Each fault once, in the order of files and lines.
#[derive(Default)]
pub struct Report(BTreeMap<(String, u32, u32, String), Diagnostic>);

impl Report {
    pub fn add(&mut self, mut fault: Diagnostic) {
        // Documents reach one sheet by many paths.
        let here = Path::new(".").canonicalize().unwrap_or_default();
        if let Ok(file) = Path::new(&*fault.location.file).canonicalize() {
            fault.location.file = file.strip_prefix(here).unwrap_or(&file).to_string_lossy().into();
        }
        let Location { file, line, column } = &fault.location;
        self.0.insert((file.to_string(), *line, *column, fault.message.clone()), fault);
    }

    /// How many errors and warnings there are.
    pub fn counts(&self) -> (usize, usize) {
        let warnings = self.0.values().filter(|fault| fault.is_doubtful).count();
        (self.0.len() - warnings, warnings)
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            return crate::print(format_args!("{:#}", serde_json::Value::from_iter(self.0.values().map(json))));
        }
        self.0.values().try_for_each(|fault| crate::print(quoted(fault) + "\n"))?;
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let (errors, warnings) = self.counts();
        crate::print(format_args!("{}, {}", counted(errors, "error"), counted(warnings, "warning")))
    }
}

fn json(fault: &Diagnostic) -> serde_json::Value {
    let (Location { file, line, column }, severity) =
        (&fault.location, if fault.is_doubtful { "warning" } else { "error" });
    serde_json::json!({"severity": severity, "file": file, "line": line, "column": column, "message": fault.message, "help": fault.help})
}

/// The fault as a compiler would show it, under its line.
fn quoted(fault: &Diagnostic) -> String {
    let Location { file, line, column } = &fault.location;
    let (line, column) = (*line as usize, *column as usize);
    let source = std::fs::read(&**file).ok().and_then(|bytes| SourceText::decode(file, &bytes).ok());
    let text = source.as_ref().and_then(|source| source.text().lines().nth(line.checked_sub(1)?));
    let title = if fault.is_doubtful { Level::WARNING } else { Level::ERROR }.primary_title(&fault.message);
    let group = match text.filter(|text| text.len() <= LONGEST_LINE) {
        Some(text) => {
            let start = text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |at| at.0);
            let word = text[start..].find([' ', ':', ';', '"', '>']).unwrap_or(text.len() - start);
            let mark = AnnotationKind::Primary.span(start..start + word);
            title.element(Snippet::source(text).line_start(line).path(&**file).annotation(mark))
        }
        None => title.element(Origin::path(&**file).line(line).char_column(column)),
    };
    Renderer::styled().render(&[group.elements(fault.help.iter().map(|help| Level::HELP.message(help)))])
}
