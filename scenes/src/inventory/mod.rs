//! The bag and the equipment.

mod item;

use footlight_core::Model;
use footlight_core::kits::{Feed, Inventory, Refusal, Stack};
pub(crate) use item::Outfit;
pub use item::{Group, Item, Rarity};

use crate::Toast;

/// In kilograms.
const CAPACITY: f32 = 80.0;
/// The share of that above which the bar turns red.
const HEAVY: f32 = 0.8;
const TOAST_SECONDS: f32 = 2.5;

/// What `inventory.rml` shows.
#[derive(Debug, Model)]
#[model(computed(weight, is_heavy, details, held_kind))]
pub struct Pack {
    /// The bag and the equipment.
    pub slots: Inventory<Item>,
    /// The chips.
    pub groups: [Group; 5],
    /// The chip that is on. Things of other groups are dimmed.
    pub filter: Group,
    /// The slot that the pointer or the focus came to last.
    pub inspected: usize,
    /// The most that the bag should weigh.
    pub capacity: f32,
    /// The latest refusal or use.
    pub toasts: Feed<Toast>,
}

impl Pack {
    pub(crate) fn new(Outfit(slots): Outfit) -> Self {
        let groups = [Group::All, Group::Weapons, Group::Armour, Group::Supplies, Group::Finds];
        Self {
            slots,
            groups,
            filter: Group::All,
            inspected: 0,
            capacity: CAPACITY,
            toasts: Feed::new(1, TOAST_SECONDS),
        }
    }

    /// Of the bag. What is worn does not count.
    pub fn weight(&self) -> f32 {
        let stacks = self.slots.bag().iter().flat_map(|slot| &slot.stack);
        stacks.map(|stack| stack.item.weight * stack.count as f32).sum()
    }

    /// Whether the bag is nearly too heavy.
    pub fn is_heavy(&self) -> bool {
        self.weight() > HEAVY * self.capacity
    }

    fn details(&self) -> Option<Stack<Item>> {
        self.slots.stack(self.inspected).cloned()
    }

    fn held_kind(&self) -> Option<&str> {
        Some(&self.slots.stack(self.slots.held()?)?.item.kind)
    }

    /// Picks up or places, and tells whether that was allowed.
    pub(crate) fn choose(&mut self, number: usize) -> bool {
        let Err(Refusal { holder, .. }) = self.slots.choose(number) else { return true };
        let misfit = self.slots.stack(holder).map(|stack| stack.item.message());
        self.toasts.push(Toast::new("❌", "inventory-refused").about(misfit.unwrap_or_default()));
        false
    }

    /// Uses up one of what is in a slot and gives it, if it is a supply.
    pub(crate) fn consume(&mut self, number: usize) -> Option<Item> {
        self.slots.hold(None);
        let item = &self.slots.stack(number)?.item;
        if item.group() != Group::Supplies {
            self.toasts.push(Toast::new("❓", "inventory-useless").about(item.message()));
            return None;
        }
        self.toasts.push(Toast::new("✨", "inventory-used").about(item.message()));
        self.slots.take_one(number)
    }

    pub(crate) fn sort(&mut self) {
        self.slots.sort_by_key(|item| (item.rarity, item.name.clone()));
    }
}
