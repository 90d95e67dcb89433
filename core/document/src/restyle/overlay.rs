//! Values laid over an element's shared style: bound ones, transitions and animations.
//!
//! These change often and for one element at a time, so they go straight into that element's own copy of the style,
//! without another cascade.

use std::sync::Arc;

use footlight_style::values::{Display, List};
use footlight_style::{Block, Property, PropertySet, Style, Value};

use super::Restyler;
use super::bound::{BoundStyle, resting_value};
use super::motion::Motions;
use crate::tree::{Content, Dirty, Node, NodeId, Tree};

#[derive(Default)]
pub struct Overlay {
    /// The shared style beneath.
    base: Option<Arc<Style>>,
    pub(super) bound: Vec<BoundStyle>,
    motions: Motions,
    /// Its `style` attribute as it is now, and the bound values that others are measured against.
    pub(super) inline: Option<Arc<Block>>,
    pub(super) is_inline_stale: bool,
}

/// Why an element is restyled.
#[derive(Clone, Copy)]
pub(super) struct Cause {
    pub is_revealed: bool,
    /// The inherited properties that changed in its parent.
    pub inherited: PropertySet,
}

impl Tree {
    /// Whether an element has a transition or animation that started no earlier than `since`, and is yet to end.
    pub fn has_ending_motion(&self, id: NodeId, since: f64, now: f64) -> bool {
        self.element(id).and_then(|element| element.overlay.as_ref()).is_some_and(|it| it.motions.is_ending(since, now))
    }

    pub fn rewind_animations(&mut self, id: NodeId, now: f64) {
        if let Some(overlay) = self.element_mut(id).and_then(|element| element.overlay.as_mut()) {
            overlay.motions.rewind(now);
            self.mark(id, Dirty::OVERLAY);
        }
    }
}

impl Restyler<'_> {
    /// Brings an element's style up to date, given its `new_base` if the cascade ran. Tells which properties changed,
    /// and whether anything that its children inherit did.
    pub(super) fn apply(&mut self, id: NodeId, new_base: Option<Arc<Style>>, cause: Cause) -> (PropertySet, bool) {
        let node = &mut self.tree[id];
        let overlay = node.element_mut().and_then(|element| element.overlay.take());
        let moves = |style: &Style| !(style.transition.is_empty() && style.animation.is_empty());
        let old = match (overlay, new_base) {
            (None, Some(base)) if Arc::ptr_eq(&base, &node.style) && !moves(&base) => {
                return (PropertySet::EMPTY, false);
            }
            (None, Some(base)) if !moves(&base) => std::mem::replace(&mut node.style, base),
            (overlay, new_base) => {
                let mut overlay = overlay.unwrap_or_default();
                let applied = self.apply_overlay(id, &mut overlay, new_base, cause);
                let is_needed = !overlay.bound.is_empty() || overlay.inline.is_some() || !overlay.motions.is_empty();
                if let Some(element) = self.tree.element_mut(id).filter(|_| is_needed) {
                    element.overlay = Some(overlay);
                } else if let Some(base) = overlay.base {
                    self.tree[id].style = base;
                }
                match applied {
                    Applied::InPlace(changed) => return (changed, !(changed & PropertySet::INHERITED).is_empty()),
                    Applied::Replacing(old) => old,
                }
            }
        };
        self.differences.between(old, &self.tree[id].style)
    }

    /// The changed properties that an element with the style `base` only inherits. They have had their transition.
    fn passed_down(&self, id: NodeId, base: &Style, cause: Cause) -> PropertySet {
        let Some(parent) = self.tree[id].parent.map(|parent| &self.tree[parent].style) else {
            return PropertySet::EMPTY;
        };
        cause.inherited.iter().filter(|property| base.has(&parent.get(*property))).collect()
    }

    /// Gives an element its base style, with the bound and the moving values on top.
    fn apply_overlay(
        &mut self,
        id: NodeId,
        overlay: &mut Overlay,
        new_base: Option<Arc<Style>>,
        cause: Cause,
    ) -> Applied {
        let passed_down = new_base.as_ref().map_or(PropertySet::EMPTY, |base| self.passed_down(id, base, cause));
        let Node { style, content, .. } = &mut self.tree[id];
        let location = if let Content::Element(element) = content { Some(&element.plan.location) } else { None };
        let old_base = overlay.base.take().unwrap_or_else(|| style.clone());
        let new_base = new_base.filter(|base| cause.is_revealed || !Arc::ptr_eq(base, &old_base));
        let is_rebased = new_base.is_some();
        // The properties whose resting value may have changed.
        let mut retargeted = new_base.as_ref().map_or(PropertySet::EMPTY, |base| old_base.difference(base));
        let base = &*overlay.base.insert(new_base.unwrap_or(old_base));
        let old = is_rebased.then(|| std::mem::replace(style, base.clone()));

        for bound in &mut overlay.bound {
            retargeted |= bound.resolve(base, is_rebased, self.stylist, &mut self.assets.faults);
        }
        let resting = |property| resting_value(&overlay.bound, base, property);

        let motions = &mut overlay.motions;
        let mut touched = retargeted | motions.properties();
        if cause.is_revealed {
            *motions = Motions::default();
        } else if !retargeted.is_empty() {
            motions.stop(retargeted & passed_down);
            motions.retarget(retargeted - passed_down, old.as_ref().unwrap_or(style), &resting, self.now);
        }
        if is_rebased || !(retargeted & PropertySet::of(&[Property::Animation, Property::Display])).is_empty() {
            let tracks = |name: &str| {
                let tracks = self.stylist.tracks(name, base, &mut self.assets.faults);
                if let (None, Some(at)) = (&tracks, &location) {
                    self.assets.warn(at, format!("there is no `@keyframes {name}`"));
                }
                tracks
            };
            // An element that is not displayed plays nothing, and so starts over when it comes back.
            let is_displayed = resting(Property::Display) != Value::Display(Display::None);
            let wanted = if is_displayed { resting(Property::Animation) } else { Value::Animation(List::NONE) };
            motions.set_animations(&wanted, tracks, self.now);
        }
        touched |= motions.properties();
        motions.announce_ended(self.now, |event, property| self.tree.ended_motions.push((id, event, property)));
        let style = &mut self.tree[id].style;
        self.moving.extend(motions.advance(self.now).map(|due| (id, due)));

        let mut changed = PropertySet::EMPTY;
        for property in touched.iter() {
            let value = motions.value(property, self.now).unwrap_or_else(|| resting(property));
            if !style.has(&value) {
                Arc::make_mut(style).set(value);
                changed |= property.into();
            }
        }
        old.map_or(Applied::InPlace(changed), Applied::Replacing)
    }
}

enum Applied {
    /// These properties of the same style changed.
    InPlace(PropertySet),
    /// The element has a new style in place of this one.
    Replacing(Arc<Style>),
}
