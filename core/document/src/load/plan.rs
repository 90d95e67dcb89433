//! Compiled markup. A loop's body is compiled once, and every row is stamped from it.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_model::{Expression, Lexicon, Path, Reads, Statement};
use footlight_source::Location;
use footlight_style::{Block, Name, PropertyName};
use smallvec::SmallVec;

use super::Phase;
use crate::tree::Origin;

pub type Attributes = Vec<(Name, CompactString)>;
pub type Classes = SmallVec<[Name; 4]>;

pub enum Plan {
    Element(Arc<ElementPlan>),
    Text(CompactString),
    /// Text with `{{ }}` in it.
    BoundText(Arc<ViewPlan>),
    Loop(Arc<LoopPlan>),
}

pub struct ElementPlan {
    pub tag: Name,
    pub origin: Origin,
    /// Whether a `select` or `tabset` around it must follow its changes.
    pub feeds_control: bool,
    pub id: Option<Name>,
    pub classes: Classes,
    pub attributes: Arc<Attributes>,
    /// Its `style` attribute.
    pub inline: Option<Arc<Block>>,
    pub views: Vec<Arc<ViewPlan>>,
    pub handlers: Vec<Handler>,
    pub outputs: Vec<Output>,
    pub children: Vec<Plan>,
    /// The content of an `svg`, as written.
    pub source: Option<String>,
    pub location: Location,
}

impl ElementPlan {
    /// The plan of an element that is not in the markup.
    pub fn bare(tag: Name, location: Location) -> Self {
        Self {
            tag,
            origin: Origin::Markup,
            feeds_control: false,
            id: None,
            classes: Classes::new(),
            attributes: Arc::default(),
            inline: None,
            views: Vec::new(),
            handlers: Vec::new(),
            outputs: Vec::new(),
            children: Vec::new(),
            source: None,
            location,
        }
    }

    /// How many nodes one stamp of it makes, before any loop in it has rows.
    pub fn node_count(&self) -> usize {
        let count = |child: &Plan| if let Plan::Element(element) = child { element.node_count() } else { 1 };
        1 + self.children.iter().map(count).sum::<usize>()
    }
}

/// `data-for`
pub struct LoopPlan {
    pub list: Path,
    /// `data-key`: what tells rows apart, where their values do not.
    pub key: Option<Expression>,
    /// How many loops it is inside.
    pub depth: usize,
    pub list_reads: Reads,
    pub body_reads: Reads,
    pub body: Arc<ElementPlan>,
    pub virtualized: Option<VirtualPlan>,
    pub location: Location,
}

/// `data-virtual`
pub struct VirtualPlan {
    /// In dp, for the rows that have not been seen.
    pub row_height: f32,
    pub spacer: Arc<ElementPlan>,
}

/// Something in a document that follows the data.
pub struct ViewPlan {
    pub view: View,
    pub reads: Reads,
    pub location: Location,
}

pub enum View {
    Text(Vec<TextPart>),
    Element(Effect, Expression),
}

pub enum TextPart {
    Literal(CompactString),
    Bound(Expression),
}

/// What a `data-*` attribute does with its value.
pub enum Effect {
    Attribute(Name),
    AttributeIf(Name),
    Class(Name),
    /// `data-value`
    Value,
    /// `data-checked`
    Checked,
    Style(Arc<StyleTarget>),
    /// `data-if`, which sets `display`.
    Presence(Arc<StyleTarget>),
    /// `data-visible`, which sets `visibility`.
    Visibility(Arc<StyleTarget>),
    /// `data-rml`, with what the inserted markup is compiled with.
    Markup(Place),
}

/// A property that is set from outside the sheets.
pub struct StyleTarget {
    pub name: Box<str>,
    /// `None` for a custom property.
    pub property: Option<PropertyName>,
    pub location: Location,
}

/// An attribute that listens to an event.
pub struct Handler {
    pub event: Box<str>,
    pub phase: Phase,
    pub action: Action,
    pub location: Location,
}

pub enum Action {
    /// `data-event-click`
    Run(Vec<Statement>),
    /// `onclick`, whose text only the game understands.
    Inline(String),
}

/// The half of `data-value` or `data-checked` that goes from the control to the variable.
pub struct Output {
    pub is_checked: bool,
    /// Of `ev.value`.
    pub assignment: Statement,
    pub location: Location,
}

/// What markup is compiled in.
#[derive(Clone, Default)]
pub struct Place {
    /// `None` outside any `data-model`.
    pub lexicon: Option<Lexicon>,
    /// How many loops are around it.
    pub loops: usize,
    /// How many elements and templates are around it.
    pub depth: usize,
    /// Whether a `select` is around it.
    pub is_in_select: bool,
}
