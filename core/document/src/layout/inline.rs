//! Filling lines: where words and inline boxes go on, and where a line breaks.

use footlight_draw::vec2;
use footlight_style::values::{Direction, WordBreak};

use super::flow::Flow;
use super::line::{Item, ItemKind};
use super::{Layout, Piece};
use crate::tree::{Dirty, NodeId};

impl Layout<'_> {
    pub(super) fn add_text(&mut self, flow: &mut Flow, id: NodeId) {
        self.shape(id);
        let style = self.tree.inherited(id);
        let (white_space, breaks_words) = (style.white_space, style.word_break == WordBreak::BreakWord);
        self.clear_words(id);
        let Some(pieces) = self.tree[id].text_mut().map(|text| std::mem::take(&mut text.pieces)) else { return };
        for original in &pieces {
            let mut piece = original.clone();
            let is_blank = piece.word.text().is_empty();
            if is_blank && white_space.collapses() && !flow.line.has_content {
                piece.space = 0.0;
            }
            if white_space.wraps() && !piece.is_joined && !is_blank {
                let is_last = std::ptr::eq(original, &pieces[pieces.len() - 1]);
                let tail = if is_last {
                    piece.space * f32::from(white_space.collapses()) + flow.line.closing_width
                } else {
                    0.0
                };
                self.break_before(flow, piece.word.width() + tail);
            }
            if white_space.wraps() && breaks_words {
                self.break_within(flow, id, &mut piece);
            }
            if !is_blank || piece.space > 0.0 || piece.ends_line {
                self.add_word(flow, id, piece);
            }
        }
        if let Some(text) = self.tree[id].text_mut() {
            text.pieces = pieces;
        }
    }

    pub(super) fn clear_words(&mut self, id: NodeId) {
        if let Some(text) = self.tree[id].text_mut() {
            text.words.clear();
            self.tree.mark(id, Dirty::PAINT);
        }
    }

    fn add_word(&mut self, flow: &mut Flow, id: NodeId, piece: Piece) {
        let Piece { word, space, hangs, ends_line, level, .. } = piece;
        self.push(flow, Item { node: id, width: word.width() + space, level, kind: ItemKind::Word(word) });
        flow.line.has_content = true;
        flow.line.trailing_space = if hangs { space } else { 0.0 };
        if ends_line {
            self.end_line(flow);
        }
    }

    /// Puts all but the end of a word that is too long for any line on lines of its own.
    fn break_within(&mut self, flow: &mut Flow, id: NodeId, piece: &mut Piece) {
        while !flow.line.has_content && piece.word.width() > flow.space.width - flow.line.width {
            let (start, rest) = self.cut_word(id, piece, flow.space.width - flow.line.width, "", 1);
            if rest.is_empty() {
                return;
            }
            let font = self.assets.font(self.tree.inherited(id));
            let rest = self.assets.fonts.word(font, rest, piece.level % 2 == 1);
            self.add_word(flow, id, Piece { word: start, space: 0.0, ends_line: true, ..piece.clone() });
            piece.word = rest;
        }
    }

    pub(super) fn add_break(&mut self, flow: &mut Flow, id: NodeId) {
        // As in RmlUi, a break makes an empty line only where no inline element has a part on it.
        let is_alone = !flow.line.is_open() && flow.line.open.is_empty();
        self.push(
            flow,
            Item { node: id, width: 0.0, level: self.level(id), kind: ItemKind::Marker { is_inline: true } },
        );
        flow.line.has_content |= is_alone;
        self.end_line(flow);
    }

    pub(super) fn add_marker(&mut self, flow: &mut Flow, id: NodeId, is_inline: bool) {
        self.push(
            flow,
            Item { node: id, width: 0.0, level: self.level(flow.container), kind: ItemKind::Marker { is_inline } },
        );
    }

    pub(super) fn add_inline(&mut self, flow: &mut Flow, id: NodeId) {
        let sizing = self.sizing(id, flow.basis());
        let geometry = &mut self.tree[id].geometry;
        (geometry.border, geometry.padding) = (sizing.border, sizing.padding);
        geometry.fragments.clear();
        self.tree.mark(id, self.tree[id].placing() | Dirty::PAINT);
        let (edges, margin, level) = (sizing.margin + sizing.border + sizing.padding, sizing.margin, self.level(id));
        let mut ends = [(edges.left, margin.left), (edges.right, margin.right)];
        ends.rotate_left(usize::from(level % 2));
        self.push(flow, Item { node: id, width: ends[0].0, level, kind: ItemKind::Open(Some(ends[0].1)) });
        flow.line.open.push(id);
        let outer_closing = std::mem::replace(&mut flow.line.closing_width, ends[1].0);
        self.flow_children(flow, id);
        flow.line.closing_width = outer_closing;
        self.push(flow, Item { node: id, width: ends[1].0, level, kind: ItemKind::Close(Some(ends[1].1)) });
        flow.line.open.pop();
    }

    pub(super) fn add_atomic(&mut self, flow: &mut Flow, id: NodeId) {
        let sizing = self.sizing(id, flow.basis());
        let laid = self.lay_out_shrunk(id, &sizing, flow.space.width);
        let outer = laid.size + sizing.margin.sum();
        let node = &self.tree[id];
        let baseline =
            laid.baselines.filter(|_| node.scroll.is_none()).map_or(outer.y, |own| sizing.margin.top + own.last);
        let parent = node.parent.unwrap_or(id);
        if self.tree[parent].style.white_space.wraps() {
            self.break_before(flow, outer.x + flow.line.closing_width);
        }
        let kind = ItemKind::Atomic { margin: sizing.margin.start(), above: baseline, below: outer.y - baseline };
        self.push(flow, Item { node: id, width: outer.x, level: self.level(parent), kind });
        (flow.line.has_content, flow.line.trailing_space) = (true, 0.0);
    }

    fn level(&self, id: NodeId) -> u8 {
        u8::from(self.tree.inherited(id).direction == Direction::Rtl)
    }

    /// Makes room for something `width` wide: on this line if it fits, and else on the next.
    fn break_before(&mut self, flow: &mut Flow, width: f32) {
        if flow.line.has_content && !flow.line.has_room_for(width + flow.line.trailing_space) {
            // Elements that have only just opened go with what they hold.
            let kept = flow
                .line
                .items
                .iter()
                .rposition(|item| !matches!(item.kind, ItemKind::Open(_)))
                .map_or(0, |last| last + 1);
            let opened = flow.line.items.split_off(kept);
            flow.line.width -= opened.iter().map(|item| item.width).sum::<f32>();
            flow.line.open.truncate(flow.line.open.len().saturating_sub(opened.len()));
            self.end_line(flow);
            for item in opened {
                let id = item.node;
                self.push(flow, item);
                flow.line.open.push(id);
            }
        }
        if !flow.line.has_content {
            self.fit_line(flow, width);
        }
    }

    /// Moves the line down to where it and `more` fit between the floats, and finds its ends there.
    pub(super) fn fit_line(&mut self, flow: &mut Flow, more: f32) {
        let size =
            vec2(flow.line.width - flow.line.trailing_space + more, self.tree.inherited(flow.container).line_pixels());
        (flow.cursor, flow.line.span) = flow.floats.find_room(flow.cursor, size, flow.space.width);
    }

    fn push(&mut self, flow: &mut Flow, item: Item) {
        if !flow.line.is_open() {
            self.fit_line(flow, item.width - item.hanging_width());
            let reopened = flow.line.open.iter().map(|&id| Item {
                node: id,
                width: 0.0,
                level: self.level(id),
                kind: ItemKind::Open(None),
            });
            flow.line.items.extend(reopened);
        }
        flow.line.width += item.width;
        flow.line.items.push(item);
    }
}
