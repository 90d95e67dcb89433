//! The controls whose markup is not their final shape.

use std::sync::Arc;

use footlight_style::Name;

use super::plan::{Effect, ElementPlan, Plan, View, ViewPlan};
use crate::names;
use crate::tree::Origin;

impl Plan {
    /// The tag of the element that it makes, once or for each row.
    fn tag(&self) -> Option<Name> {
        match self {
            Self::Element(plan) => Some(plan.tag),
            Self::Loop(plan) => Some(plan.body.tag),
            Self::Text(_) | Self::BoundText(_) => None,
        }
    }
}

impl ElementPlan {
    /// Moves a control's content to where it belongs.
    pub(super) fn shape_control(&mut self) {
        match self.tag {
            names::SELECT => self.shape_select(),
            names::TABSET => self.shape_tab_set(),
            names::TEXTAREA => self.shape_text_area(),
            names::TABS | names::PANELS => self.feeds_control = true,
            _ => {}
        }
    }

    fn holder(&self, tag: Name, origin: Origin) -> Self {
        Self { origin, feeds_control: tag != names::SELECT_VALUE, ..Self::bare(tag, self.location.clone()) }
    }

    fn shape_select(&mut self) {
        let [arrow, value, mut list] =
            [names::SELECT_ARROW, names::SELECT_VALUE, names::SELECT_BOX].map(|tag| self.holder(tag, Origin::Part));
        list.children = self.children.drain(..).filter(|child| child.tag().is_some()).collect();
        let inserts_markup = |view: &mut Arc<ViewPlan>| matches!(view.view, View::Element(Effect::Markup(_), _));
        list.views = self.views.extract_if(.., inserts_markup).collect();
        self.children = [arrow, value, list].map(|part| Plan::Element(Arc::new(part))).into();
    }

    /// Gathers the tabs in `tabs` and the panels in `panels`, each where the first of them was.
    fn shape_tab_set(&mut self) {
        for (holder, member) in [(names::TABS, names::TAB), (names::PANELS, names::PANEL)] {
            let Some(first) = self.children.iter().position(|child| child.tag() == Some(member)) else { continue };
            let members = self.children.extract_if(.., |child| child.tag() == Some(member)).collect();
            let holder = Self { children: members, ..self.holder(holder, Origin::Markup) };
            self.children.insert(first, Plan::Element(Arc::new(holder)));
        }
        self.children.retain(|child| !matches!(child, Plan::Text(text) if text.trim_ascii().is_empty()));
    }

    /// Its text is its first value.
    fn shape_text_area(&mut self) {
        match self.children.drain(..).next() {
            Some(Plan::Text(text)) => Arc::make_mut(&mut self.attributes).push((names::VALUE, text)),
            Some(Plan::BoundText(view)) => self.views.push(view),
            _ => {}
        }
    }
}
