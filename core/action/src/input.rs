//! Everything together: devices, players, capture and the file.

use std::time::Duration;

use footlight_app::Request;
use footlight_input::{FrameInput, InputEvent};

use crate::devices::Change;
use crate::map::{Cause, Moment};
use crate::saved::Storage;
use crate::{ActionMap, Capture, Captured, Claim, Control, DeviceId, Devices, GlyphStyle, Placing, Sign};

/// The most notches of one turn of the wheel that count as presses.
const MOST_NOTCHES: f32 = 16.0;

/// The devices, and an [`ActionMap`] for each player.
///
/// There is always a player 0, who has every device that is not [assigned](Self::assign) to another. A number past the
/// last player means the last.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) devices: Devices,
    pub(crate) players: Vec<ActionMap>,
    pub(crate) storage: Storage,
    pub(crate) forced_style: Option<GlyphStyle>,
    capture: Option<Capture>,
    captured: Option<Captured>,
    claim: Claim,
    /// How far the wheel is into its next notch.
    wheel: f32,
}

impl Default for Input {
    fn default() -> Self {
        let (devices, storage, forced_style, capture, captured, claim, wheel) = Default::default();
        Self { devices, players: vec![ActionMap::default()], storage, forced_style, capture, captured, claim, wheel }
    }
}

impl Input {
    /// Takes one frame's input. A `Ui` does this for its own.
    pub fn update(&mut self, input: &FrameInput) {
        self.begin_frame(input.dt);
        for event in &input.events {
            self.apply(event);
        }
    }

    /// The first half of [`update`](Self::update): forgets the last frame's fires, and lets time pass.
    pub fn begin_frame(&mut self, dt: Duration) {
        self.captured = None;
        self.devices.begin_frame(dt);
        self.evaluate(Cause::Frame);
    }

    /// The second half of [`update`](Self::update), for one event. Tells whether anything else may act on the event,
    /// which it may not if a capture took it.
    pub fn apply(&mut self, event: &InputEvent) -> bool {
        let is_listening = self.capture.is_some();
        match *event {
            InputEvent::Blur => {
                self.cancel_capture();
                self.devices.release_all();
                self.evaluate(Cause::Blur);
            }
            InputEvent::PadAdded(pad, _) | InputEvent::PadRemoved(pad) => {
                if self.devices.get(DeviceId::Pad(pad)).is_some() {
                    self.devices.unplug(pad);
                    self.evaluate(Cause::Unplug);
                }
                if let InputEvent::PadAdded(_, info) = event {
                    self.devices.plug_pad(pad, (**info).clone());
                }
            }
            InputEvent::Wheel(notches) => {
                self.turn_wheel(notches);
                return !is_listening;
            }
            InputEvent::Type(_) | InputEvent::Compose { .. } | InputEvent::WheelAcross(_) => {
                return !is_listening && self.devices.iter().all(|device| device.swallowed.is_empty());
            }
            InputEvent::File(..) => self.hear_file(event),
            _ => return self.devices.follow(event).is_none_or(|(device, change)| self.react(device, change)),
        }
        true
    }

    /// Tells whether anything else may act on the change.
    fn react(&mut self, id: DeviceId, change: Change) -> bool {
        let (modifiers, is_listening) = (self.devices.modifiers, self.capture.is_some());
        let Some(device) = self.devices.get_mut(id) else { return true };
        let is_swallowed = match change {
            Change::Pressed(control) => {
                device.swallowed.extend(is_listening.then_some(control));
                is_listening
            }
            Change::Repeated(control) => is_listening || device.swallowed.contains(&control),
            Change::Released(control) => device.swallowed.extract_if(.., |held| *held == control).count() > 0,
            Change::Touched => is_listening,
            Change::Moved(..) | Change::Travelled(_) => false,
        };
        let ending = self.capture.as_mut().and_then(|capture| capture.hear(device, change, modifiers));
        self.evaluate(match change {
            Change::Repeated(control) => Cause::Repeat(control),
            Change::Travelled(_) => Cause::Travel,
            _ => Cause::Event,
        });
        if let Some(ending) = ending {
            self.end_capture(ending);
        }
        !is_swallowed
    }

