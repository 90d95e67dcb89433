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
mod overrides;
mod paint;
mod progress;
mod range;
mod select;
mod tabs;
mod toggle;

use button::Button;
pub use field::{Field, Motion};
use footlight_draw::{Vec2, vec2};
use footlight_model::Value;
use footlight_style::values::MAX_LENGTH;
use footlight_style::{Inherited, Name, Names};
pub use handle::Handle;
pub use overrides::Overrides;
pub use range::Range;
pub use select::Select;
pub use tabs::TabSet;
pub use toggle::Toggle;

use crate::assets::Assets;
use crate::names;
use crate::tree::{Dirty, Element, NodeId, Origin, Tree};

/// The sheet that comes before a document's own.
pub const DEFAULT_SHEET: &str = include_str!("defaults.rcss");

/// What kind of control an element is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Password,
    TextArea,
    Checkbox,
    Radio,
    Button,
    Submit,
    Range,
    Select,
    Progress,
    TabSet,
}

/// The kinds of `input`, by their `type`, which is also a class that they have.
const INPUT_TYPES: [(&str, Kind); 7] = [
    ("text", Kind::Text),
    ("password", Kind::Password),
    ("checkbox", Kind::Checkbox),
    ("radio", Kind::Radio),
    ("button", Kind::Button),
    ("submit", Kind::Submit),
    ("range", Kind::Range),
];

impl Kind {
    fn of(element: &Element) -> Option<Self> {
        Some(match element.tag {
            names::INPUT => {
                let stated = element.attribute(names::TYPE).unwrap_or_default();
                INPUT_TYPES
                    .iter()
                    .find(|known| known.0.eq_ignore_ascii_case(stated))
                    .map_or(Self::Text, |known| known.1)
            }
            names::TEXTAREA => Self::TextArea,
            names::SELECT => Self::Select,
            names::PROGRESS | names::PROGRESSBAR => Self::Progress,
            names::TABSET => Self::TabSet,
            _ => return None,
        })
    }

    /// Whether it has a size of its own, whatever is in it.
    pub fn is_replaced(self) -> bool {
        !matches!(self, Self::Button | Self::Submit | Self::TabSet)
    }

    /// Whether its content starts with a text that shows its `value`.
    pub fn shows_value(self) -> bool {
        matches!(self, Self::Button | Self::Submit)
    }

    pub fn is_toggle(self) -> bool {
        matches!(self, Self::Checkbox | Self::Radio)
    }
}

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

impl Element {
    pub fn control_kind(&self) -> Option<Kind> {
        self.control.as_ref().map(|control| control.kind)
    }

