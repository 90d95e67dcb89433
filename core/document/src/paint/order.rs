//! What is painted over what.

use footlight_style::values::{Clip, Display, Position};

use crate::tree::{BoxKind, Node, Scroll};

/// A place in the paint order of a stacking context. Equal ranks go in document order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Rank {
    z_index: f32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Block,
    ColumnGroup,
    Column,
    RowGroup,
    Row,
    Cell,
    Float,
    Inline,
    Part,
    Positioned,
}

/// How much of what is in a box is painted together with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Nothing: its content takes its own places in the order around it.
    Open,
    /// All but positioned boxes and those with a `z-index`.
    Unit,
    /// Everything.
    Context,
}

impl Rank {
    pub fn is_in_flow(self) -> bool {
        self.z_index == 0.0 && self.phase < Phase::Positioned
    }

    pub fn order(self, other: Self) -> std::cmp::Ordering {
        self.partial_cmp(&other).unwrap_or(std::cmp::Ordering::Equal)
    }
}

impl Node {
    #[inline]
    pub(super) fn stacking(&self) -> (Rank, Grouping) {
        let style = &self.style;
        if style.z_index.is_some() || self.parent.is_none() || self.is_layer() {
            return (Rank { z_index: style.z_index.unwrap_or(0.0), phase: Phase::Positioned }, Grouping::Context);
        }
        let (phase, grouping) = match (self.kind, style.display) {
            (BoxKind::Band, Display::TableColumnGroup) => (Phase::ColumnGroup, Grouping::Open),
            (BoxKind::Band, Display::TableColumn) => (Phase::Column, Grouping::Open),
            _ if style.position != Position::Static => (Phase::Positioned, Grouping::Unit),
            (BoxKind::Part, _) => (Phase::Part, Grouping::Unit),
            (BoxKind::Cell, _) => (Phase::Cell, Grouping::Unit),
            (BoxKind::Float, _) => (Phase::Float, Grouping::Unit),
            (BoxKind::Atomic, _) => (Phase::Inline, Grouping::Unit),
            (BoxKind::Text | BoxKind::Inline | BoxKind::Break, _) => (Phase::Inline, Grouping::Open),
            (BoxKind::Item, _) | (_, Display::Table) => (Phase::Block, Grouping::Unit),
            (BoxKind::Band, Display::TableRowGroup) => (Phase::RowGroup, Grouping::Open),
            (BoxKind::Band, Display::TableRow) => (Phase::Row, Grouping::Open),

            _ => (Phase::Block, Grouping::Open),
        };
        (Rank { z_index: 0.0, phase }, grouping)
    }

    /// Whether it hides the content that is outside it. With `overflow`, that is only while some in-flow content is,
    /// or its corners are round.
    #[inline]
    pub fn clips(&self) -> bool {
        let is_needed = |scroll: &Scroll| scroll.range.max_element() > 0.0 || self.style.radii(1.0) != [0.0; 4];
        self.scroll.as_deref().is_some_and(is_needed) || self.style.clip == Clip::Always
    }

    /// Whether what is in it is rounded to pixels by its true place. A box that the game moves is rounded as a whole
    /// instead, so that moving it changes nothing in it.
    #[inline]
    pub(super) fn keeps_fraction(&self) -> bool {
        self.style.position == Position::Static || self.element().is_some_and(|element| element.plan.views.is_empty())
    }

    /// How many of the clips around it it ignores.
    pub(super) fn own_escapes(&self) -> u8 {
        self.geometry.skipped_clips.saturating_add(if let Clip::Escapes(count) = self.style.clip { count } else { 0 })
    }
}
