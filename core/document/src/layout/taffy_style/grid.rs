//! A grid's tracks and areas, and the places of its items.

use std::iter::Map;
use std::slice::Iter;

use footlight_style::values::{GridArea, GridLine, Repeat, TrackBound, TrackEntry, TrackSize};
use taffy::style_helpers::{auto, fr, length, line, max_content, min_content, percent};
use taffy::{
    AlignContent, AlignItems, GenericGridTemplateComponent, GridPlacement, GridTemplateArea, LengthPercentage, Line,
    RepetitionCount, Size, TrackSizingFunction,
};

use super::{ContainerStyle, Ident, ItemStyle, align_content, align_items};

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
pub(in crate::layout) struct Repetition<'a>(Repeat, &'a [TrackSize]);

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
