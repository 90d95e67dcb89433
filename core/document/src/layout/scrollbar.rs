//! Scrollbars, the slider that they are made of, and the placing of any part.

use footlight_draw::{Rect, Vec2};
use footlight_style::Name;

use super::sizing::Sizing;
use super::{Content, Layout, Space};
use crate::controls::Field;
use crate::names;
use crate::tree::{Axis, BoxKind, Dirty, NodeId, Tree};

/// The length of a slider's knob, where its style gives none.
const UNSTYLED: f32 = 16.0;

impl Axis {
    /// The tag of the bar that scrolls along it.
    pub fn scrollbar(self) -> Name {
        [names::SCROLLBAR_HORIZONTAL, names::SCROLLBAR_VERTICAL][self.index()]
    }
}

impl Sizing {
    fn along(&self, axis: Axis) -> Option<f32> {
        [self.width, self.height][axis.index()]
    }

    /// The width of a block in `room`.
    pub fn block_width(&self, room: f32) -> f32 {
        self.width.unwrap_or_else(|| self.limit(Axis::X, room - self.margin.sum().x))
    }
}

impl Layout<'_> {
    pub(crate) fn shown_part(&self, owner: NodeId, tag: Name) -> Option<NodeId> {
        self.tree.part(owner, tag).filter(|&part| self.tree[part].kind != BoxKind::None)
    }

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

    /// Shows or hides a part, and gives it if it shows.
    pub(crate) fn part_to_arrange(&mut self, owner: NodeId, tag: Name, is_needed: bool) -> Option<NodeId> {
        let part = self.shown_part(owner, tag)?;
        if std::mem::replace(&mut self.tree[part].geometry.is_present, is_needed) != is_needed {
            self.tree.mark(part, Dirty::COMPOSE);
        }
        is_needed.then_some(part)
    }

    pub(crate) fn put_part(&mut self, part: NodeId, sizing: &Sizing, rect: Rect) {
        self.set_box(part, sizing, rect.size());
        self.set_offset(part, rect.min);
    }

    /// Lays out a part that has content as a block in `room`, and gives its size.
    pub(crate) fn lay_out_part(&mut self, part: NodeId, sizing: &Sizing, room: f32) -> Vec2 {
        self.lay_out(part, sizing, sizing.block_width(room), sizing.height, None).size
    }

    /// What a text area has to scroll.
    pub(super) fn text_area_content(&mut self, id: NodeId, space: &Space) -> Content {
        let extent = Field::measure(self.tree, id, space.width, space.stop_below, self.assets).unwrap_or_default();
        // Rows that were only measured must be made again for the final width.
        self.tree.mark(id, Dirty::PLACE);
        Content { height: extent.y, extent, is_cut_short: extent.y > space.stop_below, ..Content::default() }
    }

    /// Puts the arrows, track and knob in `slider`, from `origin`. The knob is `progress` of the way along, and takes
    /// `share` of the track unless its style gives it a length.
    pub(crate) fn arrange_slider(
        &mut self,
        slider: NodeId,
        origin: Vec2,
        axis: Axis,
        progress: f32,
        share: Option<f32>,
    ) {
        let room = self.tree[slider].geometry.area(footlight_style::values::BoxArea::Content).size();
        let (along, across) = (axis.index(), axis.across().index());
        // Puts a part's margin box at a share of the way along `span`, and gives the room that it took.
        let put = |layout: &mut Self, tag, span: [f32; 2], place: f32, length: &dyn Fn(&Sizing) -> f32| {
            let Some(part) = layout.shown_part(slider, tag) else { return (0.0, None) };
            let sizing = layout.sizing(part, [Some(room.x), Some(room.y)]);
            let breadth = sizing
                .along(axis.across())
                .unwrap_or(sizing.limit(axis.across(), room[across] - sizing.margin.sum()[across]));
            let size = axis.vector(length(&sizing), breadth).max(Vec2::ZERO);
            let taken = size[along] + sizing.margin.sum()[along];
            let rect = Rect::new(
                axis.vector(span[0] + (span[1] - span[0] - taken) * place, 0.0) + sizing.margin.start(),
                size,
            );
            layout.put_part(part, &sizing, rect.translated(origin));
            (taken, Some(rect.inset(sizing.border + sizing.padding)))
        };
        let arrow = |sizing: &Sizing| sizing.along(axis).unwrap_or(sizing.rim()[along]);
        let start = put(self, names::SLIDER_ARROW_DEC, [0.0, room[along]], 0.0, &arrow).0;
        let end = room[along] - put(self, names::SLIDER_ARROW_INC, [0.0, room[along]], 1.0, &arrow).0;
        let track =
            put(self, names::SLIDER_TRACK, [start, end], 0.0, &|sizing| end - start - sizing.margin.sum()[along]).1;
        let span = track.map_or([start, end], |track| [track.min[along], track.max[along]]);
        put(self, names::SLIDER_BAR, span, progress, &|sizing| {
            let length = span[1] - span[0] - sizing.margin.sum()[along];
            sizing
                .along(axis)
                .unwrap_or_else(|| sizing.limit(axis, share.map_or(UNSTYLED, |share| length * share)).min(length))
        });
    }
}
