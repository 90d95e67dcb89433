//! Numbers, angles, strings, and the small values made of them.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use cssparser::{Parser, Token, match_ignore_ascii_case};

use super::length::{Operand, operand, pixels};
use crate::mix::Mix;
use crate::scope::{Parsed, Scope, eat, invalid};

/// The largest length or number in a style, which is small enough that no sum of them in layout overflows.
pub const MAX_LENGTH: f32 = 1e7;

/// Keeps a number within [`MAX_LENGTH`] of zero.
#[inline]
pub(crate) fn bounded(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-MAX_LENGTH, MAX_LENGTH) }
}

pub(crate) fn number(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    match operand(input, scope, false)? {
        Operand::Number(number) => Ok(number),
        Operand::Length(_) => invalid(),
    }
}

pub(crate) fn integer(input: &mut Parser, _: &Scope) -> Parsed<i32> {
    Ok(input.expect_integer()?)
}

/// A number, or a percentage of 1.
pub(crate) fn amount(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    input.try_parse(Parser::expect_percentage).map(bounded).or_else(|_| number(input, scope))
}

/// An angle, in radians.
pub(crate) fn angle(input: &mut Parser, _: &Scope) -> Parsed<f32> {
    match input.next()? {
        Token::Number { value: 0.0, .. } => Ok(0.0),
        Token::Dimension { value, unit, .. } => Ok(bounded(*value)
            * match_ignore_ascii_case! { unit,
                "deg" => PI / 180.0,
                "rad" => 1.0,
                "grad" => PI / 200.0,
                "turn" => TAU,
                _ => return invalid(),
            }),
        _ => invalid(),
    }
}

/// A number, or one divided by another.
pub(crate) fn ratio(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    let width = number(input, scope)?;
    let height = if input.try_parse(|input| input.expect_delim('/')).is_ok() { number(input, scope)? } else { 1.0 };
    if width > 0.0 && height > 0.0 { Ok((width / height).clamp(1e-4, 1e4)) } else { invalid() }
}

/// A number followed by `x`.
pub(crate) fn resolution(input: &mut Parser, _: &Scope) -> Parsed<f32> {
    match input.next()? {
        Token::Dimension { value, unit, .. } if unit.eq_ignore_ascii_case("x") && *value > 0.0 => Ok(bounded(*value)),
        _ => invalid(),
    }
}

/// A quoted string, or unquoted text up to the next white space or comma.
pub(crate) fn word(input: &mut Parser, _: &Scope) -> Parsed<Arc<str>> {
    unquoted_until(input, |token| matches!(token, Token::WhiteSpace(_) | Token::Comma))
}

/// A quoted string, or unquoted text up to the next comma.
pub(crate) fn words(input: &mut Parser, _: &Scope) -> Parsed<Arc<str>> {
    unquoted_until(input, |token| matches!(token, Token::Comma))
}

fn unquoted_until(input: &mut Parser, ends: impl Fn(&Token) -> bool) -> Parsed<Arc<str>> {
    input.skip_whitespace();
    let start = input.position();
    if input.try_parse(|input| input.expect_string().map(drop)).is_ok() {
        // Taken as written, since a backslash in a path is a separator and not an escape.
        return Ok(input.slice_from(start).trim_matches(['"', '\'']).into());
    }
    if let Ok(url) = input.try_parse(Parser::expect_url) {
        return Ok(Arc::from(&*url));
    }
    let skip =
        |input: &mut Parser| input.next_including_whitespace().ok().filter(|token| !ends(token)).map(drop).ok_or(());
    while input.try_parse(skip).is_ok() {}
    match input.slice_from(start).trim() {
        "" => invalid(),
        text => Ok(text.into()),
    }
}

/// `None` for `keyword`, and otherwise what `parse` gives.
pub(crate) fn unless<T>(
    keyword: &'static str,
    parse: impl Fn(&mut Parser, &Scope) -> Parsed<T>,
) -> impl Fn(&mut Parser, &Scope) -> Parsed<Option<T>> {
    move |input, scope| if eat(input, keyword) { Ok(None) } else { parse(input, scope).map(Some) }
}

/// `true` for the first keyword and `false` for the second.
pub(crate) fn either(yes: &'static str, no: &'static str) -> impl Fn(&mut Parser, &Scope) -> Parsed<bool> {
    move |input, _| Ok(eat(input, yes) || input.expect_ident_matching(no).map(|()| false)?)
}

/// Pixels, or 0 for `keyword`.
pub(crate) fn pixels_or(keyword: &'static str) -> impl Fn(&mut Parser, &Scope) -> Parsed<f32> {
    move |input, scope| if eat(input, keyword) { Ok(0.0) } else { pixels(input, scope) }
}

pub(crate) fn border_width(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    let named = [("thin", 1.0), ("medium", 3.0), ("thick", 5.0)].into_iter().find(|(name, _)| eat(input, name));
    named.map_or_else(|| pixels(input, scope), |(_, dp)| Ok(dp * scope.unit("dp")?))
}

/// An element's own opacity. Without one it takes its parent's, which the draw list works out, so that fading a panel
/// restyles nothing inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opacity(pub Option<f32>);

impl Opacity {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        Ok(Self(Some(amount(input, scope)?.clamp(0.0, 1.0))))
    }
}

impl Mix for Opacity {
    fn mix(&self, to: &Self, t: f32) -> Self {
        Self(Some(self.0.unwrap_or(1.0).mix(&to.0.unwrap_or(1.0), t).clamp(0.0, 1.0)))
    }
}

/// How an element takes part in clipping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    /// It ignores this many of the nearest clipping ancestors: 0 for `auto`, and all for `none`.
    Escapes(u8),
    /// It clips its content even when nothing in normal flow overflows.
    Always,
}

impl Clip {
    pub(crate) fn parse(input: &mut Parser, _: &Scope) -> Parsed<Self> {
        match input.next()? {
            Token::Number { int_value: Some(count @ 0..128), .. } => Ok(Self::Escapes(*count as u8)),
            Token::Ident(name) => Ok(match_ignore_ascii_case! { name,
                "auto" => Self::Escapes(0),
                "none" => Self::Escapes(u8::MAX),
                "always" => Self::Always,
                _ => return invalid(),
            }),
            _ => invalid(),
        }
    }
}

impl Mix for Clip {}

/// Where the focus goes from an element in one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nav {
    /// Nowhere.
    None,
    /// To the nearest control that way.
    Auto,
    /// To the next or previous control in tab order.
    TreeOrder,
    /// To the element with this id.
    Id(Arc<str>),
}

impl Nav {
    pub(crate) fn parse(input: &mut Parser, _: &Scope) -> Parsed<Self> {
        match input.next()? {
            Token::IDHash(id) | Token::Hash(id) => Ok(Self::Id(Arc::from(&**id))),
            Token::Ident(name) => Ok(match_ignore_ascii_case! { name,
                "none" => Self::None,
                "auto" => Self::Auto,
                "tree-order" => Self::TreeOrder,
                _ => return invalid(),
            }),
            _ => invalid(),
        }
    }
}

impl Mix for Nav {}
