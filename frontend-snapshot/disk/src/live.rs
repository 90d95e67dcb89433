//! An app that shows each save.

use std::path::PathBuf;

use footlight_app::Frame;
use footlight_document::Ui;
use footlight_input::FrameInput;
use footlight_play::App;
use footlight_workbench::Workbench;

use crate::Watch;

/// Reloads an app's documents whenever one of their files is saved, and gives it the [`Workbench`]'s inspector.
pub struct Live<A> {
    /// The app, and what shows its faults.
    pub workbench: Workbench<A>,
    root: PathBuf,
    watch: Watch,
    /// How many of the `Ui`'s files are watched.
    watched: usize,
}

impl<A: App> Live<A> {
    /// Wraps an app whose `Ui` reads from the folder `root`.
    ///
    /// # Errors
    ///
    /// If the system cannot watch files.
    pub fn new(app: A, root: impl Into<PathBuf>) -> std::io::Result<Self> {
        Ok(Self { workbench: Workbench::new(app), root: root.into(), watch: Watch::new()?, watched: 0 })
    }
}

impl<A: App> App for Live<A> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        if self.watch.has_news() {
            self.workbench.reload();
            // A folder that was missing may be there now.
            self.watched = 0;
        }
        let mut frame = self.workbench.step(input);
        if let Some(ui) = self.workbench.ui().filter(|ui| ui.paths_read().count() != self.watched) {
            self.watched = ui.paths_read().map(|path| self.watch.add(&self.root.join(path))).count();
        }
        frame.next_change = frame.next_change.into_iter().chain([Watch::INTERVAL]).min();
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        self.workbench.ui()
    }
}
