//! Finishing a line: its height, and the place of each thing on it.

use std::ops::Range;
use std::sync::Arc;

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::Direction;
use footlight_text::{Metrics, Word, visual_order};
use smallvec::{SmallVec, smallvec};

use super::baselines::Strut;
use super::flow::{Floater, Flow};
use super::{Baselines, Layout, Piece, PlacedWord};
use crate::tree::{Fragment, NodeId};

/// The line being filled.
#[derive(Default)]
pub(super) struct Line {
    pub items: Vec<Item>,
    /// The inline elements that the next item is in, outermost first.
    pub open: SmallVec<[NodeId; 4]>,
    pub width: f32,
    /// The room between the floats.
    pub span: Range<f32>,
    /// Whether it holds more than the edges of inline elements.
    pub has_content: bool,
    /// The width of the white space at its end, which takes no room if the line ends there.
    pub trailing_space: f32,
    /// The room that the end of the innermost open element will need.
    pub closing_width: f32,
    /// Floats that go below it.
    pub waiting: Vec<Floater>,
}

pub(super) struct Item {
    pub node: NodeId,
    /// With its margins, or its white space.
    pub width: f32,
    /// Its bidirectional embedding level.
    pub level: u8,
    pub kind: ItemKind,
}

pub(super) enum ItemKind {
    Word(Arc<Word>),
    /// A box whose margin box reaches `above` and `below` its baseline.
    Atomic {
        margin: Vec2,
        above: f32,
        below: f32,
    },
    /// The start of an inline element with its margin, or with `None` its continuation from the line before.
    Open(Option<f32>),
    Close(Option<f32>),
    /// The place of a box that takes no room.
    Marker {
        is_inline: bool,
    },
}

impl Item {
    /// The width of its white space.
    pub fn hanging_width(&self) -> f32 {
        if let ItemKind::Word(word) = &self.kind { self.width - word.width() } else { 0.0 }
    }
}

impl Line {
    pub fn new(items: Vec<Item>) -> Self {
        Self { items, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.items.is_empty()
    }

    pub fn has_room_for(&self, width: f32) -> bool {
        self.width - self.trailing_space + width <= self.span.end - self.span.start + 0.01
    }
}

impl Layout<'_> {
    pub(super) fn end_line(&mut self, flow: &mut Flow) {
        if !flow.line.is_open() {
            return;
        }
        let line = &mut flow.line;
        let unclosed =
            line.open.iter().rev().map(|&node| Item { node, width: 0.0, level: 0, kind: ItemKind::Close(None) });
        line.items.extend(unclosed);
        if let Some(last) = line.items.iter_mut().rfind(|item| matches!(item.kind, ItemKind::Word(_))) {
            last.width -= line.trailing_space;
            line.width -= line.trailing_space;
        }
        let full_width = line.width;
        self.add_ellipsis(flow);

        let takes_room = flow.line.has_content || flow.line.items.iter().any(|item| item.width != 0.0);
        let (baselines, own_baseline, height) = self.align_vertically(flow);
        let lefts = self.align_horizontally(flow);
        self.place_items(flow, &lefts, &baselines, height);
        if takes_room {
            let baseline = flow.cursor + own_baseline;
            flow.content.baselines =
                Baselines::join(flow.content.baselines, Some(Baselines { first: baseline, last: baseline }));
            (flow.cursor, flow.margin_above) = (flow.cursor + height, None);
            flow.include(vec2(flow.line.span.start + full_width, flow.cursor));
        }
        let line = &mut flow.line;
        (line.width, line.trailing_space, line.has_content) = (0.0, 0.0, false);
        for floater in std::mem::take(&mut line.waiting) {
            self.place_float(flow, &floater);
        }
    }

    /// Each item's left edge.
    fn align_horizontally(&self, flow: &Flow) -> SmallVec<[f32; 16]> {
        let (style, Line { items, span, width, .. }) = (self.tree.inherited(flow.container), &flow.line);
        let start = f32::from(style.direction == Direction::Rtl);
        let spare = span.end - span.start - width;
        let share = if spare < 0.0 { start } else { style.text_align.left_share(style.direction) };
        let (mut lefts, mut pen) = (smallvec![0.0; items.len()], span.start + spare * share);
        let mut put = |index: usize| (lefts[index], pen) = (pen, pen + items[index].width);
        if items.iter().all(|item| item.level == 0) {
            (0..items.len()).for_each(put);
        } else {
            // An edge with no width takes the level before it, so that it does not split a run.
            let levels = items.iter().scan(start as u8, |level, item| {
                *level = if item.width == 0.0 { *level } else { item.level };
                Some(*level)
            });
            visual_order(levels).into_iter().for_each(&mut put);
        }
        lefts
    }

