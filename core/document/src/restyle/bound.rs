//! The values that bindings and code give to one element's properties.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_source::{Diagnostic, Excerpt, Location};
use footlight_style::values::{Display, Visibility};
use footlight_style::{Block, Property, PropertySet, Style, Stylist, Value};
use smallvec::SmallVec;

use super::Restyler;
use crate::assets::Assets;
use crate::load::StyleTarget;
use crate::names;
use crate::tree::{Dirty, NodeId, Tree};

pub(super) struct BoundStyle {
    target: Arc<StyleTarget>,
    /// Empty when it gives no value.
    text: CompactString,
    values: SmallVec<[Value; 1]>,
    is_stale: bool,
}

impl StyleTarget {
    fn is_independent(&self) -> bool {
        self.property.is_some_and(Stylist::is_independent)
    }
}

impl Tree {
    /// Whether a binding or the game's code gives it `display: none`, as a false `data-if` does.
    pub fn is_bound_absent(&self, id: NodeId) -> bool {
        let overlay = self.element(id).and_then(|element| element.overlay.as_ref());
        overlay.is_some_and(|it| it.bound.iter().any(|bound| &*bound.target.name == "display" && bound.text == "none"))
    }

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
    /// Parses again a `style` attribute that has changed, with the bound values that must go through the cascade.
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
}

impl BoundStyle {
    /// Parses its text against `base` if either has changed, and gives the properties that may then differ.
    pub(super) fn resolve(
        &mut self,
        base: &Style,
        is_rebased: bool,
        stylist: &Stylist,
        faults: &mut Vec<Diagnostic>,
    ) -> PropertySet {
        let is_due = self.target.is_independent() && (self.is_stale || is_rebased);
        let Some(name) = self.target.property.filter(|_| is_due) else { return PropertySet::EMPTY };
        let resolved = (!self.text.is_empty()).then(|| stylist.resolve(name, &self.text, &self.target.location, base));
        self.values = resolved.and_then(|values| values.map_err(|fault| faults.push(fault)).ok()).unwrap_or_default();
        self.is_stale = false;
        name.longhands()
    }
}

/// The value that `property` has when nothing is moving it: a bound one, or else that of `base`.
pub(super) fn resting_value(bound: &[BoundStyle], base: &Style, property: Property) -> Value {
    // `data-if` and `data-visible` hide an element whatever else is bound.
    let hides = |value: &&Value| matches!(value, Value::Display(Display::None) | Value::Visibility(Visibility::Hidden));
    let values = bound.iter().flat_map(|bound| &bound.values).filter(|value| value.property() == property);
    values.max_by_key(hides).cloned().unwrap_or_else(|| base.get(property))
}
