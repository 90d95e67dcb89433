//! The room that scrollbars take, and their places.

use footlight_draw::{Rect, Vec2};
use footlight_style::Name;

use super::Layout;
use crate::names;
use crate::tree::{Axis, Dirty, NodeId};

impl Axis {
    /// The tag of the bar that scrolls along it.
    pub fn scrollbar(self) -> Name {
        [names::SCROLLBAR_HORIZONTAL, names::SCROLLBAR_VERTICAL][self.index()]
    }
}

impl Layout<'_> {
    /// The room that the bar along `axis` takes when it shows.
    pub(super) fn scrollbar_thickness(&mut self, owner: NodeId, axis: Axis) -> f32 {
        let Some(bar) = self.shown_part(owner, axis.scrollbar()) else { return 0.0 };
        let (sizing, across) = (self.sizing(bar, [None, None]), axis.across());
        (sizing.along(across).unwrap_or(sizing.min[across.index()]) + sizing.margin.sum()[across.index()]).max(0.0)
    }

    /// Keeps a box's scroll offset within its range, and puts its scrollbars where that says.
    pub(super) fn arrange_scrollbars(&mut self, owner: NodeId) {
        let Some(scroll) = &mut self.tree[owner].scroll else { return };
        let limited = scroll.offset.min(scroll.range);
        let has_moved = std::mem::replace(&mut scroll.offset, limited) != limited;
        let scroll = scroll.clone();
        if has_moved {
            self.tree.mark(owner, Dirty::COMPOSE);
        }
        let port = self.tree[owner].scrollport().translated(-self.tree[owner].content_origin());
        for axis in Axis::BOTH {
            let (along, across) = (axis.index(), axis.across().index());
            let Some(bar) = self.part_to_arrange(owner, axis.scrollbar(), scroll.has_bar[along]) else { continue };
            let sizing = self.sizing(bar, [Some(port.size().x), Some(port.size().y)]);
            let shortening = (self.tree[bar].style.rare().scrollbar_margin - scroll.gutter[along]).max(0.0);
            let room = Rect::new(
                axis.vector(port.min[along], port.max[across]),
                axis.vector(port.size()[along] - shortening, scroll.gutter[across]),
            );
            self.put_part(bar, &sizing, room.inset(sizing.margin));
            // A text area's knob stands for its rows alone.
            let is_of_rows = axis == Axis::Y && self.tree.field(owner).is_some();
            let shown = port.size()[along] - if is_of_rows { self.tree[owner].geometry.padding.sum().y } else { 0.0 };
            let shown_share = shown / (shown + scroll.range[along]).max(1.0);
            self.arrange_slider(
                bar,
                Vec2::ZERO,
                axis,
                scroll.offset[along] / scroll.range[along].max(f32::EPSILON),
                Some(shown_share),
            );
        }
        if let Some(corner) = self.part_to_arrange(owner, names::SCROLLBAR_CORNER, scroll.has_bar == [true; 2]) {
            let sizing = self.sizing(corner, [None, None]);
            self.put_part(corner, &sizing, Rect::new(port.max, scroll.gutter));
        }
    }
}