    fn place_items(&mut self, flow: &mut Flow, lefts: &[f32], baselines: &[f32], height: f32) {
        // For each open element: the span of what it holds so far, and its starting margin.
        let mut open = SmallVec::<[(Range<f32>, Option<f32>); 4]>::new();
        let mut items = std::mem::take(&mut flow.line.items);
        for ((item, &left), baseline) in items.drain(..).zip(lefts).zip(baselines) {
            let (mut span, baseline, hanging) = (left..left + item.width, flow.cursor + baseline, item.hanging_width());
            match item.kind {
                ItemKind::Word(word) => {
                    let before = if item.level % 2 == 1 { hanging } else { 0.0 };
                    let placed = PlacedWord {
                        word,
                        origin: vec2(left + before, baseline),
                        span: [-before, item.width - before],
                    };
                    if let Some(text) = self.tree[item.node].text_mut() {
                        text.words.push(placed);
                    }
                }
                ItemKind::Atomic { margin, above, .. } => {
                    self.set_offset(item.node, vec2(left, baseline - above) + margin);
                }
                ItemKind::Marker { is_inline: true } => self.set_offset(item.node, vec2(left, flow.cursor)),
                ItemKind::Marker { is_inline: false } => self.set_offset(item.node, vec2(0.0, flow.cursor + height)),
                ItemKind::Open(margin) => open.push((span.clone(), margin)),
                ItemKind::Close(end_margin) => {
                    let Some((held, start_margin)) = open.pop() else { continue };
                    span = if item.width == 0.0 { held } else { held.start.min(span.start)..held.end.max(span.end) };
                    self.add_fragment(item.node, &span, [start_margin, end_margin], baseline);
                }
            }
            if let Some((held, _)) = open.last_mut().filter(|_| span.start < span.end) {
                *held = if held.is_empty() { span } else { held.start.min(span.start)..held.end.max(span.end) };
            }
        }
        flow.line.items = items;
    }

    /// Adds to an inline element its part on this line. `margins` are those at its start and end, if it has them here.
    fn add_fragment(&mut self, id: NodeId, span: &Range<f32>, mut margins: [Option<f32>; 2], baseline: f32) {
        // Its content area is 1.2 times the font size, whatever its line height and the font's own.
        let Strut { metrics: Metrics { ascent, descent, .. }, font_size, .. } = self.strut(id).0;
        let leading = (1.2 * font_size.floor() - ascent - descent) / 2.0;
        let (ascent, descent) = (ascent + leading, descent + leading);
        let node = &mut self.tree[id];
        margins.rotate_left(usize::from(node.style.direction == Direction::Rtl));
        let (geometry, [left, right]) = (&mut node.geometry, margins.map(|margin| margin.unwrap_or(0.0)));
        let rim = geometry.border + geometry.padding;
        let rect = Rect {
            min: vec2(span.start + left, baseline - ascent - rim.top),
            max: vec2(span.end - right, baseline + descent + rim.bottom),
        };
        geometry.fragments.push(Fragment { rect, edges: margins.map(|margin| margin.is_some()) });
        geometry.bounds = geometry.fragments[0].rect;
    }

    /// Cuts a line that overflows a box with `text-overflow`, and marks the cut.
    fn add_ellipsis(&mut self, flow: &mut Flow) {
        let container = &self.tree[flow.container];
        let room = flow.line.span.end - flow.line.span.start;
        let overflows = container.scroll.is_some() && flow.line.width > room + 0.01;
        let Some(mark) = container.style.rare().text_overflow.clone().filter(|_| overflows) else { return };
        let font = self.assets.font(&container.style);
        let limit = room - self.assets.fonts.word(font, &mark, false).width();
        let (mut pen, mut is_cut) = (0.0, false);
        flow.line.items.retain_mut(|item| {
            if let ItemKind::Word(word) = &mut item.kind {
                if is_cut {
                    return false;
                }
                is_cut = pen + item.width > limit;
                if is_cut {
                    let piece = Piece {
                        word: word.clone(),
                        space: 0.0,
                        hangs: false,
                        ends_line: false,
                        is_joined: false,
                        level: item.level,
                    };
                    *word = self.cut_word(item.node, &piece, room - pen, &mark, usize::from(pen == 0.0)).0;
                    item.width = word.width();
                }
            }
            pen += item.width;
            true
        });
        flow.line.width = pen;
    }
}
