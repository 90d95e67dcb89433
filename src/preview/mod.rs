//! `footlight preview`

mod viewport;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use footlight_core::draw::{UVec2, uvec2};
use footlight_core::input::{FrameInput, InputEvent, Key};
use footlight_core::story::{Player, Story};
use footlight_core::{App, Diagnostic, Frame};
use footlight_disk::{Live, Watch};
use footlight_snapshot::StoryFile;
use footlight_wgpu::desktop;
use viewport::Viewport;

/// `None` follows the window.
const SIZES: [Option<UVec2>; 6] = [
    None,
    Some(uvec2(1920, 1080)),
    Some(uvec2(1280, 720)),
    Some(uvec2(800, 600)),
    Some(uvec2(3440, 1440)),
    Some(uvec2(720, 1280)),
];
const SCALES: [f32; 5] = [1.0, 1.25, 1.5, 2.0, 0.75];

#[derive(clap::Args)]
#[command(after_help = "F6 switches the size, F7 the scale and F8 the language. F12 opens the inspector.")]
pub struct Arguments {
    /// A `.story.json` file, or an `.rml` file, which takes the story of its own name if there is one
    path: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut preview = Preview::open(crate::story_of(&arguments.path).unwrap_or_else(|| arguments.path.clone()))?;
    let title = format!("{} - Footlight", arguments.path.display());
    let options = desktop::Options { title, size: preview.story.size, ..desktop::Options::default() };
    Ok(desktop::run(&mut preview, options)?)
}

/// A story that has been played to its end, and then takes real input.
struct Preview {
    path: PathBuf,
    story: Story,
    watch: Watch,
    live: Live<Player>,
    root: PathBuf,
    viewport: Viewport,
    /// How often each key has been pressed, to switch the size, the scale and the language.
    turns: [usize; 3],
    must_apply: bool,
}

impl Preview {
    fn open(path: PathBuf) -> Result<Self> {
        let story = StoryFile::read(&path)?;
        let (live, root) = start(&path, &story)?;
        let mut watch = Watch::new().context("cannot watch files")?;
        watch.add(&path);
        Ok(Self { path, story, watch, live, root, viewport: Viewport::default(), turns: [0; 3], must_apply: true })
    }

    /// Follows a save of the story, keeping what can be kept.
    fn revise(&mut self) -> Result<()> {
        let story = StoryFile::read(&self.path)?;
        if self.story.can_become(&story) {
            self.live.workbench.app.revise(&self.story, &story);
            self.live.workbench.reload();
        } else {
            (self.live, self.root) = start(&self.path, &story)?;
        }
        self.must_apply |= !self.story.can_become(&story) || self.story.dp_ratio != story.dp_ratio;
        self.story = story;
        Ok(())
    }

    /// Sets the size, scale and language that the keys have come to.
    fn apply(&mut self) {
        let [size, scale, language] = self.turns;
        let (size, scale, ui) = (SIZES[size % SIZES.len()], SCALES[scale % SCALES.len()], self.live.workbench.app.ui());
        let languages = crate::languages::on_disk(ui, &self.root);
        let language = languages[language % languages.len()].as_str();
        ui.set_languages(&[language, &languages[0]][..if language == languages[0] { 1 } else { 2 }]);
        self.viewport.set(size, scale * self.story.dp_ratio);
        let size = size.map_or("Window".to_owned(), |size| format!("{} × {}", size.x, size.y));
        let notice = format!("{size} (F6)  ·  {}% (F7)  ·  {language} (F8)  ·  Inspector (F12)", scale * 100.0);
        self.live.workbench.announce(&notice);
    }
}

impl App for Preview {
    fn step(&mut self, input: &FrameInput) -> Frame {
        if let Some(error) = self.watch.has_news().then(|| self.revise().err()).flatten() {
            let unplaced = |error| {
                Diagnostic::error(
                    footlight_core::Location::start_of(&self.path.to_string_lossy()),
                    format!("{error:#}"),
                )
            };
            self.live.workbench.report(&[error.downcast().unwrap_or_else(unplaced)]);
        }
        for (key, turns) in [Key::F6, Key::F7, Key::F8].into_iter().zip(&mut self.turns) {
            let presses = input.events.iter().filter(|event| **event == InputEvent::KeyDown(key.into())).count();
            (*turns, self.must_apply) = (*turns + presses, self.must_apply || presses > 0);
        }
        if std::mem::take(&mut self.must_apply) {
            self.apply();
        }
        let frame = self.live.step(&self.viewport.inward(input));
        self.viewport.outward(frame)
    }
}

/// Plays a story, and gives it with its root folder.
fn start(path: &Path, story: &Story) -> Result<(Live<Player>, PathBuf)> {
    let mut file = StoryFile::open_with(path, |read| read.clone_from(story))?;
    let faults = file.play()?.diagnostics;
    let mut live = Live::new(file.player, &file.root).context("cannot watch files")?;
    crate::warn(&faults);
    live.workbench.report(&faults);
    Ok((live, file.root))
}
