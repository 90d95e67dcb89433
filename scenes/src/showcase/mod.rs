//! The app: input in, a frame out.

mod documents;
mod options;
mod react;
mod scenery;
mod setup;

use std::time::Duration;

use documents::{Documents, Page};
use footlight_core::draw::{UVec2, Vec2};
use footlight_core::input::FrameInput;
use footlight_core::kits::SceneStack;
use footlight_core::{App, Diagnostic, Frame, Model, Request, Ui};
use scenery::Scenery;
pub use setup::Setup;

use crate::backdrop::Backdrop;
use crate::camera::Steering;
use crate::developer::Developer;
use crate::dialogue::Conversation;
use crate::hud::{Hud, Outcome, Summary};
use crate::input::InputScreen;
use crate::inventory::Pack;
use crate::loading::Loading;
use crate::menu::Menu;
use crate::nav::Nav;
use crate::settings::{Options, Values};
use crate::shop::{Purse, Shop};
use crate::sound::{Cue, Cues};
use crate::{Dialog, Scene, controls};

/// The height, in dp, that the documents are designed for.
const DESIGN_HEIGHT: f32 = 900.0;
/// Below this, text would be too small to read.
const LEAST_DP_RATIO: f32 = 0.6;
/// The most that is simulated in one frame, so that a stall does not cost the player a fight.
pub const LONGEST_STEP: Duration = Duration::from_millis(100);
/// The seconds in a single step, and in each step of catching up.
const TICK: f32 = 1.0 / 60.0;

/// The showcase game.
pub struct Showcase {
    ui: Ui,
    models: Models,
    documents: Documents,
    place: SceneStack<Scene, Dialog>,
    scenery: Scenery,
    steering: Steering,
    cues: Cues,
    /// The options that have taken effect.
    in_force: Option<Values>,
    /// For the next frame.
    requests: Vec<Request>,
    faults: Vec<Diagnostic>,
}

/// All that the documents show. Each field is a name for `data-model`.
#[derive(Debug, Model)]
#[expect(missing_docs, reason = "each is named for its document")]
pub struct Models {
    pub nav: Nav,
    pub developer: Developer,
    pub purse: Purse,
    pub menu: Menu,
    pub settings: Options,
    pub input: InputScreen,
    pub inventory: Pack,
    pub hud: Hud,
    pub dialogue: Conversation,
    pub loading: Loading,
    pub shop: Shop,
    pub result: Summary,
}

impl Showcase {
    /// The screen that shows.
    pub fn scene(&self) -> Scene {
        *self.place.screen()
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<Dialog> {
        self.place.dialogs().last().copied()
    }

    /// The state of every screen.
    pub fn models(&self) -> &Models {
        &self.models
    }

    /// The scene behind them.
    pub fn backdrop(&self) -> &Backdrop {
        &self.scenery.backdrop
    }

    fn steer_camera(&mut self, input: &FrameInput) {
        let (orbit, used, map) = (&mut self.scenery.backdrop.orbit, self.ui.used(), self.ui.actions());
        self.steering.follow_mouse(orbit, input, self.ui.size().y as f32, used.pointer);
        // The same stick scrolls.
        let tilt = if used.pad { Vec2::ZERO } else { map.vector(controls::ORBIT) };
        self.steering.follow_pad(orbit, tilt, map.value(controls::ZOOM), input.dt.min(LONGEST_STEP).as_secs_f32());
    }

    /// Lets time pass for the backdrop and for the screen that shows.
    fn simulate(&mut self, dt: Duration) {
        let (scene, options) = (self.scene(), self.models.settings.choices.values);
        let Models { developer, menu, inventory, hud, purse, dialogue, loading, .. } = &mut self.models;
        developer.count(dt, self.ui.counts());
        menu.frame_rate.count(dt);
        let catch_up = options.catch_up_steps as f32 * TICK;
        let seconds = developer.allow(dt.min(LONGEST_STEP).as_secs_f32().min(catch_up), TICK);
        self.scenery.backdrop.advance(seconds);
        self.scenery.revision += 1;
        match scene {
            Scene::Inventory => {
                inventory.toasts.advance(seconds);
                self.scenery.figure.advance(seconds);
            }
            Scene::Hud => {
                let is_wounded = hud.advance(seconds, &options, purse);
                self.requests.extend(is_wounded.then(|| self.cues.play(Cue::Wound)));
                self.follow_run();
            }
            Scene::Dialogue => dialogue.advance(seconds),
            Scene::Loading => loading.advance(seconds),
            Scene::Menu | Scene::Settings | Scene::Input | Scene::Shop | Scene::Result => {}
        }
    }

    /// Ends a run that is decided. Its result then stands until the next begins, while the fight goes on as practice.
    fn follow_run(&mut self) {
        if self.models.result.outcome == Outcome::Undecided {
            self.models.result = self.models.hud.summary();
        }
        if self.models.result.outcome != Outcome::Undecided && self.models.hud.lives.take().is_some() {
            self.go_to(Scene::Result);
        }
    }

    /// Brings the documents, and the models that only repeat other state, in step with where the player is.
    fn present(&mut self) {
        let (scene, size) = (self.scene(), self.ui.size());
        let Models { nav, developer, menu, settings, input, hud, shop, purse, .. } = &mut self.models;
        (nav.scene, nav.width, nav.height, nav.scale) = (scene, size.x, size.y, settings.choices.values.ui_scale);
        menu.can_continue = hud.lives.is_some();
        shop.appraise(purse);
        settings.follow_bindings(self.ui.input_mut());
        if scene == Scene::Input {
            input.follow(self.ui.input());
        }

        controls::enter(self.ui.actions_mut(), scene);
        self.ui.set_stick_cursor(scene == Scene::Shop);
        self.ui.set_dp_ratio(dp_ratio(size) * nav.scale as f32 / 100.0);
        self.documents.show(&mut self.ui, |page| match page {
            Page::Backdrop | Page::Nav => true,
            Page::Screen(each) => each == scene,
            Page::Dialog(each) => self.place.dialogs().contains(&each),
            Page::Developer => developer.is_open,
        });
    }
}

impl App for Showcase {
    fn step(&mut self, input: &FrameInput) -> Frame {
        self.models.settings.hear(input);
        let callbacks = self.ui.handle(input, &mut self.models);
        self.react_to_all(callbacks, input);
        self.put_options_in_force();
        self.steer_camera(input);
        self.simulate(input.dt);
        self.present();

        let mut frame = self.ui.frame_with(&self.models, &mut self.scenery);
        // The `Ui` knows when its own motion is due, but not that the backdrop never rests.
        frame.next_change = Some(Duration::ZERO);
        frame.requests.extend(self.models.settings.requests().chain(self.requests.drain(..)));
        frame.diagnostics.append(&mut self.faults);
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}

/// The pixels in a dp for a window of this size, before the player's own scale.
pub fn dp_ratio(size: UVec2) -> f32 {
    (size.y as f32 / DESIGN_HEIGHT).max(LEAST_DP_RATIO)
}
