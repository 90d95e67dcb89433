//! Giving boxes their sizes and places.
//!
//! The content of a box is a pure function of the [`Space`] it is given, and each box remembers its answers (`memo`).
//! When something in a box changes, its questions are asked again; if the answers are the same, nothing around it is
//! laid out. Positioned boxes and scrollbars affect nothing around them, and are placed afterwards (`place`).
//!
//! Flex and grid are taffy's. Blocks, floats, lines and tables are here, because RCSS has its own rules for them.

mod baselines;
mod boxes;
mod flex_grid;
mod floats;
mod flow;
mod inline;
mod intrinsic;
mod line;
mod memo;
mod parts;
mod place;
mod scrollbar;
mod shape;
mod sizing;
mod table;
mod taffy_style;
mod tracks;

use footlight_draw::Vec2;
use footlight_style::Stylist;
pub use memo::Memo;
pub use shape::{Piece, PlacedWord};

use crate::assets::Assets;
use crate::tree::{Dirty, NodeId, Tree};

/// One pass over a document's layout.
pub struct Layout<'a> {
    pub tree: &'a mut Tree,
    pub assets: &'a mut Assets,
    stylist: &'a Stylist,
    /// Tells this pass's answers from older ones.
    pass: u64,
    /// Whether the boxes being laid out must end up in place. Otherwise only their sizes are wanted.
    commits: bool,
    /// Whether all that was laid out so far, in the box being laid out, is in place.
    is_in_place: bool,
    /// Emptied lists, kept for their capacity.
    spare_lines: Vec<Vec<line::Item>>,
}

impl<'a> Layout<'a> {
    pub fn new(tree: &'a mut Tree, assets: &'a mut Assets, stylist: &'a Stylist, pass: u64) -> Self {
        Self { tree, assets, stylist, pass, commits: true, is_in_place: true, spare_lines: Vec::new() }
    }

    /// Lays out what is marked in the document at `root`.
    pub fn run(&mut self, root: NodeId) {
        if self.tree[root].dirty.intersects(Dirty::ANY_LAYOUT) {
            self.refresh(root, false);
        }
        if self.tree[root].dirty.intersects(Dirty::ANY_PLACE) {
            self.place_document(root);
        }
    }
}

/// The room for a box's content.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Space {
    width: f32,
    /// `None` when the content decides.
    height: Option<f32>,
    min_height: f32,
    max_height: f32,
    /// Layout may stop once the content reaches below this, since it is only asked whether it does.
    stop_below: f32,
}

/// What a box's content came to, in its content box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Content {
    /// The height that the box would have if the content decided.
    height: f32,
    /// How far right and down it reaches, with what overflows from it.
    extent: Vec2,
    /// How far right and down the margin boxes of its own children reach.
    filled: Vec2,
    baselines: Option<Baselines>,
    height_use: HeightUse,
    /// Whether floats in it affect what comes after the box.
    leaves_floats: bool,
    /// Whether layout stopped at [`Space::stop_below`].
    is_cut_short: bool,
}

/// The first and last baselines in a box, from its top.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Baselines {
    first: f32,
    last: f32,
}

impl Baselines {
    fn lowered(self, by: f32) -> Self {
        Self { first: self.first + by, last: self.last + by }
    }

    /// The baselines of `earlier` and then `later`.
    fn join(earlier: Option<Self>, later: Option<Self>) -> Option<Self> {
        later.map(|later| Self { first: earlier.unwrap_or(later).first, ..later }).or(earlier)
    }
}

/// How content depends on the height of its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum HeightUse {
    #[default]
    Ignores,
    /// It stretches to fill it, and so is the same in a room of its own height.
    Fills,
    Measures,
}
