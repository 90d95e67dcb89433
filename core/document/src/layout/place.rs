//! Placing what is outside the flow: positioned boxes, and scrollbars.

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::{BoxArea, Direction, Display, Length, Position};

use super::Layout;
use super::sizing::leading_margin;
use crate::tree::{Axis, BoxKind, Cursor, Dirty, Node, NodeId};

/// What a box is placed against, in the content box of its parent and before scrolling.
#[derive(Clone, Copy)]
struct Frames {
    /// For absolute boxes.
    absolute: Rect,
    /// How far the boxes between that and here are scrolled, which a fixed box undoes.
    scrolled: Vec2,
    /// How many of those boxes clip, which an absolute box ignores.
    clips: u8,
    /// For relative and sticky boxes: the nearest block's content box.
    content: Rect,
    /// The part of the nearest scrolling box that shows.
    scrollport: Rect,
}

impl Node {
    /// Whether absolute boxes in it are placed against it. Unlike in CSS, an inline element never has that role.
    pub fn contains_absolutes(&self) -> bool {
        let style = &self.style;
        let has_effect = !style.transform.is_empty() || style.perspective > 0.0 || self.is_layer();
        self.parent.is_none() || (self.kind != BoxKind::Inline && (style.position != Position::Static || has_effect))
    }

    /// [`Dirty::PLACE`], if moving or resizing it can move anything that is outside the flow.
    #[inline]
    pub(super) fn placing(&self) -> Dirty {
        if self.holds_placed || self.style.position != Position::Static { Dirty::PLACE } else { Dirty::empty() }
    }
}

impl Layout<'_> {
    pub(super) fn place_document(&mut self, root: NodeId) {
        let viewport = Rect::from_size(self.assets.environment.size);
        self.place(
            root,
            &Frames { absolute: viewport, scrolled: Vec2::ZERO, clips: 0, content: viewport, scrollport: viewport },
            false,
        );
    }

    /// Places `id` and what is marked in it. `has_moved` tells that `frames` may differ from last time.
    fn place(&mut self, id: NodeId, frames: &Frames, has_moved: bool) {
        let node = &self.tree[id];
        if node.kind == BoxKind::None || !node.geometry.is_present {
            return;
        }
        let is_due = has_moved || node.dirty.contains(Dirty::PLACE);
        if is_due {
            self.position(id, frames);
            self.arrange_control(id);
            self.arrange_scrollbars(id);
        }
        let node = &mut self.tree[id];
        if node.holds_placed || node.dirty.contains(Dirty::PLACE_BELOW) {
            let inner = frames.inside(node);
            // Moving a frame moves nothing within it, unless that is sticky or it has scrolled.
            let frame = node.contains_absolutes().then_some([inner.absolute, inner.content]);
            let is_same = node.memo.frame.as_deref() == frame.as_ref();
            let moves_children = is_due && !(is_same && frame.is_some() && node.scroll.is_none() && !node.holds_sticky);
            if !is_same {
                node.memo.frame = frame.map(Box::new);
            }
            let mut children = Cursor::new(id);
            if moves_children && node.holds_placed {
                while let Some(child) = children.next(self.tree) {
                    let node = &self.tree[child];
                    if node.dirty.intersects(Dirty::ANY_PLACE) || !node.placing().is_empty() {
                        self.place(child, &inner, true);
                    }
                }
            } else if node.dirty.contains(Dirty::PLACE_BELOW) {
                while let Some(child) = children.next_marked(self.tree, Dirty::ANY_PLACE) {
                    self.place(child, &inner, false);
                }
            }
        }
        // Last, so that marks made on the way down stop here.
        self.tree[id].dirty.remove(Dirty::ANY_PLACE);
    }

    fn position(&mut self, id: NodeId, frames: &Frames) {
        let node = &self.tree[id];
        let shift = match node.style.position {
            _ if node.kind == BoxKind::Absolute => self.absolute(id, frames),
            Position::Relative => relative(node, frames.content.size()),
            Position::Sticky => sticky(node, frames),
            _ => Vec2::ZERO,
        };
        let node = &mut self.tree[id];
        if std::mem::replace(&mut node.geometry.shift, shift) != shift {
            self.tree.mark(id, Dirty::MOVE);
        }
        let node = &mut self.tree[id];
        if node.kind == BoxKind::Absolute
            && std::mem::replace(&mut node.geometry.skipped_clips, frames.clips) != frames.clips
        {
            self.tree.mark(id, Dirty::COMPOSE);
        }
    }

    /// Lays out an absolute box, and gives how far it is from where it would have been.
    fn absolute(&mut self, id: NodeId, frames: &Frames) -> Vec2 {
        let (frame, room) = (frames.absolute, frames.absolute.size());
        let sizing = self.sizing(id, [Some(room.x), Some(room.y)]);
        let style = &self.tree[id].style;
        let insets = [[&style.left, &style.right], [&style.top, &style.bottom]];
        let insets = Axis::BOTH.map(|axis| insets[axis.index()].map(|inset| inset.definite(Some(room[axis.index()]))));
        let between = Axis::BOTH.map(|axis| room[axis.index()] - insets[axis.index()].iter().flatten().sum::<f32>());
        let stretched = |axis: Axis| {
            let is_pinned = insets[axis.index()].iter().all(Option::is_some);
            is_pinned.then(|| sizing.limit(axis, between[axis.index()] - sizing.margin.sum()[axis.index()]))
        };
        let width =
            sizing.width.or_else(|| stretched(Axis::X)).unwrap_or_else(|| self.shrunk_width(id, &sizing, room.x));
        let height = sizing.height_at(width).or_else(|| stretched(Axis::Y));
        let size = self.lay_out(id, &sizing, width, height, None).size;

        let node = &self.tree[id];
        let margins =
            [[&node.style.margin_left, &node.style.margin_right], [&node.style.margin_top, &node.style.margin_bottom]];
        let is_sized = [sizing.width.or_else(|| stretched(Axis::X)).is_some(), height.is_some()];
        // In a flex container, RCSS starts it at the container's very corner.
        let flex_parent = node
            .parent
            .map(|parent| &self.tree[parent])
            .filter(|parent| matches!(parent.style.display, Display::Flex | Display::InlineFlex));
        let unplaced = flex_parent.map_or(node.geometry.offset, |parent| -parent.content_origin());
        let place = |axis: usize| {
            let spare = if is_sized[axis] { between[axis] - size[axis] - sizing.margin.sum()[axis] } else { 0.0 };
            let [before, after] = margins[axis];
            let margin_before = leading_margin(before, after, sizing.margin.start()[axis], spare);
            match insets[axis] {
                [Some(start), _] => frame.min[axis] + start + margin_before,
                [None, Some(end)] => {
                    frame.max[axis] - end - size[axis] - leading_margin(after, before, sizing.margin.end()[axis], spare)
                }
                [None, None] => unplaced[axis] + margin_before,
            }
        };
        let unscroll = if node.style.position == Position::Fixed { frames.scrolled } else { Vec2::ZERO };
        vec2(place(0), place(1)) + unscroll - node.geometry.offset
    }
}

