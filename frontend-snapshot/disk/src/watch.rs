//! Hearing that files were saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// Tells when one of some files has been written, replaced, made or removed.
pub struct Watch {
    watcher: RecommendedWatcher,
    events: Receiver<(Instant, notify::Event)>,
    /// Folders are watched and not files, since many editors save by putting a new file in the old one's place.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    /// The latest change that has not been told.
    changed: Option<Instant>,
}

impl Watch {
    /// How often to ask, for a save to show at once.
    pub const INTERVAL: Duration = Duration::from_millis(15);
    /// An editor may empty a file before it writes it, so a save has ended only after this long with no change.
    const QUIET: Duration = Duration::from_millis(10);

    /// One that has no files yet.
    pub fn new() -> std::io::Result<Self> {
        let (sender, events) = channel();
        let send = move |event: notify::Result<_>| _ = event.map(|event| sender.send((Instant::now(), event)));
        let watcher = notify::recommended_watcher(send).map_err(std::io::Error::other)?;
        Ok(Self { watcher, events, folders: Vec::new(), files: Vec::new(), changed: None })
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

    /// Whether a save has ended since this was last true.
    pub fn has_news(&mut self) -> bool {
        for (time, event) in self.events.try_iter().filter(|(_, event)| !event.kind.is_access()) {
            if event.need_rescan() || event.paths.iter().any(|path| self.files.contains(path)) {
                self.changed = Some(time);
            }
        }
        self.changed.take_if(|time| time.elapsed() >= Self::QUIET).is_some()
    }
}
