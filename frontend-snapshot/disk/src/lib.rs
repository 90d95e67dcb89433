//! Documents and asset packs from a folder on disk, and seeing each save in a running app.
#![forbid(unsafe_code)]

mod assets;
mod folder;
mod live;
mod watch;

pub use assets::{AssetFolder, AssetFolderError};
pub use folder::Folder;
pub use live::Live;
pub use watch::Watch;
