//! Elements, and the changes to them that selectors can see.

use std::cell::Cell;
use std::sync::Arc;

use footlight_style::{Feature, Name, Names, PseudoElement, States};

use super::{Content, Dirty, Node, NodeId, Tree};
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

/// An element's place among the elements in its parent's markup.
#[derive(Default)]
pub struct Siblings {
    pub previous: Option<NodeId>,
    /// Indexed by [`Siblings::slot`].
    pub positions: [i32; 4],
    /// A bit for each position that a selector asked for, and [`Siblings::ASKED_NEIGHBOURS`].
    pub asked: Cell<u8>,
}

impl Siblings {
    /// A selector asked for the element before it, or whether it is empty.
    pub const ASKED_NEIGHBOURS: u8 = 1 << 4;

    pub fn slot(of_type: bool, from_end: bool) -> usize {
        2 * usize::from(of_type) + usize::from(from_end)
    }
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
        number.is_finite().then(|| number.clamp(-1e7, 1e7))
    }
}

impl Tree {
    /// Adds an element that is not in the markup at `index` in `owner`.
    pub fn insert_generated(&mut self, owner: NodeId, index: usize, tag: Name, origin: Origin) -> Option<NodeId> {
        let plan = Arc::new(ElementPlan::bare(tag, self.element(owner)?.plan.location.clone()));
        Some(self.insert(owner, index, Content::Element(Element::new(&plan, origin))))
    }

    pub fn append_part(&mut self, owner: NodeId, tag: Name) -> Option<NodeId> {
        self.insert_generated(owner, usize::MAX, tag, Origin::Part)
    }

    /// The part of `owner` with this tag.
    pub fn part(&self, owner: NodeId, tag: Name) -> Option<NodeId> {
        let is_it = |part: &Element| part.origin == Origin::Part && part.tag == tag;
        self[owner].children.iter().rev().copied().find(|&child| self.element(child).is_some_and(is_it))
    }

    /// The element that `id` is a part of, or else `id` itself.
    pub fn owner(&self, id: NodeId) -> NodeId {
        self.lineage(id).find(|&id| self.element(id).is_none_or(|element| element.origin != Origin::Part)).unwrap_or(id)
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

    /// Numbers the children of `parent` again, and adds to `moved` those whose selectors would notice.
    pub fn renumber(&mut self, parent: NodeId, moved: &mut Vec<NodeId>) {
        let is_counted = |element: &&mut Element| element.origin == Origin::Markup;
        let mut of_type = smallvec::SmallVec::<[(Name, i32); 4]>::new();
        self.index_children(parent);
        let count = self[parent].children.len();
        for from_end in [false, true] {
            let (mut position, mut previous) = (0, None);
            of_type.clear();
            for index in 0..count {
                let id = self[parent].children[if from_end { count - 1 - index } else { index }];
                let Some(element) = self.element_mut(id).filter(is_counted) else { continue };
                let tag = of_type.iter().position(|known| known.0 == element.tag).unwrap_or_else(|| {
                    of_type.push((element.tag, 0));
                    of_type.len() - 1
                });
                (position, of_type[tag].1) = (position + 1, of_type[tag].1 + 1);
                let siblings = &mut element.siblings;
                let mut changed = if from_end { 0 } else { Siblings::ASKED_NEIGHBOURS };
                for (by_type, new) in [(false, position), (true, of_type[tag].1)] {
                    let slot = Siblings::slot(by_type, from_end);
                    changed |= u8::from(std::mem::replace(&mut siblings.positions[slot], new) != new) << slot;
                }
                if !from_end {
                    siblings.previous = previous.replace(id);
                }
                moved.extend((changed & siblings.asked.get() != 0).then_some(id));
            }
        }
        let has_been_asked = |element: &Element| element.siblings.asked.get() & Siblings::ASKED_NEIGHBOURS != 0;
        moved.extend(self.element(parent).is_some_and(has_been_asked).then_some(parent));
    }
}
