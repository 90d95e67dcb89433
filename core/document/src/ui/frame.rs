//! One frame: data in, draw list out.
//!
//! A frame is `bind`, `settle` and `paint`. The first two run again for what only layout can decide: an exit that has
//! ended, the rows that fit a virtual list, and where the focus and the overlays go. Each visits only what is marked.

use std::time::Duration;

use footlight_app::Frame;
use footlight_draw::{DrawList, Group, Segment};
use footlight_model::Model;

use super::Ui;
use crate::bind::MAX_BINDING_ROUNDS;
use crate::controls::Kind;
use crate::prompt::WithSymbols;
use crate::restyle::Restyler;
use crate::tree::Dirty;
use crate::{CustomElements, DocumentId};

/// How many times one frame is laid out while virtual lists find out how many rows fit.
const MAX_FITTING_ROUNDS: usize = 16;

impl Ui {
    /// Finds what changed in `models`, and gives the picture. A frame in which nothing changed allocates nothing.
    pub fn frame(&mut self, models: &impl Model) -> Frame {
        self.frame_with(models, &mut ())
    }

    /// As [`Ui::frame`], with `custom` to measure and paint the tags given to [`Ui::add_custom_tag`].
    pub fn frame_with(&mut self, models: &impl Model, custom: &mut impl CustomElements) -> Frame {
        let custom = &mut WithSymbols(custom);
        // Restyling clears this.
        let revealed = self.shown.iter().rev().copied().find(|id| self.documents[*id].is_revealed);
        self.bind(models);
        self.settle(custom);
        self.restore_carried(custom);
        if self.finish_exits() {
            self.rebind(models);
            self.settle(custom);
        }
        if !self.tree.virtual_lists.is_empty() && self.is_picture_stale() {
            self.fit_virtual_lists(models, custom);
        }
        self.finish_frame(revealed, custom)
    }

    /// Brings the shown documents' nodes in step with `models`.
    pub(crate) fn bind(&mut self, models: &impl Model) {
        self.find_changes(models);
        self.rebind(models);
    }

    /// As [`Ui::bind`], for models that have not changed since that ran. It reads them only for what the mirror lacks.
    fn rebind(&mut self, models: &impl Model) {
        self.run_bindings();
        for _ in 1..MAX_BINDING_ROUNDS {
            if !self.data.mirror.is_behind() {
                break;
            }
            self.find_changes(models);
            self.run_bindings();
        }
    }

    fn find_changes(&mut self, models: &impl Model) {
        let changed = self.data.mirror.update(models);
        self.documents.values_mut().for_each(|document| document.unseen |= changed);
    }

    fn run_bindings(&mut self) {
        for id in &self.shown {
            self.documents[*id].bind(&mut self.tree, &mut self.assets, &mut self.data);
        }
    }

    /// Takes what has changed in the tree as far as layout.
    pub(crate) fn settle(&mut self, custom: &mut dyn CustomElements) {
        self.settle_prompts();
        self.settle_controls();
        self.measure_custom(custom);
        self.restyle_and_lay_out();
    }

    fn fit_virtual_lists(&mut self, models: &impl Model, custom: &mut dyn CustomElements) {
        for _ in 0..MAX_FITTING_ROUNDS {
            let Some(holds) = self.review_virtual_lists() else { break };
            self.rebind(models);
            self.settle(custom);
            for hold in holds {
                hold.restore(&mut self.tree);
            }
            self.restyle_and_lay_out();
        }
    }

    /// The part of a frame that needs no models. `revealed` is the front document among those just shown.
    fn finish_frame(&mut self, revealed: Option<DocumentId>, custom: &mut dyn CustomElements) -> Frame {
        let has_focus_moved = self.settle_focus(revealed);
        let has_keyboard_changed = self.settle_keyboard();
        if (self.is_picture_stale() && self.settle_overlays()) || has_focus_moved || has_keyboard_changed {
            self.settle(custom);
        }
        self.paint_custom(custom);
        self.announce_ended_motions();
        self.blink();
        let changed = self.is_picture_stale();
        if changed {
            self.paint();
        }
        let (requests, used) = (self.take_requests(changed), std::mem::take(&mut self.interaction.used));
        let focused_kind = self.interaction.focus.element.and_then(|id| self.tree.control_kind(id));
        #[allow(clippy::needless_update, reason = "a frontend may give `Frame` its `accesskit` field, and not us")]
        Frame {
            draw_list: self.picture.clone(),
            changed,
            next_change: self.next_change(changed),
            used,
            takes_secret: focused_kind == Some(Kind::Password),
            requests,
            #[cfg(feature = "accesskit")]
            accessibility: self.accessibility_news(changed),
            diagnostics: self.reported.take_new(&mut self.assets.faults),
            ..Frame::default()
        }
    }

    fn is_picture_stale(&self) -> bool {
        self.needs_composing || self.shown_roots().any(|root| self.tree[root].dirty.intersects(Dirty::ANY_PAINT))
    }

    fn restyle_and_lay_out(&mut self) {
        #[cfg(feature = "accesskit")]
        if let Some(listener) = &mut self.listener {
            listener.is_stale |= !self.tree.changed_features.is_empty();
        }
        let Self { tree, assets, documents, .. } = self;
        if std::mem::take(&mut self.is_environment_new) {
            documents.values_mut().for_each(|document| document.follow_environment(tree, assets));
            self.needs_composing = true;
        }
        if std::mem::take(&mut assets.has_new_fonts) {
            documents.values().for_each(|document| document.follow_fonts(tree));
        }
        while let Some((id, feature)) = tree.changed_features.pop() {
            if let Some(document) = tree.get(id).map(|node| &documents[node.document]) {
                Restyler::invalidate(tree, &document.stylist, id, feature);
            }
        }
        for id in &self.shown {
            self.passes += 1;
            documents[*id].restyle_and_lay_out(tree, assets, self.now.as_secs_f64(), self.passes);
        }
    }

    fn paint(&mut self) {
        let z_index = |id: &_| self.tree[self.documents[*id].root].style.z_index.unwrap_or(0.0);
        self.shown.sort_by(|a, b| z_index(a).total_cmp(&z_index(b)));
        let cursor = self.interaction.stick_cursor.paint(self.assets.environment.dp_ratio);
        let paint = |id: &_| self.documents[*id].paint(&mut self.tree, &mut self.assets, &mut self.scratch);
        let root = Segment::group(Group::new(self.shown.iter().filter_map(paint).chain(cursor)));
        self.picture = DrawList { size: self.size(), root: Some(root) };
        self.needs_composing = false;
        self.interaction.picture_changed();
    }

    /// How long until the picture changes with no input.
    fn next_change(&self, changed: bool) -> Option<Duration> {
        let motion = self.shown.iter().filter_map(|id| self.documents[*id].next_change()).reduce(f64::min);
        let motion =
            motion.and_then(|due| Duration::try_from_secs_f64(due).ok()).map(|due| due.saturating_sub(self.now));
        motion.into_iter().chain(self.interaction.next_change(self.now, changed)).chain(self.input.next_change()).min()
    }
}
