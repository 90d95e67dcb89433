//! The `decorator` and `mask-image` properties.

use std::sync::Arc;

use cssparser::{Parser, Token};
use footlight_draw::{Color, Edges};
use footlight_source::resolve_path;

use super::color::color;
use super::length::{length, position};
use super::list::Entry;
use super::scalar::{number, word, words};
use super::{BoxArea, GradientStyle, ImageFit, Length, Orientation};
use crate::mix::Mix;
use crate::scope::{Parsed, Scope, Uses, eat, eat_comma, invalid};
use crate::shorthand::four_sides;

/// Something drawn over a box's background.
#[derive(Clone, Debug, PartialEq)]
pub struct Decorator {
    /// What is drawn.
    pub kind: DecoratorKind,
    /// The area that it covers, where the default depends on the property.
    pub area: Option<BoxArea>,
}

/// What a decorator draws.
#[derive(Clone, Debug, PartialEq)]
pub enum DecoratorKind {
    /// A gradient.
    Gradient(GradientStyle),
    /// One image, with its fit and its place in the spare room.
    Image(Tile, ImageFit, [Length; 2]),
    /// Two ends and a stretched middle, left to right.
    TiledHorizontal(Box<[Tile; 3]>),
    /// Two ends and a stretched middle, top to bottom.
    TiledVertical(Box<[Tile; 3]>),
    /// Corners, stretched edges and a stretched middle, in reading order.
    TiledBox(Box<[Tile; 9]>),
    /// A sprite whose corners keep their size.
    Ninepatch {
        /// The whole sprite.
        outer: Arc<str>,
        /// The sprite that marks the part to stretch.
        inner: Arc<str>,
        /// The size at which to draw the rim.
        edges: Box<Edges<EdgeSize>>,
    },
    /// One line in the element's font, with its colour (by default the element's) and its place in the spare room.
    Text(Arc<str>, Option<Color>, [Length; 2]),
    /// The host's shader of this name.
    Shader(Arc<str>),
}

/// The size of one side of a ninepatch's rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EdgeSize {
    /// Times its size in the sprite.
    Scaled(f32),
    /// Pixels.
    Px(f32),
}

/// A sprite if one has this name, and otherwise an image file.
#[derive(Clone, Debug, PartialEq)]
pub struct ImageName {
    /// As written.
    pub name: Arc<str>,
    /// As a path.
    pub path: Arc<str>,
}

/// An image and how it is turned.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The image.
    pub image: ImageName,
    /// How it is turned.
    pub orientation: Orientation,
}

impl ImageName {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let name = word(input, scope)?;
        Ok(Self { path: resolve_path(scope.file, &name).into(), name })
    }
}

impl Mix for ImageName {}

impl Tile {
    fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let image = ImageName::parse(input, scope)?;
        Ok(Self { image, orientation: scope.optional(input, Orientation::parse).unwrap_or(Orientation::None) })
    }

    /// A grid of tiles `columns` wide, in which `auto` mirrors the tile opposite.
    fn parse_grid<const N: usize>(input: &mut Parser, scope: &Scope, columns: usize) -> Parsed<Box<[Self; N]>> {
        let tiles = input.parse_comma_separated(|input| Self::parse(input, scope))?;
        let Ok(mut tiles) = Box::<[Self; N]>::try_from(tiles) else { return invalid() };
        let is_auto = |tile: &Self| &*tile.image.name == "auto";
        for index in 0..N {
            let (row, column) = (index / columns, index % columns);
            let across = (row * columns + columns - 1 - column, Orientation::FlipHorizontal);
            let below = (N - (row + 1) * columns + column, Orientation::FlipVertical);
            let mirror = [across, below].into_iter().find(|&(opposite, _)| !is_auto(&tiles[opposite]));
            if let Some((opposite, orientation)) = mirror.filter(|_| is_auto(&tiles[index])) {
                tiles[index] = Self { image: tiles[opposite].image.clone(), orientation };
            }
        }
        Ok(tiles)
    }
}

