//! The elements that show, as plain data.

use std::collections::BTreeMap;
use std::fmt;

use footlight_draw::{Color, Rect};
use footlight_style::{States, Style};
use serde::{Deserialize, Serialize};

use super::words::Labels;
use crate::controls::Kind;
use crate::tree::NodeId;
use crate::{Ui, names};

/// An element as a player sees it. It displays as one line, which leaves out its looks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ElementState {
    /// Tells it from every other element that its `Ui` has had.
    #[serde(skip)]
    pub key: u64,
    /// How many elements it is in.
    pub depth: usize,
    /// In lower case.
    pub tag: String,
    /// Its id, if it has one.
    pub id: Option<String>,
    /// Its classes.
    pub classes: Vec<String>,
    /// Its pseudo-classes, such as `hover`, `focus`, `checked` and `disabled`.
    pub states: Vec<String>,
    /// The rectangle around its border box on screen, after transforms.
    pub rect: Rect,
    /// All the words that show in it, with one space between.
    #[serde(skip)]
    pub text: String,
    /// Those of them that are in no other element.
    pub own_text: String,
    /// What a screen reader calls it.
    pub label: Option<String>,
    /// A control's value. A password's is a `•` for each character.
    pub value: Option<String>,
    /// Its colours, opacity and font, by property name.
    pub looks: BTreeMap<String, String>,
    /// Whether it is one enabled control, in a document that takes input.
    #[serde(skip)]
    pub takes_input: bool,
    /// The file, line and column where it is written.
    pub source: String,
}

impl ElementState {
    /// Whether it has a class.
    pub fn has_class(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }

    /// Whether it has a pseudo-class, such as `disabled`.
    pub fn is(&self, state: &str) -> bool {
        self.states.iter().any(|own| own == state)
    }

    /// Its tag, id and classes, as in `button#buy.primary`.
    pub fn selector(&self) -> String {
        let id = self.id.iter().map(|id| format!("#{id}"));
        [self.tag.clone()].into_iter().chain(id).chain(self.classes.iter().map(|class| format!(".{class}"))).collect()
    }
}

impl fmt::Display for ElementState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.selector())?;
        self.states.iter().try_for_each(|state| write!(f, ":{state}"))?;
        let [at, size] = [self.rect.min, self.rect.size()].map(|it| it.round() + 0.0);
        write!(f, " {}x{} at {},{}", size.x, size.y, at.x, at.y)?;
        self.value.iter().try_for_each(|value| write!(f, " value={value:?}"))?;
        if self.own_text.is_empty() { Ok(()) } else { write!(f, " {:?}", self.own_text) }
    }
}

impl Ui {
    /// Every element of the markup that shows, in document order, from the back document to the front.
    pub fn outline(&self) -> Vec<ElementState> {
        let (roots, labels) = (self.shown_roots(), self.labels());
        let nodes = roots.flat_map(|root| self.tree.descendants(root, super::is_visible));
        nodes.filter(|&id| self.tree.is_markup(id)).filter_map(|id| self.state_with(id, &labels)).collect()
    }

    /// The element that has the focus, unless that is none or a whole document.
    pub fn focus_state(&self) -> Option<ElementState> {
        self.state_of(self.tree.owner(self.focus_inside_document()?))
    }

    pub(super) fn label(&self, id: NodeId, labels: &Labels) -> Option<String> {
        self.name_of(id, labels, self.is_whole_control(id))
    }

    pub(super) fn state_of(&self, id: NodeId) -> Option<ElementState> {
        self.state_with(id, &self.labels())
    }

    pub(super) fn state_with(&self, id: NodeId, labels: &Labels) -> Option<ElementState> {
        let (element, table) = (self.tree.element(id)?, &self.assets.names);
        let mut states = element.states;
        // The state also marks all that is around the focus.
        states.set(States::FOCUS, self.interaction.focus.element.is_some_and(|it| self.tree.owner(it) == id));
        let value = element.attribute(names::VALUE).unwrap_or_default();
        let kind = element.control_kind();
        Some(ElementState {
            key: id.to_key(),
            depth: self.tree.lineage(id).skip(1).filter(|&id| self.tree.is_markup(id)).count(),
            tag: table.text(element.tag).to_owned(),
            id: element.id.map(|id| table.text(id).to_owned()),
            classes: element.classes.iter().map(|class| table.text(*class).to_owned()).collect(),
            states: states.iter_names().map(|state| state.0.to_lowercase().replace('_', "-")).collect(),
            rect: self.tree.on_screen(id),
            text: self.text_in(id).unwrap_or_default(),
            own_text: self.own_text(id),
            label: self.label(id, labels),
            value: match kind {
                Some(Kind::Password) => Some("•".repeat(value.chars().count())),
                Some(Kind::Text | Kind::TextArea | Kind::Range | Kind::Select | Kind::Progress) => Some(value.into()),
                _ => None,
            },
            looks: looks(&self.tree[id].style),
            takes_input: self.is_whole_control(id)
                && kind != Some(Kind::Progress)
                && !self.tree.is_disabled(id)
                && self.is_reachable(id),
            source: element.plan.location.to_string(),
        })
    }
}

fn looks(style: &Style) -> BTreeMap<String, String> {
    let hex = |color: Color| {
        let text = format!("{color:?}");
        text.strip_suffix("ff").unwrap_or(&text).to_owned()
    };
    let all = [
        ("color", Some(hex(style.color))),
        ("background-color", style.background_color.is_visible().then(|| hex(style.background_color))),
        ("border-color", (style.border_top_width > 0.0).then(|| hex(style.border_top_color))),
        ("image-color", (style.image_color != Color::WHITE).then(|| hex(style.image_color))),
        ("opacity", style.opacity.0.map(|opacity| opacity.to_string())),
        ("font-family", (!style.font_family.is_empty()).then(|| style.font_family.to_string())),
        ("font-size", Some(format!("{}px", style.font_size))),
        ("font-weight", Some(style.font_weight.to_string())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
