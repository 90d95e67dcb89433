//! Hearing that files were saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// Tells when one of some files has been written, replaced, made or removed.
pub struct Watch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<notify::Event>>,
    /// Folders are watched and not files, since many editors save by putting a new file in the old one's place.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    /// Whether one had changed when it was last asked.
    was_changing: bool,
}

impl Watch {
    /// How often to ask, for a save to show at once.
    pub const INTERVAL: Duration = Duration::from_millis(15);

    /// One that has no files yet.
    pub fn new() -> std::io::Result<Self> {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(sender).map_err(std::io::Error::other)?;
        Ok(Self { watcher, events, folders: Vec::new(), files: Vec::new(), was_changing: false })
    }

    /// Adds a file, which need not exist yet, though its folder must.
    pub fn add(&mut self, file: &Path) {
        let folder = file.parent().and_then(|folder| folder.join(".").canonicalize().ok());
        let Some((folder, name)) = folder.zip(file.file_name()) else { return };
        if !self.files.contains(&folder.join(name)) {
            self.files.push(folder.join(name));
        }
        if !self.folders.contains(&folder) && self.watcher.watch(&folder, RecursiveMode::NonRecursive).is_ok() {
            self.folders.push(folder);
        }
    }

    /// Whether any has changed, and then stayed as it is since this was last asked. An editor may empty a file before
    /// it writes it.
    pub fn has_news(&mut self) -> bool {
        let changes = self.events.try_iter().flatten().filter(|event| !event.kind.is_access());
        let is_ours =
            |event: &notify::Event| event.need_rescan() || event.paths.iter().any(|it| self.files.contains(it));
        let is_changing = changes.filter(is_ours).count() > 0;
        std::mem::replace(&mut self.was_changing, is_changing) && !is_changing
    }
}
