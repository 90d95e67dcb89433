//! Reading and changing elements from code.

use std::sync::Arc;

use footlight_source::{Diagnostic, Excerpt, Location};
use footlight_style::{PropertyName, SelectorList};
use rustc_hash::FxHashSet;

use crate::bind::Binder;
use crate::load::{Effect, Place, Plan, View, ViewPlan};
use crate::tree::{Content, Element, Node, NodeId, Tree};
use crate::{DocumentId, ElementInfo, Ui, names};

/// The elements that a selector matched, in document order.
///
/// A change goes to all of them and shows in the next frame, and a question goes to the first. An empty selection
/// ignores changes. Faults come with the next frame, and name the line that made the selection.
pub struct Selection<'a> {
    ui: &'a mut Ui,
    elements: Vec<NodeId>,
    at: Location,
}

impl Ui {
    /// The elements of the shown documents that match a CSS selector, whether they are displayed or not.
    #[track_caller]
    pub fn select(&mut self, selector: &str) -> Selection<'_> {
        let roots = self.shown_roots().collect();
        Selection::new(self, roots).matching(selector, 0)
    }

    /// The elements of one document, shown or hidden, that match a CSS selector.
    #[track_caller]
    pub fn select_in(&mut self, document: DocumentId, selector: &str) -> Selection<'_> {
        let root = self.documents.get(document).map(|document| document.root);
        Selection::new(self, root.into_iter().collect()).matching(selector, 0)
    }
}

impl<'a> Selection<'a> {
    #[track_caller]
    pub(crate) fn new(ui: &'a mut Ui, elements: Vec<NodeId>) -> Self {
        Self { ui, elements, at: Location::of_caller() }
    }

    /// What matches among the elements and all in them, leaving out the first `skipped` of each.
    fn matching(mut self, selector: &str, skipped: usize) -> Self {
        let Ui { tree, assets, .. } = &mut *self.ui;
        let Some(selector) = SelectorList::parse(selector, &mut assets.names) else {
            assets.warn(&self.at, format!("`{selector}` is not a selector"));
            self.elements.clear();
            return self;
        };
        let (mut candidates, mut seen) = (Vec::new(), FxHashSet::default());
        for &root in self.elements.iter().filter(|root| tree.get(**root).is_some()) {
            let inside = tree.descendants(root, Node::can_hold_markup).skip(skipped);
            candidates.extend(inside.filter(|id| seen.insert(*id)));
        }
        // Positions are otherwise brought up to date with the next frame, and `:nth-child` needs them now.
        tree.renumber_stale(&candidates);
        candidates.retain(|&id| tree.is_markup(id) && tree.matches(id, &selector));
        self.elements = candidates;
        self
    }

    /// The elements inside these that match a CSS selector.
    pub fn select(self, selector: &str) -> Self {
        self.matching(selector, 1)
    }

    /// Only the element at `index`, counted from 0.
    pub fn nth(mut self, index: usize) -> Self {
        self.elements = self.elements.get(index).copied().into_iter().collect();
        self
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.elements.is_empty()
    }

    /// Each element's tag, id, own text, and place at the last frame.
    pub fn describe(&self) -> Vec<ElementInfo> {
        self.elements.iter().filter_map(|id| self.ui.describe(*id)).collect()
    }

    /// All the text in the first element, or its value if it is a control.
    pub fn text(&self) -> Option<String> {
        let (tree, id) = (&self.ui.tree, *self.elements.first()?);
        if tree.holds_value(id) {
            return Some(self.attribute("value").unwrap_or_default().to_owned());
        }
        tree.get(id)?;
        Some(
            tree.descendants(id, Node::can_hold_markup)
                .filter_map(|id| Some(tree[id].text()?.source.as_str()))
                .collect(),
        )
    }

