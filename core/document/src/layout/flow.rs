//! Normal flow: blocks one below another, with lines and floats between.
//!
//! Margins collapse between sibling blocks, and never between a parent and its child.

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::{Clear, Direction, Display};

use super::boxes::Laid;
use super::floats::Floats;
use super::line::Line;
use super::sizing::{Basis, Sizing, leading_margin, measures_height};
use super::{Baselines, Content, HeightUse, Layout, Space};
use crate::tree::{BoxKind, Element, NodeId};

/// The state of one box's flow.
pub(super) struct Flow<'f> {
    pub container: NodeId,
    pub space: Space,
    pub floats: &'f mut Floats,
    /// The top of the next line.
    pub cursor: f32,
    /// The bottom margin of the block just above the cursor, if a block is there.
    pub margin_above: Option<f32>,
    pub line: Line,
    pub content: Content,
}

/// A float that waits for its place.
pub(super) struct Floater {
    id: NodeId,
    sizing: Sizing,
    laid: Laid,
}

impl Flow<'_> {
    pub fn basis(&self) -> Basis {
        [Some(self.space.width), self.space.height]
    }

    pub fn include(&mut self, extent: Vec2) {
        self.content.extent = self.content.extent.max(extent);
    }
}

impl Layout<'_> {
    pub(super) fn flow(&mut self, id: NodeId, space: &Space, shared: Option<&mut Floats>) -> Content {
        let (mut own, contains_floats) = (Floats::default(), shared.is_none());
        let floats = shared.unwrap_or(&mut own);
        let floats_before = floats.count();
        let line = Line::new(self.spare_lines.pop().unwrap_or_default());
        let content = Content { extent: vec2(space.width, 0.0), filled: vec2(space.width, 0.0), ..Content::default() };
        let mut flow = Flow { container: id, space: *space, floats, cursor: 0.0, margin_above: None, line, content };
        match self.tree[id].kind {
            BoxKind::Text => self.add_text(&mut flow, id),
            _ if self.tree.element(id).is_some_and(Element::ignores_content) => {}
            _ => self.flow_children(&mut flow, id),
        }
        self.end_line(&mut flow);
        let Flow { floats, cursor, line, mut content, .. } = flow;
        self.spare_lines.push(line.items);
        content.height = if contains_floats { floats.cleared(cursor, Clear::Both) } else { cursor }.max(0.0);
        (content.extent.y, content.filled.y) = (content.extent.y.max(content.height), content.height);
        content.leaves_floats = !contains_floats && floats.count() > floats_before;
        content
    }

    pub(super) fn flow_children(&mut self, flow: &mut Flow, parent: NodeId) {
        let mut index = 0;
        while let Some(child) = self.tree.child(parent, index) {
            if flow.content.extent.y > flow.space.stop_below && parent == flow.container {
                flow.content.is_cut_short = true;
                return;
            }
            let node = &self.tree[child];
            if node.kind.is_in_flow() && measures_height(&node.style) {
                flow.content.height_use = HeightUse::Measures;
            }
            match node.kind {
                BoxKind::None | BoxKind::Part => {}
                BoxKind::Text => {
                    self.set_offset(child, Vec2::ZERO);
                    self.tree[child].memo.disturb();
                    self.add_text(flow, child);
                }
                BoxKind::Break => self.add_break(flow, child),
                BoxKind::Inline => self.add_inline(flow, child),
                BoxKind::Atomic => self.add_atomic(flow, child),
                BoxKind::Block | BoxKind::Item | BoxKind::Band | BoxKind::Cell => self.add_block(flow, child),
                BoxKind::Float => self.add_float(flow, child),
                BoxKind::Absolute => self.add_absolute(flow, child),
            }
            index += 1;
        }
    }

    fn add_block(&mut self, flow: &mut Flow, id: NodeId) {
        self.end_line(flow);
        let sizing = self.sizing(id, flow.basis());
        let (style, margin, room) = (&self.tree[id].style, sizing.margin, flow.space.width);
        let width = sizing.block_width(room);
        let height = sizing.height_at(width);
        let spare = room - width - margin.sum().x;
        let left = match self.tree[flow.container].style.direction {
            Direction::Ltr => leading_margin(&style.margin_left, &style.margin_right, margin.left, spare),
            Direction::Rtl => {
                room - width - leading_margin(&style.margin_right, &style.margin_left, margin.right, spare)
            }
        };
        // Unlike in CSS, `auto` margins also centre a block of known height.
        let (mut top, mut bottom) = (margin.top, margin.bottom);
        if let Some(height) = height.filter(|_| style.margin_top.is_auto() || style.margin_bottom.is_auto()) {
            let spare = flow.space.height.map_or(0.0, |room| room - height - margin.sum().y);
            top = leading_margin(&style.margin_top, &style.margin_bottom, top, spare);
            bottom = leading_margin(&style.margin_bottom, &style.margin_top, bottom, spare);
            flow.content.height_use = HeightUse::Measures;
        }
        let collapsed =
            flow.margin_above.map_or(top, |above| above.max(top).max(0.0) + above.min(top).min(0.0) - above);
        let clear = if self.tree.element(id).is_some_and(Element::is_replaced) { Clear::Both } else { style.clear };
        let mut offset = vec2(left, flow.floats.cleared(flow.cursor + collapsed, clear));
        if !self.shares_floats(id) && flow.floats.reach_below(offset.y) {
            // It keeps its width, and goes beside the floats if it fits there and otherwise below them.
            let (y, span) = flow.floats.find_room(offset.y, vec2(width + margin.sum().x, height.unwrap_or(0.0)), room);
            offset = vec2(left + span.start, y);
        }

        let outer_origin = flow.floats.origin;
        flow.floats.origin += offset + (sizing.border + sizing.padding).start();
        let laid = self.lay_out(id, &sizing, width, height, self.shares_floats(id).then_some(&mut *flow.floats));
        flow.floats.origin = outer_origin;

        self.set_offset(id, offset);
        flow.include(offset + laid.extent);
        flow.content.filled.x = flow.content.filled.x.max(offset.x + laid.size.x + margin.right);
        flow.content.baselines =
            Baselines::join(flow.content.baselines, laid.baselines.map(|own| own.lowered(offset.y)));
        (flow.cursor, flow.margin_above) = (offset.y + laid.size.y + bottom, Some(bottom));
    }

    fn add_float(&mut self, flow: &mut Flow, id: NodeId) {
        let sizing = self.sizing(id, flow.basis());
        let floater = Floater { id, sizing, laid: self.lay_out_shrunk(id, &sizing, flow.space.width) };
        let outer_width = floater.laid.size.x + sizing.margin.sum().x;
        if flow.line.is_open() && (!flow.line.waiting.is_empty() || !flow.line.has_room_for(outer_width)) {
            return flow.line.waiting.push(floater);
        }
        self.place_float(flow, &floater);
        if flow.line.is_open() {
            self.fit_line(flow, 0.0);
        }
    }

    pub(super) fn place_float(&mut self, flow: &mut Flow, Floater { id, sizing, laid }: &Floater) {
        let (style, size) = (&self.tree[*id].style, laid.size + sizing.margin.sum());
        let place = flow.floats.find_place(flow.cursor, size, style.float, style.clear, flow.space.width);
        flow.floats.add(Rect::new(place, size), style.float);
        self.set_offset(*id, place + sizing.margin.start());
        flow.include(place + sizing.margin.start() + laid.extent);
    }

    /// Notes where an absolute box would have been, for the sides that its style leaves `auto`.
    fn add_absolute(&mut self, flow: &mut Flow, id: NodeId) {
        let is_inline =
            matches!(self.tree[id].style.display, Display::Inline | Display::InlineBlock | Display::InlineFlex);
        if flow.line.is_open() {
            self.add_marker(flow, id, is_inline);
        } else {
            self.set_offset(id, vec2(0.0, flow.cursor));
        }
    }
}
