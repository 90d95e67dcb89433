//! How files reach the core, and how faults in them are reported.
#![forbid(unsafe_code)]

mod diagnostic;
mod files;
mod text;

pub use diagnostic::{Diagnostic, Location, Severity, nearest_name};
pub use files::{FileError, Files, MemoryFiles, resolve_path};
pub use text::{Excerpt, SourceText};
