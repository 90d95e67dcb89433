//! Values for fonts and lines.

use std::sync::Arc;

use cssparser::{Parser, Token};

use super::Length;
use super::length::length;
use super::scalar::{number, words};
use crate::mix::{Mix, step};
use crate::scope::{Parsed, Scope, Uses, eat, invalid};

/// The least height of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineHeight {
    /// Times the font size of whichever element inherits it.
    Factor(f32),
    /// Pixels.
    Px(f32),
}

impl LineHeight {
    pub(crate) const NORMAL: Self = Self::Factor(1.2);

    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        if eat(input, "normal") {
            return Ok(Self::NORMAL);
        }
        scope.optional(input, number).map_or_else(|| of_font_size(input, scope).map(Self::Px), |n| Ok(Self::Factor(n)))
    }
}

impl Mix for LineHeight {
    fn mix(&self, to: &Self, t: f32) -> Self {
        match (self, to) {
            (Self::Factor(from), Self::Factor(to)) => Self::Factor(from.mix(to, t)),
            (Self::Px(from), Self::Px(to)) => Self::Px(from.mix(to, t)),
            _ => step(self, to, t),
        }
    }
}

/// Where an inline box sits in its line, or a cell's content in its cell.
#[derive(Clone, Debug, PartialEq)]
pub enum VerticalAlign {
    /// This far above the parent's baseline. A percentage is of the line height.
    Raised(Length),
    /// As a subscript.
    Sub,
    /// As a superscript.
    Super,
    /// With its top at the top of the parent's font.
    TextTop,
    /// With its bottom at the bottom of the parent's font.
    TextBottom,
    /// With its middle at the middle of the parent's lower-case letters.
    Middle,
    /// At the top of the line.
    Top,
    /// In the middle of the line.
    Center,
    /// At the bottom of the line.
    Bottom,
}

impl VerticalAlign {
    pub(crate) const BASELINE: Self = Self::Raised(Length::ZERO);

    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let keywords = [
            ("baseline", Self::BASELINE),
            ("sub", Self::Sub),
            ("super", Self::Super),
            ("text-top", Self::TextTop),
            ("text-bottom", Self::TextBottom),
            ("middle", Self::Middle),
            ("top", Self::Top),
            ("center", Self::Center),
            ("bottom", Self::Bottom),
        ];
        match keywords.into_iter().find(|(keyword, _)| eat(input, keyword)) {
            Some((_, align)) => Ok(align),
            None => length(input, scope).map(Self::Raised),
        }
    }
}

impl Mix for VerticalAlign {
    fn mix(&self, to: &Self, t: f32) -> Self {
        match (self, to) {
            (Self::Raised(from), Self::Raised(to)) => Self::Raised(from.mix(to, t)),
            _ => step(self, to, t),
        }
    }
}

/// A length, where a percentage is of the font size.
pub(crate) fn of_font_size(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    let length = length(input, scope)?;
    if length.is_relative() {
        scope.note(Uses::ELEMENT);
    }
    Ok(length.resolve(scope.font_size).max(0.0))
}

pub(crate) fn font_weight(input: &mut Parser, _: &Scope) -> Parsed<u16> {
    match input.next()? {
        Token::Ident(name) if name.eq_ignore_ascii_case("normal") => Ok(400),
        Token::Ident(name) if name.eq_ignore_ascii_case("bold") => Ok(700),
        Token::Number { value, .. } if (1.0..=1000.0).contains(value) => Ok(*value as u16),
        _ => invalid(),
    }
}

/// The families to try, in lower case with commas between.
pub(crate) fn font_families(input: &mut Parser, scope: &Scope) -> Parsed<Arc<str>> {
    Ok(input.parse_comma_separated(|input| words(input, scope))?.join(",").to_lowercase().into())
}

/// What stands for text that is cut off.
pub(crate) fn text_overflow(input: &mut Parser, scope: &Scope) -> Parsed<Arc<str>> {
    if eat(input, "ellipsis") { Ok("…".into()) } else { strings(input, scope) }
}

/// Quoted strings, joined.
pub(crate) fn strings(input: &mut Parser, _: &Scope) -> Parsed<Arc<str>> {
    let mut text = input.expect_string()?.to_string();
    while !input.is_exhausted() {
        text.push_str(input.expect_string()?);
    }
    Ok(text.into())
}
