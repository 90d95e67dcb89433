//! The tree of segments.

use glam::UVec2;
use serde::{Deserialize, Serialize};

use crate::{Layer, Primitive, Rect, Shape, Shared, Transform};

/// One frame's picture. Cloning it allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DrawList {
    /// The viewport, in pixels.
    pub size: UVec2,
    /// What to draw, if anything.
    pub root: Option<Shared<Segment>>,
}

/// An immutable part of a picture.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    content: Content,
    bounds: Rect,
}

/// What a segment holds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// Primitives, back to front.
    Primitives(Box<[Primitive]>),
    /// Other segments.
    Group(Group),
}

/// Segments drawn back to front.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// The segments and their places.
    pub children: Box<[Placement]>,
    /// Hides whatever of the children is outside it.
    pub clip: Option<Box<Shape>>,
    /// Effects on the children, after the clip.
    pub layer: Option<Box<Layer>>,
}

/// Where and how strongly a segment is drawn. Moving or fading a segment changes only this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// The segment.
    pub segment: Shared<Segment>,
    /// From its coordinates to the group's.
    pub transform: Transform,
    /// Multiplies the alpha of each primitive within. It replaces the opacity from further up, as in RCSS; `None`
    /// keeps that.
    pub opacity: Option<f32>,
}

impl Segment {
    /// A segment of primitives.
    pub fn leaf(primitives: impl Into<Box<[Primitive]>>) -> Shared<Self> {
        let primitives = primitives.into();
        let bounds = primitives.iter().map(Primitive::bounds).fold(Rect::NOTHING, Rect::union);
        Shared::new(Self { content: Content::Primitives(primitives), bounds })
    }

    /// A segment of other segments.
    pub fn group(group: Group) -> Shared<Self> {
        let children = group.children.iter().map(Placement::bounds).fold(Rect::NOTHING, Rect::union);
        let clipped = group.clip.as_ref().map_or(children, |clip| children.intersection(clip.rect));
        let bounds = group.layer.as_ref().map_or(clipped, |layer| layer.bounds(clipped));
        Shared::new(Self { content: Content::Group(group), bounds })
    }

    /// What it holds.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// A rectangle around all that it draws, in its own coordinates.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}

impl Group {
    /// A group of segments or placements, with no clip and no layer.
    #[inline]
    pub fn new(children: impl IntoIterator<Item = impl Into<Placement>>) -> Self {
        Self { children: children.into_iter().map(Into::into).collect(), clip: None, layer: None }
    }
}

impl Placement {
    /// A segment under a transform, with the opacity from further up.
    pub fn new(segment: Shared<Segment>, transform: Transform) -> Self {
        Self { segment, transform, opacity: None }
    }

    /// A rectangle around all that it draws, in the group's coordinates.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.transform.bounds(self.segment.bounds)
    }
}

impl From<Shared<Segment>> for Placement {
    fn from(segment: Shared<Segment>) -> Self {
        Self::new(segment, Transform::IDENTITY)
    }
}
