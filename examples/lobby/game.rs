//! The documents, and the game's reactions to them.

use footlight_core::action::InputAction;
use footlight_core::input::{FrameInput, Key, PadButton};
use footlight_core::{App, Diagnostic, Event, Files, Frame, Request, Ui};

use super::state::{Column, State};

/// What the documents can ask for.
#[derive(Event)]
pub enum Action {
    SortBy(Column),
    Join(String),
    Place(usize),
    Craft,
    Resume,
    Language(String),
    Leave,
    Quit,
}

pub struct Game {
    pub ui: Ui,
    pub state: State,
}

impl Game {
    pub fn new(files: impl Files + 'static) -> Result<Self, Diagnostic> {
        let mut ui = Ui::new(files);
        ui.actions_mut().declare([InputAction::button("pause").bind(Key::Escape).bind(PadButton::Start)]);
        ui.load("lobby.rml")?;
        ui.load_hidden("craft.rml")?;
        ui.load_hidden("pause.rml")?;
        Ok(Self { ui, state: State::new() })
    }

    fn react(&mut self, action: Action) {
        match action {
            Action::SortBy(column) => self.state.sort_by(column),
            Action::Join(server) => {
                self.state.joined = Some(server);
                self.ui.hide("lobby.rml");
                self.ui.show("craft.rml");
            }
            Action::Place(cell) => self.state.place(cell),
            Action::Craft => self.state.craft(),
            Action::Resume => self.ui.hide("pause.rml"),
            Action::Language(language) => self.ui.prefer_language(&language),
            Action::Leave => {
                self.state.joined = None;
                self.ui.hide("pause.rml");
                self.ui.hide("craft.rml");
                self.ui.show("lobby.rml");
            }
            Action::Quit => self.ui.request(Request::Quit),
        }
    }
}

impl App for Game {
    fn step(&mut self, input: &FrameInput) -> Frame {
        for action in self.ui.handle(input, &mut ("game", &mut self.state)) {
            self.react(action);
        }
        if self.ui.actions().fired("pause") {
            if self.ui.is_shown("pause.rml") { self.ui.hide("pause.rml") } else { self.ui.show_modal("pause.rml") }
        }
        self.ui.frame(&("game", &mut self.state))
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}
