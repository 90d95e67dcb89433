//! Elements, and the changes to them that selectors can see.

use std::sync::Arc;

use footlight_style::values::MAX_LENGTH;
use footlight_style::{Feature, Name, Names, PseudoElement, States};

use super::siblings::Siblings;
use super::{Dirty, Node, NodeId, Tree};
use crate::controls::Control;
use crate::custom::Custom;
use crate::load::{Attributes, Classes, ElementPlan, LoopPlan};
use crate::names;
use crate::picture::Picture;
use crate::restyle::Overlay;

pub struct Element {
    pub plan: Arc<ElementPlan>,
    pub tag: Name,
    pub origin: Origin,
    pub id: Option<Name>,
    pub classes: Classes,
    pub states: States,
    attributes: Arc<Attributes>,
    pub siblings: Siblings,
    /// The loop that it is a row of, and its index there.
    pub row: Option<(Arc<LoopPlan>, usize)>,
    pub overlay: Option<Box<Overlay>>,
    /// What an `img` or `svg` shows, once layout has asked.
    pub picture: Option<Box<Picture>>,
    pub control: Option<Box<Control>>,
    /// `Some` if the game measures and paints it.
    pub custom: Option<Box<Custom>>,
}

/// Where an element came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Markup,
    /// A scrollbar or a piece of a control.
    Part,
    Pseudo(PseudoElement),
    /// The copy of this element that follows the pointer in a drag.
    Ghost(NodeId),
    /// It takes the room of the rows of a virtual list that have no element.
    Spacer,
}

impl Element {
    pub fn new(plan: &Arc<ElementPlan>, origin: Origin) -> Self {
        let mut element = Self {
            plan: plan.clone(),
            tag: plan.tag,
            origin,
            id: plan.id,
            classes: plan.classes.clone(),
            states: States::empty(),
            attributes: plan.attributes.clone(),
            siblings: Siblings::default(),
            row: None,
            overlay: None,
            picture: None,
            control: None,
            custom: None,
        };
        element.control = Control::of(&element);
        element.states.set(States::DISABLED, element.attribute(names::DISABLED).is_some());
        element
    }

    pub fn attributes(&self) -> &Arc<Attributes> {
        &self.attributes
    }

    pub fn attribute(&self, name: Name) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// An attribute that holds a finite number.
    pub fn number(&self, name: Name) -> Option<f32> {
        let number: f32 = self.attribute(name)?.trim().trim_end_matches("px").parse().ok()?;
        number.is_finite().then(|| number.clamp(-MAX_LENGTH, MAX_LENGTH))
    }
}

impl Tree {
    /// Whether it is an element that is written in the markup.
    pub fn is_markup(&self, id: NodeId) -> bool {
        self.element(id).is_some_and(|element| element.origin == Origin::Markup)
    }

    pub fn attribute(&self, id: NodeId, name: Name) -> Option<&str> {
        self.element(id)?.attribute(name)
    }

    /// Whether it has a handler for the event with this name.
    pub fn listens_for(&self, id: NodeId, event: &str) -> bool {
        self.element(id).is_some_and(|element| element.plan.handlers.iter().any(|handler| &*handler.event == event))
    }

    pub fn has_tag(&self, id: NodeId, tag: Name) -> bool {
        self.element(id).is_some_and(|element| element.tag == tag)
    }

    /// `id` or the nearest element around it that has this tag.
    pub fn enclosing(&self, id: NodeId, tag: Name) -> Option<NodeId> {
        self.lineage(id).find(|&id| self.has_tag(id, tag))
    }

    /// The first element with the id `name` in the document that `near` is in.
    pub fn find_id(&self, near: NodeId, name: Name) -> Option<NodeId> {
        let mut all = self.descendants(self.lineage(near).last()?, |node| node.element().is_some());
        all.find(|&id| self.element(id).is_some_and(|element| element.id == Some(name)))
    }

    /// What a node inherits from, and what selectors take for its parent.
    #[inline]
    pub fn style_parent(&self, node: &Node) -> Option<NodeId> {
        match node.element().map(|element| element.origin) {
            Some(Origin::Ghost(source)) => self.get(source).unwrap_or(node).parent,
            _ => node.parent,
        }
    }

    /// Whether it or an element around it is disabled or on its way out.
    pub fn is_disabled(&self, id: NodeId) -> bool {
        let mut around = self.lineage(id).filter_map(|id| self.element(id));
        around.any(|element| element.states.intersects(States::DISABLED | States::EXITING))
    }

    pub fn set_state(&mut self, id: NodeId, state: States, is_on: bool) {
        if let Some(element) = self.element_mut(id).filter(|element| element.states.contains(state) != is_on) {
            element.states.toggle(state);
            self.changed_features.push((id, Feature::State(state)));
        }
    }

    pub fn set_class(&mut self, id: NodeId, class: Name, is_on: bool) {
        if let Some(element) = self.element_mut(id).filter(|element| element.classes.contains(&class) != is_on) {
            element.classes.retain(|known| *known != class);
            element.classes.extend(is_on.then_some(class));
            self.changed_features.push((id, Feature::Class(class)));
            self.touch_control(id);
        }
    }

    /// Sets an attribute, or removes it.
    pub fn set_attribute(&mut self, id: NodeId, name: Name, value: Option<&str>, table: &mut Names) {
        let Some(element) = self.element_mut(id).filter(|element| element.attribute(name) != value) else { return };
        let old = element.attribute(name).unwrap_or_default().to_owned();
        let attributes = Arc::make_mut(&mut element.attributes);
        attributes.retain(|attribute| attribute.0 != name);
        attributes.extend(value.map(|value| (name, value.into())));
        match name {
            names::ID => {
                let new = value.map(|id| table.intern(id));
                let ids = [std::mem::replace(&mut element.id, new), new];
                self.changed_features.extend(ids.into_iter().flatten().map(|name| (id, Feature::Id(name))));
            }
            names::CLASS => {
                for (list, is_on) in [(old.as_str(), false), (value.unwrap_or_default(), true)] {
                    list.split_whitespace().for_each(|class| self.set_class(id, table.intern(class), is_on));
                }
            }
            names::STYLE => self.style_attribute_changed(id),
            names::DISABLED => self.set_state(id, States::DISABLED, value.is_some()),
            names::SRC | names::SPRITE | names::RECT | names::WIDTH | names::HEIGHT => {
                element.picture = None;
                self.mark(id, Dirty::PAINT);
                self.mark_resized(id);
            }
            names::SPAN | names::COLSPAN | names::ROWSPAN => self.mark_resized(id),
            names::SIZE | names::COLS | names::ROWS | names::ORIENTATION => self.mark_resized(id),
            _ => {}
        }
        self.changed_features.push((id, Feature::Attribute(name)));
        self.touch_control(id);
    }
}
