//! Shadows, filters and font effects.

use cssparser::{Parser, match_ignore_ascii_case};
use footlight_draw::{Color, Filter, Vec2, vec2};
use glam::{Vec3, vec3};

use super::color::color;
use super::length::pixels;
use super::list::Entry;
use super::scalar::{amount, angle};
use crate::mix::Mix;
use crate::scope::{Parsed, Scope, eat, invalid};

/// One entry of `box-shadow`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxShadow {
    /// The colour.
    pub color: Color,
    /// How far it is moved.
    pub offset: Vec2,
    /// The blur's radius, which is twice its standard deviation.
    pub blur: f32,
    /// How much larger than the box it is.
    pub spread: f32,
    /// Whether it falls inside the box.
    pub inset: bool,
}

/// Up to `N` lengths with a colour before or after, as shadows and font effects are written.
fn lengths_and_color<const N: usize>(input: &mut Parser, scope: &Scope) -> ([Option<f32>; N], Option<Color>) {
    let before = scope.optional(input, color);
    let lengths = [(); N].map(|()| scope.optional(input, pixels));
    (lengths, before.or_else(|| scope.optional(input, color)))
}

impl BoxShadow {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let inset_first = eat(input, "inset");
        let ([Some(x), Some(y), blur, spread], color) = lengths_and_color(input, scope) else { return invalid() };
        Ok(Self {
            inset: inset_first || eat(input, "inset"),
            color: color.or_else(|| scope.optional(input, super::color::color)).unwrap_or(Color::BLACK),
            offset: vec2(x, y),
            blur: blur.unwrap_or(0.0).max(0.0),
            spread: spread.unwrap_or(0.0),
        })
    }
}

impl Entry for BoxShadow {
    fn neutral(&self) -> Option<Self> {
        Some(Self { color: Color { a: 0, ..self.color }, offset: Vec2::ZERO, blur: 0.0, spread: 0.0, ..*self })
    }

    fn pairs_with(&self, other: &Self) -> bool {
        self.inset == other.inset
    }

    fn mix_pair(&self, to: &Self, t: f32) -> Self {
        Self {
            color: self.color.mix(&to.color, t),
            offset: self.offset.mix(&to.offset, t),
            blur: self.blur.mix(&to.blur, t).max(0.0),
            spread: self.spread.mix(&to.spread, t),
            inset: self.inset,
        }
    }
}

/// A copy of text drawn behind it: one entry of `font-effect` or `text-shadow`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FontEffect {
    /// How far the glyphs are grown.
    pub outline: f32,
    /// How far they are then blurred.
    pub blur: f32,
    /// How far the copy is moved.
    pub offset: Vec2,
    /// Its colour.
    pub color: Color,
}

impl FontEffect {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let name = input.expect_function()?.clone();
        let (lengths, color) = input.parse_nested_block(|input| Ok(lengths_and_color::<4>(input, scope)))?;
        let [a, b, c, d] = lengths.map(|length| length.unwrap_or(0.0));
        let (outline, blur, offset) = match_ignore_ascii_case! { &name,
            "outline" => (a, 0.0, Vec2::ZERO),
            "blur" => (0.0, lengths[0].unwrap_or(1.0), Vec2::ZERO),
            "shadow" => (0.0, 0.0, vec2(a, b)),
            "glow" => {
                let outline = lengths[0].unwrap_or(1.0);
                (outline, lengths[1].filter(|blur| *blur >= 0.0).unwrap_or(outline), vec2(c, d))
            },
            _ => return invalid(),
        };
        Ok(Self { outline, blur, offset, color: color.unwrap_or(Color::WHITE) })
    }

    pub(crate) fn parse_text_shadow(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let ([Some(x), Some(y), blur], color) = lengths_and_color(input, scope) else { return invalid() };
        let color = color.unwrap_or_else(|| scope.current_color());
        Ok(Self { outline: 0.0, blur: blur.unwrap_or(0.0), offset: vec2(x, y), color })
    }
}

impl Entry for FontEffect {
    fn neutral(&self) -> Option<Self> {
        Some(Self { color: Color { a: 0, ..self.color }, ..*self })
    }

    fn pairs_with(&self, _: &Self) -> bool {
        true
    }

    fn mix_pair(&self, to: &Self, t: f32) -> Self {
        Self {
            outline: self.outline.mix(&to.outline, t),
            blur: self.blur.mix(&to.blur, t),
            offset: self.offset.mix(&to.offset, t),
            color: self.color.mix(&to.color, t),
        }
    }
}

