//! Styles in taffy's terms.

use std::cell::RefCell;
use std::iter::Map;
use std::slice::Iter;
use std::sync::Arc;

use footlight_draw::{Edges, Vec2};
use footlight_style::Style;
use footlight_style::values::{
    self as rcss, Display, GridArea, GridLine, Length, Repeat, TrackBound, TrackEntry, TrackSize,
};
use taffy::style_helpers::{auto, fr, length, line, max_content, min_content, percent};
use taffy::{AlignContent, AlignItems, CalcHandle, Dimension, GridPlacement, LengthPercentage, LengthPercentageAuto};
use taffy::{GenericGridTemplateComponent, GridTemplateArea, Line, Rect, RepetitionCount, Size, TrackSizingFunction};

use super::Space;
use super::sizing::{Basis, FlexBasis, Sizing};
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

#[inline]
fn optional<T: From<LengthPercentage> + taffy::style_helpers::TaffyAuto>(calcs: &Calcs, value: &Length) -> T {
    if value.is_auto() { T::AUTO } else { definite(calcs, value).into() }
}

fn rect<T>(Edges { top, right, bottom, left }: Edges<T>) -> Rect<T> {
    Rect { left, right, top, bottom }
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

/// The axis along which a flex container runs backwards. Taffy lays it out forwards, and the result is mirrored, so that
/// items overflow the same end in both directions.
pub(super) fn reversed_axis(container: &Style) -> Option<Axis> {
    main_axis(container).filter(|_| {
        matches!(container.flex_direction, rcss::FlexDirection::RowReverse | rcss::FlexDirection::ColumnReverse)
    })
}

/// A container's content box. Its own margin, border and padding are dealt with before taffy sees it.
pub(super) struct ContainerStyle<'a> {
    pub style: &'a Style,
    pub space: Option<Space>,
    pub calcs: &'a Calcs,
}

impl ContainerStyle<'_> {
    fn gaps(&self) -> Size<LengthPercentage> {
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

type Tracks<'a> = Map<Iter<'a, TrackSize>, fn(&TrackSize) -> TrackSizingFunction>;
type Template<'a> =
    Map<Iter<'a, TrackEntry>, fn(&'a TrackEntry) -> GenericGridTemplateComponent<Ident, Repetition<'a>>>;
/// Lines have no names here, but areas do.
type LineNames<'a> = Map<Iter<'a, Vec<Ident>>, fn(&Vec<Ident>) -> Iter<'_, Ident>>;

fn track(size: &TrackSize) -> TrackSizingFunction {
    macro_rules! bound {
        ($bound:expr, $flex:expr) => {
            match $bound {
                TrackBound::Auto => auto(),
                TrackBound::MinContent => min_content(),
                TrackBound::MaxContent => max_content(),
                TrackBound::Px(pixels) => length(pixels),
                TrackBound::Fraction(fraction) => percent(fraction),
                TrackBound::Flex(share) => $flex(share),
            }
        };
    }
    TrackSizingFunction { min: bound!(size.min, |_| auto()), max: bound!(size.max, fr) }
}

fn template<'a>(entries: &'a [TrackEntry]) -> Option<Template<'a>> {
    Some(entries.iter().map(|entry| match entry {
        TrackEntry::Single(size) => GenericGridTemplateComponent::Single(track(size)),
        TrackEntry::Repeat(repeat, sizes) => GenericGridTemplateComponent::Repeat(Repetition(*repeat, sizes)),
    }))
}

#[derive(Clone)]
pub(super) struct Repetition<'a>(Repeat, &'a [TrackSize]);

impl taffy::GenericRepetition for Repetition<'_> {
    type CustomIdent = Ident;
    type RepetitionTrackList<'a>
        = Tracks<'a>
    where
        Self: 'a;
    type TemplateLineNames<'a>
        = LineNames<'a>
    where
        Self: 'a;

    fn count(&self) -> RepetitionCount {
        match self.0 {
            Repeat::Count(count) => RepetitionCount::Count(count),
            Repeat::AutoFill => RepetitionCount::AutoFill,
            Repeat::AutoFit => RepetitionCount::AutoFit,
        }
    }

    fn tracks(&self) -> Tracks<'_> {
        self.1.iter().map(track)
    }

    fn lines_names(&self) -> LineNames<'_> {
        [].iter().map(|names| names.iter())
    }
}

