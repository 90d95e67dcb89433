//! Files that a game keeps between runs, such as settings and bindings.
//!
//! The core touches no file. It sends `Request::File` and hears `InputEvent::File`, so a recording holds all that was
//! loaded, and a replay needs no folder. [`StoredFile`] holds that conversation for one versioned JSON file.
#![forbid(unsafe_code)]

mod file;
mod memory;
mod merge;

pub use file::StoredFile;
pub use memory::{MemoryStore, spare_names};
