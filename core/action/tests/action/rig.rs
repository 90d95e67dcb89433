//! An `Input`, and a player's hands.

use std::time::Duration;

use footlight_action::{ActionMap, Binding, Input, InputAction};
use footlight_input::{FrameInput, InputEvent, PadAxis, PadButton, PadId, PadInfo, PadKind};

pub const PAD: PadId = PadId(0);

pub struct Rig {
    pub input: Input,
    fired: Vec<String>,
}

pub fn button(name: &str, binding: impl Into<Binding>) -> InputAction {
    InputAction::button(name).bind(binding)
}

pub fn plug_stick(id: u8) -> InputEvent {
    let kind = PadKind::Joystick { buttons: 8, axes: 4, hats: 1 };
    InputEvent::PadAdded(PadId(id), Box::new(PadInfo { name: "Stick".into(), kind, ..PadInfo::default() }))
}

impl Rig {
    pub fn new(actions: impl IntoIterator<Item = InputAction>) -> Self {
        let mut input = Input::default();
        input.player_mut(0).declare(actions);
        Self { input, fired: Vec::new() }
    }

    pub fn map(&mut self) -> &mut ActionMap {
        self.input.player_mut(0)
    }

    /// Plays a frame of `ms` milliseconds that ends with `events`.
    pub fn frame(&mut self, ms: u64, events: impl IntoIterator<Item = InputEvent>) -> &mut Self {
        self.input.update(&FrameInput { dt: Duration::from_millis(ms), events: events.into_iter().collect() });
        self.fired.extend(self.input.player(0).fires().map(|(action, _)| action.name.clone()));
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.frame(ms, [])
    }

    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.frame(0, [event])
    }

    pub fn down(&mut self, stroke: &str) -> &mut Self {
        self.send(InputEvent::KeyDown(stroke.parse().unwrap()))
    }

    pub fn up(&mut self, stroke: &str) -> &mut Self {
        self.send(InputEvent::KeyUp(stroke.parse().unwrap()))
    }

    pub fn tap(&mut self, stroke: &str) -> &mut Self {
        self.down(stroke).up(stroke)
    }

    pub fn press(&mut self, button: PadButton) -> &mut Self {
        self.send(InputEvent::PadDown(PAD, button))
    }

    pub fn release(&mut self, button: PadButton) -> &mut Self {
        self.send(InputEvent::PadUp(PAD, button))
    }

    pub fn tilt(&mut self, axis: PadAxis, value: f32) -> &mut Self {
        self.send(InputEvent::PadAxis(PAD, axis, value))
    }

    /// What fired since this was last asked, with spaces between.
    pub fn fired(&mut self) -> String {
        std::mem::take(&mut self.fired).join(" ")
    }

    pub fn held(&mut self, name: &str) -> bool {
        self.map().held(name)
    }

    /// In hundredths.
    pub fn vector(&mut self, name: &str) -> [i32; 2] {
        (self.map().vector(name) * 100.0).round().as_ivec2().into()
    }
}