    /// The size of a control whose style gives it none.
    pub fn control_size(&self, style: &Inherited, assets: &mut Assets) -> Option<Vec2> {
        let (dp, line) = (assets.environment.dp_ratio, style.line_pixels());
        let count = |name, usual| self.number(name).filter(|count| *count >= 0.0).map_or(usual, f32::floor);
        let mut letters = |count: f32| {
            let font = assets.font(style);
            count * assets.fonts.word(font, "m", false).width()
        };
        let size = match self.control_kind()? {
            Kind::Text | Kind::Password => vec2(letters(count(names::SIZE, 20.0)), line.round()),
            Kind::TextArea => vec2(letters(count(names::COLS, 20.0)), count(names::ROWS, 2.0) * line.round()),
            Kind::Checkbox | Kind::Radio => Vec2::splat(16.0 * dp),
            Kind::Range => Range::of(self).axis.vector(256.0, 16.0) * dp,
            Kind::Select => vec2(128.0 * dp, line),
            Kind::Progress => vec2(256.0 * dp, line),
            Kind::Button | Kind::Submit | Kind::TabSet => return None,
        };
        Some(size.min(Vec2::splat(MAX_LENGTH)))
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

    /// Notes that an element has changed, in case it is a control or is in one that shows it.
    #[inline]
    pub fn touch_control(&mut self, id: NodeId) {
        let Some(element) = self.element(id) else { return };
        if element.plan.feeds_control {
            let shows_it = |id: &NodeId| matches!(self.control_kind(*id), Some(Kind::Select | Kind::TabSet));
            self.lineage(id).skip(1).find(shows_it).into_iter().for_each(|owner| self.mark_stale(owner));
        } else if element.control.is_none() {
            return;
        }
        self.mark_stale(id);
    }

    fn mark_stale(&mut self, id: NodeId) {
        if self.control_mut(id).is_some_and(|control| !std::mem::replace(&mut control.is_stale, true)) {
            self.stale_controls.push(id);
        }
    }

    /// Gives a control the value of its variable.
    pub fn bind_control(&mut self, id: NodeId, value: Value) {
        if let Some(control) = self.control_mut(id) {
            (control.bound, control.is_bound_new) = (Some(value), true);
            self.mark_stale(id);
        }
    }

    /// Brings the stale controls in step with their attributes and variables. Gives those that cannot show their
    /// variable's value, and have just taken the nearest one that they can.
    pub fn settle_controls(&mut self, table: &mut Names) -> Vec<NodeId> {
        let mut corrected = Vec::new();
        let mut index = 0;
        while let Some(&id) = self.stale_controls.get(index) {
            corrected.extend(self.settle_control(id, table).map(|()| id));
            // Last, since settling sets attributes too.
            if let Some(control) = self.control_mut(id) {
                (control.is_stale, control.is_bound_new) = (false, false);
            }
            index += 1;
        }
        self.stale_controls.clear();
        corrected
    }

    /// Gives `Some` if the control's variable needs correcting.
    fn settle_control(&mut self, id: NodeId, table: &mut Names) -> Option<()> {
        if self.element(id)?.tag == names::INPUT {
            self.follow_type(id, table);
        }
        let control = self.control_mut(id)?;
        let (kind, bound, is_bound_new) = (control.kind, control.bound.clone(), control.is_bound_new);
        let bound = bound.as_ref();
        let outcome = match kind {
            Kind::Range => Range::settle(self, id, bound, table),
            Kind::Select => Select::settle(self, id, bound, table),
            Kind::Text | Kind::Password | Kind::TextArea => Field::settle(self, id, bound, table),
            Kind::Checkbox | Kind::Radio => Toggle::settle(self, id, bound, table),
            Kind::Button | Kind::Submit => Button::settle(self, id, bound, table),
            Kind::Progress => progress::Progress::settle(self, id, bound, table),
            Kind::TabSet => TabSet::settle(self, id),
        };
        // A correction that the game has refused once is not made again.
        outcome.filter(|correction| is_bound_new || correction.has_moved).map(drop)
    }

    /// Gives an `input` the class of its type, and starts it afresh if that has changed.
    fn follow_type(&mut self, id: NodeId, table: &mut Names) -> Option<()> {
        let element = self.element(id)?;
        let (old, new) = (element.control_kind()?, Kind::of(element)?);
        if old != new {
            let fresh = Control::of(element)?;
            let control = self.control_mut(id)?;
            if let Memory::Button(Button { label: Some(label) }) = std::mem::replace(&mut control.memory, fresh.memory)
            {
                self.remove(label);
            }
            self.control_mut(id)?.kind = new;
            let is_part = |child: &NodeId| self.element(*child).is_some_and(|child| child.origin == Origin::Part);
            let parts: Vec<_> = self[id].children.iter().copied().filter(is_part).collect();
            parts.into_iter().for_each(|part| self.remove(part));
            self.mark_resized(id);
            self.mark(id, Dirty::MATCH | Dirty::PAINT);
        }
        for (class, kind) in INPUT_TYPES.into_iter().filter(|known| known.1 == old || known.1 == new) {
            self.set_class(id, table.intern(class), kind == new);
        }
        Some(())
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
