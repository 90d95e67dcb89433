//! From boxes to segments.
//!
//! Each node keeps what it and all in it draw, as [`Slice`]s in its own coordinates. A parent only places its children's
//! slices, so moving, fading or scrolling something makes none of its primitives again. What is out of view is neither
//! painted nor placed.

mod border;
mod boxes;
mod compose;
mod decorator;
mod extent;
mod hit;
mod order;
mod text;
mod tiles;

use footlight_draw::{Placement, Primitive, Rect, Segment, Shared, Transform, Vec2};
use footlight_style::Stylist;
pub use hit::{hit, to_viewport};
use order::Rank;
use smallvec::SmallVec;
pub use text::paint_words;

use crate::assets::Assets;
use crate::tree::{Dirty, NodeId, Tree};

/// What a node keeps from frame to frame.
#[derive(Default)]
pub struct Painted {
    /// Around all that it and its content draw, in its own coordinates.
    extent: Rect,
    /// That after its transform, with room for rounding to pixels.
    outer_extent: Rect,
    /// Its `transform`, in its own coordinates.
    transform: Option<Box<Transform>>,
    /// How many clips around it something in it ignores.
    escapes: u8,
    /// Its own primitives, and how they were rounded: a box by its size, and a text by its fraction.
    own: Option<(Vec2, Option<Shared<Segment>>)>,
    /// The view that `slices` were made for, if they still hold.
    view: Option<View>,
    slices: SmallVec<[Slice; 1]>,
}

/// A part of a node's picture that is painted at one point in the order.
#[derive(Clone)]
struct Slice {
    rank: Rank,
    /// How many more clips it ignores.
    escapes: u8,
    placement: Placement,
}

/// What a node's slices depend on, besides itself.
#[derive(Clone, Copy, PartialEq)]
struct View {
    /// The part of its extent that can be seen.
    visible: Rect,
    /// How far its true origin is from the pixel that it is drawn at.
    fraction: Vec2,
}

/// Lists that are empty between frames, kept for their capacity.
#[derive(Default)]
pub struct Scratch {
    primitives: Vec<Primitive>,
    slices: Vec<Slice>,
}

/// One pass over a document's picture.
pub struct Painter<'a> {
    pub tree: &'a mut Tree,
    pub assets: &'a mut Assets,
    pub stylist: &'a Stylist,
    pub scratch: &'a mut Scratch,
}

impl Painter<'_> {
    /// The picture of the document at `root`, in the viewport.
    pub fn run(&mut self, root: NodeId) -> Option<Placement> {
        if self.tree[root].dirty.intersects(Dirty::ANY_PAINT) {
            self.update_extent(root);
        }
        let viewport = View { visible: Rect::from_size(self.assets.environment.size), fraction: Vec2::ZERO };
        self.gather(root, self.tree.origin(root), &viewport);
        self.scratch.slices.pop().map(|slice| slice.placement)
    }
}

/// The nearest whole pixel. Halves go the same way on both sides of zero, so that moving a box never resizes it.
#[inline]
fn snap(point: Vec2) -> Vec2 {
    // A sum this large has no room for a fraction, so adding rounds without a library call. The nudge settles ties.
    const WHOLE: f64 = (3_u64 << 51) as f64;
    point.map(|x| (f64::from(x) + 1e-4 + WHOLE - WHOLE) as f32)
}

pub fn snap_rect(rect: Rect) -> Rect {
    Rect { min: snap(rect.min), max: snap(rect.max) }
}
