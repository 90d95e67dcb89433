//! The role, name, value and actions of one node.

use accesskit::{Action, Live, Node, Role};
use footlight_style::States;

use super::Builder;
use crate::controls::{Kind, Range, Select, Toggle};
use crate::names;
use crate::tree::{Element, NodeId};

/// The values of the `role` attribute.
const STATED_ROLES: [(&str, Role); 18] = [
    ("alert", Role::Alert),
    ("button", Role::Button),
    ("checkbox", Role::CheckBox),
    ("dialog", Role::Dialog),
    ("group", Role::Group),
    ("heading", Role::Heading),
    ("img", Role::Image),
    ("link", Role::Link),
    ("list", Role::List),
    ("listbox", Role::ListBox),
    ("listitem", Role::ListItem),
    ("log", Role::Log),
    ("menu", Role::Menu),
    ("menuitem", Role::MenuItem),
    ("option", Role::ListBoxOption),
    ("status", Role::Status),
    ("switch", Role::Switch),
    ("tab", Role::Tab),
];

/// Whether what is in it is read as its name, and is not a tree of its own.
pub(super) fn is_named_by_content(role: Role) -> bool {
    use Role::*;
    matches!(role, Button | CheckBox | Heading | Link | ListBoxOption | MenuItem | Switch | Tab)
}

/// For an `aria-*` attribute, which is `1` when it is bound to a truth value.
fn is_true(value: &str) -> bool {
    matches!(value, "true" | "1")
}

