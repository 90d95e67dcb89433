//! Effects that need a group's pixels, or those behind it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Color, Rect, Segment, Shape, Shared};

/// Draws a group apart and changes its pixels before they join the picture.
///
/// The layer starts with the backdrop, if it has one, and is otherwise transparent. The group is drawn into it; the
/// filters and then the mask are applied; and the result is blended in under the clips that are outside the group.
/// Filters work in viewport pixels, whatever the transform.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// A filtered copy of what lies behind.
    pub backdrop: Option<Backdrop>,
    /// Applied in order.
    pub filters: Box<[Filter]>,
    /// A picture, in the group's coordinates, whose alpha multiplies the layer.
    pub mask: Option<Shared<Segment>>,
}

/// What was drawn before a layer, within the enclosing layer, filtered and cut to a shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backdrop {
    /// Where it shows, in the group's coordinates. A blur reads beyond it, and repeats the viewport's edge pixels.
    pub shape: Shape,
    /// Applied in order.
    pub filters: Box<[Filter]>,
}

/// A change to every pixel of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Filter {
    /// A Gaussian blur with this standard deviation.
    Blur(f32),
    /// Puts a blurred, coloured copy of the layer's alpha behind it.
    DropShadow {
        /// How far the copy is moved.
        offset: Vec2,
        /// The blur's standard deviation.
        sigma: f32,
        /// The copy's colour.
        color: Color,
    },
    /// Multiplies all four channels.
    Opacity(f32),
    /// The new red, green and blue, each as weights of the premultiplied red, green, blue and alpha. They are clamped
    /// to between 0 and alpha.
    ColorMatrix([[f32; 4]; 3]),
}

impl Filter {
    /// The largest standard deviation that frontends honour.
    pub const MAX_SIGMA: f32 = 256.0;

    /// The farthest that these filters, one after another, carry a pixel's colour.
    pub fn reach(filters: &[Self]) -> f32 {
        let blur = |sigma: f32| 3.0 * sigma.clamp(0.0, Self::MAX_SIGMA);
        let reach = |filter: &Self| match *filter {
            Self::Blur(sigma) => blur(sigma),
            Self::DropShadow { offset, sigma, .. } => offset.abs().max_element() + blur(sigma),
            Self::Opacity(_) | Self::ColorMatrix(_) => 0.0,
        };
        filters.iter().map(reach).sum::<f32>().ceil()
    }
}

impl Layer {
    /// A rectangle around the layer's result, given one around the group's content.
    pub fn bounds(&self, content: Rect) -> Rect {
        let filled = self.backdrop.as_ref().map_or(content, |backdrop| content.union(backdrop.shape.rect));
        filled.grown(Filter::reach(&self.filters))
    }
}
