//! What `footlight new` writes, as one crate, so that it is compiled with the rest.

#[path = "../src/starter/src/lib.rs"]
mod game;

include!("../src/starter/src/main.rs");
