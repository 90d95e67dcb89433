//! Putting a control's parts in its box.

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::BoxArea;

use super::progress::Progress;
use super::{Field, Kind, Range, Select};
use crate::layout::Layout;
use crate::names;
use crate::tree::{Axis, Dirty, NodeId};

impl Layout<'_> {
    /// Does nothing unless `id` is a control with parts.
    #[inline]
    pub(crate) fn arrange_control(&mut self, id: NodeId) -> Option<()> {
        match self.tree.control_kind(id)? {
            Kind::Text | Kind::Password | Kind::TextArea => {
                // It is there only to be styled.
                self.part_to_arrange(id, names::SELECTION, false);
                Field::arrange(self.tree, id, self.assets)
            }
            Kind::Range => self.arrange_range(id),
            Kind::Progress => self.arrange_progress(id),
            Kind::Select => self.arrange_select(id),
            Kind::Checkbox | Kind::Radio | Kind::Button | Kind::Submit | Kind::TabSet => None,
        }
    }

    fn content_size(&self, id: NodeId) -> Vec2 {
        self.tree[id].geometry.area(BoxArea::Content).size()
    }

    fn arrange_range(&mut self, id: NodeId) -> Option<()> {
        let range = Range::of(self.tree.element(id)?);
        let (axis, room) = (range.axis, self.content_size(id));
        // As in RmlUi, the parts have the room of the content box but start at the corner of the border box.
        self.arrange_slider(id, -self.tree[id].content_origin(), axis, range.progress(), None);

        let (track, knob) = (self.shown_part(id, names::SLIDER_TRACK)?, self.tree.part(id, names::SLIDER_BAR)?);
        let trail = self.shown_part(track, names::SLIDER_PROGRESS)?;
        let sizing = self.sizing(trail, room.to_array().map(Some));
        let start = self.tree[track].geometry.offset + self.tree[track].content_origin();
        let length = (self.tree[knob].geometry.offset - start - sizing.margin.start())[axis.index()];
        let breadth = match axis {
            Axis::X => sizing.height.unwrap_or(self.content_size(track).y),
            Axis::Y => sizing.width.unwrap_or(room.x - sizing.margin.sum().x),
        };
        self.put_part(trail, &sizing, Rect::new(sizing.margin.start(), axis.vector(length, breadth).max(sizing.rim())));
        Some(())
    }

    fn arrange_progress(&mut self, id: NodeId) -> Option<()> {
        if self.tree[id].style.rare().fill_image.is_some() {
            self.tree.mark(id, Dirty::PAINT);
        }
        let (fill, room) = (self.shown_part(id, names::FILL)?, self.content_size(id));
        let sizing = self.sizing(fill, room.to_array().map(Some));
        let rim = sizing.border + sizing.padding;
        let filled = Progress::of(self.tree.element(id)?).filled(Rect::from_size(room).inset(sizing.margin + rim));
        self.put_part(fill, &sizing, Rect { min: filled.min - rim.start(), max: filled.max + rim.end() });
        Some(())
    }

    fn arrange_select(&mut self, id: NodeId) -> Option<()> {
        let (inner, outer) = (self.content_size(id), self.tree[id].geometry.bounds.size());
        if let Some(arrow) = self.shown_part(id, names::SELECT_ARROW) {
            let sizing = self.sizing(arrow, inner.to_array().map(Some));
            let size = vec2(sizing.block_width(inner.x), sizing.height.unwrap_or(sizing.limit(Axis::Y, inner.y)));
            self.put_part(
                arrow,
                &sizing,
                Rect::new(vec2(inner.x - size.x - sizing.margin.right, sizing.margin.top), size),
            );
        }
        if let Some(value) = self.shown_part(id, names::SELECT_VALUE) {
            let sizing = self.sizing(value, outer.to_array().map(Some));
            self.lay_out_part(value, &sizing, outer.x);
            self.set_offset(value, Vec2::ZERO);
        }
        let list = self.part_to_arrange(id, names::SELECT_BOX, Select::is_open(self.tree, id))?;
        self.drop_list(id, list);
        self.reveal_chosen(id, list)
    }

    /// Puts the list below its select if it fits, or else above, or else shortened on the side with more room.
    fn drop_list(&mut self, id: NodeId, list: NodeId) {
        let anchor = self.tree.border_box(id);
        let mut sizing = self.sizing(list, anchor.size().to_array().map(Some));
        let margins = sizing.margin.sum().y;
        let (above, below) = (anchor.min.y - margins, self.assets.environment.size.y - anchor.max.y - margins);
        let wanted = self.lay_out_part(list, &sizing, anchor.size().x).y;
        let goes_up = wanted > below && above > below;
        sizing.max.y = sizing.max.y.min(if goes_up { above } else { below }).max(sizing.min.y);
        sizing.height = sizing.height.map(|height| height.min(sizing.max.y));
        let height = self.lay_out_part(list, &sizing, anchor.size().x).y;
        let top = if goes_up { -height - sizing.margin.bottom } else { anchor.size().y + sizing.margin.top };
        self.set_offset(list, vec2(sizing.margin.left, top) - self.tree[id].content_origin());
    }

    fn reveal_chosen(&mut self, id: NodeId, list: NodeId) -> Option<()> {
        let select = self.tree.select_mut(id)?;
        let chosen = select.chosen.filter(|_| std::mem::take(&mut select.reveals_chosen))?;
        let offset = self.tree.offset_to_show(list, self.tree.get(chosen).map(|_| self.tree.border_box(chosen))?)?;
        let scroll = self.tree[list].scroll.as_mut()?;
        (scroll.offset.y, scroll.target) = (offset.y, None);
        self.tree.mark(list, Dirty::PLACE | Dirty::COMPOSE);
        Some(())
    }
}
