//! Moving the focus by tab order and by direction, and activating what has it.

use footlight_draw::Rect;
use footlight_input::Direction;
use footlight_style::values::Nav;

use crate::tree::{Axis, NodeId};
use crate::{DocumentId, Ui};

impl From<Direction> for Axis {
    fn from(direction: Direction) -> Self {
        if matches!(direction, Direction::Left | Direction::Right) { Self::X } else { Self::Y }
    }
}

/// How far `to` is from `from` in `direction`, or `None` if it is not that way. Being in line counts for far more than
/// being near.
pub(super) fn cost(direction: Direction, from: Rect, to: Rect) -> Option<f32> {
    let (along, across) = (Axis::from(direction).index(), Axis::from(direction).across().index());
    let gap = if direction.is_forwards() { to.min[along] - from.max[along] } else { from.min[along] - to.max[along] };
    let aside = (to.min[across] - from.max[across]).max(from.min[across] - to.max[across]);
    let off_line = if aside < 0.0 { 0.0 } else { 1000.0 + 10.0 * aside };
    (gap > -1.0).then(|| gap + off_line + (to.center() - from.center())[across].abs() / 1000.0)
}

impl Ui {
    /// Where the style of `id` lets the focus go, by [`Direction`]. A pad has no Tab key, so it may go any way from a
    /// control that names none.
    fn ways(&self, id: NodeId, is_by_pad: bool) -> [&Nav; 4] {
        let style = &self.tree[id].style;
        let ways = [&style.rare().nav_up, &style.rare().nav_right, &style.rare().nav_down, &style.rare().nav_left];
        if is_by_pad && ways == [&Nav::None; 4] { [&Nav::Auto; 4] } else { ways }
    }

    /// Whether the style of `id` lets the focus leave it this way.
    pub(super) fn leads(&self, id: NodeId, direction: Direction, is_by_pad: bool) -> bool {
        *self.ways(id, is_by_pad)[direction as usize] != Nav::None
    }

    /// The document that has the focus, or else the front one that has a control.
    fn active_document(&self) -> Option<DocumentId> {
        let focused =
            self.interaction.focus.element.filter(|&id| self.is_reachable(id)).map(|id| self.tree[id].document);
        focused.into_iter().chain(self.reachable()).find(|&document| self.controls(document).next().is_some())
    }

    /// The control after or before the focus, going round at the ends.
    fn next_in_order(&self, is_forwards: bool) -> Option<NodeId> {
        let mut elements: Vec<_> = self.shown_elements(self.active_document()?).collect();
        if !is_forwards {
            elements.reverse();
        }
        let from =
            self.interaction.focus.element.map(|id| self.focused_control().filter(|_| !is_forwards).unwrap_or(id));
        let focus = elements.iter().position(|id| Some(*id) == from);
        elements.rotate_left(focus.map_or(0, |index| index + 1));
        elements.into_iter().find(|&id| self.is_control(id))
    }

    /// Tells whether the focus moved.
    pub(super) fn tab(&mut self, is_forwards: bool) -> bool {
        self.next_in_order(is_forwards).map(|target| self.focus_by_key(target)).is_some()
    }

    /// Tells whether the focus moved.
    pub(super) fn navigate(&mut self, direction: Direction, is_by_pad: bool) -> bool {
        self.neighbour(direction, is_by_pad).map(|target| self.focus_by_key(target)).is_some()
    }

    fn neighbour(&self, direction: Direction, is_by_pad: bool) -> Option<NodeId> {
        let document = self.active_document()?;
        let Some(from) = self.focused_control() else {
            return self.controls(document).find(|&id| self.ways(id, is_by_pad) != [&Nav::None; 4]);
        };
        match self.ways(from, is_by_pad)[direction as usize] {
            Nav::None => None,
            Nav::TreeOrder => self.next_in_order(direction.is_forwards()),
            Nav::Id(id) => self.tree.find_id(from, self.assets.names.find(id)?).filter(|&id| self.can_hold_focus(id)),
            // What is in the same scrolling box comes first, even if it is scrolled out of sight. What is out of
            // sight in another box comes last.
            Nav::Auto => self
                .tree
                .lineage(from)
                .skip(1)
                .filter(|&id| self.tree[id].scroll.is_some() || self.tree[id].parent.is_none())
                .find_map(|area| {
                    let origin = self.tree.border_box(from);
                    let others = self
                        .tree
                        .descendants(area, |node| node.is_shown())
                        .filter(|&id| id != from && self.is_control(id));
                    let rank = |id| {
                        Some((self.is_scrolled_away(id, area), cost(direction, origin, self.tree.border_box(id))?, id))
                    };
                    others.filter_map(rank).min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|best| best.2)
                }),
        }
    }

    /// Whether a scrolling box inside `area` hides all of `id`.
    fn is_scrolled_away(&self, id: NodeId, area: NodeId) -> bool {
        let mut between = self.tree.lineage(id).take_while(|&outer| outer != area).skip(1);
        between.any(|outer| {
            self.tree[outer].scroll.is_some()
                && self.tree.border_box(outer).intersection(self.tree.border_box(id)).is_empty()
        })
    }

    /// Clicks the focused control, and tells whether there was one.
    pub(super) fn activate(&mut self) -> bool {
        let Some(control) = self.focused_control() else { return false };
        // A press that put the focus on a part of the control leaves it there.
        let part = self.interaction.focus.element.filter(|&id| self.tree.owner(id) == control);
        self.focus(part.or(Some(control)), true);
        self.click(control, &Self::modifier_parameters);
        true
    }
}
