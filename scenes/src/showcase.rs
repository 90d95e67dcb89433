//! The app: input in, a frame out.

use std::time::Duration;

use footlight_core::input::FrameInput;
use footlight_core::{App, Diagnostic, DocumentId, Files, Frame, Location, Model, Request, Ui};
use serde::de::DeserializeOwned;

use crate::action::Action;
use crate::{Dialog, FrameRate, Hud, Menu, Scene};

/// The height, in dp, that the documents are designed for.
const DESIGN_HEIGHT: f32 = 900.0;
/// Below this, text would be too small to read.
const LEAST_DP_RATIO: f32 = 0.6;
/// The most that is simulated in one frame, so that a stall does not cost the player a fight.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The showcase game.
pub struct Showcase {
    ui: Ui,
    models: Models,
    documents: Documents,
    scene: Scene,
    dialog: Option<Dialog>,
    is_quitting: bool,
}

/// Each field is a name for `data-model`.
#[derive(Model)]
struct Models {
    menu: Menu,
    hud: Hud,
}

/// Each is loaded once, and keeps its state while it is hidden.
struct Documents {
    menu: DocumentId,
    hud: DocumentId,
    credits: DocumentId,
    quit: DocumentId,
}

impl Showcase {
    /// Loads the documents and data in `files`, and starts at `scene`. All randomness follows from `seed`.
    pub fn new(files: impl Files + 'static, scene: Scene, seed: u64) -> Result<Self, Diagnostic> {
        let news = read_json(&files, "news.json")?;
        let menu = Menu { can_continue: scene == Scene::Hud, news, frame_rate: FrameRate::default() };
        let hud = Hud::new(read_json(&files, "abilities.json")?, seed);

        let mut ui = Ui::new(files);
        let mut load = |path| ui.load(path).inspect(|&document| ui.hide(document));
        let documents = Documents {
            menu: load("menu.rml")?,
            hud: load("hud.rml")?,
            credits: load("credits.rml")?,
            quit: load("quit.rml")?,
        };
        ui.show(documents.of_scene(scene));
        Ok(Self { ui, models: Models { menu, hud }, documents, scene, dialog: None, is_quitting: false })
    }

    /// The screen that shows.
    pub fn scene(&self) -> Scene {
        self.scene
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// The game in progress.
    pub fn hud(&self) -> &Hud {
        &self.models.hud
    }

    /// The `Ui`, to find elements in.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.ui
    }

    fn react(&mut self, action: Action) {
        match action {
            Action::NewGame => {
                self.models.hud.restart();
                self.models.menu.can_continue = true;
                self.go_to(Scene::Hud);
            }
            Action::Resume => self.go_to(Scene::Hud),
            Action::Open(dialog) => self.set_dialog(Some(dialog)),
            Action::Back if self.dialog.is_some() => self.set_dialog(None),
            Action::Back => self.go_to(Scene::Menu),
            Action::Quit => self.is_quitting = true,
            Action::UseAbility(slot) if self.scene == Scene::Hud => self.models.hud.use_ability(slot),
            Action::UseAbility(_) => {}
        }
    }

    fn go_to(&mut self, scene: Scene) {
        if scene != self.scene {
            self.set_dialog(None);
            self.ui.hide(self.documents.of_scene(self.scene));
            self.ui.show(self.documents.of_scene(scene));
            self.scene = scene;
        }
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        if let Some(old) = std::mem::replace(&mut self.dialog, dialog) {
            self.ui.hide(self.documents.of_dialog(old));
        }
        if let Some(new) = dialog {
            self.ui.show_modal(self.documents.of_dialog(new));
        }
    }
}

impl App for Showcase {
    fn step(&mut self, input: &FrameInput) -> Frame {
        let callbacks: Vec<Action> = self.ui.handle(input, &mut self.models);
        for action in callbacks.into_iter().chain(input.events.iter().filter_map(Action::of_shortcut)) {
            self.react(action);
        }
        match self.scene {
            Scene::Menu => self.models.menu.frame_rate.count(input.dt),
            Scene::Hud => self.models.hud.advance(input.dt.min(LONGEST_STEP).as_secs_f32()),
        }

        self.ui.set_dp_ratio((self.ui.size().y as f32 / DESIGN_HEIGHT).max(LEAST_DP_RATIO));
        let mut frame = self.ui.frame(&self.models);
        // The `Ui` knows when its own motion is due, but not that the game's data never rests.
        frame.next_change = Some(Duration::ZERO);
        frame.requests.extend(self.is_quitting.then_some(Request::Quit));
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}

impl Documents {
    fn of_scene(&self, scene: Scene) -> DocumentId {
        match scene {
            Scene::Menu => self.menu,
            Scene::Hud => self.hud,
        }
    }

    fn of_dialog(&self, dialog: Dialog) -> DocumentId {
        match dialog {
            Dialog::Credits => self.credits,
            Dialog::Quit => self.quit,
        }
    }
}

fn read_json<T: DeserializeOwned>(files: &impl Files, path: &str) -> Result<T, Diagnostic> {
    let start = Location::start_of(path);
    let bytes = files.read(path).map_err(|why| Diagnostic::error(start.clone(), format!("cannot read it: {why}")))?;
    serde_json::from_slice(&bytes).map_err(|why| {
        Diagnostic::error(Location { line: why.line() as u32, column: why.column() as u32, ..start }, why.to_string())
    })
}