impl taffy::GridContainerStyle for ContainerStyle<'_> {
    type Repetition<'a>
        = Repetition<'a>
    where
        Self: 'a;
    type TemplateTrackList<'a>
        = Template<'a>
    where
        Self: 'a;
    type AutoTrackList<'a>
        = Tracks<'a>
    where
        Self: 'a;
    type TemplateLineNames<'a>
        = LineNames<'a>
    where
        Self: 'a;
    type GridTemplateAreas<'a>
        = Map<Iter<'a, GridArea>, fn(&GridArea) -> GridTemplateArea<Ident>>
    where
        Self: 'a;

    fn grid_template_rows(&self) -> Option<Template<'_>> {
        template(&self.style.rare().grid_template_rows)
    }

    fn grid_template_columns(&self) -> Option<Template<'_>> {
        template(&self.style.rare().grid_template_columns)
    }

    fn grid_auto_rows(&self) -> Tracks<'_> {
        self.style.rare().grid_auto_rows.iter().map(track)
    }

    fn grid_auto_columns(&self) -> Tracks<'_> {
        self.style.rare().grid_auto_columns.iter().map(track)
    }

    fn grid_template_areas(&self) -> Option<Self::GridTemplateAreas<'_>> {
        Some(self.style.rare().grid_template_areas.iter().map(|GridArea { name, rows, columns }| GridTemplateArea {
            name: name.clone(),
            row_start: rows.start + 1,
            row_end: rows.end + 1,
            column_start: columns.start + 1,
            column_end: columns.end + 1,
        }))
    }

    fn grid_template_column_names(&self) -> Option<LineNames<'_>> {
        None
    }

    fn grid_template_row_names(&self) -> Option<LineNames<'_>> {
        None
    }

    fn grid_auto_flow(&self) -> taffy::GridAutoFlow {
        match (self.style.rare().grid_auto_flow.by_column, self.style.rare().grid_auto_flow.dense) {
            (false, false) => taffy::GridAutoFlow::Row,
            (false, true) => taffy::GridAutoFlow::RowDense,
            (true, false) => taffy::GridAutoFlow::Column,
            (true, true) => taffy::GridAutoFlow::ColumnDense,
        }
    }

    fn gap(&self) -> Size<LengthPercentage> {
        self.gaps()
    }

    fn align_content(&self) -> AlignContent {
        align_content(self.style.align_content)
    }

    fn justify_content(&self) -> AlignContent {
        align_content(self.style.justify_content)
    }

    fn align_items(&self) -> AlignItems {
        align_items(self.style.align_items).unwrap_or(AlignItems::NORMAL)
    }

    fn justify_items(&self) -> AlignItems {
        align_items(self.style.justify_items).unwrap_or(AlignItems::NORMAL)
    }
}

pub(super) struct ItemStyle<'a> {
    pub style: &'a Style,
    pub container: &'a Style,
    pub replaced: Option<&'a Sizing>,
    /// The container's content box, as far as its style gives it.
    pub room: Basis,
    pub calcs: &'a Calcs,
}

impl ItemStyle<'_> {
    fn main_axis(&self) -> Option<Axis> {
        main_axis(self.container)
    }

    /// Its border and padding, if taffy must not see them. Taffy would start a flex item no smaller than they are, and
    /// RCSS starts it from its basis even so.
    #[inline]
    fn hidden_rim(&self) -> Option<Vec2> {
        let axis = self.main_axis().filter(|_| self.style.box_sizing == rcss::BoxSizing::BorderBox)?;
        let basis = self.style.stated_basis(axis, self.room[axis.index()])?;
        Some(Sizing::of(self.style, self.room).rim()).filter(|rim| basis < rim[axis.index()])
    }

    fn size_of<T: From<LengthPercentage> + taffy::style_helpers::TaffyAuto>(
        &self,
        width: &Length,
        height: &Length,
    ) -> Size<T> {
        Size { width: optional(self.calcs, width), height: optional(self.calcs, height) }
    }
}