impl Builder<'_> {
    /// Gives `None` for a node that means nothing by itself.
    pub(super) fn describe(&self, id: NodeId) -> Option<Node> {
        let tree = &self.ui.tree;
        let Some(element) = tree.element(id) else {
            let mut node = Node::new(Role::Label);
            node.set_value(self.ui.text_in(id)?);
            return Some(node);
        };
        let mut node = Node::new(self.role(id, element)?);
        if let Some(name) = self.name(id, node.role()) {
            node.set_label(name);
        }
        self.add_value(id, element, &mut node);
        self.add_states(id, element, &mut node);
        if tree.is_disabled(id) {
            node.set_disabled();
        } else {
            self.add_actions(id, element, &mut node);
        }
        Some(node)
    }

    fn role(&self, id: NodeId, element: &Element) -> Option<Role> {
        let stated = self.ui.attribute(id, "role").and_then(|role| STATED_ROLES.iter().find(|known| known.0 == role));
        let node = &self.ui.tree[id];
        Some(match (stated, element.control_kind(), self.ui.assets.names.text(element.tag)) {
            (Some((_, role)), ..) => *role,
            (_, Some(kind), _) => control_role(kind),
            _ if node.parent.is_none() && self.ui.modals.is_empty() => Role::Pane,
            _ if node.parent.is_none() => Role::Dialog,
            (.., "button") => Role::Button,
            (.., "option") => Role::ListBoxOption,
            (.., "tab") => Role::Tab,
            (.., "tabs") => Role::TabList,
            (.., "panel") => Role::TabPanel,
            (.., "form") => Role::Form,
            (.., "h1" | "h2" | "h3" | "h4" | "h5" | "h6") => Role::Heading,
            (.., "ul" | "ol") => Role::List,
            (.., "li") => Role::ListItem,
            _ if element.is_replaced() => self.name(id, Role::Image).map(|_| Role::Image)?,
            _ if self.acts_as_button(id) => Role::Button,
            _ if node.scroll.as_ref().is_some_and(|scroll| scroll.range.y > 0.0) => Role::ScrollView,
            _ if node.style.is_tab_stop => Role::Group,
            _ => {
                ["aria-label", "aria-live"].iter().find_map(|name| self.ui.attribute(id, name)).map(|_| Role::Group)?
            }
        })
    }

    /// Whether it listens for clicks and holds nothing else that can be worked, which a button would hide.
    fn acts_as_button(&self, id: NodeId) -> bool {
        let tree = &self.ui.tree;
        tree.listens_for(id, "click")
            && !tree.descendants(id, |node| node.is_shown()).skip(1).any(|id| self.ui.is_operable(id))
    }

    fn name(&self, id: NodeId, role: Role) -> Option<String> {
        self.ui.name_of(id, &self.labels, is_named_by_content(role))
    }

    fn add_value(&self, id: NodeId, element: &Element, node: &mut Node) {
        let (tree, value) = (&self.ui.tree, element.attribute(names::VALUE).unwrap_or_default());
        match element.control_kind() {
            Some(Kind::Text | Kind::TextArea) => node.set_value(value),
            Some(Kind::Password) => node.set_value("•".repeat(value.chars().count())),
            Some(Kind::Checkbox | Kind::Radio) => node.set_toggled(Toggle::is_checked(element).into()),
            Some(Kind::Range) => {
                let range = Range::of(element);
                set_number(node, range.value, range.min, range.max);
                node.set_numeric_value_step(range.step);
            }
            Some(Kind::Progress) => {
                let max = element.number(names::MAX).filter(|max| *max > 0.0).unwrap_or(1.0);
                set_number(node, element.number(names::VALUE).unwrap_or(0.0).clamp(0.0, max).into(), 0.0, max.into());
            }
            Some(Kind::Select) => {
                let shown = tree.part(id, names::SELECT_VALUE).and_then(|part| self.ui.text_in(part));
                node.set_value(shown.unwrap_or_default());
                node.set_expanded(Select::is_open(tree, id));
            }
            Some(Kind::Button | Kind::Submit | Kind::TabSet) | None => {}
        }
    }

    fn add_states(&self, id: NodeId, element: &Element, node: &mut Node) {
        if matches!(node.role(), Role::Tab | Role::ListBoxOption) {
            let is_stated = self.ui.attribute(id, "aria-selected").is_some_and(is_true);
            node.set_selected(is_stated || element.states.intersects(States::SELECTED | States::CHECKED));
        }
        if let Some(checked) = self.ui.attribute(id, "aria-checked") {
            node.set_toggled(is_true(checked).into());
        }
        if let Some(description) = self.ui.attribute(id, "aria-description") {
            node.set_description(description);
        }
        if let Some(placeholder) = element.attribute(names::PLACEHOLDER) {
            node.set_placeholder(placeholder);
        }
        if element.attribute(names::READONLY).is_some() {
            node.set_read_only();
        }
        if self.ui.tree[id].parent.is_none() && !self.ui.modals.is_empty() {
            node.set_modal();
        }
        match (self.ui.attribute(id, "aria-live"), node.role()) {
            (Some("assertive"), _) | (None, Role::Alert) => node.set_live(Live::Assertive),
            (Some("polite"), _) | (None, Role::Status | Role::Log) => node.set_live(Live::Polite),
            _ => {}
        }
    }

    fn add_actions(&self, id: NodeId, element: &Element, node: &mut Node) {
        let (tree, kind) = (&self.ui.tree, element.control_kind());
        let is_editable = tree.field(id).is_some() && !node.is_read_only();
        let steps = matches!(kind, Some(Kind::Range | Kind::Select));
        let scroll = tree[id].scroll.as_ref();
        let actions = [
            (Action::Click, tree.listens_for(id, "click") || (tree.is_clickable(id) && kind != Some(Kind::Progress))),
            (Action::Focus, tree[id].style.is_tab_stop && tree[id].style.takes_focus),
            (Action::SetValue, is_editable || kind == Some(Kind::Range)),
            (Action::Increment, steps),
            (Action::Decrement, steps),
            (Action::ScrollUp, scroll.is_some_and(|scroll| scroll.offset.y > 0.0)),
            (Action::ScrollDown, scroll.is_some_and(|scroll| scroll.offset.y < scroll.range.y)),
            (Action::ScrollIntoView, true),
        ];
        actions.into_iter().filter(|action| action.1).for_each(|action| node.add_action(action.0));
    }
}

fn control_role(kind: Kind) -> Role {
    match kind {
        Kind::Text => Role::TextInput,
        Kind::Password => Role::PasswordInput,
        Kind::TextArea => Role::MultilineTextInput,
        Kind::Checkbox => Role::CheckBox,
        Kind::Radio => Role::RadioButton,
        Kind::Button | Kind::Submit => Role::Button,
        Kind::Range => Role::Slider,
        Kind::Select => Role::ComboBox,
        Kind::Progress => Role::ProgressIndicator,
        Kind::TabSet => Role::Group,
    }
}

fn set_number(node: &mut Node, value: f64, min: f64, max: f64) {
    node.set_numeric_value(value);
    node.set_min_numeric_value(min);
    node.set_max_numeric_value(max);
}
