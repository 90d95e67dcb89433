//! Lengths, percentages and the arithmetic on them.

use std::sync::Arc;

use cssparser::{Parser, Token, match_ignore_ascii_case};

use super::scalar::bounded;
use crate::mix::{Mix, step};
use crate::scope::{Parsed, Scope, eat, invalid};

/// A length that may wait for layout to say what a percentage is of.
#[derive(Clone, Debug, PartialEq)]
pub enum Length {
    /// `auto`, or `none` for a maximum.
    Auto,
    /// Pixels.
    Px(f32),
    /// A percentage, where 1 is 100%.
    Fraction(f32),
    /// Arithmetic on pixels and percentages.
    Calc(Arc<Calc>),
}

/// The arithmetic of `calc()`, `min()`, `max()` and `clamp()`.
#[derive(Debug, PartialEq)]
pub struct Calc(Operation);

#[derive(Debug, PartialEq)]
enum Operation {
    Linear { px: f32, fraction: f32 },
    Scaled(Length, f32),
    Sum(Vec<Length>),
    Min(Vec<Length>),
    Max(Vec<Length>),
}

impl Length {
    /// No length.
    pub const ZERO: Self = Self::Px(0.0);

    /// The pixels, with percentages of `basis`. `auto` is 0.
    #[inline]
    pub fn resolve(&self, basis: f32) -> f32 {
        match self {
            Self::Auto => 0.0,
            Self::Px(px) => *px,
            Self::Fraction(fraction) => bounded(fraction * basis),
            Self::Calc(calc) => calc.resolve(basis),
        }
    }

    /// The pixels, unless this is `auto` or a percentage of something unknown.
    #[inline]
    pub fn definite(&self, basis: Option<f32>) -> Option<f32> {
        match self {
            Self::Auto => None,
            Self::Px(px) => Some(*px),
            _ => basis.map(|basis| self.resolve(basis)),
        }
    }

    /// Whether this is `auto`.
    pub fn is_auto(&self) -> bool {
        matches!(self, Self::Auto)
    }

    /// Whether a percentage is involved.
    pub fn is_relative(&self) -> bool {
        matches!(self, Self::Fraction(_) | Self::Calc(_))
    }

    fn linear(px: f32, fraction: f32) -> Self {
        let (px, fraction) = (bounded(px), bounded(fraction));
        match (px, fraction) {
            (_, 0.0) => Self::Px(px),
            (0.0, _) => Self::Fraction(fraction),
            _ => Operation::Linear { px, fraction }.into(),
        }
    }

    fn as_linear(&self) -> Option<(f32, f32)> {
        match self {
            Self::Auto => None,
            Self::Px(px) => Some((*px, 0.0)),
            Self::Fraction(fraction) => Some((0.0, *fraction)),
            Self::Calc(calc) => match calc.0 {
                Operation::Linear { px, fraction } => Some((px, fraction)),
                _ => None,
            },
        }
    }

    fn scaled(self, factor: f32) -> Self {
        match self.as_linear() {
            Some((px, fraction)) => Self::linear(px * factor, fraction * factor),
            None => Operation::Scaled(self, factor).into(),
        }
    }

    fn sum(terms: Vec<Self>) -> Self {
        let add = |sum: (f32, f32), term: &Self| term.as_linear().map(|term| (sum.0 + term.0, sum.1 + term.1));
        match terms.iter().try_fold((0.0, 0.0), add) {
            Some((px, fraction)) => Self::linear(px, fraction),
            None => Operation::Sum(terms).into(),
        }
    }
}

impl Calc {
    fn resolve(&self, basis: f32) -> f32 {
        let resolve = |length: &Length| length.resolve(basis);
        bounded(match &self.0 {
            Operation::Linear { px, fraction } => px + fraction * basis,
            Operation::Scaled(length, factor) => resolve(length) * factor,
            Operation::Sum(terms) => terms.iter().map(resolve).sum(),
            Operation::Min(terms) => terms.iter().map(resolve).fold(f32::MAX, f32::min),
            Operation::Max(terms) => terms.iter().map(resolve).fold(f32::MIN, f32::max),
        })
    }
}

impl From<Operation> for Length {
    fn from(operation: Operation) -> Self {
        let calc = Calc(operation);
        match &calc.0 {
            Operation::Min(terms) | Operation::Max(terms) if !terms.iter().any(Self::is_relative) => {
                Self::Px(calc.resolve(0.0))
            }
            _ => Self::Calc(Arc::new(calc)),
        }
    }
}

impl Mix for Length {
    fn mix(&self, to: &Self, t: f32) -> Self {
        match (self.as_linear(), to.as_linear()) {
            (Some(from), Some(to)) => Self::linear(from.0.mix(&to.0, t), from.1.mix(&to.1, t)),
            _ => step(self, to, t),
        }
    }
}

/// A length or percentage.
pub(crate) fn length(input: &mut Parser, scope: &Scope) -> Parsed<Length> {
    operand(input, scope, false)?.into_length()
}

/// A length with no percentage in it.
pub(crate) fn pixels(input: &mut Parser, scope: &Scope) -> Parsed<f32> {
    length(input, scope)?.definite(None).map_or_else(invalid, Ok)
}

pub(crate) fn length_or_auto(input: &mut Parser, scope: &Scope) -> Parsed<Length> {
    length_or(input, scope, "auto")
}

