//! Properties that set several others.

use cssparser::Parser;
use footlight_draw::Color;
use smallvec::SmallVec;

use crate::Property::*;
use crate::scope::{Parsed, Scope, eat, invalid};
use crate::values::length::{length_or_auto, position};
use crate::values::scalar::number;
use crate::values::{self, GridLine, Length, Nav};
use crate::{Property, Value};

/// The values that one declaration gives.
pub(crate) type Values = SmallVec<[Value; 1]>;

#[derive(Debug, PartialEq)]
pub(crate) struct Shorthand {
    pub name: &'static str,
    pub longhands: &'static [Property],
    syntax: Syntax,
}

#[derive(Debug, PartialEq)]
enum Syntax {
    /// One to four values, clockwise.
    Sides,
    /// Two values, or one for both.
    Pair,
    /// Each value goes to the first longhand left that takes it. The others keep what they had.
    AnyOrder,
    /// A width, a style and a colour in any order, for each group of three longhands.
    Border,
    Background,
    Flex,
    Font,
    Origin,
    Nav,
    /// Grid lines with `/` between.
    GridLines,
}

macro_rules! shorthands {
    ($($name:literal: $syntax:ident [$($longhand:ident),+];)+) => {
        &[$(Shorthand { name: $name, longhands: &[$($longhand),+], syntax: Syntax::$syntax }),+]
    };
}

pub(crate) const SHORTHANDS: &[Shorthand] = shorthands! {
    "margin": Sides [MarginTop, MarginRight, MarginBottom, MarginLeft];
    "padding": Sides [PaddingTop, PaddingRight, PaddingBottom, PaddingLeft];
    "inset": Sides [Top, Right, Bottom, Left];
    "border-width": Sides [BorderTopWidth, BorderRightWidth, BorderBottomWidth, BorderLeftWidth];
    "border-style": Sides [BorderTopStyle, BorderRightStyle, BorderBottomStyle, BorderLeftStyle];
    "border-color": Sides [BorderTopColor, BorderRightColor, BorderBottomColor, BorderLeftColor];
    "border-radius": Sides [BorderTopLeftRadius, BorderTopRightRadius, BorderBottomRightRadius, BorderBottomLeftRadius];
    "border-top": Border [BorderTopWidth, BorderTopStyle, BorderTopColor];
    "border-right": Border [BorderRightWidth, BorderRightStyle, BorderRightColor];
    "border-bottom": Border [BorderBottomWidth, BorderBottomStyle, BorderBottomColor];
    "border-left": Border [BorderLeftWidth, BorderLeftStyle, BorderLeftColor];
    "border": Border [
        BorderTopWidth, BorderTopStyle, BorderTopColor, BorderRightWidth, BorderRightStyle, BorderRightColor,
        BorderBottomWidth, BorderBottomStyle, BorderBottomColor, BorderLeftWidth, BorderLeftStyle, BorderLeftColor
    ];
    "background": Background [BackgroundColor];
    "overflow": Pair [OverflowX, OverflowY];
    "gap": Pair [RowGap, ColumnGap];
    "place-items": Pair [AlignItems, JustifyItems];
    "place-self": Pair [AlignSelf, JustifySelf];
    "place-content": Pair [AlignContent, JustifyContent];
    "flex": Flex [FlexGrow, FlexShrink, FlexBasis];
    "flex-flow": AnyOrder [FlexDirection, FlexWrap];
    "font": Font [FontStyle, FontWeight, FontSize, LineHeight, FontFamily];
    "transform-origin": Origin [TransformOriginX, TransformOriginY, TransformOriginZ];
    "perspective-origin": Origin [PerspectiveOriginX, PerspectiveOriginY];
    "nav": Nav [NavUp, NavRight, NavDown, NavLeft];
    "grid-row": GridLines [GridRowStart, GridRowEnd];
    "grid-column": GridLines [GridColumnStart, GridColumnEnd];
    "grid-area": GridLines [GridRowStart, GridColumnStart, GridRowEnd, GridColumnEnd];
};

