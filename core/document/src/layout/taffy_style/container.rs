//! A container's style, and what only a flex container has.

use footlight_style::Style;
use footlight_style::values as rcss;
use taffy::style_helpers::{auto, length};
use taffy::{AlignContent, AlignItems, LengthPercentage, LengthPercentageAuto, Size};

use super::{Calcs, Ident, align_content, align_items, definite, main_axis, reversed_axis};
use crate::layout::Space;
use crate::tree::Axis;

/// A container's content box. Its own margin, border and padding are dealt with before taffy sees it.
pub(in crate::layout) struct ContainerStyle<'a> {
    pub style: &'a Style,
    pub space: Option<Space>,
    pub calcs: &'a Calcs,
}

impl ContainerStyle<'_> {
    pub(super) fn gaps(&self) -> Size<LengthPercentage> {
        Size { width: definite(self.calcs, &self.style.column_gap), height: definite(self.calcs, &self.style.row_gap) }
    }
}

impl taffy::CoreStyle for ContainerStyle<'_> {
    type CustomIdent = Ident;

    fn direction(&self) -> taffy::Direction {
        if self.style.direction == rcss::Direction::Rtl { taffy::Direction::Rtl } else { taffy::Direction::Ltr }
    }

    fn min_size(&self) -> Size<LengthPercentageAuto> {
        Size {
            width: auto(),
            height: self.space.map(|space| space.min_height).filter(|min| *min > 0.0).map_or(auto(), length),
        }
    }

    fn max_size(&self) -> Size<LengthPercentageAuto> {
        Size {
            width: auto(),
            height: self.space.map(|space| space.max_height).filter(|max| *max < 1e9).map_or(auto(), length),
        }
    }
}

impl taffy::FlexboxContainerStyle for ContainerStyle<'_> {
    fn flex_direction(&self) -> taffy::FlexDirection {
        if main_axis(self.style) == Some(Axis::Y) { taffy::FlexDirection::Column } else { taffy::FlexDirection::Row }
    }

    fn flex_wrap(&self) -> taffy::FlexWrap {
        match self.style.flex_wrap {
            rcss::FlexWrap::NoWrap => taffy::FlexWrap::NoWrap,
            rcss::FlexWrap::Wrap => taffy::FlexWrap::Wrap,
            rcss::FlexWrap::WrapReverse => taffy::FlexWrap::WrapReverse,
        }
    }

    fn gap(&self) -> Size<LengthPercentage> {
        self.gaps()
    }

    fn align_content(&self) -> AlignContent {
        align_content(self.style.align_content)
    }

    fn align_items(&self) -> AlignItems {
        align_items(self.style.align_items).unwrap_or(AlignItems::NORMAL)
    }

    /// In RCSS, items that do not fit always start at the start.
    fn justify_content(&self) -> AlignContent {
        let justify = match (self.style.justify_content, reversed_axis(self.style)) {
            (rcss::AlignContent::Start, Some(_)) => rcss::AlignContent::End,
            (rcss::AlignContent::End, Some(_)) => rcss::AlignContent::Start,
            (justify, _) => justify,
        };
        align_content(justify).with_safety(taffy::AlignmentSafety::Safe)
    }
}
