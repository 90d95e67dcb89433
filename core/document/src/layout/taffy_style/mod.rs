//! Styles in taffy's terms.

mod container;
mod grid;
mod item;

use std::cell::RefCell;
use std::sync::Arc;

pub(super) use container::ContainerStyle;
use footlight_style::Style;
use footlight_style::values::{self as rcss, Display, Length};
pub(super) use item::ItemStyle;
use taffy::style_helpers::{length, percent};
use taffy::{AlignContent, AlignItems, CalcHandle, LengthPercentage};

use crate::tree::Axis;

type Calcs = RefCell<Vec<Length>>;
type Ident = Arc<str>;

/// Taffy keeps its own tag in a handle's low three bits, and takes 0 for no handle.
fn calc_handle(calcs: &Calcs, length: &Length) -> CalcHandle {
    calcs.borrow_mut().push(length.clone());
    CalcHandle::from_bits((calcs.borrow().len() as u64) << 3)
}

pub(super) fn resolve_calc(calcs: &Calcs, handle: CalcHandle, basis: f32) -> f32 {
    calcs.borrow().get(((handle.to_bits() >> 3) as usize).wrapping_sub(1)).map_or(0.0, |length| length.resolve(basis))
}

#[inline]
fn definite(calcs: &Calcs, value: &Length) -> LengthPercentage {
    match value {
        Length::Auto => length(0.0),
        Length::Px(pixels) => length(pixels.max(0.0)),
        Length::Fraction(fraction) => percent(fraction.max(0.0)),
        Length::Calc(_) => LengthPercentage::calc(calc_handle(calcs, value)),
    }
}

fn align_items(align: rcss::AlignItems) -> Option<AlignItems> {
    Some(match align {
        rcss::AlignItems::Auto => return None,
        rcss::AlignItems::Start => AlignItems::START,
        rcss::AlignItems::End => AlignItems::END,
        rcss::AlignItems::FlexStart => AlignItems::FLEX_START,
        rcss::AlignItems::FlexEnd => AlignItems::FLEX_END,
        rcss::AlignItems::Center => AlignItems::CENTER,
        rcss::AlignItems::Baseline => AlignItems::BASELINE,
        rcss::AlignItems::Stretch => AlignItems::STRETCH,
    })
}

fn align_content(align: rcss::AlignContent) -> AlignContent {
    match align {
        rcss::AlignContent::Normal => AlignContent::NORMAL,
        rcss::AlignContent::Start => AlignContent::START,
        rcss::AlignContent::End => AlignContent::END,
        rcss::AlignContent::FlexStart => AlignContent::FLEX_START,
        rcss::AlignContent::FlexEnd => AlignContent::FLEX_END,
        rcss::AlignContent::Center => AlignContent::CENTER,
        rcss::AlignContent::Stretch => AlignContent::STRETCH,
        rcss::AlignContent::SpaceBetween => AlignContent::SPACE_BETWEEN,
        rcss::AlignContent::SpaceAround => AlignContent::SPACE_AROUND,
        rcss::AlignContent::SpaceEvenly => AlignContent::SPACE_EVENLY,
    }
}

/// A container's main axis, unless it is a grid.
pub(super) fn main_axis(container: &Style) -> Option<Axis> {
    match (container.display, container.flex_direction) {
        (Display::Grid | Display::InlineGrid, _) => None,
        (_, rcss::FlexDirection::Row | rcss::FlexDirection::RowReverse) => Some(Axis::X),
        _ => Some(Axis::Y),
    }
}

/// The axis along which a flex container runs backwards. Taffy lays it out forwards, and the result is mirrored, so
/// that items overflow the same end in both directions.
pub(super) fn reversed_axis(container: &Style) -> Option<Axis> {
    main_axis(container).filter(|_| {
        matches!(container.flex_direction, rcss::FlexDirection::RowReverse | rcss::FlexDirection::ColumnReverse)
    })
}
