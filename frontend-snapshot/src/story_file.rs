//! Stories on disk.

use std::path::{Path, PathBuf};

use footlight_source::{Diagnostic, Location};
use footlight_story::{Player, Story};

use crate::Folder;

/// A story, or a bare `.rml` file, that is ready to play.
pub struct StoryFile {
    /// Its player, which has not started.
    pub player: Player,
    /// Its root folder, from where it was opened.
    root: PathBuf,
}

impl StoryFile {
    /// Reads a story and its fonts.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        Self::open_with(path, |_| ())
    }

    /// Does so, letting `adjust` change it first.
    pub fn open_with(path: &Path, adjust: impl FnOnce(&mut Story)) -> Result<Self, Diagnostic> {
        let shown = path.to_string_lossy();
        let fault = |why: &dyn std::fmt::Display| {
            Diagnostic::error(Location::start_of(&shown), format!("cannot read it: {why}"))
        };
        let folder = path.parent().unwrap_or(Path::new(""));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = Folder::read_file(path).map_err(|why| fault(&why))?;
        let is_document = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rml"));
        let mut story = if is_document { Story::of_document(&name) } else { Story::parse(&shown, &bytes)? };
        adjust(&mut story);

        let root = folder.join(story.root.replace('\\', "/"));
        let whole = |folder: &Path| {
            folder.join(".").canonicalize().map_err(|why| fault(&format!("{}: {why}", folder.display())))
        };
        let from_root = pathdiff::diff_paths(whole(folder)?, whole(&root)?).unwrap_or_default().join(&*name);
        let player = Player::new(story, &from_root.to_string_lossy().replace('\\', "/"), Folder::unconfined(&root));
        Ok(Self { player: player.map_err(|fault| locate(&root, fault))?, root })
    }

    /// Plays it to the end, and gives the last frame with the diagnostics of all.
    pub fn play(&mut self) -> Result<footlight_app::Frame, Diagnostic> {
        let mut last = self.player.start().map_err(|fault| self.locate(fault))?;
        let mut diagnostics = std::mem::take(&mut last.diagnostics);
        while let Some(frame) = self.player.advance() {
            last = frame.map_err(|fault| self.locate(fault))?;
            diagnostics.append(&mut last.diagnostics);
        }
        last.diagnostics = diagnostics.into_iter().map(|fault| self.locate(fault)).collect();
        Ok(last)
    }

    /// A diagnostic from its player, with a path that opens from the working folder.
    pub fn locate(&self, fault: Diagnostic) -> Diagnostic {
        locate(&self.root, fault)
    }
}

fn locate(root: &Path, mut fault: Diagnostic) -> Diagnostic {
    fault.location.file = root.join(&*fault.location.file).to_string_lossy().into();
    fault
}