impl taffy::CoreStyle for ItemStyle<'_> {
    type CustomIdent = Ident;

    fn is_replaced(&self) -> bool {
        self.replaced.is_some()
    }

    fn box_sizing(&self) -> taffy::BoxSizing {
        match self.style.box_sizing {
            rcss::BoxSizing::ContentBox => taffy::BoxSizing::ContentBox,
            rcss::BoxSizing::BorderBox => taffy::BoxSizing::BorderBox,
        }
    }

    fn overflow(&self) -> taffy::Point<taffy::Overflow> {
        let overflow =
            if self.style.is_scroll_container() { taffy::Overflow::Hidden } else { taffy::Overflow::Visible };
        taffy::Point { x: overflow, y: overflow }
    }

    fn size(&self) -> Size<Dimension> {
        self.size_of(&self.style.width, &self.style.height)
    }

    /// In RCSS a flex item can shrink below its content, unless it is in a column and starts from its content.
    fn min_size(&self) -> Size<LengthPercentageAuto> {
        if self.hidden_rim().is_some() {
            let min = Sizing::of(self.style, self.room).min;
            return Size { width: length(min.x), height: length(min.y) };
        }
        let (is_grid, is_column) = (self.main_axis().is_none(), self.main_axis() == Some(Axis::Y));
        let least = |stated: &Length, keeps_content| {
            if keeps_content { optional(self.calcs, stated) } else { definite(self.calcs, stated).into() }
        };
        let keeps_height = is_grid || (is_column && self.style.stated_basis(Axis::Y, None).is_none());
        Size { width: least(&self.style.min_width, is_grid), height: least(&self.style.min_height, keeps_height) }
    }

    fn max_size(&self) -> Size<LengthPercentageAuto> {
        self.size_of(&self.style.max_width, &self.style.max_height)
    }

    /// A flex item's ratio applies to the size that it flexes to, which is done when it is laid out.
    fn aspect_ratio(&self) -> Option<f32> {
        self.style.aspect_ratio.filter(|_| self.main_axis().is_none())
    }

    fn margin(&self) -> Rect<LengthPercentageAuto> {
        let mut margin = rect(self.style.margins().map(|margin| match margin {
            Length::Px(pixels) => length(*pixels),
            Length::Fraction(fraction) => percent(*fraction),
            _ => optional(self.calcs, margin),
        }));
        for (side, stated) in
            [(&mut margin.top, &self.style.margin_top), (&mut margin.bottom, &self.style.margin_bottom)]
        {
            if stated.is_relative() && self.main_axis().is_some() {
                *side = length(stated.resolve(self.room[1].unwrap_or(0.0)));
            }
        }
        match reversed_axis(self.container) {
            Some(Axis::X) => Rect { left: margin.right, right: margin.left, ..margin },
            Some(Axis::Y) => Rect { top: margin.bottom, bottom: margin.top, ..margin },
            None => margin,
        }
    }

    fn padding(&self) -> Rect<LengthPercentage> {
        if self.hidden_rim().is_some() {
            Rect::zero()
        } else {
            rect(self.style.paddings().map(|padding| definite(self.calcs, padding)))
        }
    }

    fn border(&self) -> Rect<LengthPercentage> {
        if self.hidden_rim().is_some() {
            Rect::zero()
        } else {
            rect(self.style.border_widths().map(|width| length(*width)))
        }
    }
}

impl taffy::FlexboxItemStyle for ItemStyle<'_> {
    fn flex_basis(&self) -> Dimension {
        let axis = self.main_axis().unwrap_or(Axis::X);
        self.style.stated_basis(axis, self.room[axis.index()]).map_or(auto(), length)
    }

    fn flex_grow(&self) -> f32 {
        self.style.flex_grow.max(0.0)
    }

    fn flex_shrink(&self) -> f32 {
        self.style.flex_shrink.max(0.0)
    }

    fn align_self(&self) -> Option<AlignItems> {
        align_items(self.style.align_self)
    }
}

fn placement(start: &GridLine, end: &GridLine) -> Line<GridPlacement<Ident>> {
    Line { start, end }.map(|end| match end {
        GridLine::Auto => GridPlacement::Auto,
        GridLine::Number(number) => line(*number),
        GridLine::Span(tracks) => GridPlacement::Span(*tracks),
        GridLine::Area(name) => GridPlacement::NamedLine(name.clone(), 0),
    })
}

impl taffy::GridItemStyle for ItemStyle<'_> {
    fn grid_row(&self) -> Line<GridPlacement<Ident>> {
        placement(&self.style.rare().grid_row_start, &self.style.rare().grid_row_end)
    }

    fn grid_column(&self) -> Line<GridPlacement<Ident>> {
        placement(&self.style.rare().grid_column_start, &self.style.rare().grid_column_end)
    }

    fn align_self(&self) -> Option<AlignItems> {
        align_items(self.style.align_self)
    }

    fn justify_self(&self) -> Option<AlignItems> {
        align_items(self.style.justify_self)
    }
}
