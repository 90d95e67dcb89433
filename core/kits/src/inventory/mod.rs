//! Things in slots.

use footlight_model::Model;

/// What an [`Inventory`] needs to know of a thing. Equal things stack.
pub trait Item: Clone + PartialEq {
    /// What a typed slot must accept to hold it.
    fn kind(&self) -> &str;

    /// The most that one slot holds.
    fn stack_limit(&self) -> u32 {
        1
    }
}

/// One or more equal things.
#[derive(Clone, Debug, PartialEq, Model)]
pub struct Stack<T> {
    /// The thing.
    pub item: T,
    /// At least 1.
    pub count: u32,
}

/// A place for one [`Stack`].
#[derive(Clone, Debug, PartialEq, Model)]
pub struct Slot<T> {
    /// What the inventory's methods call it. The bag's slots come first.
    pub number: usize,
    /// The only [kind](Item::kind) that it takes, if it is typed.
    pub accepts: Option<String>,
    /// What it holds.
    pub stack: Option<Stack<T>>,
}

/// A bag of slots that take anything, and typed slots for equipment. No move creates or destroys a thing.
///
/// Documents can read `bag` and `equipment`, which are lists of [`Slot`]s, `is_holding`, and the number of the slot
/// that is `held`.
#[derive(Clone, Debug, PartialEq, Model)]
#[model(computed(is_holding))]
pub struct Inventory<T> {
    bag: Vec<Slot<T>>,
    equipment: Vec<Slot<T>>,
    held: Option<usize>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moved {
    /// There was nothing to move, or nowhere new to move it.
    Nothing,
    /// The stack is now held.
    PickedUp,
    /// It went into an empty slot.
    Placed,
    /// As much as fitted joined an equal stack.
    Merged,
    /// Two stacks changed places.
    Swapped,
}

/// A move would have put a thing into a slot of another type, so nothing moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("what is in slot {holder} does not fit slot {refuser}")]
pub struct Refusal {
    /// The slot with the thing that does not fit. In a swap, that may be the move's target.
    pub holder: usize,
    /// The slot that would not take it.
    pub refuser: usize,
}

impl<T> Inventory<T> {
    /// An empty one, with a typed slot for each of `equipment`.
    pub fn new(bag_size: usize, equipment: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let slot = |number, accepts| Slot { number, accepts, stack: None };
        Self {
            bag: (0..bag_size).map(|number| slot(number, None)).collect(),
            equipment: (bag_size..).zip(equipment).map(|(number, kind)| slot(number, Some(kind.into()))).collect(),
            held: None,
        }
    }

    /// The slots that take anything.
    pub fn bag(&self) -> &[Slot<T>] {
        &self.bag
    }

    /// The typed slots.
    pub fn equipment(&self) -> &[Slot<T>] {
        &self.equipment
    }

    /// The slot with this number.
    pub fn slot(&self, number: usize) -> Option<&Slot<T>> {
        self.bag.iter().chain(&self.equipment).nth(number)
    }

    /// What that slot holds.
    pub fn stack(&self, number: usize) -> Option<&Stack<T>> {
        self.slot(number)?.stack.as_ref()
    }

    /// The slot whose stack has been picked up. It stays there until it is placed.
    pub fn held(&self) -> Option<usize> {
        self.held
    }

    /// Whether a stack has been picked up.
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Picks up a slot's stack, if it has one, and lets go of any other.
    pub fn hold(&mut self, number: Option<usize>) {
        self.held = number.filter(|number| self.stack(*number).is_some());
    }

    /// Orders the bag's stacks by `key`, with the empty slots last.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.bag.sort_by_key(|slot| (slot.stack.is_none(), slot.stack.as_ref().map(|stack| key(&stack.item))));
        self.bag.iter_mut().enumerate().for_each(|(number, slot)| slot.number = number);
        self.held = None;
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot<T>> {
        self.bag.iter_mut().chain(&mut self.equipment)
    }
}

impl<T: Item> Inventory<T> {
    /// Puts `count` of `item` in the bag, filling equal stacks first. Gives how many there was no room for.
    #[must_use]
    pub fn add(&mut self, item: &T, mut count: u32) -> u32 {
        for slot in self.bag.iter_mut().filter(|slot| slot.stack.is_some()) {
            count -= slot.top_up(item, count);
        }
        for slot in &mut self.bag {
            count -= slot.top_up(item, count);
        }
        count
    }

    /// As [`Inventory::add`], but into one slot, which may be typed.
    #[must_use]
    pub fn put(&mut self, number: usize, item: &T, count: u32) -> u32 {
        let slot = self.slots_mut().nth(number).filter(|slot| slot.takes(item));
        count - slot.map_or(0, |slot| slot.top_up(item, count))
    }

    /// Takes one thing out of a slot.
    pub fn take_one(&mut self, number: usize) -> Option<T> {
        let slot = self.slots_mut().nth(number)?;
        let item = slot.stack.as_ref()?.item.clone();
        slot.remove(1);
        self.hold(self.held);
        Some(item)
    }

    /// A click in pick and place: picks a stack up, or moves the held one there. The same slot again lets go.
    pub fn choose(&mut self, number: usize) -> Result<Moved, Refusal> {
        if let Some(from) = self.held {
            return self.transfer(from, number);
        }
        self.hold(Some(number));
        Ok(if self.is_holding() { Moved::PickedUp } else { Moved::Nothing })
    }

    /// Moves a stack to another slot, where it merges with an equal one that has room and swaps with any other.
    pub fn transfer(&mut self, from: usize, to: usize) -> Result<Moved, Refusal> {
        self.held = None;
        let mut pair = self.slots_mut().filter(|slot| slot.number == from || slot.number == to);
        let (Some(first), Some(second)) = (pair.next(), pair.next()) else { return Ok(Moved::Nothing) };
        let (source, target) = if from < to { (first, second) } else { (second, first) };
        let Some(moving) = &source.stack else { return Ok(Moved::Nothing) };
        target.admit(source)?;
        source.admit(target)?;
        let outcome = if target.stack.is_some() { Moved::Merged } else { Moved::Placed };
        match target.top_up(&moving.item, moving.count) {
            0 => {
                std::mem::swap(&mut source.stack, &mut target.stack);
                Ok(Moved::Swapped)
            }
            count => {
                source.remove(count);
                Ok(outcome)
            }
        }
    }
}

impl<T: Item> Slot<T> {
    fn takes(&self, item: &T) -> bool {
        self.accepts.as_ref().is_none_or(|kind| kind == item.kind())
    }

    /// Checks that it may hold what `other` does.
    fn admit(&self, other: &Self) -> Result<(), Refusal> {
        match &other.stack {
            Some(stack) if !self.takes(&stack.item) => Err(Refusal { holder: other.number, refuser: self.number }),
            _ => Ok(()),
        }
    }

    /// Takes in up to `count` of `item`, and gives how many.
    fn top_up(&mut self, item: &T, count: u32) -> u32 {
        let has = match &self.stack {
            Some(stack) if stack.item != *item => return 0,
            stack => stack.as_ref().map_or(0, |stack| stack.count),
        };
        let taken = count.min(item.stack_limit().max(1).saturating_sub(has));
        if taken > 0 {
            self.stack = Some(Stack { item: item.clone(), count: has + taken });
        }
        taken
    }

    fn remove(&mut self, count: u32) {
        self.stack.take_if(|stack| {
            stack.count = stack.count.saturating_sub(count);
            stack.count == 0
        });
    }
}

#[cfg(test)]
mod tests;
