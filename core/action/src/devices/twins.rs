//! Numbering, naming and swapping devices of one model.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::binding::is_default;
use crate::{Device, DeviceId, Devices, Identity};

/// What the player has said about the devices of one model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Twins {
    /// The numbers that they take as they are plugged in, where that is not 1, 2, 3.
    #[serde(skip_serializing_if = "is_default")]
    order: Vec<u16>,
    #[serde(skip_serializing_if = "is_default")]
    names: BTreeMap<u16, String>,
}

impl Devices {
    /// The name that the player gave a device.
    pub fn name(&self, identity: &Identity) -> Option<&str> {
        self.twins.get(&identity.model)?.names.get(&identity.number).map(String::as_str)
    }

    /// The name that the player gave a device, or else its model, with its number if it has a twin.
    pub fn label(&self, identity: &Identity) -> String {
        let Identity { model, number } = identity;
        let is_twin = |other: &Device| other.identity.model == *model && other.identity.number != *number;
        match self.name(identity) {
            Some(name) => name.to_owned(),
            None if *number > 1 || self.iter().any(is_twin) => format!("{model} {number}"),
            None => model.clone(),
        }
    }

    /// Names a device. An empty name gives it back its own.
    pub fn rename(&mut self, id: DeviceId, name: &str) {
        let Some(Identity { model, number }) = self.get(id).map(|device| device.identity.clone()) else { return };
        let names = &mut self.twins.entry(model).or_default().names;
        match name.trim() {
            "" => names.remove(&number),
            name => names.insert(number, name.to_owned()),
        };
        self.twins.retain(|_, twins| !is_default(twins));
        self.revision += 1;
    }

    /// The next device of the same model, if there is one.
    pub fn twin(&self, id: DeviceId) -> Option<DeviceId> {
        let index = self.iter().position(|device| device.id == id)?;
        let mut others = self.list[index + 1..].iter().chain(&self.list[..index]);
        others.find(|other| other.identity.model == self.list[index].identity.model).map(|twin| twin.id)
    }

    /// Has two devices of one model trade their numbers, and so their names and bindings. Tells whether they could.
    pub fn swap(&mut self, a: DeviceId, b: DeviceId) -> bool {
        let both = self.get(a).zip(self.get(b)).filter(|(a, b)| a.identity.model == b.identity.model);
        let Some((Identity { model, number: x }, y)) = both.map(|(a, b)| (a.identity.clone(), b.identity.number))
        else {
            return false;
        };
        let traded = |number| [(x, y), (y, x)].into_iter().find(|pair| pair.0 == number).map_or(number, |pair| pair.1);
        for device in self.list.iter_mut().filter(|device| device.identity.model == model) {
            device.identity.number = traded(device.identity.number);
        }
        let order = &mut self.twins.entry(model).or_default().order;
        let unlisted: Vec<_> = (1..=x.max(y).min(256)).filter(|number| !order.contains(number)).collect();
        *order = order.iter().copied().chain(unlisted).map(traded).collect();
        if order.iter().zip(1..).all(|(number, usual)| *number == usual) {
            order.clear();
        }
        self.twins.retain(|_, twins| !is_default(twins));
        self.revision += 1;
        true
    }

    /// Takes on what a stored file says, and numbers the devices by it.
    pub(crate) fn restore(&mut self, twins: BTreeMap<String, Twins>) {
        let orders = |twins: &BTreeMap<String, Twins>, model: &str| twins.get(model).map(|it| it.order.clone());
        let old = std::mem::replace(&mut self.twins, twins);
        let is_reordered = |devices: &Self, model: &str| {
            orders(&old, model).unwrap_or_default() != orders(&devices.twins, model).unwrap_or_default()
        };
        let stale: Vec<_> =
            (0..self.list.len()).filter(|&at| is_reordered(self, &self.list[at].identity.model)).collect();
        stale.iter().for_each(|&index| self.list[index].identity.number = 0);
        for index in stale {
            self.list[index].identity.number = self.free_number(&self.list[index].identity.model);
        }
        self.revision += 1;
    }

    pub(super) fn free_number(&self, model: &str) -> u16 {
        let preferred = self.twins.get(model).into_iter().flat_map(|twins| twins.order.iter().copied());
        let is_free = |number: &u16| self.iter().all(|it| it.identity.model != model || it.identity.number != *number);
        preferred.chain(1..u16::MAX).find(is_free).unwrap_or(u16::MAX)
    }
}