    fn turn_wheel(&mut self, notches: f32) {
        let turned = self.wheel + if notches.is_finite() { notches.clamp(-MOST_NOTCHES, MOST_NOTCHES) } else { 0.0 };
        self.wheel = turned.fract();
        // The rest of a turn that a capture took must not fire the new binding.
        let count = if self.capture.is_some() { turned.abs().min(1.0) } else { turned.abs() };
        for is_down in std::iter::repeat_n([true, false], count as usize).flatten() {
            if let Some((id, change)) =
                self.devices.set_down(DeviceId::Mouse, Control::Wheel(Sign::of(turned)), is_down)
            {
                self.react(id, change);
            }
        }
    }

    pub(crate) fn evaluate(&mut self, cause: Cause) {
        let (devices, claim, is_capturing) = (&self.devices, self.claim, self.capture.is_some());
        for (player, map) in self.players.iter_mut().enumerate() {
            map.evaluate(Moment { devices, player, claim, is_capturing, cause });
        }
    }

    /// Says what is typing.
    pub fn set_claim(&mut self, claim: Claim) {
        if std::mem::replace(&mut self.claim, claim) != claim {
            self.evaluate(Cause::Event);
        }
    }

    /// All the time that has passed in frames.
    pub fn now(&self) -> Duration {
        self.devices.now
    }

    /// How long until something fires with no further input.
    pub fn next_change(&self) -> Option<Duration> {
        let due = self.players.iter().filter(|map| map.is_stale).filter_map(ActionMap::due).min();
        due.map(|due| due.saturating_sub(self.now()))
    }

    /// Takes what the host must be asked. A `Ui` puts those of its own in each frame.
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.storage.requests()
    }

    /// The devices that are plugged in.
    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// The devices, to name or swap them.
    pub fn devices_mut(&mut self) -> &mut Devices {
        self.players.iter_mut().for_each(|map| map.is_stale = true);
        &mut self.devices
    }

    /// Each player's actions.
    pub fn players(&self) -> &[ActionMap] {
        &self.players
    }

    /// One player's actions.
    pub fn player(&self, player: usize) -> &ActionMap {
        &self.players[self.existing(player)]
    }

    /// One player's actions, to declare or change.
    pub fn player_mut(&mut self, player: usize) -> &mut ActionMap {
        let player = self.existing(player);
        &mut self.players[player]
    }

    /// `player`, or the last one if there are not so many.
    pub(crate) fn existing(&self, player: usize) -> usize {
        player.min(self.players.len() - 1)
    }

    /// Adds a player, who has the actions declared for player 0 so far and no devices, and gives their number.
    pub fn add_player(&mut self) -> usize {
        let mut first = self.players[0].clone();
        first.set_left_handed(false);
        let mut map = ActionMap::default();
        map.declare(first.actions().cloned());
        self.storage.restore_player(self.players.len(), &mut map);
        self.players.push(map);
        self.players.len() - 1
    }

    /// Gives a device to a player, until it is unplugged. What it held is released.
    pub fn assign(&mut self, id: DeviceId, player: usize) {
        let player = self.existing(player);
        if let Some(device) = self.devices.get_mut(id).filter(|device| device.player != player) {
            device.release_all();
            device.player = player;
            self.devices.revision += 1;
            self.evaluate(Cause::Unplug);
        }
    }

    /// Listens for the input to bind to a player's action. Until that comes, no action fires and the UI takes no press.
    pub fn capture(&mut self, player: usize, action: &str, placing: Placing) {
        self.capture = Capture::new(self.existing(player), self.player(player), action, placing);
        self.evaluate(Cause::Event);
    }

    /// The capture that is listening, if one is.
    pub fn capturing(&self) -> Option<&Capture> {
        self.capture.as_ref()
    }

    /// How a capture ended, if one did in this frame.
    pub fn captured(&self) -> Option<Captured> {
        self.captured
    }

    /// Stops listening, as Escape and Start do.
    pub fn cancel_capture(&mut self) {
        self.end_capture(Captured::Cancelled);
    }

    fn end_capture(&mut self, ending: Captured) {
        let Some(capture) = self.capture.take() else { return };
        if ending == Captured::Bound {
            let player = capture.player;
            capture.bind(self.player_mut(player));
        }
        self.captured = Some(ending);
        self.evaluate(Cause::Event);
    }
}
