//! The player's options, and their file.

mod values;

use footlight_core::action::Input;
use footlight_core::input::FrameInput;
use footlight_core::kits::Settings;
use footlight_core::{Model, Request, StoredFile};
pub use values::{Difficulty, Language, Values};

use crate::controls;

const FILE: &str = "settings.json";
const VERSION: u64 = 1;

/// What `settings.rml` shows.
#[derive(Debug, Model)]
#[model(computed(fault))]
pub struct Options {
    /// The values in force, and whether they are saved.
    pub choices: Settings<Values>,
    frame_limits: [u32; 5],
    ui_scales: [u32; 5],
    /// A row for each action.
    pub controls: Vec<ControlRow>,
    /// The action whose new binding is awaited, or nothing.
    pub listening: String,
    #[model(skip)]
    file: StoredFile,
    /// What the host has been asked to save.
    #[model(skip)]
    saving: Option<Values>,
    #[model(skip)]
    bindings_fault: Option<String>,
}

/// An action on the Controls tab.
#[derive(Debug, Model)]
pub struct ControlRow {
    /// Its name.
    pub action: String,
    /// The message that the player knows it by.
    pub message: String,
}

impl Options {
    /// Starts at `defaults`, and asks for the file.
    pub(crate) fn new(defaults: Values, input: &Input) -> Self {
        let (built_in, own): (Vec<_>, Vec<_>) =
            input.player(0).actions().partition(|action| footlight_core::action::ui::is_built_in(&action.context));
        let rows = own.into_iter().chain(built_in);
        Self {
            choices: Settings::new(defaults.playable()),
            frame_limits: values::FRAME_LIMITS,
            ui_scales: values::UI_SCALES,
            controls: rows.map(|it| ControlRow { action: it.name.clone(), message: controls::message(it) }).collect(),
            listening: String::new(),
            file: StoredFile::new(FILE, VERSION),
            saving: None,
            bindings_fault: None,
        }
    }

    /// What went wrong with either file, for the player.
    pub fn fault(&self) -> Option<&str> {
        self.file.problem().or(self.bindings_fault.as_deref())
    }

    pub(crate) fn save(&mut self) {
        self.file.save(&self.choices.values);
        self.saving = Some(self.choices.values);
    }

    /// Reads the host's answers about the file. Values count as saved only once it says that they are.
    pub(crate) fn hear(&mut self, input: &FrameInput) {
        if let Some(loaded) = self.file.update(input, self.choices.defaults()) {
            self.choices.set_saved(loaded.playable());
            self.choices.revert();
        }
        if let Some(saved) = self.saving.take_if(|_| !self.file.is_busy()).filter(|_| self.file.problem().is_none()) {
            self.choices.set_saved(saved);
        }
    }

    /// Saves the bindings when a capture that began here has made one.
    pub(crate) fn follow_bindings(&mut self, input: &mut Input) {
        if input.capturing().is_none() && !std::mem::take(&mut self.listening).is_empty() && input.has_unsaved_changes()
        {
            input.save();
        }
        let fault = input.file().and_then(StoredFile::problem);
        if fault != self.bindings_fault.as_deref() {
            self.bindings_fault = fault.map(str::to_owned);
        }
    }

    pub(crate) fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.file.requests()
    }
}
