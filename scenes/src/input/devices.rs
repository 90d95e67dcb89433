//! A card for each device, and what can be done with the one that shows.

use std::time::Duration;

use footlight_core::action::{Device, DeviceId, Input};
use footlight_core::draw::Color;
use footlight_core::{Model, Request, Rumble};

use super::{Kind, Readout};

/// How long a card stays lit after its device is used.
const AFTERGLOW: Duration = Duration::from_millis(300);
const GREETING: Rumble = Rumble { strong: 0.6, weak: 0.8, duration: Duration::from_millis(600) };
const FLAME: Color = Color::rgba(255, 184, 77, 255);

/// The devices that are plugged in.
#[derive(Debug, Default, Model)]
pub struct DeviceList {
    /// In the order that they came.
    pub cards: Vec<Card>,
    /// What the one that shows is doing.
    pub readout: Readout,
    /// What the player has named it, as typed.
    pub name: String,
    /// Whether it has a twin to swap with.
    pub has_twin: bool,
    /// Whether it has motors or a light to make itself known by.
    pub can_identify: bool,
    /// The one that the player asked to see.
    #[model(skip)]
    chosen: Option<DeviceId>,
}

/// One device.
#[derive(Debug, Model)]
pub struct Card {
    /// What it is called, if that is more than its kind.
    pub label: Option<String>,
    /// What it is.
    pub kind: Kind,
    /// An emoji.
    pub icon: &'static str,
    /// Whether it has just been used.
    pub is_lit: bool,
    /// Whether the readout is of it.
    pub is_shown: bool,
    /// Whether it is making itself known.
    pub is_calling: bool,
    #[model(skip)]
    id: DeviceId,
    #[model(skip)]
    called_at: Option<Duration>,
}

impl DeviceList {
    /// The chosen one while that is plugged in, or else the first pad, or else the keyboard.
    pub(crate) fn shown(&self) -> DeviceId {
        let mut ids = self.cards.iter().map(|card| card.id);
        let chosen = ids.clone().find(|id| Some(*id) == self.chosen);
        chosen.or_else(|| ids.find(|id| matches!(id, DeviceId::Pad(_)))).unwrap_or(DeviceId::Keyboard)
    }

    pub(crate) fn show(&mut self, index: usize) {
        self.chosen = self.cards.get(index).map(|card| card.id);
    }

    pub(crate) fn swap_twins(&self, input: &mut Input) {
        if let Some(twin) = input.devices().twin(self.shown()) {
            input.devices_mut().swap(self.shown(), twin);
        }
    }

    /// Gives the requests that shake and light the one that shows.
    pub(crate) fn identify(&mut self, input: &Input) -> Vec<Request> {
        let id @ DeviceId::Pad(pad) = self.shown() else { return Vec::new() };
        self.cards.iter_mut().filter(|card| card.id == id).for_each(|card| card.called_at = Some(input.now()));
        vec![Request::Rumble(pad, GREETING), Request::Led(pad, FLAME)]
    }

    pub(super) fn list(&mut self, input: &Input) {
        let devices = input.devices();
        let card = |device: &Device| {
            let (id, kind, identity) = (device.id, Kind::of(device), &device.identity);
            let label = (device.pad.is_some() || devices.name(identity).is_some()).then(|| devices.label(identity));
            let called_at = self.cards.iter().find(|old| old.id == id).and_then(|old| old.called_at);
            Card { label, kind, icon: kind.icon(), is_lit: false, is_shown: false, is_calling: false, id, called_at }
        };
        self.cards = devices.iter().map(card).collect();
    }

    pub(super) fn follow(&mut self, input: &Input) {
        let (devices, shown) = (input.devices(), self.shown());
        let is_within = |time: Option<Duration>, span| time.is_some_and(|time| input.now() - time < span);
        for (card, device) in self.cards.iter_mut().zip(devices.iter()) {
            card.is_lit = !device.held.is_empty() || is_within(device.last_used, AFTERGLOW);
            card.is_calling = is_within(card.called_at, GREETING.duration);
            card.is_shown = card.id == shown;
        }
        let Some(device) = devices.get(shown) else { return };
        self.readout.follow(device);
        self.has_twin = devices.twin(shown).is_some();
        self.can_identify = device.pad.as_ref().is_some_and(|pad| pad.has_rumble || pad.has_led);
        // A name is kept trimmed, but a space that has just been typed must stay in the field.
        let name = devices.name(&device.identity).unwrap_or_default();
        if self.name.trim() != name {
            name.clone_into(&mut self.name);
        }
    }
}
