//! Placing the parts of scrollbars and controls, and the slider that both are made of.

use footlight_draw::{Rect, Vec2};
use footlight_style::Name;
use footlight_style::values::BoxArea;

use super::sizing::Sizing;
use super::{Content, Layout, Space};
use crate::controls::Field;
use crate::names;
use crate::tree::{Axis, BoxKind, Dirty, NodeId};

/// The length of a slider's knob, where its style gives none.
const USUAL_KNOB_LENGTH: f32 = 16.0;

impl Layout<'_> {
    pub(crate) fn shown_part(&self, owner: NodeId, tag: Name) -> Option<NodeId> {
        self.tree.part(owner, tag).filter(|&part| self.tree[part].kind != BoxKind::None)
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
        let room = self.tree[slider].geometry.area(BoxArea::Content).size();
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
            sizing.along(axis).unwrap_or_else(|| {
                sizing.limit(axis, share.map_or(USUAL_KNOB_LENGTH, |share| length * share)).min(length)
            })
        });
    }
}
