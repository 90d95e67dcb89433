//! Dragging an element, and dropping it.

use footlight_draw::Vec2;
use footlight_style::States;
use footlight_style::values::Drag as Mode;

use super::chain::Chain;
use super::dispatch::{Parameters, parameter};
use crate::controls::Handle;
use crate::tree::{Dirty, NodeId, Origin};
use crate::{Ui, names};

/// What keeps a copy out of the flow, over everything and exactly at the pointer.
const GHOST_STYLE: [(&str, &str); 9] = [
    ("position", "absolute"),
    ("right", "auto"),
    ("bottom", "auto"),
    ("margin", "0"),
    ("box-sizing", "border-box"),
    ("z-index", "1000000"),
    ("clip", "none"),
    ("transition", "none"),
    ("animation", "none"),
];

/// A press on something that can be dragged.
pub(super) struct Drag {
    pub source: NodeId,
    mode: Mode,
    /// Where the pointer first moved to, from the corner of its box. The copy starts there, over the original.
    grab: Option<Vec2>,
    has_started: bool,
    /// The copy that follows the pointer.
    pub ghost: Option<NodeId>,
    handle: Option<Handle>,
    /// What it would be dropped on.
    over: Chain,
}

impl Ui {
    pub(super) fn prepare_drag(&self, pressed: NodeId) -> Option<Drag> {
        let source = self.tree.lineage(pressed).find(|&id| self.tree[id].style.drag != Mode::None)?;
        let mode = self.tree[source].style.drag;
        let (grab, has_started, ghost, handle, over) = Default::default();
        (mode != Mode::Block).then_some(Drag { source, mode, grab, has_started, ghost, handle, over })
    }

    /// Starts the drag that a press prepared, just before the pointer first moves.
    pub(super) fn start_drag(&mut self) -> Option<()> {
        let drag = self.interaction.pointer.drag.as_ref().filter(|drag| !drag.has_started)?;
        let (source, mode) = (self.tree.get(drag.source).map(|_| drag.source)?, drag.mode);
        self.emit_drag("dragstart", source, source);
        let ghost = (mode == Mode::Clone).then(|| self.make_ghost(source)).flatten();
        let handle = self.interaction.pointer.position.filter(|_| self.tree.has_tag(source, names::HANDLE));
        let handle = handle.map(|pointer| Handle::take(&self.tree, source, pointer, &self.assets));
        let drag = self.interaction.pointer.drag.as_mut()?;
        (drag.has_started, drag.ghost, drag.handle) = (true, ghost, handle);
        Some(())
    }

    /// The copy is a child of the body, so that nothing covers or clips it, but is styled as if it were where `source` is.
    fn make_ghost(&mut self, source: NodeId) -> Option<NodeId> {
        let root = self.tree.lineage(source).skip(1).last()?;
        let (size, positions) =
            (self.tree[source].geometry.bounds.size(), self.tree.element(source)?.siblings.positions);
        let ghost = self.tree.insert_copy(source, root, usize::MAX)?;
        let element = self.tree.element_mut(ghost)?;
        (element.origin, element.siblings.positions) = (Origin::Ghost(source), positions);
        self.tree.set_state(ghost, States::DRAG, true);
        let overrides = &mut self.interaction.overrides;
        GHOST_STYLE.into_iter().for_each(|(name, value)| overrides.set(&mut self.tree, ghost, name, value.into()));
        overrides.set_pixels(&mut self.tree, ghost, "width", size.x);
        overrides.set_pixels(&mut self.tree, ghost, "height", size.y);
        Some(ghost)
    }

    /// Moves what is being dragged to the pointer.
    pub(super) fn follow_drag(&mut self) -> Option<()> {
        let (drag, position) = self.interaction.pointer.drag.as_ref().zip(self.interaction.pointer.position)?;
        let Drag { source, grab, ghost, handle, .. } = *Some(drag).filter(|drag| drag.has_started)?;
        self.emit_drag("drag", source, source);
        if let Some(place) = handle.and_then(|it| it.follow(&mut self.tree, position, &mut self.interaction.overrides))
        {
            let place = place.as_dvec2();
            self.emit("handledrag", source, |_| vec![parameter("handle_x", place.x), parameter("handle_y", place.y)]);
        }
        let root = self.tree.get(ghost?)?.parent?;
        let grab = grab.or_else(|| Some(self.pointer_in(source)? - self.tree[source].geometry.bounds.min))?;
        self.interaction.pointer.drag.as_mut()?.grab = Some(grab);
        let corner =
            self.pointer_in(root)? - grab - self.tree[root].geometry.border.start() + self.tree[root].scrolled();
        self.interaction.overrides.set_pixels(&mut self.tree, ghost?, "left", corner.x);
        self.interaction.overrides.set_pixels(&mut self.tree, ghost?, "top", corner.y);
        Some(())
    }

    /// Finds what is under the dragged element now.
    pub(super) fn refresh_drag_hover(&mut self) -> Option<()> {
        let drops = |drag: &&Drag| drag.has_started && drag.mode != Mode::Drag;
        let source = self.interaction.pointer.drag.as_ref().filter(drops)?.source;
        let target = self.under_pointer(Some(source));
        let [left, entered] =
            self.interaction.pointer.drag.as_mut()?.over.move_to(target, States::DRAG_HOVER, &mut self.tree);
        left.into_iter().for_each(|id| self.emit_drag("dragout", id, source));
        entered.into_iter().rev().for_each(|id| self.emit_drag("dragover", id, source));
        Some(())
    }

    pub(super) fn announce_drag_move(&mut self) {
        if let Some((source, target)) =
            self.interaction.pointer.drag.as_ref().and_then(|it| Some((it.source, it.over.tip()?)))
        {
            self.emit_drag("dragmove", target, source);
        }
    }

    /// Ends any drag, with a drop or without.
    pub(super) fn end_drag(&mut self, drops: bool) {
        let Some(mut drag) = self.interaction.pointer.drag.take().filter(|drag| drag.has_started) else { return };
        if let Some(target) = drag.over.tip() {
            if drops && !self.tree.is_disabled(target) {
                self.emit_drag("dragdrop", target, drag.source);
            }
            self.emit_drag("dragout", target, drag.source);
        }
        drag.over.move_to(None, States::DRAG_HOVER, &mut self.tree);
        drag.ghost.into_iter().for_each(|ghost| self.tree.remove(ghost));
        self.emit_drag("dragend", drag.source, drag.source);
    }

    /// After a change to the documents, ends a drag whose element has gone, or restyles its copy, since no change
    /// marks that. Tells whether there is a drag.
    pub(super) fn settle_drag(&mut self) -> bool {
        let Some(&Drag { source, ghost, .. }) = self.interaction.pointer.drag.as_ref() else { return false };
        match ghost.filter(|&ghost| self.tree.get(ghost).is_some()) {
            _ if self.tree.get(source).is_none() || !self.is_reachable(source) => self.end_drag(false),
            Some(ghost) => self.tree.mark(ghost, Dirty::MATCH | Dirty::MATCH_ALL),
            None => {}
        }
        true
    }

    fn emit_drag(&mut self, name: &'static str, target: NodeId, source: NodeId) {
        self.emit(name, target, |ui| -> Parameters {
            let id = ui.tree.element(source).and_then(|source| source.id).map_or("", |id| ui.assets.names.text(id));
            ui.pointer_parameters().into_iter().chain([parameter("drag_element", id)]).collect()
        });
    }
}