impl Decorator {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let kind = match input.next()?.clone() {
            Token::Function(name) => {
                input.parse_nested_block(|input| kind(&name.to_ascii_lowercase(), input, scope))?
            }
            // RCSS allows a space before the bracket.
            Token::Ident(name) if input.try_parse(Parser::expect_parenthesis_block).is_ok() => {
                input.parse_nested_block(|input| kind(&name.to_ascii_lowercase(), input, scope))?
            }
            Token::Ident(name) => named(&name, scope)?,
            _ => return invalid(),
        };
        Ok(Self { kind, area: scope.optional(input, BoxArea::parse) })
    }
}

fn named(name: &str, scope: &Scope) -> Parsed<DecoratorKind> {
    scope.note(Uses::ELEMENT);
    // A later sheet may define it, so any name passes until the document is styled.
    let Some(decorators) = scope.decorators else { return Ok(DecoratorKind::Shader(name.into())) };
    let Some(rule) = decorators.iter().rfind(|rule| &*rule.name == name) else { return invalid() };
    let there = Scope { file: &rule.file, uses: scope.uses.clone(), ..*scope };
    let kind = Parser::new(&rule.arguments).parse_entirely(|input| kind(&rule.kind, input, &there));
    scope.note(there.uses.get());
    kind
}

fn kind(name: &str, input: &mut Parser, scope: &Scope) -> Parsed<DecoratorKind> {
    Ok(match name {
        "image" => {
            let tile = Tile::parse(input, scope)?;
            let fit = scope.optional(input, ImageFit::parse).unwrap_or(ImageFit::Fill);
            DecoratorKind::Image(tile, fit, position(input, scope))
        }
        "tiled-horizontal" => DecoratorKind::TiledHorizontal(Tile::parse_grid(input, scope, 3)?),
        "tiled-vertical" => DecoratorKind::TiledVertical(Tile::parse_grid(input, scope, 1)?),
        "tiled-box" => DecoratorKind::TiledBox(Tile::parse_grid(input, scope, 3)?),
        "ninepatch" => {
            let outer = word(input, scope)?;
            input.expect_comma()?;
            let inner = word(input, scope)?;
            let given = if eat_comma(input) { Some(four_sides(input, scope, edge_size)?) } else { None };
            let is_given = |sides: &[EdgeSize; 4]| sides.iter().any(|side| *side != EdgeSize::Px(0.0));
            let [top, right, bottom, left] = given.filter(is_given).unwrap_or([EdgeSize::Scaled(1.0); 4]);
            DecoratorKind::Ninepatch { outer, inner, edges: Box::new(Edges { top, right, bottom, left }) }
        }
        "text" => {
            let text = word(input, scope)?;
            let color = if eat(input, "inherit-color") { None } else { scope.optional(input, color) };
            DecoratorKind::Text(text, color, position(input, scope))
        }
        "shader" => DecoratorKind::Shader(words(input, scope)?),
        _ => DecoratorKind::Gradient(GradientStyle::parse(name, input, scope)?),
    })
}

fn edge_size(input: &mut Parser, scope: &Scope) -> Parsed<EdgeSize> {
    match scope.optional(input, length) {
        Some(Length::Px(pixels)) => Ok(EdgeSize::Px(pixels)),
        Some(percentage) => Ok(EdgeSize::Scaled(percentage.resolve(1.0))),
        None => number(input, scope).map(EdgeSize::Scaled),
    }
}

impl Entry for Decorator {
    fn pairs_with(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }

    fn mix_pair(&self, to: &Self, t: f32) -> Self {
        let kind = match (&self.kind, &to.kind) {
            _ if t == 1.0 => return to.clone(),
            (DecoratorKind::Gradient(from), DecoratorKind::Gradient(to)) => DecoratorKind::Gradient(from.mix(to, t)),
            (DecoratorKind::Image(tile, fit, place), DecoratorKind::Image(_, _, to)) => {
                DecoratorKind::Image(tile.clone(), *fit, place.mix(to, t))
            }
            (DecoratorKind::Text(text, color, place), DecoratorKind::Text(_, to_color, to_place)) => {
                DecoratorKind::Text(text.clone(), color.mix(to_color, t), place.mix(to_place, t))
            }
            (from, _) => from.clone(),
        };
        Self { kind, area: self.area }
    }
}