/// One entry of `filter` or `backdrop-filter`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilterFunction {
    kind: FilterKind,
    amount: f32,
    /// Only a drop shadow has these.
    offset: Vec2,
    color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum FilterKind {
    Blur,
    DropShadow,
    Opacity,
    Brightness,
    Contrast,
    Invert,
    Grayscale,
    Sepia,
    HueRotate,
    Saturate,
}

impl FilterFunction {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let name = input.expect_function()?.clone();
        input.parse_nested_block(|input| {
            let (kind, parse): (_, fn(&mut Parser, &Scope) -> Parsed<f32>) = match_ignore_ascii_case! { &name,
                "blur" => (FilterKind::Blur, pixels),
                "opacity" => (FilterKind::Opacity, amount),
                "brightness" => (FilterKind::Brightness, amount),
                "contrast" => (FilterKind::Contrast, amount),
                "invert" => (FilterKind::Invert, amount),
                "grayscale" => (FilterKind::Grayscale, amount),
                "sepia" => (FilterKind::Sepia, amount),
                "hue-rotate" => (FilterKind::HueRotate, angle),
                "saturate" => (FilterKind::Saturate, amount),
                "drop-shadow" => {
                    let ([x, y, sigma], color) = lengths_and_color(input, scope);
                    let (x, y) = (x.unwrap_or(0.0), y.unwrap_or(0.0));
                    let (amount, color) = (sigma.unwrap_or(0.0), color.unwrap_or(Color::BLACK));
                    return Ok(Self { kind: FilterKind::DropShadow, amount, offset: vec2(x, y), color });
                },
                _ => return invalid(),
            };
            let unstated = if matches!(kind, FilterKind::Blur | FilterKind::HueRotate) { 0.0 } else { 1.0 };
            let amount = if input.is_exhausted() { unstated } else { parse(input, scope)? };
            Ok(Self { kind, amount, offset: Vec2::ZERO, color: Color::TRANSPARENT })
        })
    }

    /// The same filter as the draw list has it.
    pub fn to_filter(self) -> Filter {
        const LUMA: Vec3 = vec3(0.2126, 0.7152, 0.0722);
        const SEPIA: [Vec3; 3] = [vec3(0.393, 0.769, 0.189), vec3(0.349, 0.686, 0.168), vec3(0.272, 0.534, 0.131)];
        const HUE_SINE: [Vec3; 3] =
            [vec3(-0.213, -0.715, 0.928), vec3(0.143, 0.140, -0.283), vec3(-0.787, 0.715, 0.072)];
        let (amount, share) = (self.amount.max(0.0), self.amount.clamp(0.0, 1.0));
        let matrix = |row: &dyn Fn(usize, Vec3) -> Vec3, lift: f32| {
            Filter::ColorMatrix([0, 1, 2].map(|channel| row(channel, Vec3::AXES[channel]).extend(lift).to_array()))
        };
        match self.kind {
            FilterKind::Blur => Filter::Blur(amount.min(Filter::MAX_SIGMA)),
            FilterKind::DropShadow => {
                Filter::DropShadow { offset: self.offset, sigma: amount.min(Filter::MAX_SIGMA), color: self.color }
            }
            FilterKind::Opacity => Filter::Opacity(share),
            FilterKind::Brightness => matrix(&|_, same| same * amount, 0.0),
            FilterKind::Contrast => matrix(&|_, same| same * amount, (1.0 - amount) / 2.0),
            FilterKind::Invert => matrix(&|_, same| same * (1.0 - 2.0 * share), share),
            FilterKind::Grayscale => matrix(&|_, same| same.lerp(LUMA, share), 0.0),
            FilterKind::Sepia => matrix(&|channel, same| same.lerp(SEPIA[channel], share), 0.0),
            FilterKind::Saturate => matrix(&|_, same| LUMA.lerp(same, amount), 0.0),
            FilterKind::HueRotate => {
                let (sin, cos) = libm::sincosf(self.amount);
                matrix(&|channel, same| LUMA.lerp(same, cos) + HUE_SINE[channel] * sin, 0.0)
            }
        }
    }
}

impl Entry for FilterFunction {
    fn neutral(&self) -> Option<Self> {
        use FilterKind::{Brightness, Contrast, Opacity, Saturate};
        let amount = f32::from(matches!(self.kind, Opacity | Brightness | Contrast | Saturate));
        Some(Self { kind: self.kind, amount, offset: Vec2::ZERO, color: Color { a: 0, ..self.color } })
    }

    fn pairs_with(&self, other: &Self) -> bool {
        self.kind == other.kind
    }

    fn mix_pair(&self, to: &Self, t: f32) -> Self {
        Self {
            kind: self.kind,
            amount: self.amount.mix(&to.amount, t),
            offset: self.offset.mix(&to.offset, t),
            color: self.color.mix(&to.color, t),
        }
    }
}