pub(crate) fn length_or_none(input: &mut Parser, scope: &Scope) -> Parsed<Length> {
    length_or(input, scope, "none")
}

/// A length, or [`Length::Auto`] for `keyword`.
fn length_or(input: &mut Parser, scope: &Scope, keyword: &str) -> Parsed<Length> {
    match scope.optional(input, length) {
        Some(length) => Ok(length),
        None if eat(input, keyword) => Ok(Length::Auto),
        None => invalid(),
    }
}

/// A horizontal place in a box.
pub(crate) fn place_x(input: &mut Parser, scope: &Scope) -> Parsed<Length> {
    place(input, scope, ["left", "center", "right"])
}

/// A vertical place in a box.
pub(crate) fn place_y(input: &mut Parser, scope: &Scope) -> Parsed<Length> {
    place(input, scope, ["top", "center", "bottom"])
}

fn place(input: &mut Parser, scope: &Scope, keywords: [&str; 3]) -> Parsed<Length> {
    match keywords.iter().position(|keyword| eat(input, keyword)) {
        Some(halves) => Ok(Length::Fraction(halves as f32 / 2.0)),
        None => length(input, scope),
    }
}

/// Up to two places in a box, in either order where keywords make that clear. What is left out is the centre.
pub(crate) fn position(input: &mut Parser, scope: &Scope) -> [Length; 2] {
    let y_first = input.try_parse(|input| {
        let y = place_y(input, scope)?;
        let is_side = eat(input, "left").then_some(0.0).or_else(|| eat(input, "right").then_some(1.0));
        is_side.map_or_else(invalid, |x| Ok([Length::Fraction(x), y]))
    });
    y_first.unwrap_or_else(|_| {
        let (mut x, mut y) = (None, None);
        while scope.fill(&mut x, input, place_x) || scope.fill(&mut y, input, place_y) {}
        [x, y].map(|place| place.unwrap_or(Length::Fraction(0.5)))
    })
}

pub(super) enum Operand {
    Number(f32),
    Length(Length),
}

impl Operand {
    fn into_length(self) -> Parsed<Length> {
        match self {
            Self::Length(length) => Ok(length),
            Self::Number(0.0) => Ok(Length::ZERO),
            Self::Number(_) => invalid(),
        }
    }
}

pub(super) fn operand(input: &mut Parser, scope: &Scope, in_calc: bool) -> Parsed<Operand> {
    let function = match input.next()? {
        Token::Number { value, .. } => return Ok(Operand::Number(bounded(*value))),
        Token::Percentage { unit_value, .. } => return Ok(Operand::Length(Length::Fraction(bounded(*unit_value)))),
        Token::Dimension { value, unit, .. } => {
            return Ok(Operand::Length(Length::Px(bounded(value * scope.unit(unit)?))));
        }
        Token::ParenthesisBlock if in_calc => "calc".into(),
        Token::Function(name) => name.clone(),
        _ => return invalid(),
    };
    input.parse_nested_block(|input| {
        if function.eq_ignore_ascii_case("calc") {
            return sum(input, scope);
        }
        let operands = input.parse_comma_separated(|input| sum(input, scope))?;
        let are_numbers = operands.iter().all(|operand| matches!(operand, Operand::Number(_)));
        let as_length = |operand| match operand {
            Operand::Number(number) if are_numbers => Ok(Length::Px(number)),
            other => other.into_length(),
        };
        let mut terms = operands.into_iter().map(as_length).collect::<Parsed<Vec<_>>>()?;
        let result = Length::from(match_ignore_ascii_case! { &function,
            "min" => Operation::Min(terms),
            "max" => Operation::Max(terms),
            "clamp" if terms.len() == 3 => {
                let capped = Operation::Min(terms.split_off(1));
                terms.push(capped.into());
                Operation::Max(terms)
            },
            _ => return invalid(),
        });
        Ok(if are_numbers { Operand::Number(result.resolve(0.0)) } else { Operand::Length(result) })
    })
}

fn sum(input: &mut Parser, scope: &Scope) -> Parsed<Operand> {
    let (mut number, mut terms, mut sign) = (0.0, Vec::new(), 1.0);
    loop {
        match product(input, scope, sign)? {
            Operand::Number(term) => number = bounded(number + term),
            Operand::Length(term) => terms.push(term),
        }
        sign = match input.next() {
            Ok(Token::Delim('+')) => 1.0,
            Ok(Token::Delim('-')) => -1.0,
            Err(_) if terms.is_empty() => return Ok(Operand::Number(number)),
            Err(_) if number == 0.0 => return Ok(Operand::Length(Length::sum(terms))),
            _ => return invalid(),
        };
    }
}

fn product(input: &mut Parser, scope: &Scope, mut factor: f32) -> Parsed<Operand> {
    let (mut length, mut divides) = (None, false);
    loop {
        match operand(input, scope, true)? {
            Operand::Number(number) => factor = bounded(if divides { factor / number } else { factor * number }),
            Operand::Length(term) if !divides && length.is_none() => length = Some(term),
            Operand::Length(_) => return invalid(),
        }
        divides = input.try_parse(|input| input.expect_delim('/')).is_ok();
        if !divides && input.try_parse(|input| input.expect_delim('*')).is_err() {
            return Ok(length.map_or(Operand::Number(factor), |length| Operand::Length(length.scaled(factor))));
        }
    }
}
