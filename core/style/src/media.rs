//! What a document is shown on, and the `@media` conditions that ask about it.

use std::sync::Arc;

use cssparser::Parser;
use footlight_draw::Vec2;

use crate::scope::{Parsed, Scope, eat, invalid};
use crate::values::length::pixels;
use crate::values::scalar::{either, ratio, resolution, word};

/// The viewport and the active themes.
#[derive(Clone, Debug, PartialEq)]
pub struct Environment {
    /// In pixels.
    pub size: Vec2,
    /// The pixels in one `dp`.
    pub dp_ratio: f32,
    /// The names that `@media (theme: ...)` matches.
    pub themes: Vec<Arc<str>>,
}

impl Default for Environment {
    fn default() -> Self {
        Self { size: Vec2::new(1280.0, 720.0), dp_ratio: 1.0, themes: Vec::new() }
    }
}

/// Whether a media query holds, or an error if it is not one. Queries are few, and their lengths depend on the
/// environment, so they are kept as text.
pub(crate) fn evaluate(query: &str, environment: &Environment) -> Parsed<bool> {
    let scope = Scope::detached(environment, "");
    let alternatives = Parser::new(query).parse_comma_separated(|input| {
        let is_negated = eat(input, "not");
        let mut holds = condition(input, &scope)?;
        while eat(input, "and") {
            holds &= condition(input, &scope)?;
        }
        Ok(holds != is_negated)
    })?;
    Ok(alternatives.contains(&true))
}

fn condition(input: &mut Parser, scope: &Scope) -> Parsed<bool> {
    if eat(input, "screen") || eat(input, "all") {
        return Ok(true);
    }
    input.expect_parenthesis_block()?;
    input.parse_nested_block(|input| {
        let Environment { size, dp_ratio, themes } = scope.environment;
        let name = input.expect_ident()?.to_ascii_lowercase();
        input.expect_colon()?;
        let (bound, feature) = match name.split_once('-') {
            Some((bound @ ("min" | "max"), feature)) => (bound, feature),
            _ => ("", name.as_str()),
        };
        let (actual, wanted) = match feature {
            "width" => (size.x, pixels(input, scope)?),
            "height" => (size.y, pixels(input, scope)?),
            "aspect-ratio" => (size.x / size.y, ratio(input, scope)?),
            "resolution" => (*dp_ratio, resolution(input, scope)?),
            "orientation" => return Ok(either("landscape", "portrait")(input, scope)? == (size.x > size.y)),
            "theme" => return Ok(themes.contains(&word(input, scope)?)),
            _ => return invalid(),
        };
        Ok(match bound {
            "min" => actual >= wanted,
            "max" => actual <= wanted,
            _ => actual == wanted,
        })
    })
}
