//! Selectors.

mod matching;
mod parse;

pub use matching::Element;

use crate::Name;

bitflags::bitflags! {
    /// The pseudo-classes that an element can be in.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct States: u16 {
        /// The pointer is over it or something in it.
        const HOVER = 1;
        /// It or something in it is being pressed.
        const ACTIVE = 1 << 1;
        /// It or something in it has the focus.
        const FOCUS = 1 << 2;
        /// It has the focus, and that should show.
        const FOCUS_VISIBLE = 1 << 3;
        /// It is ticked, chosen or open.
        const CHECKED = 1 << 4;
        /// It takes no input.
        const DISABLED = 1 << 5;
        /// It is the current tab or panel.
        const SELECTED = 1 << 6;
        /// It is an empty field with a placeholder.
        const PLACEHOLDER_SHOWN = 1 << 7;
        /// It is the copy that follows the pointer in a drag.
        const DRAG = 1 << 8;
        /// Something is being dragged over it.
        const DRAG_HOVER = 1 << 9;
        /// Its row has gone, or its `data-if` is false.
        const EXITING = 1 << 10;
    }
}

/// A box that a sheet adds to an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PseudoElement {
    /// `::before`
    Before,
    /// `::after`
    After,
}

/// Selectors of which any may match.
#[derive(Clone, Debug)]
pub struct SelectorList(pub(crate) Vec<Selector>);

#[derive(Clone, Debug)]
pub(crate) struct Selector {
    /// From the subject leftwards.
    pub compounds: Vec<Compound>,
    pub pseudo_element: Option<PseudoElement>,
}

#[derive(Clone, Debug)]
pub(crate) struct Compound {
    /// Cheapest first, so that an element's position is asked for only when all else matches.
    pub tests: Vec<Test>,
    /// How the compound to its left relates to it.
    pub combinator: Combinator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combinator {
    Descendant,
    Child,
    NextSibling,
    LaterSibling,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    Key(Key),
    State(States),
    Attribute(Name, Option<(AttributeOperator, Box<str>)>),
    Root,
    Empty,
    Nth {
        step: i32,
        offset: i32,
        of_type: bool,
        from_end: bool,
    },
    Is(SelectorList),
    Not(SelectorList),
    /// A pseudo-class of some game's own, which nothing here sets.
    Never(Box<str>),
}

/// What rules are filed under, most selective first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Key {
    Id(Name),
    Class(Name),
    Tag(Name),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum AttributeOperator {
    Equals,
    HasWord,
    Language,
    StartsWith,
    EndsWith,
    Contains,
}

impl Selector {
    /// Ids, classes and tags, ten bits each.
    pub fn specificity(&self) -> u32 {
        let weight = |test: &Test| match test {
            Test::Key(Key::Id(_)) => 1 << 20,
            Test::Key(Key::Tag(_)) => 1,
            Test::Is(list) | Test::Not(list) => list.0.iter().map(Self::specificity).max().unwrap_or(0),
            _ => 1 << 10,
        };
        self.compounds.iter().flat_map(|compound| &compound.tests).map(weight).fold(0, u32::saturating_add)
    }
}

impl Compound {
    /// Something that every element it matches has.
    pub fn key(&self) -> Option<Key> {
        self.tests.iter().filter_map(|test| if let Test::Key(key) = test { Some(*key) } else { None }).min()
    }
}
