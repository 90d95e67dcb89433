//! The elements that hold a value: fields, boxes to tick, sliders, drop-downs, progress bars and tab sets.
//!
//! A control's state is in its attributes, where selectors can see it. Markup, bindings and the player all change the
//! attributes, in any order, and that marks the control as stale. [`Tree::settle_controls`] then brings its parts in
//! step once, so no control ever acts on half of a change.

mod arrange;
mod button;
mod field;
mod form;
mod handle;
mod kind;
mod paint;
mod progress;
mod range;
mod select;
mod settle;
mod tabs;
mod toggle;

use button::Button;
pub use field::{Field, Motion};
use footlight_model::Value;
use footlight_style::{Name, Names};
pub use handle::Handle;
pub use kind::Kind;
pub use range::Range;
pub use select::Select;
pub use tabs::TabSet;
pub use toggle::Toggle;

use crate::names;
use crate::tree::{Element, NodeId, Tree};

/// The sheet that comes before a document's own.
pub const DEFAULT_SHEET: &str = include_str!("defaults.rcss");

/// What a control keeps besides its attributes.
pub struct Control {
    pub kind: Kind,
    memory: Memory,
    /// The variable that `data-value` or `data-checked` names, as it was last read. It has the last word.
    bound: Option<Value>,
    /// Whether `bound` has changed since the control last settled.
    is_bound_new: bool,
    is_stale: bool,
}

enum Memory {
    Nothing,
    Field(Box<Field>),
    Button(Button),
    Select(Select),
    TabSet(TabSet),
}

impl Control {
    /// The control that `element` is, if it is one.
    pub fn of(element: &Element) -> Option<Box<Self>> {
        let kind = Kind::of(element)?;
        let memory = match kind {
            Kind::Text | Kind::Password | Kind::TextArea => Memory::Field(Box::new(Field::new(kind))),
            Kind::Button | Kind::Submit => Memory::Button(Button::default()),
            Kind::Select => Memory::Select(Select::default()),
            Kind::TabSet => Memory::TabSet(TabSet::default()),
            Kind::Checkbox | Kind::Radio | Kind::Range | Kind::Progress => Memory::Nothing,
        };
        Some(Box::new(Self { kind, memory, bound: None, is_bound_new: false, is_stale: false }))
    }

    /// Whether a variable holds its value.
    pub fn is_bound(&self) -> bool {
        self.bound.is_some()
    }

    pub fn is_bound_new(&self) -> bool {
        self.is_bound_new
    }
}

impl Tree {
    pub fn control_kind(&self, id: NodeId) -> Option<Kind> {
        self.element(id)?.control_kind()
    }

    fn control_mut(&mut self, id: NodeId) -> Option<&mut Control> {
        self.element_mut(id)?.control.as_deref_mut()
    }

    fn memory(&self, id: NodeId) -> Option<&Memory> {
        Some(&self.element(id)?.control.as_ref()?.memory)
    }

    fn memory_mut(&mut self, id: NodeId) -> Option<&mut Memory> {
        Some(&mut self.control_mut(id)?.memory)
    }

    /// The part of `owner` with this tag, which is made if it is missing.
    fn require_part(&mut self, owner: NodeId, tag: Name) -> Option<NodeId> {
        self.part(owner, tag).or_else(|| self.append_part(owner, tag))
    }

    fn set_value(&mut self, id: NodeId, value: &str, table: &mut Names) {
        self.set_attribute(id, names::VALUE, Some(value), table);
    }

    /// What a control holds, as its `change` event and its form give it.
    pub fn control_value(&self, id: NodeId) -> Option<Value> {
        let element = self.element(id)?;
        Some(match element.control_kind()? {
            Kind::Range => Value::Number(Range::of(element).value),
            Kind::Checkbox | Kind::Radio if Toggle::is_checked(element) => Toggle::value(element).into(),
            Kind::Checkbox | Kind::Radio => "".into(),
            _ => element.attribute(names::VALUE).unwrap_or_default().into(),
        })
    }
}

/// A control has settled on another value than its variable's.
struct Correction {
    /// Whether it showed yet another before.
    has_moved: bool,
}

/// Whether a variable's value is what `text` spells, allowing for a number that went through an `f32`.
fn spells(text: &str, value: &Value) -> bool {
    match value {
        Value::Text(own) => own == text,
        Value::Number(own) => text.trim().parse().is_ok_and(|number: f64| (number - own).abs() <= 1e-6 * own.abs()),
        Value::Bool(own) => matches!((text, own), ("1" | "true", true) | ("0" | "false", false)),
        Value::Nothing => text.is_empty(),
    }
}
