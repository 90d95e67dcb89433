//! Where layout put a node.

use footlight_draw::{Edges, Rect, Vec2};
use footlight_style::values::BoxArea;

use super::{BoxKind, Node, NodeId, Tree};

/// A direction on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// The one that `vector` runs most along. A tie goes to X.
    pub fn nearest(vector: Vec2) -> Self {
        if vector.y.abs() > vector.x.abs() { Self::Y } else { Self::X }
    }

    /// Its index in a [`Vec2`].
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn across(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The vector that is `along` this axis and `across` it.
    pub fn vector(self, along: f32, across: f32) -> Vec2 {
        if self == Self::X { Vec2::new(along, across) } else { Vec2::new(across, along) }
    }
}

/// Each node has its own coordinates. A box's start at its top left corner. An inline element and a text have no one
/// corner, and keep those of the content box that holds their lines.
#[derive(Clone, Debug)]
pub struct Geometry {
    /// Its origin in its parent's content box, as flow put it.
    pub offset: Vec2,
    /// How far positioning then moved it.
    pub shift: Vec2,
    /// Its border box. For an inline element it is the first fragment.
    pub bounds: Rect,
    pub border: Edges,
    pub padding: Edges,
    /// An inline element's piece on each line.
    pub fragments: Vec<Fragment>,
    /// How many clipping boxes lie between an absolute box and the one that it is placed in.
    pub skipped_clips: u8,
    /// Whether layout gave it a place. A scrollbar that is not needed has none.
    pub is_present: bool,
}

/// The part of an inline element that is on one line.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    pub rect: Rect,
    /// Whether it has the element's left edge, and its right.
    pub edges: [bool; 2],
}

impl Default for Geometry {
    fn default() -> Self {
        let (offset, shift, bounds, border, padding, fragments) = Default::default();
        Self { offset, shift, bounds, border, padding, fragments, skipped_clips: 0, is_present: true }
    }
}

impl Geometry {
    /// The room between the border box and `area`.
    pub fn rim(&self, area: BoxArea) -> Edges {
        match area {
            BoxArea::Border => Edges::default(),
            BoxArea::Padding => self.border,
            BoxArea::Content => self.border + self.padding,
        }
    }

    pub fn area(&self, area: BoxArea) -> Rect {
        self.bounds.inset(self.rim(area))
    }
}

/// The state of a box that can scroll.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    pub offset: Vec2,
    /// Where it is gliding to, if it is.
    pub target: Option<Vec2>,
    /// The greatest offset.
    pub range: Vec2,
    /// Whether the bar that scrolls along each axis shows.
    pub has_bar: [bool; 2],
    /// The width that the vertical bar takes, and the height that the horizontal one does.
    pub gutter: Vec2,
}

impl Node {
    /// The origin of its children's offsets, in its own coordinates and before scrolling.
    #[inline]
    pub fn content_origin(&self) -> Vec2 {
        if self.kind == BoxKind::Inline {
            Vec2::ZERO
        } else {
            self.geometry.border.start() + self.geometry.padding.start()
        }
    }

    /// How far its content is scrolled, in whole pixels.
    #[inline]
    pub fn scrolled(&self) -> Vec2 {
        self.scroll.as_ref().map_or(Vec2::ZERO, |scroll| scroll.offset.round())
    }

    /// The origin of `child` in this node's coordinates, before transforms.
    #[inline]
    pub fn origin_of(&self, child: &Self) -> Vec2 {
        let scrolled = if child.kind == BoxKind::Part { Vec2::ZERO } else { self.scrolled() };
        self.content_origin() + child.geometry.offset + child.geometry.shift - scrolled
    }

    /// Its padding box, less its scrollbars.
    pub fn scrollport(&self) -> Rect {
        let area = self.geometry.area(BoxArea::Padding);
        Rect { max: (area.max - self.scroll.as_ref().map_or(Vec2::ZERO, |scroll| scroll.gutter)).max(area.min), ..area }
    }
}

impl Tree {
    /// The origin of a node's coordinates in the viewport, after scrolling and before transforms.
    pub fn origin(&self, id: NodeId) -> Vec2 {
        let step = |id| {
            let node: &Node = &self[id];
            node.parent.map_or(node.geometry.offset + node.geometry.shift, |parent| self[parent].origin_of(node))
        };
        self.lineage(id).map(step).sum()
    }

    /// A node's padding box less its scrollbars, in the viewport, after scrolling and before transforms.
    pub fn scrollport(&self, id: NodeId) -> Rect {
        self[id].scrollport().translated(self.origin(id))
    }

    /// The nearest offset at which `scroller` shows `rect`, which is in the viewport.
    pub fn offset_to_show(&self, scroller: NodeId, rect: Rect) -> Option<Vec2> {
        let scroll = self[scroller].scroll.as_ref()?;
        let port = self.scrollport(scroller);
        let offset = scroll.offset + (rect.max - port.max).max(Vec2::ZERO).min(rect.min - port.min);
        Some(offset.min(scroll.range).max(Vec2::ZERO))
    }

    /// A node's border box in the viewport, after scrolling and before transforms.
    pub fn border_box(&self, id: NodeId) -> Rect {
        self[id].geometry.bounds.translated(self.origin(id))
    }
}
