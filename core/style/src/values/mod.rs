//! The types of properties' values, each with its syntax and its interpolation.

pub(crate) mod color;
pub(crate) mod decorator;
pub(crate) mod easing;
pub(crate) mod effect;
pub(crate) mod gradient;
pub(crate) mod grid;
pub(crate) mod keyword;
pub(crate) mod length;
pub(crate) mod list;
pub(crate) mod scalar;
pub(crate) mod text;
pub(crate) mod timing;
pub(crate) mod transform;

pub use decorator::{Decorator, DecoratorKind, EdgeSize, ImageName, Tile};
pub use easing::Easing;
pub use effect::{BoxShadow, FilterFunction, FontEffect};
pub use gradient::GradientStyle;
pub use grid::{GridArea, GridFlow, GridLine, Repeat, TrackBound, TrackEntry, TrackSize};
pub use keyword::*;
pub use length::{Calc, Length};
pub use list::List;
pub use scalar::{Clip, MAX_LENGTH, Nav, Opacity};
pub use text::{LineHeight, VerticalAlign};
pub use timing::{Animation, Transition};
pub use transform::TransformFunction;
