//! Sets of properties, and the work that changing them causes.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::Property;

bitflags::bitflags! {
    /// The work that a change of a property causes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Impact: u8 {
        /// Its segments are placed again: moved, faded, clipped or reordered.
        const COMPOSE = 1;
        /// Its own primitives are made again.
        const PAINT = 2;
        /// It moves if it is positioned.
        const OFFSET = 4;
        /// It is laid out again.
        const LAYOUT = 8;
        /// Its text is shaped again.
        const TEXT = 16;
        /// It becomes another kind of box.
        const BOX = 32;
    }
}

/// Some properties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PropertySet(u128);

impl PropertySet {
    /// No property.
    pub const EMPTY: Self = Self(0);
    /// Every property.
    pub const ALL: Self = Self::of(Property::ALL);

    /// The properties that say how others move, and so never move themselves.
    pub const TIMING: Self = Self::of(&[Property::Transition, Property::Animation]);

    /// The set of these.
    pub const fn of(mut properties: &[Property]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = properties {
            bits |= 1 << *first as u8;
            properties = rest;
        }
        Self(bits)
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `property`.
    #[inline]
    pub fn contains(self, property: Property) -> bool {
        !(self & property.into()).is_empty()
    }

    /// The properties, in the table's order.
    pub fn iter(mut self) -> impl Iterator<Item = Property> {
        std::iter::from_fn(move || {
            let first = Property::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(*first)
        })
    }

    /// The work that changing all of them causes.
    #[inline]
    pub fn impact(self) -> Impact {
        // For each kind of work, the properties that cause it.
        const CAUSES: [u128; 6] = {
            let (mut causes, mut index) = ([0; 6], 0);
            while index < 6 * Property::ALL.len() {
                let (property, bit) = (index / 6, index % 6);
                causes[bit] |= ((Property::ALL[property].impact().bits() >> bit & 1) as u128) << property;
                index += 1;
            }
            causes
        };
        Impact::from_bits_retain((0..6).map(|bit| u8::from(self.0 & CAUSES[bit] != 0) << bit).sum())
    }
}

impl From<Property> for PropertySet {
    #[inline]
    fn from(property: Property) -> Self {
        Self(1 << property as u8)
    }
}

impl FromIterator<Property> for PropertySet {
    fn from_iter<I: IntoIterator<Item = Property>>(properties: I) -> Self {
        properties.into_iter().fold(Self::EMPTY, |all, property| all | property.into())
    }
}

impl BitOr for PropertySet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for PropertySet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for PropertySet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for PropertySet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
