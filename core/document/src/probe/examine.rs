//! What an inspector asks: an element's box and rules, and the bound data.

use footlight_draw::{Edges, Rect};
use footlight_model::{Data, Step, Value};
use footlight_style::Rule;

use crate::tree::NodeId;
use crate::{Selection, Ui};

/// One element, in depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Examination {
    /// The rectangle around its border box on screen.
    pub rect: Rect,
    /// Its margins in pixels, with `auto` as 0.
    pub margin: Edges,
    /// Its borders' widths.
    pub border: Edges,
    /// Its padding.
    pub padding: Edges,
    /// What is bound or set from code, its `style` attribute, and the rules that match it: strongest first.
    pub rules: Vec<Rule>,
}

impl Ui {
    /// Looks into the element with this [key](crate::ElementState::key), if it still exists.
    pub fn examine(&self, key: u64) -> Option<Examination> {
        let id = NodeId::from_key(key);
        let (element, node) = (self.tree.element(id)?, &self.tree[id]);
        let (location, around) = (&element.plan.location, self.tree.border_box(node.parent.unwrap_or(id)).size().x);
        let bound =
            Rule { selector: "bound".into(), location: location.clone(), declarations: self.tree.bound_styles(id) };
        let own = std::iter::once(bound).chain(element.plan.inline.iter().map(|it| it.to_rule("style", location)));
        let rules = own.chain(self.documents[node.document].stylist.rules_of(self.tree.element_ref(id)?));
        Some(Examination {
            rect: self.tree.on_screen(id),
            margin: node.style.margins().map(|margin| margin.resolve(around)),
            border: node.geometry.border,
            padding: node.geometry.padding,
            rules: rules.filter(|rule| !rule.declarations.is_empty()).collect(),
        })
    }

    /// The element with this [key](crate::ElementState::key), to change.
    #[track_caller]
    pub fn select_key(&mut self, key: u64) -> Selection<'_> {
        let id = Some(NodeId::from_key(key)).filter(|id| self.tree.element(*id).is_some());
        Selection::new(self, id.into_iter().collect())
    }

    /// The values of the models that documents name, as of the last frame.
    pub fn bound_data(&self) -> Data {
        Data::of_node(self.data.mirror.root())
    }

    /// Sets a variable of the models in the next [`Ui::handle`], as an assignment in markup would.
    pub fn assign(&mut self, path: Vec<Step>, value: Value) {
        self.data.assignments.push((path, value));
    }
}