    /// An attribute of the first element.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.first()?.attribute(self.ui.assets.names.find(&name.to_lowercase())?)
    }

    /// Whether the first element has a class.
    pub fn has_class(&self, class: &str) -> bool {
        self.first().zip(self.ui.assets.names.find(class)).is_some_and(|(first, class)| first.classes.contains(&class))
    }

    /// The value that [`Selection::set_style`] or a binding has given a property of the first element.
    pub fn style(&self, property: &str) -> Option<&str> {
        self.ui.tree.bound_style(*self.elements.first()?, property)
    }

    /// Replaces all in each element with `text`, which is never read as markup. A control takes it as its value.
    pub fn set_text(self, text: &str) -> Self {
        self.each(|ui, id, _| match ui.tree[id].children[..] {
            _ if ui.tree.holds_value(id) => ui.tree.set_attribute(id, names::VALUE, Some(text), &mut ui.assets.names),
            [only] if ui.tree[only].text().is_some() && !ui.tree.element(id).is_some_and(binds_text) => {
                ui.tree.set_text(only, text)
            }
            _ => {
                ui.tree.clear_markup(id);
                ui.tree.insert(id, 0, Content::text(text));
                ui.tree.reorder_generated(id);
            }
        })
    }

    /// Adds a class, or removes it.
    pub fn set_class(self, class: &str, is_on: bool) -> Self {
        let class = self.ui.assets.names.intern(class);
        self.each(|ui, id, _| ui.tree.set_class(id, class, is_on))
    }

    /// Sets an attribute. One such as `data-if` or `onclick` is only text, and does not become a binding or handler.
    pub fn set_attribute(self, name: &str, value: &str) -> Self {
        self.change_attribute(name, Some(value))
    }

    /// Removes an attribute.
    pub fn remove_attribute(self, name: &str) -> Self {
        self.change_attribute(name, None)
    }

    /// Gives a property a value that overrides the sheets, or takes that away if `value` is empty.
    pub fn set_style(self, property: &str, value: &str) -> Self {
        if !is_property(property) {
            return self.refuse_property(property);
        }
        self.each(|ui, id, _| ui.styles_from_code.set(&mut ui.tree, id, property, value.into()))
    }

    /// Moves a property to `value`. `timing` is written as in `transition`, such as `0.3s cubic-out`, and stays in
    /// place of the element's own transitions.
    pub fn animate(self, property: &str, value: &str, timing: &str) -> Self {
        if !is_property(property) {
            return self.refuse_property(property);
        }
        let prefix = format!("{property} ");
        let timed = self.each(|ui, id, _| {
            let rules = split_list(ui.tree.bound_style(id, "transition").unwrap_or_default());
            let others = rules.filter(|rule| !rule.starts_with(&prefix));
            let rules = others.flat_map(|rule| [rule, ", "]).chain([&prefix, timing]).collect();
            ui.styles_from_code.set(&mut ui.tree, id, "transition", rules);
        });
        timed.set_style(property, value)
    }

    /// Plays `@keyframes` from their start. `animation` is written as in a sheet, such as `0.3s shake`.
    pub fn play(self, animation: &str) -> Self {
        self.set_style("animation", animation).each(|ui, id, _| ui.tree.rewind_animations(id, ui.now.as_secs_f64()))
    }

    /// Adds `markup` at the end of each element. It has no bindings, but may have handlers such as `onclick`. Pass a
    /// player's text through `escape` first.
    pub fn append(self, markup: &str) -> Self {
        self.each(|ui, id, at| {
            let Some(parent) = ui.tree.content_holder(id) else { return };
            let is_in_select = ui.tree.enclosing(id, names::SELECT).is_some();
            let place = Place { depth: ui.tree.lineage(parent).count(), is_in_select, ..Place::default() };
            let source = Excerpt { text: markup, start: at.clone() };
            Binder::new(&mut ui.tree, &mut ui.assets, &ui.data).append_markup(parent, &source, &place);
        })
    }

    /// Gives the first element the focus with the next frame, if it can take it then.
    pub fn focus(self) -> Self {
        if let Some(&first) = self.elements.first() {
            self.ui.interaction.focus.summon(first);
        }
        self
    }

    /// Scrolls the boxes around the first element until it shows where the last frame put it.
    pub fn scroll_into_view(self) -> Self {
        if let Some(&first) = self.elements.first() {
            self.ui.scroll_into_view(first);
        }
        self
    }

    /// Removes all in each element.
    pub fn clear(self) -> Self {
        self.each(|ui, id, _| {
            let Some(parent) = ui.tree.content_holder(id) else { return };
            ui.tree.clear_markup(parent);
        })
    }

    /// Removes the elements. A document's body is closed by [`Ui::close`], and a loop's row goes with its data.
    pub fn remove(self) {
        self.each(|ui, id, at| match ui.tree.element(id) {
            _ if ui.tree[id].parent.is_none() => {
                ui.assets.warn(at, "a body cannot be removed; close its document".into())
            }
            Some(Element { row: Some(_), .. }) => {
                ui.assets.warn(at, "a row of `data-for` cannot be removed; remove it from the list".into());
            }
            _ => ui.tree.remove(id),
        });
    }

    fn first(&self) -> Option<&Element> {
        self.ui.tree.element(*self.elements.first()?)
    }

    fn change_attribute(self, name: &str, value: Option<&str>) -> Self {
        let name = self.ui.assets.names.intern(&name.to_lowercase());
        self.each(|ui, id, _| ui.tree.set_attribute(id, name, value, &mut ui.assets.names))
    }

    fn refuse_property(self, name: &str) -> Self {
        let fault = Diagnostic::warning(self.at.clone(), format!("`{name}` is not a property"));
        self.ui.assets.faults.push(fault.suggesting(name, PropertyName::all()));
        self
    }

    /// Runs `change` on each element that an earlier change has not removed.
    fn each(mut self, mut change: impl FnMut(&mut Ui, NodeId, &Location)) -> Self {
        for &id in &self.elements {
            if self.ui.tree.get(id).is_some() {
                change(self.ui, id, &self.at);
            }
        }
        self.elements.retain(|id| self.ui.tree.get(*id).is_some());
        self
    }
}

/// Whether a text in it may have a binding, which would undo a change to that text.
fn binds_text(element: &Element) -> bool {
    let inserts_markup = |view: &Arc<ViewPlan>| matches!(view.view, View::Element(Effect::Markup(_), _));
    element.plan.children.iter().any(|child| matches!(child, Plan::BoundText(_)))
        || element.plan.views.iter().any(inserts_markup)
}

fn is_property(name: &str) -> bool {
    name.starts_with("--") || PropertyName::find(name).is_some()
}

/// The items of a list with commas between, which are not those in brackets.
fn split_list(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let ends_item = move |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    };
    list.split(ends_item).map(str::trim).filter(|item| !item.is_empty())
}

impl Tree {
    /// Whether it is a control that shows its `value` in place of content.
    fn holds_value(&self, id: NodeId) -> bool {
        self.control_kind(id).is_some_and(|kind| kind.is_replaced() || kind.shows_value())
    }

    /// The node whose children are the content of `id`, if it can have any.
    fn content_holder(&self, id: NodeId) -> Option<NodeId> {
        self.part(id, names::SELECT_BOX).or_else(|| (!self.holds_value(id)).then_some(id))
    }
}
