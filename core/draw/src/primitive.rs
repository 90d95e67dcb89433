//! The things that put colour on pixels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Bitmap, Color, Edges, GlyphRun, Rect, Shape, Shared, View};

/// One thing to draw. Edges are anti-aliased; an edge that lies between two pixels is sharp.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Primitive {
    /// A shape in one colour.
    Fill(Shape, Color),
    /// A box's border.
    Border(Border),
    /// A shape filled with a gradient.
    Gradient(Box<Gradient>),
    /// A box's shadow.
    Shadow(Box<Shadow>),
    /// A part of a bitmap.
    Image(Image),
    /// A word.
    Text {
        /// The start of its baseline.
        origin: Vec2,
        /// Its glyphs.
        run: Shared<GlyphRun>,
        /// Its colour.
        color: Color,
    },
    /// A shape that the host colours, with the shader that it gave the frontend under this name. Without one, nothing
    /// is drawn.
    Shader(Shape, Box<str>),
    /// A 3D scene.
    View(Box<View>),
}

impl Primitive {
    /// A rectangle around all that it draws.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Fill(shape, _) | Self::Shader(shape, _) => shape.rect,
            Self::Border(border) => border.rect,
            Self::Gradient(gradient) => gradient.shape.rect,
            Self::Shadow(shadow) if shadow.inset => shadow.caster.rect,
            Self::Shadow(shadow) => shadow.shape.rect.grown(3.0 * shadow.sigma),
            Self::Image(image) => image.rect,
            Self::Text { origin, run, .. } => run.bounds().translated(*origin),
            Self::View(view) => view.rect,
        }
    }
}

/// The ring between [`Border::outer`] and [`Border::inner`].
///
/// At a square corner, two sides meet on the straight line through the outer and the inner corner. Around a round one,
/// one colour turns into the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Border {
    /// The outer rectangle.
    pub rect: Rect,
    /// The outer radii, clockwise from the top left.
    pub radii: [f32; 4],
    /// Each side's width.
    pub widths: Edges,
    /// Each side's colour.
    pub colors: Edges<Color>,
}

impl Border {
    /// The outer edge.
    pub fn outer(&self) -> Shape {
        Shape::rounded(self.rect, self.radii)
    }

    /// The inner edge.
    pub fn inner(&self) -> Shape {
        self.outer().inset(self.widths)
    }
}

/// A shape whose colour varies. Colours are interpolated premultiplied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gradient {
    /// The area to fill.
    pub shape: Shape,
    /// How a point becomes an offset.
    pub kind: GradientKind,
    /// The colours, with offsets that never decrease. They may lie outside 0 to 1.
    pub stops: Box<[Stop]>,
    /// Whether the span from the first stop to the last repeats. Otherwise the end colours continue.
    pub repeating: bool,
}

/// How a gradient turns a point into an offset.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GradientKind {
    /// Along a line.
    Linear {
        /// Where the offset is 0.
        start: Vec2,
        /// Where the offset is 1.
        end: Vec2,
    },
    /// Outwards from a point.
    Radial {
        /// Where the offset is 0.
        center: Vec2,
        /// The ellipse on which the offset is 1. Both are positive.
        radii: Vec2,
    },
    /// Clockwise around a point, from 0 to 1 in one turn.
    Conic {
        /// The point.
        center: Vec2,
        /// Where the offset is 0, in radians clockwise from straight up.
        angle: f32,
    },
}

/// A colour at a place in a gradient.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// The place.
    pub offset: f32,
    /// The colour.
    pub color: Color,
}

/// A blurred shape, seen only outside the box that casts it. An inset shadow is the opposite: all but the shape,
/// blurred, and seen only inside the box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shadow {
    /// The shape to blur, already offset and spread.
    pub shape: Shape,
    /// The box.
    pub caster: Shape,
    /// The standard deviation of the Gaussian blur, which may be 0.
    pub sigma: f32,
    /// The colour.
    pub color: Color,
    /// Whether it falls inside the box.
    pub inset: bool,
}

/// A part of a bitmap, stretched over a rectangle and sampled bilinearly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Image {
    /// The pixels.
    pub bitmap: Shared<Bitmap>,
    /// Where it goes.
    pub rect: Rect,
    /// The points of the bitmap, in pixels, that go to `rect.min` and `rect.max`. Swapped coordinates flip it.
    pub source: Rect,
    /// Multiplies every pixel.
    pub tint: Color,
    /// Whether the bitmap repeats beyond its edges. Otherwise its edge pixels continue.
    pub repeat: bool,
}
