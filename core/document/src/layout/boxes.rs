//! One box around its content: its height, its scrollbars and what overflows it.

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::{Display, Overflow};

use super::floats::Floats;
use super::intrinsic::Fit;
use super::sizing::Sizing;
use super::{Baselines, Content, Layout, Space};
use crate::tree::{Axis, BoxKind, Dirty, NodeId};

/// Content that overflows by less than this is taken to fit.
const SLACK: f32 = 0.5;

/// A box that has been laid out, measured from its top left corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub size: Vec2,
    /// How far right and down it reaches, with what overflows from it.
    pub extent: Vec2,
    pub baselines: Option<Baselines>,
}

impl Layout<'_> {
    /// Lays out a box of a known `width`. Without a `height`, its content decides.
    pub(super) fn lay_out(
        &mut self,
        id: NodeId,
        sizing: &Sizing,
        width: f32,
        height: Option<f32>,
        floats: Option<&mut Floats>,
    ) -> Laid {
        let rim = sizing.rim();
        let inner = |outer: f32| (outer - rim.y).max(0.0);
        let space = Space {
            width: (width - rim.x).max(0.0),
            height: height.map(inner),
            min_height: inner(sizing.min.y),
            max_height: inner(sizing.max.y),
            stop_below: f32::MAX,
        };
        let scrolls = self.tree[id].scroll.is_some();
        let (content, inner_height) = if scrolls {
            self.scrolling_content(id, &space, sizing.padding.end())
        } else {
            let content = self.content(id, &space, floats);
            (content, space.height_for(content.height))
        };
        let mut size = vec2(space.width, inner_height) + rim;
        if !matches!(self.tree[id].kind, BoxKind::Item | BoxKind::Cell)
            && matches!(self.tree[id].style.display, Display::Table | Display::InlineTable)
        {
            // A table takes the size of its columns and rows, unless it has a larger one of its own.
            let stated = vec2(sizing.width.unwrap_or(0.0), size.y);
            size = stated.max(content.filled + rim).min(sizing.max).max(sizing.min);
        }
        self.set_box(id, sizing, size);
        let origin = (sizing.border + sizing.padding).start();
        Laid {
            size,
            extent: if scrolls { size } else { size.max(origin + content.extent) },
            baselines: content.baselines.map(|baselines| baselines.lowered(origin.y)),
        }
    }

    /// Lays out a box that is as wide as its content unless its style says otherwise.
    pub(super) fn lay_out_shrunk(&mut self, id: NodeId, sizing: &Sizing, available: f32) -> Laid {
        let width = sizing.width.unwrap_or_else(|| self.shrunk_width(id, sizing, available));
        self.lay_out(id, sizing, width, sizing.height_at(width), None)
    }

    pub(super) fn shrunk_width(&mut self, id: NodeId, sizing: &Sizing, available: f32) -> f32 {
        let widest = self.content_width(id, Fit::Widest) + sizing.rim().x;
        sizing.limit(Axis::X, widest.min(available - sizing.margin.sum().x))
    }

    /// Whether floats go in and out of a box, as they do for a plain block in a flow.
    pub(super) fn shares_floats(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        node.kind == BoxKind::Block && node.style.display == Display::Block && node.scroll.is_none()
    }

    pub(super) fn set_box(&mut self, id: NodeId, sizing: &Sizing, size: Vec2) {
        let node = &mut self.tree[id];
        let (geometry, bounds) = (&mut node.geometry, Rect::from_size(size));
        if (geometry.bounds, geometry.border, geometry.padding) != (bounds, sizing.border, sizing.padding) {
            let repaints = (geometry.border, geometry.padding) != (sizing.border, sizing.padding);
            (geometry.bounds, geometry.border, geometry.padding) = (bounds, sizing.border, sizing.padding);
            let has_parts = node.scroll.is_some() || node.element().is_some_and(|element| element.control.is_some());
            let flags = if has_parts { Dirty::PLACE } else { node.placing() }
                | if repaints { Dirty::PAINT } else { Dirty::COMPOSE };
            self.tree.mark(id, flags);
        }
    }

    /// Puts a box at `offset` in its parent's content box.
    #[inline]
    pub(crate) fn set_offset(&mut self, id: NodeId, offset: Vec2) {
        let node = &mut self.tree[id];
        if node.geometry.offset != offset {
            node.geometry.offset = offset;
            let flags = node.placing() | Dirty::MOVE;
            self.tree.mark(id, flags);
        }
    }

    /// Lays out content that may need scrollbars, which take room from it. Gives it with the content box's height.
    fn scrolling_content(&mut self, id: NodeId, outer: &Space, end_padding: Vec2) -> (Content, f32) {
        let style = &self.tree[id].style;
        let overflow = [style.overflow_x, style.overflow_y];
        let thickness = vec2(self.scrollbar_thickness(id, Axis::Y), self.scrollbar_thickness(id, Axis::X));
        let gutter = |has_bar: [bool; 2]| thickness * vec2(has_bar[1].into(), has_bar[0].into());
        let room = |gutter: Vec2| {
            let less = |height: f32| (height - gutter.y).max(0.0);
            let (min_height, max_height) = (less(outer.min_height), less(outer.max_height));
            Space {
                width: (outer.width - gutter.x).max(0.0),
                height: outer.height.map(less),
                min_height,
                max_height,
                ..*outer
            }
        };
        let excess = |space: &Space, content: &Content| {
            content.filled.max(content.extent - end_padding) - vec2(space.width, space.height_for(content.height))
        };
        let mut has_bar = overflow.map(|overflow| overflow == Overflow::Scroll);
        while let Some(axis) = [Axis::Y, Axis::X].into_iter().map(Axis::index).find(|&axis| {
            let mut space = room(gutter(has_bar));
            if axis == Axis::Y.index() {
                space.stop_below = space.height_for(f32::MAX) + end_padding.y + SLACK;
            }
            let may_need_bar = overflow[axis] == Overflow::Auto && !has_bar[axis];
            may_need_bar && excess(&space, &self.measure(|layout| layout.content(id, &space, None)))[axis] > SLACK
        }) {
            has_bar[axis] = true;
        }
        let (gutter, space) = (gutter(has_bar), room(gutter(has_bar)));
        let content = self.content(id, &space, None);
        let range = excess(&space, &content).map(|excess| if excess > SLACK { excess } else { 0.0 });
        let is_news = |scroll: &&mut Box<crate::tree::Scroll>| {
            (scroll.range, scroll.has_bar, scroll.gutter) != (range, has_bar, gutter)
        };
        if let Some(scroll) = self.tree[id].scroll.as_mut().filter(is_news) {
            (scroll.range, scroll.has_bar, scroll.gutter) = (range, has_bar, gutter);
            self.tree.mark(id, Dirty::PLACE | Dirty::COMPOSE);
        }
        (content, outer.height.unwrap_or(space.height_for(content.height) + gutter.y))
    }
}

impl Space {
    /// The height of the room around content that is `natural` high.
    pub(super) fn height_for(&self, natural: f32) -> f32 {
        self.height.unwrap_or(natural.min(self.max_height).max(self.min_height))
    }
}
