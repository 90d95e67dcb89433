//! The game's data, and its reactions to `ui/menu.rml`.

use footlight_core::input::FrameInput;
use footlight_core::{App, Diagnostic, Event, Files, Frame, Model, Request, Ui};

/// What the document shows.
#[derive(Default, Model)]
pub struct Menu {
    pub lamps: u32,
    pub keeper: String,
}

/// What the document can ask for.
#[derive(Event)]
pub enum Action {
    Light,
    Quit,
}

pub struct Game {
    pub ui: Ui,
    pub menu: Menu,
}

impl Game {
    pub fn new(files: impl Files + 'static) -> Result<Self, Diagnostic> {
        let mut ui = Ui::new(files);
        ui.load("menu.rml")?;
        Ok(Self { ui, menu: Menu::default() })
    }
}

impl App for Game {
    fn step(&mut self, input: &FrameInput) -> Frame {
        for action in self.ui.handle(input, &mut ("menu", &mut self.menu)) {
            match action {
                Action::Light => self.menu.lamps += 1,
                Action::Quit => self.ui.request(Request::Quit),
            }
        }
        self.ui.frame(&("menu", &mut self.menu))
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}
