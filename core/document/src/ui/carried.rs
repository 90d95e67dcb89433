//! What the player has done to a document, in a form that outlives its nodes.

use std::ops::Range;

use footlight_draw::Vec2;
use footlight_style::{Name, Names, States};

use crate::controls::TabSet;
use crate::names;
use crate::tree::{Element, NodeId, Tree};

/// One thing done to one element, which is carried over a reload.
pub struct Carried {
    address: Address,
    pub state: State,
}

pub enum State {
    /// A control that no variable holds has this `value` or `checked`, and not the markup's.
    Attribute(Name, Option<String>),
    Selection(Range<usize>),
    ChosenTab,
    Scroll(Vec2),
    Focus,
}

/// The way to an element, which survives edits to elements of other tags, and any edit outside the nearest id.
struct Address {
    /// `None` for the body.
    start: Option<Name>,
    /// Each child's tag, and how many of that tag come before it. Innermost first.
    steps: Vec<(Name, usize)>,
}

impl Carried {
    /// All that has been done in the document at `root`.
    pub fn gather(tree: &Tree, root: NodeId, focus: Option<NodeId>) -> Vec<Self> {
        let mut carried = Vec::new();
        for id in tree.descendants(root, |node| node.element().is_some()) {
            let Some(element) = tree.element(id) else { continue };
            let is_chosen_tab = element.tag == names::TAB && element.states.contains(States::SELECTED);
            let offset = tree[id].scroll.as_ref().map(|scroll| scroll.offset).filter(|offset| *offset != Vec2::ZERO);
            let states = (own_attributes(element))
                .chain(tree.field(id).map(|field| State::Selection(field.editor.selection())))
                .chain(is_chosen_tab.then_some(State::ChosenTab))
                .chain(offset.map(State::Scroll))
                .chain((focus == Some(id)).then_some(State::Focus));
            carried.extend(states.map(|state| Self { address: Address::of(tree, id), state }));
        }
        carried
    }

    /// The element that now stands where its own did, in the document at `root`.
    pub fn successor(&self, tree: &Tree, root: NodeId) -> Option<NodeId> {
        let start = self.address.start.map_or(Some(root), |id| tree.find_id(root, id))?;
        let mut steps = self.address.steps.iter().rev();
        steps.try_fold(start, |parent, &(tag, index)| children_tagged(tree, parent, tag).nth(index))
    }

    /// Gives back the states that decide what shows. The others need that laid out first.
    pub fn restore_content(&self, tree: &mut Tree, successor: NodeId, table: &mut Names) {
        match &self.state {
            State::Attribute(name, value) => tree.set_attribute(successor, *name, value.as_deref(), table),
            State::ChosenTab => drop(TabSet::choose(tree, successor)),
            State::Selection(_) | State::Scroll(_) | State::Focus => {}
        }
    }
}

fn own_attributes(element: &Element) -> impl Iterator<Item = State> {
    let is_free = element.control.as_ref().is_some_and(|control| !control.is_bound());
    let written = |name| element.plan.attributes.iter().find(|each| each.0 == name).map(|each| each.1.as_str());
    let changed = move |name: &Name| is_free && element.attribute(*name) != written(*name);
    let state = |name| State::Attribute(name, element.attribute(name).map(str::to_owned));
    [names::VALUE, names::CHECKED].into_iter().filter(changed).map(state)
}

impl Address {
    fn of(tree: &Tree, id: NodeId) -> Self {
        let mut steps = Vec::new();
        for id in tree.lineage(id) {
            let (Some(element), Some(parent)) = (tree.element(id), tree[id].parent) else { break };
            // Rows often repeat an id, and then it names only the first.
            if let Some(name) = element.id.filter(|name| tree.find_id(id, *name) == Some(id)) {
                return Self { start: Some(name), steps };
            }
            steps.push((element.tag, children_tagged(tree, parent, element.tag).take_while(|it| *it != id).count()));
        }
        Self { start: None, steps }
    }
}

fn children_tagged(tree: &Tree, parent: NodeId, tag: Name) -> impl Iterator<Item = NodeId> {
    tree[parent].children.iter().copied().filter(move |&child| tree.has_tag(child, tag))
}
