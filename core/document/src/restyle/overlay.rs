//! Values laid over an element's shared style: bound ones, transitions and animations.
//!
//! These change often and for one element at a time, so they go straight into that element's own copy of the style,
//! without another cascade.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_source::{Excerpt, Location};
use footlight_style::values::{Display, List, Visibility};
use footlight_style::{Block, Property, PropertySet, Style, Stylist, Value};
use smallvec::SmallVec;

use super::Restyler;
use super::motion::Motions;
use crate::assets::Assets;
use crate::load::StyleTarget;
use crate::names;
use crate::tree::{Content, Dirty, Node, NodeId, Tree};

#[derive(Default)]
pub struct Overlay {
    /// The shared style beneath.
    base: Option<Arc<Style>>,
    bound: Vec<BoundStyle>,
    motions: Motions,
    /// Its `style` attribute as it is now, and the bound values that others are measured against.
    pub(super) inline: Option<Arc<Block>>,
    is_inline_stale: bool,
}

struct BoundStyle {
    target: Arc<StyleTarget>,
    /// Empty when it gives no value.
    text: CompactString,
    values: SmallVec<[Value; 1]>,
    is_stale: bool,
}

/// Why an element is restyled.
#[derive(Clone, Copy)]
pub(super) struct Cause {
    pub is_revealed: bool,
    /// The inherited properties that changed in its parent.
    pub inherited: PropertySet,
}

impl StyleTarget {
    fn is_independent(&self) -> bool {
        self.property.is_some_and(Stylist::is_independent)
    }
}

impl Tree {
    /// Gives an element a value that overrides its sheets, or takes it away if `text` is empty.
    pub fn set_style(&mut self, id: NodeId, target: &Arc<StyleTarget>, text: CompactString) {
        let Some(element) = self.element_mut(id).filter(|element| element.overlay.is_some() || !text.is_empty()) else {
            return;
        };
        let overlay = element.overlay.get_or_insert_default();
        match overlay.bound.iter_mut().find(|bound| Arc::ptr_eq(&bound.target, target)) {
            Some(bound) if bound.text == text => return,
            Some(bound) => (bound.text, bound.is_stale) = (text, true),
            None => {
                // Later ones win, so they are kept in the order of the markup, whichever came first.
                let place = |target: &StyleTarget| (target.location.line, target.location.column);
                let index = overlay.bound.partition_point(|bound| place(&bound.target) <= place(target));
                overlay.bound.reserve_exact(1);
                overlay.bound.insert(
                    index,
                    BoundStyle { target: target.clone(), text, values: SmallVec::new(), is_stale: true },
                );
            }
        }
        self.touch_control(id);
        if target.is_independent() { self.mark(id, Dirty::OVERLAY) } else { self.style_attribute_changed(id) }
    }

    /// The value that [`Tree::set_style`] gave an element for the property called `name`.
    pub fn bound_style(&self, id: NodeId, name: &str) -> Option<&str> {
        let mut bound = self.element(id)?.overlay.as_ref()?.bound.iter();
        bound.rfind(|bound| &*bound.target.name == name && !bound.text.is_empty()).map(|bound| bound.text.as_str())
    }

    /// The name, value and source of each property that [`Tree::set_style`] has given an element.
    pub fn bound_styles(&self, id: NodeId) -> Vec<(String, String, Location)> {
        let bound = self.element(id).and_then(|element| element.overlay.as_ref()).into_iter().flat_map(|it| &it.bound);
        let given = bound.filter(|bound| !bound.text.is_empty());
        given.map(|it| (it.target.name.to_string(), it.text.to_string(), it.target.location.clone())).collect()
    }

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

    /// Gives `copy` the bound values and the `style` attribute that `source` now has.
    pub fn copy_bound_styles(&mut self, source: NodeId, copy: NodeId) {
        let Some(overlay) = self.element(source).and_then(|element| element.overlay.as_ref()) else { return };
        let bound: Vec<_> = overlay.bound.iter().map(|bound| (bound.target.clone(), bound.text.clone())).collect();
        bound.into_iter().for_each(|(target, text)| self.set_style(copy, &target, text));
        self.style_attribute_changed(copy);
    }

    pub fn style_attribute_changed(&mut self, id: NodeId) {
        if let Some(element) = self.element_mut(id) {
            element.overlay.get_or_insert_default().is_inline_stale = true;
            self.mark(id, Dirty::MATCH);
        }
    }
}

impl Restyler<'_> {
    pub(super) fn rebuild_inline(&mut self, id: NodeId) {
        let Some(element) = self.tree.element_mut(id) else { return };
        let Some(mut overlay) = element.overlay.take_if(|overlay| overlay.is_inline_stale) else { return };
        let Assets { environment, faults, .. } = &mut *self.assets;
        let source =
            Excerpt { text: element.attribute(names::STYLE).unwrap_or_default(), start: element.plan.location.clone() };
        let mut block = Block::parse(&source, environment, faults);
        for BoundStyle { target, text, .. } in &overlay.bound {
            if !target.is_independent() && !text.is_empty() {
                faults.extend(block.declare(&target.name, text, target.location.clone(), environment).err());
            }
        }
        (overlay.inline, overlay.is_inline_stale) = (Some(Arc::new(block)), false);
        element.overlay = Some(overlay);
    }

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

    fn apply_overlay(
        &mut self,
        id: NodeId,
        overlay: &mut Overlay,
        new_base: Option<Arc<Style>>,
        cause: Cause,
    ) -> Applied {
        // What an element only inherits has had its transition already.
        let parent = self.tree[id].parent.map(|parent| &self.tree[parent].style);
        let is_passed_down = |property: &Property| {
            parent.zip(new_base.as_ref()).is_some_and(|(parent, base)| base.has(&parent.get(*property)))
        };
        let passed_down = cause
            .inherited
            .iter()
            .filter(is_passed_down)
            .fold(PropertySet::EMPTY, |all, property| all | property.into());
        let Node { style, content, .. } = &mut self.tree[id];
        let location = if let Content::Element(element) = content { Some(&element.plan.location) } else { None };
        let old_base = overlay.base.take().unwrap_or_else(|| style.clone());
        let new_base = new_base.filter(|base| cause.is_revealed || !Arc::ptr_eq(base, &old_base));
        let is_rebased = new_base.is_some();
        // The properties whose resting value may have changed.
        let mut retargeted = new_base.as_ref().map_or(PropertySet::EMPTY, |base| old_base.difference(base));
        let base = &*overlay.base.insert(new_base.unwrap_or(old_base));
        let old = is_rebased.then(|| std::mem::replace(style, base.clone()));

        for bound in
            overlay.bound.iter_mut().filter(|bound| bound.target.is_independent() && (bound.is_stale || is_rebased))
        {
            let Some(name) = bound.target.property else { continue };
            let resolved =
                (!bound.text.is_empty()).then(|| self.stylist.resolve(name, &bound.text, &bound.target.location, base));
            bound.values = resolved
                .and_then(|values| values.map_err(|fault| self.assets.faults.push(fault)).ok())
                .unwrap_or_default();
            bound.is_stale = false;
            retargeted |= name.longhands();
        }
        let bound = &overlay.bound;
        let resting = |property: Property| {
            // `data-if` and `data-visible` hide an element whatever else is bound.
            let hides =
                |value: &&Value| matches!(value, Value::Display(Display::None) | Value::Visibility(Visibility::Hidden));
            let values = bound.iter().flat_map(|bound| &bound.values).filter(|value| value.property() == property);
            values.max_by_key(hides).cloned().unwrap_or_else(|| base.get(property))
        };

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
