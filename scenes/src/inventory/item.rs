//! The things in `data/items.json`.

use footlight_core::Model;
use footlight_core::kits::{self, Inventory};
use serde::Deserialize;

/// A kind of thing.
#[derive(Clone, Debug, PartialEq, Deserialize, Model)]
#[serde(deny_unknown_fields)]
#[model(computed(group))]
pub struct Item {
    /// Its messages are called `item-NAME`.
    pub name: String,
    /// An emoji.
    pub icon: String,
    /// The equipment slot that takes it, or `supply` or `find`.
    pub kind: String,
    /// The colour of its border.
    pub rarity: Rarity,
    /// Of one, in kilograms.
    pub weight: f32,
    /// Of one, in gold.
    pub worth: u32,
    /// The most in one slot.
    #[serde(default = "one")]
    pub stack_limit: u32,
    /// What using one restores.
    #[serde(default)]
    pub health: f32,
    /// Likewise.
    #[serde(default)]
    pub mana: f32,
}

/// How seldom a thing is found, rarest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Model)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names explain themselves")]
pub enum Rarity {
    Fabled,
    Rare,
    Fine,
    Common,
}

/// What a filter chip lets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
#[expect(missing_docs, reason = "the names explain themselves")]
pub enum Group {
    All,
    Weapons,
    Armour,
    Supplies,
    Finds,
}

impl Item {
    /// The chip that shows it.
    pub fn group(&self) -> Group {
        match &*self.kind {
            "weapon" => Group::Weapons,
            "supply" => Group::Supplies,
            "find" => Group::Finds,
            _ => Group::Armour,
        }
    }

    pub(super) fn message(&self) -> String {
        format!("item-{}", self.name)
    }
}

impl kits::Item for Item {
    fn kind(&self) -> &str {
        &self.kind
    }

    fn stack_limit(&self) -> u32 {
        self.stack_limit
    }
}

fn one() -> u32 {
    1
}

/// What the player starts with.
#[derive(Deserialize)]
#[serde(try_from = "File")]
pub(crate) struct Outfit(pub Inventory<Item>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    bag_size: u8,
    equipment: Vec<String>,
    items: Vec<Item>,
    start: Vec<Start>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    slot: usize,
    item: String,
    count: u32,
}

impl Default for Outfit {
    fn default() -> Self {
        Self(Inventory::new(0, [""; 0]))
    }
}

impl TryFrom<File> for Outfit {
    type Error = String;

    fn try_from(file: File) -> Result<Self, String> {
        let mut inventory = Inventory::new(file.bag_size.into(), file.equipment);
        for Start { slot, item: name, count } in file.start {
            let item = file.items.iter().find(|item| item.name == name).ok_or(format!("there is no item `{name}`"))?;
            if inventory.put(slot, item, count) > 0 {
                return Err(format!("slot {slot} cannot take {count} of `{name}`"));
            }
        }
        Ok(Self(inventory))
    }
}
