//! The player's changes, as `input.json`.

use std::collections::BTreeMap;

use footlight_app::Request;
use footlight_input::InputEvent;
use footlight_store::StoredFile;
use serde::{Deserialize, Serialize};

use crate::binding::is_default;
use crate::devices::Twins;
use crate::map::{Cause, USUAL_DEAD_ZONE};
use crate::{ActionMap, Binding, Input};

const FILE_NAME: &str = "input.json";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Saved {
    /// By number, from 0.
    players: BTreeMap<usize, SavedPlayer>,
    devices: BTreeMap<String, Twins>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedPlayer {
    #[serde(skip_serializing_if = "is_default")]
    left_handed: bool,
    #[serde(skip_serializing_if = "is_default")]
    dead_zone: Option<f32>,
    actions: BTreeMap<String, Vec<SavedBinding>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedBinding {
    Known(Binding),
    /// A later version's, which does nothing here and is written back as it was.
    Unknown(serde_json::Map<String, serde_json::Value>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Storage {
    /// `None` until the game first loads or saves.
    file: Option<StoredFile>,
    /// What was last loaded or saved.
    saved: Saved,
    /// Whether that was a save.
    has_saved: bool,
}

impl Storage {
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.file.iter_mut().flat_map(StoredFile::requests)
    }

    pub fn restore_player(&self, player: usize, map: &mut ActionMap) {
        let saved = self.saved.players.get(&player).cloned().unwrap_or_default();
        map.set_left_handed(saved.left_handed);
        map.set_dead_zone(saved.dead_zone.unwrap_or(USUAL_DEAD_ZONE));
        map.changes = saved.actions.into_iter().map(|(name, bindings)| (name, known(&bindings))).collect();
        map.rebuild_all();
    }
}

fn known(bindings: &[SavedBinding]) -> Vec<Binding> {
    bindings
        .iter()
        .filter_map(|it| if let SavedBinding::Known(known) = it { Some(known.clone()) } else { None })
        .collect()
}

impl Input {
    /// Loads `input.json`, which replaces any unsaved changes when the host answers. Call it once at the start.
    pub fn load(&mut self) {
        match &mut self.storage.file {
            Some(file) => file.reload(),
            None => self.storage.file = Some(StoredFile::new(FILE_NAME, VERSION)),
        }
    }

    /// Saves the players' changes, and the names and order of devices, to `input.json`.
    pub fn save(&mut self) {
        (self.storage.saved, self.storage.has_saved) = (self.to_saved(), true);
        self.storage.file.get_or_insert_with(|| StoredFile::new(FILE_NAME, VERSION)).save(&self.storage.saved);
    }

    /// Whether anything has changed since the last load or save, or that save failed.
    pub fn has_unsaved_changes(&self) -> bool {
        let [mut now, mut saved] = [self.to_saved(), self.storage.saved.clone()];
        now.players.retain(|_, player| !is_default(player));
        saved.players.retain(|_, player| !is_default(player));
        now != saved || (self.storage.has_saved && self.file().and_then(StoredFile::problem).is_some())
    }

    /// The file, once it has been loaded or saved: whether the host is busy with it, and any problem to show the player.
    pub fn file(&self) -> Option<&StoredFile> {
        self.storage.file.as_ref()
    }

    pub(crate) fn hear_file(&mut self, event: &InputEvent) {
        let Some(saved) = self.storage.file.as_mut().and_then(|file| file.hear(event, &Saved::default())) else {
            return;
        };
        self.devices.restore(saved.devices.clone());
        (self.storage.saved, self.storage.has_saved) = (saved, false);
        for (player, map) in self.players.iter_mut().enumerate() {
            self.storage.restore_player(player, map);
        }
        self.storage.saved = self.to_saved();
        self.evaluate(Cause::Event);
    }

    fn to_saved(&self) -> Saved {
        // Players who have not joined keep their entries.
        let mut players = self.storage.saved.players.clone();
        for (number, map) in self.players.iter().enumerate() {
            let before = players.remove(&number);
            let list = |(name, bindings): (&String, &Vec<Binding>)| {
                let old = before.as_ref().and_then(|before| before.actions.get(name)).into_iter().flatten();
                let unknown = old.filter(|binding| matches!(binding, SavedBinding::Unknown(_))).cloned();
                (name.clone(), bindings.iter().cloned().map(SavedBinding::Known).chain(unknown).collect())
            };
            let actions = map.changes.iter().map(list).collect();
            let player = SavedPlayer { left_handed: map.is_left_handed, dead_zone: map.dead_zone, actions };
            players.extend((before.is_some() || !is_default(&player)).then_some((number, player)));
        }
        Saved { players, devices: self.devices.twins.clone() }
    }
}
