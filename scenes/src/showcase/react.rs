//! What each action does.

use footlight_core::Request;
use footlight_core::action::{Placing, ui};
use footlight_core::input::{FrameInput, InputEvent};

use super::documents::Page;
use super::{Models, Showcase};
use crate::action::Action;
use crate::hud::Summary;
use crate::nav::Tab;
use crate::sound::Cue;
use crate::{Dialog, Scene, controls};

impl Showcase {
    /// Reacts to the documents' callbacks, and then to the controls that fired.
    pub(super) fn react_to_all(&mut self, mut actions: Vec<Action>, input: &FrameInput) {
        let (scene, map) = (self.scene(), self.ui.actions());
        let has_steered = [ui::UP, ui::DOWN, ui::LEFT, ui::RIGHT].into_iter().any(|way| map.fired(way));
        actions.extend(map.fires().filter_map(|(action, _)| controls::meaning(&action.name, scene, &self.models)));
        let is_waiting_for_press = scene == Scene::Loading && self.models.loading.is_ready();
        if is_waiting_for_press && actions.is_empty() && input.events.iter().any(is_press) {
            self.models.loading.restart();
            actions.push(Action::Go(Scene::Hud));
        }
        // One press can be several actions, and makes one sound.
        let cue = actions.into_iter().filter_map(|action| self.react(action)).last();
        self.requests.extend(cue.or(has_steered.then_some(Cue::Tick)).map(|cue| self.cues.play(cue)));
    }

    /// Gives the sound of what happened.
    fn react(&mut self, action: Action) -> Option<Cue> {
        let Models { nav, developer, purse, settings, input, inventory, hud, dialogue, shop, .. } = &mut self.models;
        let either = |is_done, cue| Some(if is_done { cue } else { Cue::Refuse });
        match action {
            Action::Go(scene) => self.go_to(scene),
            Action::Cycle(steps) => {
                nav.scene = nav.neighbour(steps).filter(|_| self.place.dialogs().is_empty())?;
                self.go_to(self.models.nav.scene);
            }
            Action::Open(dialog) => self.open(dialog),
            Action::Back => self.place.back().then_some(())?,
            Action::NewGame => self.begin_run(),
            Action::Quit => self.requests.push(Request::Quit),
            Action::ToggleDeveloper => developer.is_open = !developer.is_open,
            Action::Reload => self.reload(),

            Action::Apply => settings.save(),
            Action::Revert => settings.choices.revert(),
            Action::RestoreDefaults => settings.choices.restore_defaults(),
            Action::Rebind(name) => {
                self.ui.input_mut().capture(0, &name, Placing::Replace);
                settings.listening = name;
            }
            Action::ResetBindings => {
                self.ui.actions_mut().reset_all();
                self.ui.input_mut().save();
            }

            Action::ShowDevice(index) => input.devices.show(index),
            Action::RenameDevice(name) => {
                self.ui.input_mut().devices_mut().rename(input.devices.shown(), &name);
                return None;
            }
            Action::SwapTwins => input.devices.swap_twins(self.ui.input_mut()),
            Action::Identify => self.requests.extend(input.devices.identify(self.ui.input())),
            Action::PickBinding(name, index) => input.actions.pick(name, index),
            Action::AddBinding(name) => self.ui.input_mut().capture(0, &name, Placing::Add),
            Action::ReplaceBinding => input.actions.replace(self.ui.input_mut())?,
            Action::CycleTrigger => input.actions.cycle_trigger(self.ui.actions_mut())?,
            Action::RemoveBinding => input.actions.remove(self.ui.actions_mut())?,
            Action::RestoreBindings(name) => self.ui.actions_mut().reset(&name),
            Action::RestoreAllBindings => self.ui.actions_mut().reset_all(),
            Action::SetLeftHanded(is_on) => self.ui.actions_mut().set_left_handed(is_on),
            Action::SetDeadZone(percent) => self.ui.actions_mut().set_dead_zone(percent / 100.0),
            Action::SaveBindings => input.save(self.ui.input_mut()),
            Action::LoadBindings => self.ui.input_mut().load(),

            Action::ChooseSlot(number) => return either(inventory.choose(number), Cue::Tick),
            Action::Drop(number) => {
                return either(!inventory.slots.is_holding() || inventory.choose(number), Cue::Tick);
            }
            Action::Lift(number) => inventory.slots.hold(Some(number)),
            Action::LetGo => {
                inventory.slots.hold(None);
                return None;
            }
            Action::UseSlot(number) => {
                let Some(item) = inventory.consume(number) else { return Some(Cue::Refuse) };
                hud.health.restore(item.health);
                hud.mana.restore(item.mana);
            }
            Action::Sort => inventory.sort(),

            Action::UseAbility(slot) => {
                return either(hud.use_ability(slot, &settings.choices.values, purse), Cue::Strike);
            }

            Action::Skip => dialogue.line.skip(),
            Action::Answer(index) => {
                if dialogue.answer(index, &mut self.ui)?.next.is_none() {
                    self.go_to(Scene::Hud);
                }
            }
            Action::Send => dialogue.chat.send(),

            Action::Buy(index) => {
                let bought = shop.buy(index, purse).map(|ware| hud.boost(ware.boost, ware.amount));
                return either(bought.is_some(), Cue::Coin);
            }
        }
        Some(Cue::Confirm)
    }

    /// Goes to a screen, if it has loaded.
    pub(super) fn go_to(&mut self, scene: Scene) {
        if self.documents.has(Page::Screen(scene)) {
            self.place.replace(scene);
            self.models.inventory.slots.hold(None);
        }
    }

    fn open(&mut self, dialog: Dialog) {
        if self.documents.has(Page::Dialog(dialog)) {
            self.place.open(dialog);
        }
    }

    fn begin_run(&mut self) {
        self.models.hud.begin_run();
        self.models.loading.restart();
        self.models.result = Summary::default();
        self.go_to(if self.documents.has(Page::Screen(Scene::Loading)) { Scene::Loading } else { Scene::Hud });
    }

    fn reload(&mut self) {
        self.faults.extend(self.ui.reload());
        self.load_missing();
        self.models.dialogue.speak(&mut self.ui);
    }

    /// Loads the documents that are not loaded yet, and lists on the bar the screens that are.
    pub(super) fn load_missing(&mut self) {
        self.faults.extend(self.documents.load_missing(&mut self.ui));
        let scenes = Scene::ALL.into_iter().filter(|scene| self.documents.has(Page::Screen(*scene)));
        self.models.nav.tabs = scenes.map(|scene| Tab { scene, icon: scene.icon() }).collect();
    }
}

fn is_press(event: &InputEvent) -> bool {
    matches!(event, InputEvent::KeyDown(_) | InputEvent::Press(_) | InputEvent::PadDown(..) | InputEvent::TouchDown(..))
}
