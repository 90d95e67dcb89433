//! Which elements may match differently after one of them changes.

use rustc_hash::FxHashMap;

use crate::selector::{Combinator, Key, Selector, Test};
use crate::{Element, Name, States};

/// Something about an element that selectors can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// Having this id.
    Id(Name),
    /// Having this class.
    Class(Name),
    /// This attribute.
    Attribute(Name),
    /// Being in this one state.
    State(States),
    /// Its place among its siblings, or whether it has children.
    Structure,
}

bitflags::bitflags! {
    /// Elements, relative to one that changed.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Reach: u8 {
        /// The element itself.
        const SELF = 1;
        /// All inside it.
        const DESCENDANTS = 2;
        /// The siblings after it, and all inside them.
        const SIBLINGS = 4;
    }
}

/// For each feature, how far a change of it reaches from an element that has some key.
#[derive(Debug, Default)]
pub(crate) struct Dependencies(FxHashMap<Feature, Vec<(Option<Key>, Reach)>>);

impl Dependencies {
    /// Notes what `selector` asks, when its subject matching differently has the reach `outer`.
    pub fn add(&mut self, selector: &Selector, outer: Reach) {
        let mut reach = outer;
        for compound in &selector.compounds {
            // A tag never changes, but an id or class may change in the same frame, and then reaches as far itself.
            let guard = compound.key();
            let is_sibling = matches!(compound.combinator, Combinator::NextSibling | Combinator::LaterSibling);
            for test in &compound.tests {
                match test {
                    Test::Key(Key::Id(id)) => self.note(Feature::Id(*id), None, reach),
                    Test::Key(Key::Class(class)) => self.note(Feature::Class(*class), None, reach),
                    Test::State(state) => self.note(Feature::State(*state), guard, reach),
                    Test::Attribute(name, _) => self.note(Feature::Attribute(*name), guard, reach),
                    Test::Nth { .. } | Test::Empty => self.note(Feature::Structure, guard, reach),
                    Test::Is(list) | Test::Not(list) => list.0.iter().for_each(|inner| self.add(inner, reach)),
                    Test::Key(Key::Tag(_)) | Test::Root | Test::Never(_) => {}
                }
            }
            if is_sibling {
                self.note(Feature::Structure, None, reach);
            }
            reach = if is_sibling { Reach::SIBLINGS } else { Reach::DESCENDANTS };
        }
    }

    fn note(&mut self, feature: Feature, guard: Option<Key>, reach: Reach) {
        let entries = self.0.entry(feature).or_default();
        match entries.iter_mut().rev().take(8).find(|entry| entry.0 == guard) {
            Some(entry) => entry.1 |= reach,
            None => entries.push((guard, reach)),
        }
    }

    pub fn reach(&self, feature: Feature, element: impl Element) -> Reach {
        let entries = self.0.get(&feature).into_iter().flatten();
        entries.filter(|(guard, _)| guard.is_none_or(|key| key.is_on(element))).map(|entry| entry.1).collect()
    }
}
