//! Reads FBX, glTF, GLB and OBJ files into [`Asset`](footlight_rig::Asset)s: metres, right-handed, with y up.
//!
//! A [`Library`] is given the files of some asset packs, and finds models and textures in them by name.
//!
//! ```
//! use footlight_import::Library;
//! use footlight_source::MemoryFiles;
//!
//! let files = MemoryFiles::default().with_text("pack/Models/Ramp.obj", "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n");
//! let mut library = Library::new(files, ["pack/Models/Ramp.obj".to_owned()]);
//! assert_eq!(library.load("ramp")?.bounds().size().x, 2.0);
//! # Ok::<(), footlight_import::ImportError>(())
//! ```
#![forbid(unsafe_code)]

mod draft;
mod fbx;
mod gltf;
mod index;
mod library;
mod source;

pub use library::{ImportError, Library};
