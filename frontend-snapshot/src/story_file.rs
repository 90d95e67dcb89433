//! Stories on disk.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use footlight_source::{Diagnostic, Location};
use footlight_story::{Player, Story};

use crate::Folder;

/// A story, or a bare `.rml` file, that is ready to play.
pub struct StoryFile {
    /// Its player, which has not started.
    pub player: Player,
    /// Its root folder, from where it was opened.
    pub root: PathBuf,
}

impl StoryFile {
    /// Reads a story and its fonts.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        Self::open_with(path, |_| ())
    }

    /// Does so, letting `adjust` change it first.
    pub fn open_with(path: &Path, adjust: impl FnOnce(&mut Story)) -> Result<Self, Diagnostic> {
        let mut story = Self::read(path)?;
        adjust(&mut story);
        Self::with_story(path, story)
    }

    /// Reads only the story. A bare `.rml` file is one with no data and no input.
    pub fn read(path: &Path) -> Result<Story, Diagnostic> {
        let (_, name) = split(path);
        let bytes = Folder::read_file(path).map_err(|why| unreadable(path, &why))?;
        let is_document = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rml"));
        if is_document { Ok(Story::of_document(&name)) } else { Story::parse(&path.to_string_lossy(), &bytes) }
    }

    fn with_story(path: &Path, story: Story) -> Result<Self, Diagnostic> {
        let (folder, name) = split(path);
        let root = folder.join(story.root.replace('\\', "/"));
        let whole = |folder: &Path| {
            folder.join(".").canonicalize().map_err(|why| unreadable(path, &format!("{}: {why}", folder.display())))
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

fn split(path: &Path) -> (&Path, Cow<'_, str>) {
    (path.parent().unwrap_or(Path::new("")), path.file_name().unwrap_or_default().to_string_lossy())
}

fn unreadable(path: &Path, why: &dyn std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Location::start_of(&path.to_string_lossy()), format!("cannot read it: {why}"))
}

fn locate(root: &Path, mut fault: Diagnostic) -> Diagnostic {
    fault.location.file = root.join(&*fault.location.file).to_string_lossy().into();
    fault
}
