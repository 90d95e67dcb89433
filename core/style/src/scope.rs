//! What a value's text needs in order to become pixels and colours.

use std::cell::Cell;

use cssparser::{ParseError, Parser, match_ignore_ascii_case};
use footlight_draw::Color;

use crate::sheet::NamedDecorator;
use crate::{Environment, Inherited};

/// The result of parsing a value. The declaration that fails words the message.
pub(crate) type Parsed<T> = Result<T, ParseError<()>>;

pub(crate) fn invalid<T>() -> Parsed<T> {
    Err(ParseError::custom(()))
}

/// Consumes `keyword` if it is next.
pub(crate) fn eat(input: &mut Parser, keyword: &str) -> bool {
    input.try_parse(|input| input.expect_ident_matching(keyword)).is_ok()
}

pub(crate) fn eat_comma(input: &mut Parser) -> bool {
    input.try_parse(Parser::expect_comma).is_ok()
}

bitflags::bitflags! {
    /// What a parsed value turned out to depend on.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Uses: u8 {
        const DP_RATIO = 1;
        const VIEWPORT = 2;
        /// The element's font, colour or variables, or its document's named decorators.
        const ELEMENT = 4;
    }
}

/// The surroundings of a value.
pub(crate) struct Scope<'a> {
    pub environment: &'a Environment,
    pub font_size: f32,
    pub root_font_size: f32,
    pub color: Color,
    /// The file that paths are relative to.
    pub file: &'a str,
    /// `None` while a sheet is first read, when the document's other sheets are not known.
    pub decorators: Option<&'a [NamedDecorator]>,
    pub uses: Cell<Uses>,
}

impl<'a> Scope<'a> {
    /// The scope of a value that belongs to no element yet.
    pub fn detached(environment: &'a Environment, file: &'a str) -> Self {
        let (font_size, root_font_size) = (Inherited::INITIAL_FONT_SIZE, Inherited::INITIAL_FONT_SIZE);
        Self {
            environment,
            font_size,
            root_font_size,
            color: Color::WHITE,
            file,
            decorators: None,
            uses: Cell::default(),
        }
    }

    pub fn note(&self, uses: Uses) {
        self.uses.set(self.uses.get() | uses);
    }

    pub fn current_color(&self) -> Color {
        self.note(Uses::ELEMENT);
        self.color
    }

    /// The pixels in one `unit`.
    pub fn unit(&self, unit: &str) -> Parsed<f32> {
        let Environment { size, dp_ratio, .. } = *self.environment;
        let inch = 96.0 * dp_ratio;
        let (pixels, uses) = match_ignore_ascii_case! { unit,
            "px" => (1.0, Uses::empty()),
            "dp" => (dp_ratio, Uses::DP_RATIO),
            "em" => (self.font_size, Uses::ELEMENT),
            "ex" => (self.font_size / 2.0, Uses::ELEMENT),
            "rem" => (self.root_font_size, Uses::ELEMENT),
            "vw" => (size.x / 100.0, Uses::VIEWPORT),
            "vh" => (size.y / 100.0, Uses::VIEWPORT),
            "vmin" => (size.min_element() / 100.0, Uses::VIEWPORT),
            "vmax" => (size.max_element() / 100.0, Uses::VIEWPORT),
            "in" => (inch, Uses::DP_RATIO),
            "cm" => (inch / 2.54, Uses::DP_RATIO),
            "mm" => (inch / 25.4, Uses::DP_RATIO),
            "pt" => (inch / 72.0, Uses::DP_RATIO),
            "pc" => (inch / 6.0, Uses::DP_RATIO),
            _ => return invalid(),
        };
        self.note(uses);
        Ok(pixels)
    }

    /// Parses the next value with `parse` if it can be, and otherwise consumes nothing.
    pub fn optional<T>(&self, input: &mut Parser, parse: impl FnOnce(&mut Parser, &Self) -> Parsed<T>) -> Option<T> {
        input.try_parse(|input| parse(input, self)).ok()
    }

    /// Fills an empty `slot` with the next value, and tells whether it did. For parts that come in any order.
    pub fn fill<T>(
        &self,
        slot: &mut Option<T>,
        input: &mut Parser,
        parse: impl FnOnce(&mut Parser, &Self) -> Parsed<T>,
    ) -> bool {
        slot.is_none() && {
            *slot = self.optional(input, parse);
            slot.is_some()
        }
    }
}