impl Frames {
    /// The frames for the children of `node`.
    fn inside(&self, node: &Node) -> Self {
        let origin = node.geometry.offset + node.geometry.shift + node.content_origin();
        let own = |rect: Rect| rect.translated(-node.content_origin());
        let (absolute, scrolled, clips) = if node.contains_absolutes() {
            (own(node.geometry.area(BoxArea::Padding)), Vec2::ZERO, 0)
        } else {
            (self.absolute.translated(-origin), self.scrolled, self.clips.saturating_add(node.clips().into()))
        };
        let (mut content, mut scrollport) = (self.content.translated(-origin), self.scrollport.translated(-origin));
        if node.kind != BoxKind::Inline {
            content = own(node.geometry.area(BoxArea::Content));
        }
        if let Some(scroll) = &node.scroll {
            content.max -= scroll.gutter;
            scrollport = content.translated(node.scrolled());
        }
        Self { absolute, scrolled: scrolled + node.scrolled(), clips, content, scrollport }
    }
}

fn relative(node: &Node, room: Vec2) -> Vec2 {
    let style = &node.style;
    let along =
        |start: &Length, end: &Length, room| if start.is_auto() { -end.resolve(room) } else { start.resolve(room) };
    let across = match style.direction {
        Direction::Ltr => along(&style.left, &style.right, room.x),
        Direction::Rtl => -along(&style.right, &style.left, room.x),
    };
    vec2(across, along(&style.top, &style.bottom, room.y))
}

/// Keeps a box within its insets of the scrollport, as far as it can without leaving its parent.
fn sticky(node: &Node, frames: &Frames) -> Vec2 {
    let (rect, port) = (node.geometry.bounds.translated(node.geometry.offset), frames.scrollport);
    // A box that is straight in the scrolling one may go as far as that scrolls.
    let is_outermost = frames.content.size() == port.size();
    let range = if is_outermost { frames.content.union(port) } else { frames.content };
    let style = &node.style;
    let along = |axis: usize, start: &Length, end: &Length| {
        let inset = |inset: &Length| inset.definite(Some(port.size()[axis]));
        let forwards = inset(start)
            .map_or(0.0, |inset| (port.min[axis] + inset - rect.min[axis]).min(range.max[axis] - rect.max[axis]));
        let backwards = inset(end)
            .map_or(0.0, |inset| (port.max[axis] - inset - rect.max[axis]).max(range.min[axis] - rect.min[axis]));
        if forwards > 0.0 { forwards } else { backwards.min(0.0) }
    };
    vec2(along(0, &style.left, &style.right), along(1, &style.top, &style.bottom))
}
