//! Bindings that set one thing on one node.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_model::{Reads, Value};
use footlight_source::{Excerpt, Location};

use super::{Binder, Scope};
use crate::load::{Effect, Place, TextPart, View, ViewPlan, compile_fragment};
use crate::names;
use crate::tree::{Content, MAX_NODES, NodeId};

pub(super) struct BoundView {
    node: NodeId,
    plan: Arc<ViewPlan>,
    /// `None` until it has run.
    shown: Option<Value>,
    /// The bindings in the markup that `data-rml` inserted.
    inserted: Option<Box<Scope>>,
}

impl BoundView {
    pub fn new(node: NodeId, plan: &Arc<ViewPlan>) -> Self {
        Self { node, plan: plan.clone(), shown: None, inserted: None }
    }
}

impl Binder<'_> {
    #[inline]
    pub(super) fn update_view(&mut self, view: &mut BoundView, mut changed: Reads) {
        let is_due = view.shown.is_none() || view.plan.reads.overlaps(changed);
        if is_due && self.may_refresh(view) {
            let faults = self.assets.faults.len();
            if self.refresh(view) {
                changed = Reads::EVERYTHING;
            }
            if self.assets.faults.len() > faults {
                self.excuse_if_absent(view, faults);
            }
        }
        if let Some(scope) = &mut view.inserted {
            self.update(scope, changed);
        }
    }

    /// A false `data-if` often guards a value that makes no sense yet. The view is tried again, so that its faults, which
    /// are those from `first_fault` on, come once it shows.
    #[cold]
    fn excuse_if_absent(&mut self, view: &mut BoundView, first_fault: usize) {
        let is_guard = matches!(view.plan.view, View::Element(Effect::Presence(_), _));
        let mut around = self.tree.lineage(view.node).skip(is_guard.into());
        if view.inserted.is_none() && around.any(|id| self.tree.is_bound_absent(id)) {
            self.assets.faults.truncate(first_fault);
            view.shown = None;
        }
    }

    /// False if the game's code has removed its node, or that is on its way out.
    fn may_refresh(&mut self, view: &BoundView) -> bool {
        let Some(node) = self.tree.get(view.node) else { return false };
        // A `data-if` is what can call its own element back.
        let is_presence = matches!(view.plan.view, View::Element(Effect::Presence(_), _));
        !self.defer_if_exiting(if is_presence { node.parent } else { Some(view.node) }, view.plan.reads)
    }

    /// Evaluates a view and applies its value. Tells whether the bindings in what it inserted must all run.
    fn refresh(&mut self, view: &mut BoundView) -> bool {
        let (id, at) = (view.node, &view.plan.location);
        match &view.plan.view {
            View::Text(parts) => {
                self.show_text(id, parts, at);
                view.shown = Some(Value::Nothing);
                false
            }
            View::Element(effect, expression) => {
                let value = self.evaluate(at, &[], |around| expression.evaluate(around));
                let is_new = view.shown.as_ref() != Some(&value);
                if is_new {
                    view.inserted = self.apply_effect(id, effect, &value, at);
                    view.shown = Some(value);
                }
                is_new
            }
        }
    }

    fn show_text(&mut self, id: NodeId, parts: &[TextPart], at: &Location) {
        let mut text = CompactString::default();
        self.evaluate(at, &[], |around| {
            parts.iter().for_each(|part| match part {
                TextPart::Literal(literal) => text.push_str(literal),
                TextPart::Bound(expression) => expression.evaluate(around).append_to(&mut text),
            });
        });
        match self.tree[id].content {
            Content::Text(_) => self.tree.set_text(id, &text),
            // A text area's text is its value.
            _ => self.tree.set_attribute(id, names::VALUE, Some(&text), &mut self.assets.names),
        }
    }

    /// Gives the bindings in any markup that it inserts.
    fn apply_effect(&mut self, id: NodeId, effect: &Effect, value: &Value, at: &Location) -> Option<Box<Scope>> {
        let table = &mut self.assets.names;
        let text = || value.clone().into_text();
        match effect {
            Effect::Attribute(name) => self.tree.set_attribute(id, *name, Some(&text()), table),
            Effect::AttributeIf(name) => self.tree.set_attribute(id, *name, value.is_true().then_some(""), table),
            Effect::Value | Effect::Checked => {
                let is_checked = matches!(effect, Effect::Checked);
                match self.tree.control_kind(id) {
                    Some(kind) if kind.is_toggle() == is_checked => self.tree.bind_control(id, value.clone()),
                    _ if is_checked => {
                        self.tree.set_attribute(id, names::CHECKED, value.is_true().then_some(""), table)
                    }
                    _ => self.tree.set_attribute(id, names::VALUE, Some(&text()), table),
                }
            }
            Effect::Class(class) => self.tree.set_class(id, *class, value.is_true()),
            Effect::Style(target) => self.tree.set_style(id, target, text()),
            Effect::Presence(display) => self.set_present(id, display, value.is_true()),
            Effect::Visibility(target) => {
                self.tree.set_style(id, target, CompactString::const_new(if value.is_true() { "" } else { "hidden" }))
            }
            Effect::Markup(place) => {
                self.tree.clear_markup(id);
                let source = Excerpt { text: &text(), start: at.clone() };
                return Some(Box::new(self.append_markup(id, &source, place)));
            }
        }
        None
    }

    /// Makes the nodes of `source` after the markup in `parent`, and gives their bindings.
    pub fn append_markup(&mut self, parent: NodeId, source: &Excerpt, place: &Place) -> Scope {
        let mut scope = Scope::default();
        match compile_fragment(source, place, self.assets, &mut |name| self.wanted_names.push(name.into())) {
            Ok(plans) if self.has_room(&source.start) => {
                let added = scope.stamp_all(self.tree, parent, &plans);
                self.tree[parent].children.extend(added);
            }
            refused => self.assets.faults.extend(refused.err()),
        }
        self.tree.reorder_generated(parent);
        scope
    }

    pub(super) fn has_room(&mut self, at: &Location) -> bool {
        let has_room = self.tree.len() < MAX_NODES;
        if !has_room {
            self.assets.warn(at, format!("the rest is not shown, since it would pass the limit of {MAX_NODES} nodes"));
        }
        has_room
    }
}
