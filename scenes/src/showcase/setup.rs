//! Starting the showcase.

use footlight_core::kits::SceneStack;
use footlight_core::{Diagnostic, Files, Header, Ui};
use serde::de::DeserializeOwned;

use super::documents::Documents;
use super::scenery::{self, Scenery};
use super::{Models, Showcase};
use crate::backdrop::{Backdrop, DEFAULT_MOOD, Figure, read_mood};
use crate::data::read_json;
use crate::dialogue::Conversation;
use crate::hud::Hud;
use crate::inventory::Pack;
use crate::menu::Menu;
use crate::settings::{Language, Options, Values};
use crate::shop::{Purse, Shop};
use crate::{Scene, controls, sound};

const APP: &str = "showcase/";
const STARTING_GOLD: u32 = 1250;

/// What the host decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The first screen.
    pub scene: Scene,
    /// All randomness follows from it.
    pub seed: u64,
    /// The backdrop's lighting and ambience, by its name in `moods.json`.
    pub mood: String,
    /// The options until the player changes them, which on a handheld would not be a desktop's.
    pub defaults: Values,
}

impl Default for Setup {
    fn default() -> Self {
        Self { scene: Scene::Menu, seed: 1, mood: DEFAULT_MOOD.into(), defaults: Values::default() }
    }
}

impl Setup {
    /// The header of a recording that starts so. Its app is `showcase/SCENE`, or `showcase/SCENE/MOOD`.
    pub fn header(&self) -> Header {
        let mood = if self.mood == DEFAULT_MOOD { String::new() } else { format!("/{}", self.mood) };
        Header::new(format!("{APP}{}{mood}", self.scene.name()), self.seed)
    }

    /// How a recording started, if it is of the showcase and in one of its languages.
    pub fn from_header(header: &Header) -> Option<Self> {
        let rest = header.app.strip_prefix(APP)?;
        let (scene, mood) = rest.split_once('/').unwrap_or((rest, DEFAULT_MOOD));
        let mut defaults = Values::default();
        defaults.language = header.language.as_deref().map_or(Some(defaults.language), Language::tagged)?;
        Some(Self { scene: Scene::named(scene)?, seed: header.seed, mood: mood.into(), defaults })
    }
}

/// Reads the screens' data, and notes the screens that have to go without.
struct Loader<F> {
    files: F,
    broken: Vec<(Scene, Diagnostic)>,
}

impl<F: Files> Loader<F> {
    fn data<T: DeserializeOwned + Default>(&mut self, scene: Scene, name: &str) -> T {
        let data = read_json(&self.files, &format!("data/{name}.json"));
        data.map_err(|fault| self.broken.push((scene, fault))).unwrap_or_default()
    }
}

impl Showcase {
    /// Loads the documents and data in `files`. A screen that fails to load is reported with the first frame, and
    /// skipped.
    ///
    /// # Errors
    ///
    /// If there is no such mood, or no screen loads.
    pub fn new(files: impl Files + 'static, setup: &Setup) -> Result<Self, Diagnostic> {
        let backdrop = Backdrop::new(&read_mood(&files, &setup.mood)?);
        let mut loader = Loader { files, broken: Vec::new() };
        let menu = Menu { news: loader.data(Scene::Menu, "news"), ..Menu::default() };
        let inventory = Pack::new(loader.data(Scene::Inventory, "items"));
        let hud = Hud::new(loader.data(Scene::Hud, "abilities"), setup.seed);
        let dialogue = Conversation::new(loader.data(Scene::Dialogue, "conversation"));
        let (loading, shop) = (loader.data(Scene::Loading, "loading"), Shop::new(loader.data(Scene::Shop, "wares")));
        let (broken, mut faults): (Vec<_>, Vec<_>) = loader.broken.into_iter().unzip();

        let mut ui = Ui::new(loader.files);
        scenery::TAGS.into_iter().for_each(|tag| ui.add_custom_tag(tag));
        ui.actions_mut().declare(controls::actions());
        ui.input_mut().load();
        faults.extend(ui.set_keyboard(Some("keyboard.rml")).err());
        let (settings, purse) = (Options::new(setup.defaults, ui.input()), Purse { gold: STARTING_GOLD });
        let (nav, developer, input, result) = Default::default();
        let mut showcase = Self {
            ui,
            models: Models {
                nav,
                developer,
                purse,
                menu,
                settings,
                input,
                inventory,
                hud,
                dialogue,
                loading,
                shop,
                result,
            },
            documents: Documents::new(Scene::ALL.into_iter().filter(|scene| !broken.contains(scene))),
            place: SceneStack::new(Scene::Menu),
            requests: vec![sound::ambience(backdrop.ambience())],
            scenery: Scenery { backdrop, figure: Figure::new(), revision: 0 },
            steering: Default::default(),
            cues: Default::default(),
            in_force: None,
            faults,
        };
        showcase.load_missing();
        let Some(first) = showcase.models.nav.tabs.first() else { return Err(showcase.faults.remove(0)) };
        showcase.place = SceneStack::new(first.scene);
        showcase.go_to(setup.scene);
        Ok(showcase)
    }
}
