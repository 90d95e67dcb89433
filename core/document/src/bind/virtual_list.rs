//! `data-virtual`: a loop that has elements only for the rows in view.
//!
//! A spacer on each side takes the room of the rest, so layout, scrolling and navigation need know nothing of it. After
//! layout, each list measures its rows and says which it wants now, and the frame goes round again if those are others.

use std::ops::Range;

use compact_str::format_compact;
use footlight_model::{Node, Reads};

use super::Binder;
use super::heights::Heights;
use super::repeat::Loop;
use crate::Ui;
use crate::load::VirtualPlan;
use crate::restyle::Overrides;
use crate::tree::{BoxKind, Dirty, NodeId, Tree};

/// How many rows beyond each end of the view have elements, so that a pad has somewhere to go.
const OVERSCAN: usize = 4;
/// The most rows that have elements, however little room they take.
const MAX_LIVE_ROWS: usize = 2048;
/// In pixels. Far down a list, places are no more exact than this.
const TOLERANCE: f32 = 0.5;

pub struct VirtualList {
    /// Before and after its rows.
    spacers: [NodeId; 2],
    spacer_styles: Overrides,
    /// A change to this has its loop run.
    reads: Reads,
    /// In dp.
    heights: Heights,
    len: usize,
    /// The rows that have elements.
    live: Range<usize>,
    /// The rows that should have.
    wanted: Range<usize>,
}

/// How a scrolling box stood before a list in it changed rows, so that the player sees nothing jump.
pub struct Hold {
    scroller: NodeId,
    /// A row in view, and its top among its siblings.
    row: Option<(NodeId, f32)>,
    offset: f32,
    target: Option<f32>,
    range: f32,
}

impl VirtualList {
    pub(super) fn new(spacers: [NodeId; 2], plan: &VirtualPlan, reads: Reads) -> Self {
        let (spacer_styles, heights) = (Overrides::default(), Heights::new(plan.row_height));
        Self { spacers, spacer_styles, reads, heights, len: 0, live: 0..0, wanted: 0..2 * OVERSCAN }
    }

    /// Measures its rows, and works out which are in view. Gives the first row's element that is.
    fn review(&mut self, tree: &Tree, view: Range<f32>, dp_ratio: f32) -> Option<(NodeId, f32)> {
        let siblings = &tree[tree[self.spacers[0]].parent?].children;
        let first = siblings.iter().position(|id| *id == self.spacers[0])? + 1;
        let rows = siblings.get(first..first + self.live.len())?;
        let top_of = |id: NodeId| tree[id].geometry.offset.y;
        let in_dp = |pixels: f32| f64::from(pixels) / f64::from(dp_ratio);
        let (start, mut bottom, mut first_in_view) = (top_of(self.spacers[0]), top_of(self.spacers[1]), None);
        // From one row's top to the next one's, which takes in margins and gaps.
        for (index, &row) in self.live.clone().zip(rows).rev() {
            let top = if tree[row].kind == BoxKind::None { bottom } else { top_of(row) };
            self.heights.set(index, in_dp((bottom - top).max(0.0)), in_dp(TOLERANCE));
            if top < bottom && bottom - start > view.start && top - start < view.end {
                first_in_view = Some((row, top));
            }
            bottom = top;
        }
        let [first, last] = [view.start, view.end].map(|y| self.heights.row_at(in_dp(y), self.len));
        let first = first.saturating_sub(OVERSCAN);
        self.wanted = first..(last + 1 + OVERSCAN).min(self.len).min(first + MAX_LIVE_ROWS);
        first_in_view
    }
}

impl<'a> Binder<'a> {
    /// Gives elements to the wanted rows of `list`, or `None` if the mirror has yet to read some.
    pub(super) fn update_virtual(&mut self, repeat: &mut Loop, list: &'a Node, changed: Reads) -> Option<()> {
        let (len, wanted) = (list.row_count().unwrap_or(0), &self.tree.virtual_lists.get(&repeat.anchor)?.wanted);
        let wanted = wanted.start.min(len)..wanted.end.min(len);
        let rows: Vec<_> = wanted.clone().filter_map(|index| list.row(index)).collect();
        if rows.len() < wanted.len() {
            return None;
        }
        self.update_rows(repeat, wanted.clone().zip(rows.iter().copied()), changed);

        let mut state = self.tree.virtual_lists.remove(&repeat.anchor)?;
        (state.len, state.live) = (len, wanted.start..wanted.start + repeat.len());
        let [start, end, bottom] = [state.live.start, state.live.end, len].map(|index| state.heights.top(index));
        for (spacer, height) in state.spacers.into_iter().zip([start, bottom - end]) {
            state.spacer_styles.set(self.tree, spacer, "height", format_compact!("{:.2}dp", height.max(0.0)));
        }
        self.tree.virtual_lists.insert(repeat.anchor, state);
        Some(())
    }
}

impl Ui {
    /// Has each shown virtual list ask for the rows in view. Gives `None` if all have them already.
    pub(crate) fn review_virtual_lists(&mut self) -> Option<Vec<Hold>> {
        let (tree, environment) = (&mut self.tree, &self.assets.environment);
        let (mut lists, mut holds) = (std::mem::take(&mut tree.virtual_lists), None::<Vec<Hold>>);
        lists.retain(|anchor, _| tree.get(*anchor).is_some());
        for list in lists.values_mut() {
            let spacer = list.spacers[0];
            let document = tree[spacer].document;
            if !self.shown.contains(&document) || !tree.is_shown(spacer) {
                continue;
            }
            let scroller = tree.lineage(spacer).find(|&id| tree[id].scroll.as_ref().is_some_and(|it| it.range.y > 0.0));
            let port = scroller.map(|id| tree.scrollport(id));
            let (top, bottom) = port.map_or((0.0, environment.size.y), |port| (port.min.y, port.max.y));
            let start = tree.origin(spacer).y;
            let row = list.review(tree, top - start..bottom - start, environment.dp_ratio);
            if list.wanted != list.live {
                self.documents[document].unseen |= list.reads;
                holds.get_or_insert_default().extend(scroller.and_then(|scroller| Hold::new(tree, scroller, row)));
            }
        }
        tree.virtual_lists = lists;
        holds
    }
}

impl Hold {
    fn new(tree: &Tree, scroller: NodeId, row: Option<(NodeId, f32)>) -> Option<Self> {
        let scroll = tree[scroller].scroll.as_ref()?;
        let target = scroll.target.map(|target| target.y);
        Some(Self { scroller, row, offset: scroll.offset.y, target, range: scroll.range.y })
    }

    /// Scrolls by as much as the rows in view were moved when those above them took their true heights.
    pub fn restore(self, tree: &mut Tree) -> Option<()> {
        let moved = self.row.and_then(|(row, top)| Some(tree.get(row)?.geometry.offset.y - top)).unwrap_or(0.0);
        tree.get(self.scroller)?;
        let scroll = tree[self.scroller].scroll.as_mut()?;
        let range = scroll.range.y;
        // The two ends stay the ends.
        let follow = |y: f32| match y {
            ..=0.0 => 0.0,
            _ if y >= self.range - TOLERANCE => range,
            _ => (y + moved).min(range).max(0.0),
        };
        if let Some((target, old)) = scroll.target.as_mut().zip(self.target) {
            target.y = follow(old);
        }
        let offset = follow(self.offset);
        if std::mem::replace(&mut scroll.offset.y, offset) != offset {
            tree.mark(self.scroller, Dirty::PLACE | Dirty::COMPOSE);
        }
        Some(())
    }
}
