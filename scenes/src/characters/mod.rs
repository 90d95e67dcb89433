//! The characters scene: a room of props, with people and animals to pose, knock down and throw through things.
//!
//! All its state is here, in [`World`], so it records and replays as the showcase does. It loads no models itself: the
//! host puts any that it has in a [`Cast`], and whatever is missing is made in code.

mod cast;
mod controls;
mod member;
mod panel;
mod props;
mod room;
mod routine;
mod stunts;
mod world;

use std::time::Duration;

use footlight_core::action::{GAME, Placing, ui};
use footlight_core::draw::{Color, Primitive, Rect, Vec2};
use footlight_core::input::{FrameInput, InputEvent};
use footlight_core::stage::View;
use footlight_core::{App, CustomElement, CustomElements, Diagnostic, DocumentId, Files, Frame, Request, Ui};

pub use self::cast::{Cast, Pack, Piece};
use self::controls::Command;
pub use self::member::Member;
use self::panel::{Callback, Panel};
pub use self::room::Room;
pub use self::world::World;
use crate::backdrop::read_mood;
use crate::camera::Steering;
use crate::showcase::{LONGEST_STEP, dp_ratio};
use crate::sound;

/// Its name for `--scene`, and in a recording's header.
pub const NAME: &str = "characters";
const MOOD: &str = "morning";

/// The scene, as an app.
pub struct Characters {
    ui: Ui,
    panel: Panel,
    panel_document: DocumentId,
    world: World,
    steering: Steering,
    /// For the next frame.
    requests: Vec<Request>,
    faults: Vec<Diagnostic>,
    frames: u64,
}

/// Whether the panel shows, and whether a pad works it in place of the room.
#[derive(Clone, Copy, PartialEq)]
enum PanelMode {
    Hidden,
    Shown,
    WithPad,
}

/// Paints the `room` element.
struct Picture {
    view: View,
    frame: u64,
}

impl Characters {
    /// Loads the documents in `files`, and fills the room from `cast`.
    pub fn new(files: impl Files + 'static, cast: Cast) -> Result<Self, Diagnostic> {
        let mood = &read_mood(&files, MOOD)?;
        let mut ui = Ui::new(files);
        ui.add_custom_tag("room");
        ui.actions_mut().declare(controls::actions());
        ui.actions_mut().set_context(ui::CONTEXT, false);
        ui.input_mut().load();
        ui.load("characters/room.rml")?;
        let panel_document = ui.load("characters/panel.rml")?;
        let (world, faults) = World::new(cast, mood);
        let requests = vec![sound::ambience(&mood.ambience)];
        Ok(Self {
            ui,
            panel: Panel::new(),
            panel_document,
            world,
            steering: Steering::default(),
            requests,
            faults,
            frames: 0,
        })
    }

    /// The room and everyone in it.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Like [`Characters::world`].
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn answer(&mut self, callback: Callback) {
        match callback {
            Callback::Act(name) if self.panel.is_rebinding => self.ui.input_mut().capture(0, &name, Placing::Replace),
            Callback::Act(name) => Command::named(&name).into_iter().for_each(|command| self.world.obey(command)),
            Callback::Play => self.panel.play(self.world.selected_mut()),
            Callback::Rest => self.world.selected_mut().rest(),
            Callback::Hide => self.set_panel(PanelMode::Hidden),
            Callback::Quit => self.requests.push(Request::Quit),
        }
    }

    /// A key shows or hides the panel. A pad's button first gives it the pad, and going back takes that away again.
    fn follow_panel_controls(&mut self, input: &FrameInput) {
        let actions = self.ui.actions();
        let toggle = actions.fires().find(|(action, _)| action.name == controls::PANEL).map(|(_, fire)| fire.control);
        let is_leaving = actions.fired(ui::BACK) || input.events.iter().any(|it| matches!(it, InputEvent::Press(_)));
        let mode = match toggle.map(|control| control.is_on_pad()) {
            Some(true) if self.panel.has_pad => PanelMode::Hidden,
            Some(true) => PanelMode::WithPad,
            Some(false) if self.panel.is_shown => PanelMode::Hidden,
            Some(false) => PanelMode::Shown,
            None if self.panel.has_pad && is_leaving => PanelMode::Shown,
            None => return,
        };
        self.set_panel(mode);
    }

    fn set_panel(&mut self, mode: PanelMode) {
        let (is_shown, has_pad) = (mode != PanelMode::Hidden, mode == PanelMode::WithPad);
        match (self.panel.is_shown, is_shown) {
            (false, true) => self.ui.show(self.panel_document),
            (true, false) => self.ui.hide(self.panel_document),
            _ => {}
        }
        (self.panel.is_shown, self.panel.has_pad) = (is_shown, has_pad);
        self.ui.actions_mut().set_context(GAME, !has_pad);
        self.ui.actions_mut().set_context(ui::CONTEXT, has_pad);
        if has_pad {
            self.ui.select_in(self.panel_document, "#actions button").nth(0).focus();
        }
    }

    fn steer(&mut self, input: &FrameInput, seconds: f32) {
        let (orbit, actions) = (&mut self.world.orbit, self.ui.actions());
        self.steering.orbit_button = controls::mouse_button(actions, controls::ORBIT_DRAG);
        self.steering.pan_button = controls::mouse_button(actions, controls::PAN_DRAG);
        self.steering.follow_mouse(orbit, input, self.ui.size().y as f32, self.ui.used().pointer);
        self.steering.follow_pad(orbit, actions.vector(controls::ORBIT), actions.value(controls::ZOOM), seconds);
        orbit.pan(actions.vector(controls::PAN) * -0.6 * seconds);
    }
}

impl App for Characters {
    fn step(&mut self, input: &FrameInput) -> Frame {
        let callbacks: Vec<Callback> = self.ui.handle(input, &mut ("characters", &mut self.panel));
        self.panel.apply_sliders(self.world.selected_mut());
        callbacks.into_iter().for_each(|callback| self.answer(callback));
        let commands = self.ui.actions().fires().filter_map(|(action, _)| Command::named(&action.name));
        commands.for_each(|command| self.world.obey(command));
        self.follow_panel_controls(input);
        if self.ui.input().captured().is_some() {
            self.panel.is_rebinding = false;
            self.ui.input_mut().save();
        }

        let elapsed = input.dt.min(LONGEST_STEP);
        self.steer(input, elapsed.as_secs_f32());
        self.world.advance(elapsed);
        let (view, culled) = self.world.view(self.ui.size().as_vec2());
        self.panel.follow(&self.world, &view, culled, self.ui.input());

        self.frames += 1;
        self.ui.set_dp_ratio(dp_ratio(self.ui.size()));
        let mut frame = self.ui.frame_with(&("characters", &mut self.panel), &mut Picture { view, frame: self.frames });
        frame.next_change = Some(Duration::ZERO);
        frame.requests.append(&mut self.requests);
        frame.diagnostics.append(&mut self.faults);
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        Some(&mut self.ui)
    }
}

impl CustomElements for Picture {
    fn measure(&mut self, _: CustomElement) -> Vec2 {
        Vec2::ZERO
    }

    fn paint(&mut self, _: CustomElement, size: Vec2, _: Color, out: &mut Vec<Primitive>) {
        out.push(Primitive::View(View { rect: Rect::from_size(size), ..std::mem::take(&mut self.view) }.into()));
    }

    fn revision(&mut self, _: CustomElement) -> u64 {
        self.frame
    }
}
