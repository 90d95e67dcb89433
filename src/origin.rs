//! Where a new game gets Footlight's crates from.

use std::path::{Path, PathBuf};

use serde_json::Value;

pub enum Origin {
    Folder(PathBuf),
    Git { url: String, commit: String },
    Registry,
}

impl Origin {
    /// Where this command came from. Git comes first: the source is then in Cargo's cache, which Cargo clears.
    pub fn own() -> Self {
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::of_git_install().or_else(|| Self::folder(built_in)).unwrap_or(Self::Registry)
    }

    /// `None` if `folder` has no copy of Footlight.
    pub fn folder(folder: &Path) -> Option<Self> {
        folder.canonicalize().ok().filter(|folder| folder.join("core/facade/Cargo.toml").is_file()).map(Self::Folder)
    }

    /// `cargo install` lists `NAME VERSION (git+URL?BRANCH#COMMIT)` in a file beside its `bin` folder.
    fn of_git_install() -> Option<Self> {
        let list = std::fs::read(std::env::current_exe().ok()?.parent()?.with_file_name(".crates2.json")).ok()?;
        let list: Value = serde_json::from_slice(&list).ok()?;
        let start = concat!("footlight ", env!("CARGO_PKG_VERSION"), " (git+");
        let source = list["installs"].as_object()?.keys().find_map(|it| it.strip_prefix(start)?.strip_suffix(')'))?;
        let (url, commit) = source.rsplit_once('#')?;
        let (scheme, address) = url.split('?').next()?.split_once("://")?;
        // A manifest is committed, so it gets no token. With SSH, the user is part of the address.
        let address = match address.split_once('@') {
            Some((login, rest)) if scheme != "ssh" && !login.contains('/') => rest,
            _ => address,
        };
        Some(Self::Git { url: format!("{scheme}://{address}"), commit: commit.to_owned() })
    }

    /// The keys of a dependency on the crate in `folder`. A JSON string is a TOML one too.
    pub fn dependency(&self, folder: &str) -> String {
        match self {
            Self::Folder(root) => format!("path = {}", Value::from(root.join(folder).to_string_lossy())),
            Self::Git { url, commit } => format!("git = {}, rev = {}", Value::from(&**url), Value::from(&**commit)),
            Self::Registry => format!("version = \"{}\"", env!("CARGO_PKG_VERSION")),
        }
    }
}
