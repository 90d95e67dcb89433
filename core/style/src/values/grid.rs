//! Grid tracks, areas and placement.

use std::ops::Range;
use std::sync::Arc;

use cssparser::{Parser, Token};

use super::length::length;
use super::list::Entry;
use super::scalar::{bounded, either};
use super::{Length, List};
use crate::mix::Mix;
use crate::scope::{Parsed, Scope, eat, invalid};

/// The highest line number, span or repeat count.
const MAX_LINE: i32 = 1000;

/// The least or greatest size of a track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrackBound {
    /// `auto`
    Auto,
    /// `min-content`
    MinContent,
    /// `max-content`
    MaxContent,
    /// Pixels.
    Px(f32),
    /// A percentage, where 1 is 100%.
    Fraction(f32),
    /// A share of the spare room.
    Flex(f32),
}

/// The sizes between which a track lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackSize {
    /// The least.
    pub min: TrackBound,
    /// The greatest.
    pub max: TrackBound,
}

/// One entry of a grid template.
#[derive(Clone, Debug, PartialEq)]
pub enum TrackEntry {
    /// One track.
    Single(TrackSize),
    /// `repeat()`
    Repeat(Repeat, List<TrackSize>),
}

/// How often tracks repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeat {
    /// This many times.
    Count(u16),
    /// As often as fits.
    AutoFill,
    /// As often as fits, with empty tracks dropped.
    AutoFit,
}

/// Where an item starts or ends.
#[derive(Clone, Debug, PartialEq)]
pub enum GridLine {
    /// Wherever there is room.
    Auto,
    /// At this line, counted from 1, or from -1 at the far end.
    Number(i16),
    /// This many tracks from its other end.
    Span(u16),
    /// At the edge of this area.
    Area(Arc<str>),
}

/// A named rectangle of `grid-template-areas`.
#[derive(Clone, Debug, PartialEq)]
pub struct GridArea {
    /// Its name, which is `.` for unnamed cells.
    pub name: Arc<str>,
    /// Its rows, counted from 0.
    pub rows: Range<u16>,
    /// Its columns, counted from 0.
    pub columns: Range<u16>,
}

/// The order in which items fill the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridFlow {
    /// Whether they go down each column, and not along each row.
    pub by_column: bool,
    /// Whether they go back to fill holes.
    pub dense: bool,
}

impl GridFlow {
    pub(crate) const ROWS: Self = Self { by_column: false, dense: false };

    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let dense = eat(input, "dense");
        let by_column = scope.optional(input, either("column", "row")) == Some(true);
        Ok(Self { by_column, dense: dense || eat(input, "dense") })
    }
}

impl Mix for GridFlow {}
impl Entry for TrackSize {}
impl Entry for TrackEntry {}
impl Entry for GridArea {}
impl Mix for GridLine {}

fn bound(input: &mut Parser, scope: &Scope) -> Parsed<TrackBound> {
    match scope.optional(input, length) {
        Some(Length::Px(pixels)) => Ok(TrackBound::Px(pixels.max(0.0))),
        Some(Length::Fraction(fraction)) => Ok(TrackBound::Fraction(fraction.max(0.0))),
        Some(_) => invalid(),
        None if eat(input, "auto") => Ok(TrackBound::Auto),
        None if eat(input, "min-content") => Ok(TrackBound::MinContent),
        None if eat(input, "max-content") => Ok(TrackBound::MaxContent),
        None => match input.next()? {
            Token::Dimension { value: value @ 0.0.., unit, .. } if unit.eq_ignore_ascii_case("fr") => {
                Ok(TrackBound::Flex(bounded(*value)))
            }
            _ => invalid(),
        },
    }
}

fn count(input: &mut Parser) -> Parsed<u16> {
    match input.expect_integer()? {
        count @ 1..=MAX_LINE => Ok(count as u16),
        _ => invalid(),
    }
}

impl TrackSize {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        if input.try_parse(|input| input.expect_function_matching("minmax")).is_err() {
            return bound(input, scope).map(|bound| Self { min: bound, max: bound });
        }
        input.parse_nested_block(|input| {
            let min = bound(input, scope)?;
            input.expect_comma()?;
            Ok(Self { min, max: bound(input, scope)? })
        })
    }
}

impl TrackEntry {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        if input.try_parse(|input| input.expect_function_matching("repeat")).is_err() {
            return TrackSize::parse(input, scope).map(Self::Single);
        }
        input.parse_nested_block(|input| {
            let repeat = match () {
                () if eat(input, "auto-fill") => Repeat::AutoFill,
                () if eat(input, "auto-fit") => Repeat::AutoFit,
                () => Repeat::Count(count(input)?),
            };
            input.expect_comma()?;
            let tracks = List::parse(input, scope, TrackSize::parse)?;
            if tracks.is_empty() { invalid() } else { Ok(Self::Repeat(repeat, tracks)) }
        })
    }
}

impl GridLine {
    pub(crate) fn parse(input: &mut Parser, _: &Scope) -> Parsed<Self> {
        if eat(input, "span") {
            return count(input).map(Self::Span);
        }
        match input.next()? {
            Token::Ident(name) if name.eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            Token::Ident(name) => Ok(Self::Area(Arc::from(&**name))),
            Token::Number { int_value: Some(line), .. } if (1..=MAX_LINE).contains(&line.saturating_abs()) => {
                Ok(Self::Number(*line as i16))
            }
            _ => invalid(),
        }
    }
}

pub(crate) fn grid_areas(input: &mut Parser, scope: &Scope) -> Parsed<List<GridArea>> {
    let rows = List::parse(input, scope, |input, _| Ok(input.expect_string()?.to_string()))?;
    let mut areas = Vec::<GridArea>::new();
    for (row, names) in (0..).zip(rows.iter()) {
        for (column, name) in (0..MAX_LINE as u16).zip(names.split_whitespace()) {
            match areas.iter_mut().find(|area| &*area.name == name) {
                Some(area) => (area.rows.end, area.columns.end) = (row + 1, area.columns.end.max(column + 1)),
                None => areas.push(GridArea { name: name.into(), rows: row..row + 1, columns: column..column + 1 }),
            }
        }
        if areas.len() > MAX_LINE as usize {
            return invalid();
        }
    }
    Ok(areas.into_iter().collect())
}
