//! How files reach the core, and how faults in them are reported.
#![forbid(unsafe_code)]

#[cfg(feature = "zip")]
mod archive;
mod diagnostic;
mod files;
mod json;
mod layers;
mod text;

#[cfg(feature = "zip")]
pub use archive::Archive;
pub use diagnostic::{Diagnostic, Location, Severity, nearest_name};
pub use files::{FileError, Files, MAX_FILE_BYTES, MemoryFiles, resolve_path};
pub use layers::Layers;
pub use text::{Excerpt, SourceText};
