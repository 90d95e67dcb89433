//! Messages about faults.

use std::fmt;
use std::sync::Arc;

/// A fault, with where it is and what would probably mend it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// Where it is.
    pub location: Location,
    /// The cause.
    pub message: String,
    /// A likely fix.
    pub help: Option<String>,
    /// Whether the document may be as its author meant, as when it uses a name that only their own game knows.
    pub is_doubtful: bool,
}

/// How much a fault costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// One part was skipped, and the rest carries on.
    Warning,
    /// The document could not be loaded.
    Error,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// The file's path in its [`Files`](crate::Files).
    pub file: Arc<str>,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, in characters.
    pub column: u32,
}

impl Location {
    /// The beginning of a file.
    pub fn start_of(file: &str) -> Self {
        Self { file: file.into(), line: 1, column: 1 }
    }

    /// The place in the game's code that the running `#[track_caller]` function was called from.
    #[track_caller]
    pub fn of_caller() -> Self {
        let caller = std::panic::Location::caller();
        Self { file: caller.file().into(), line: caller.line(), column: caller.column() }
    }
}

impl Diagnostic {
    /// A fault that loses one part.
    pub fn warning(location: Location, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, location, message: message.into(), help: None, is_doubtful: false }
    }

    /// A fault that loses the document.
    pub fn error(location: Location, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, ..Self::warning(location, message) }
    }

    /// Adds a likely fix.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Marks it as [doubtful](Diagnostic::is_doubtful).
    pub fn doubtful(self) -> Self {
        Self { is_doubtful: true, ..self }
    }

    /// For a kind of name that games add to: it is a slip if one of `known` is near, and doubtful otherwise.
    pub fn suggesting_or_doubtful<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let fault = self.suggesting(name, known);
        Self { is_doubtful: fault.help.is_none(), ..fault }
    }

    /// Suggests the one of `known` that `name` is probably a slip for, if any.
    pub fn suggesting<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match nearest_name(name, known) {
            Some(nearest) => self.with_help(format!("did you mean `{nearest}`?")),
            None => self,
        }
    }
}

/// The one of `known` that is fewest edits from `name`, if it is near enough to have been meant.
pub fn nearest_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = (name.len() / 3).clamp(1, 4);
    let similar = known.into_iter().filter(|known| known.len().abs_diff(name.len()) <= allowed && known.len() <= 256);
    let (edits, nearest) = similar.map(|known| (strsim::osa_distance(name, known), known)).min()?;
    (edits <= allowed).then_some(nearest)
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        write!(f, "{}: {severity}: {}", self.location, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for Diagnostic {}