impl Shorthand {
    pub fn parse(&self, input: &mut Parser, scope: &Scope, out: &mut Values) -> Parsed<()> {
        let longhands = self.longhands;
        match self.syntax {
            Syntax::Sides | Syntax::Pair => repeating(longhands, input, scope, out)?,
            Syntax::AnyOrder => any_order(longhands, input, scope, out),
            Syntax::Border => {
                let start = input.state();
                for side in longhands.chunks(3) {
                    input.reset(&start);
                    // A border with no style keyword is solid, even after an earlier `border: none`.
                    out.push(side[1].parse(&mut Parser::new("solid"), scope)?);
                    any_order(side, input, scope, out);
                }
            }
            Syntax::Background if eat(input, "none") => out.push(Value::BackgroundColor(Color::TRANSPARENT)),
            Syntax::Background => out.push(BackgroundColor.parse(input, scope)?),
            Syntax::Flex => {
                let (grow, shrink, basis) = flex(input, scope);
                out.extend([Value::FlexGrow(grow), Value::FlexShrink(shrink), Value::FlexBasis(basis)]);
            }
            Syntax::Font => {
                any_order(&longhands[..3], input, scope, out);
                if input.try_parse(|input| input.expect_delim('/')).is_ok() {
                    out.push(LineHeight.parse(input, scope)?);
                }
                any_order(&[FontFamily], input, scope, out);
            }
            Syntax::Origin => {
                let [x, y] = position(input, scope);
                out.extend(match longhands[0] {
                    TransformOriginX => [Value::TransformOriginX(x), Value::TransformOriginY(y)],
                    _ => [Value::PerspectiveOriginX(x), Value::PerspectiveOriginY(y)],
                });
                any_order(&longhands[2..], input, scope, out);
            }
            Syntax::Nav => {
                let [up, right, down, left] = match () {
                    () if eat(input, "horizontal") => [Nav::None, Nav::Auto, Nav::None, Nav::Auto],
                    () if eat(input, "vertical") => [Nav::Auto, Nav::None, Nav::Auto, Nav::None],
                    () => four_sides(input, scope, values::Nav::parse)?,
                };
                out.extend([Value::NavUp(up), Value::NavRight(right), Value::NavDown(down), Value::NavLeft(left)]);
            }
            Syntax::GridLines => grid_lines(longhands, input, scope, out)?,
        }
        Ok(())
    }
}

/// The side whose value a side takes when it is left out: the opposite one, or else the first.
fn stand_in(side: usize) -> usize {
    side.saturating_sub(2)
}

/// One to four values, for the top, right, bottom and left.
pub(crate) fn four_sides<T: Clone>(
    input: &mut Parser,
    scope: &Scope,
    parse: fn(&mut Parser, &Scope) -> Parsed<T>,
) -> Parsed<[T; 4]> {
    let top = parse(input, scope)?;
    let mut sides = [(); 4].map(|()| top.clone());
    for side in 1..4 {
        sides[side] = scope.optional(input, parse).unwrap_or_else(|| sides[stand_in(side)].clone());
    }
    Ok(sides)
}

fn repeating(longhands: &[Property], input: &mut Parser, scope: &Scope, out: &mut Values) -> Parsed<()> {
    let mut texts = SmallVec::<[&str; 4]>::new();
    for (side, longhand) in longhands.iter().enumerate() {
        if side > 0 && input.is_exhausted() {
            texts.push(texts[stand_in(side)]);
            out.push(longhand.parse(&mut Parser::new(texts[side]), scope)?);
        } else {
            let start = input.position();
            out.push(longhand.parse(input, scope)?);
            texts.push(input.slice_from(start));
        }
    }
    Ok(())
}

fn any_order(longhands: &[Property], input: &mut Parser, scope: &Scope, out: &mut Values) {
    let mut left = SmallVec::<[Property; 4]>::from_slice(longhands);
    while let Some(value) = left.iter().find_map(|longhand| input.try_parse(|input| longhand.parse(input, scope)).ok())
    {
        left.retain(|longhand| *longhand != value.property());
        out.push(value);
    }
}

fn flex(input: &mut Parser, scope: &Scope) -> (f32, f32, Length) {
    if eat(input, "none") {
        return (0.0, 0.0, Length::Auto);
    }
    let (mut grow, mut shrink, mut basis) = (None, None, None);
    while scope.fill(&mut grow, input, number)
        || scope.fill(&mut shrink, input, number)
        || scope.fill(&mut basis, input, length_or_auto)
    {}
    (grow.unwrap_or(1.0), shrink.unwrap_or(1.0), basis.unwrap_or(Length::ZERO))
}

fn grid_lines(longhands: &[Property], input: &mut Parser, scope: &Scope, out: &mut Values) -> Parsed<()> {
    let mut lines = vec![GridLine::parse(input, scope)?];
    for index in 1..longhands.len() {
        let start = &lines[index.saturating_sub(longhands.len() / 2)];
        lines.push(match input.try_parse(|input| input.expect_delim('/')) {
            Ok(()) => GridLine::parse(input, scope)?,
            Err(_) if matches!(start, GridLine::Area(_)) => start.clone(),
            Err(_) => GridLine::Auto,
        });
    }
    for (longhand, line) in longhands.iter().zip(lines) {
        out.push(match longhand {
            GridRowStart => Value::GridRowStart(line),
            GridRowEnd => Value::GridRowEnd(line),
            GridColumnStart => Value::GridColumnStart(line),
            GridColumnEnd => Value::GridColumnEnd(line),
            _ => return invalid(),
        });
    }
    Ok(())
}
