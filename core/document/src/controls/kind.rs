//! The kinds of control, and the size that each has of its own.

use footlight_draw::{Vec2, vec2};
use footlight_style::Inherited;
use footlight_style::values::MAX_LENGTH;

use super::Range;
use crate::assets::Assets;
use crate::names;
use crate::tree::Element;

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
pub(super) const INPUT_TYPES: [(&str, Kind); 7] = [
    ("text", Kind::Text),
    ("password", Kind::Password),
    ("checkbox", Kind::Checkbox),
    ("radio", Kind::Radio),
    ("button", Kind::Button),
    ("submit", Kind::Submit),
    ("range", Kind::Range),
];

impl Kind {
    pub(super) fn of(element: &Element) -> Option<Self> {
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
