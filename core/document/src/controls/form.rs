//! Forms and labels, which only stand for other controls.

use footlight_model::Value;
use footlight_style::Names;

use super::{Kind, Toggle};
use crate::names;
use crate::tree::{NodeId, Origin, Tree};

impl Tree {
    /// The control of the label that `id` is in, unless `id` is in that control too.
    pub fn labelled(&self, id: NodeId, table: &Names) -> Option<NodeId> {
        let label = self.enclosing(id, names::LABEL)?;
        let can_be_labelled = |id: &NodeId| {
            self.has_tag(*id, names::BUTTON) || self.control_kind(*id).is_some_and(|it| it != Kind::TabSet)
        };
        let control = match self.element(label)?.attribute(names::FOR) {
            Some(name) => self.find_id(label, table.find(name)?),
            None => self.descendants(label, |_| true).find(can_be_labelled),
        };
        control.filter(|&control| self.lineage(id).all(|around| around != control))
    }

    /// Whether a click on it does something, besides running handlers.
    pub fn is_clickable(&self, id: NodeId) -> bool {
        let Some(element) = self.element(id).filter(|element| element.origin == Origin::Markup) else { return false };
        matches!(element.tag, names::LABEL | names::TAB | names::OPTION | names::BUTTON)
            || element.control_kind().is_some_and(|kind| kind != Kind::TabSet)
    }

    /// What `form` sends when `sender` submits it. Controls with one name give their values with commas between.
    pub fn form_values(&self, form: NodeId, sender: NodeId) -> Vec<(String, Value)> {
        let entry = |id: NodeId| {
            let element = self.element(id)?;
            let takes_part = match element.control_kind()? {
                Kind::Checkbox | Kind::Radio => Toggle::is_checked(element),
                Kind::Submit => id == sender,
                Kind::Button | Kind::Progress | Kind::TabSet => false,
                Kind::Text | Kind::Password | Kind::TextArea | Kind::Range | Kind::Select => true,
            };
            let name = element.attribute(names::NAME).filter(|_| takes_part && !self.is_disabled(id))?;
            Some((name, self.control_value(id)?))
        };
        let mut values = Vec::<(String, Value)>::new();
        for (name, value) in self.descendants(form, |_| true).filter_map(entry) {
            match values.iter_mut().find(|known| known.0 == name) {
                Some((_, known)) => *known = format!("{known}, {value}").as_str().into(),
                None => values.push((name.to_owned(), value)),
            }
        }
        values
    }
}
