//! Custom properties and `var()`.

use std::collections::BTreeMap;
use std::sync::Arc;

use cssparser::{Parser, Token};

use crate::scope::{Parsed, eat_comma};

/// The longest text that substitution may give, which stops variables that double one another.
const MAX_BYTES: usize = 1 << 16;
/// The most variables that one value may go through, which also stops cycles.
const MAX_LOOKUPS: u32 = 200;

/// An element's custom properties, as written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Variables(Arc<BTreeMap<Arc<str>, Arc<str>>>);

impl Variables {
    pub fn set(&mut self, name: &Arc<str>, text: &Arc<str>) {
        Arc::make_mut(&mut self.0).insert(name.clone(), text.clone());
    }

    /// `text` with each `var()` replaced, or why that cannot be done.
    pub fn substitute(&self, text: &str) -> Result<String, String> {
        let mut substitution = Substitution { variables: self, out: String::new(), lookups: 0, fault: None };
        // Only a fault stops the copy, and it is kept in words.
        let _ = substitution.copy(&mut Parser::new(text));
        substitution.fault.map_or(Ok(substitution.out), Err)
    }
}

struct Substitution<'a> {
    variables: &'a Variables,
    out: String,
    lookups: u32,
    fault: Option<String>,
}

impl Substitution<'_> {
    fn copy(&mut self, input: &mut Parser) -> Parsed<()> {
        loop {
            let start = input.position();
            let Ok(token) = input.next_including_whitespace_and_comments().cloned() else { return Ok(()) };
            match token {
                Token::Function(name) if name.eq_ignore_ascii_case("var") => {
                    input.parse_nested_block(|input| self.variable(input))?;
                }
                Token::Function(_) | Token::ParenthesisBlock => {
                    self.out.push_str(input.slice_from(start));
                    input.parse_nested_block(|input| self.copy(input))?;
                    self.out.push(')');
                }
                _ => self.out.push_str(input.slice_from(start)),
            }
        }
    }

    fn variable(&mut self, input: &mut Parser) -> Parsed<()> {
        let name = input.expect_ident_cloned()?;
        let has_fallback = eat_comma(input);
        self.lookups += 1;
        if self.lookups > MAX_LOOKUPS || self.out.len() > MAX_BYTES {
            return self.fail(format!("`{name}` refers to itself, or expands to too much"));
        }
        match self.variables.0.get(&*name) {
            Some(text) => {
                while input.next().is_ok() {}
                self.copy(&mut Parser::new(text))
            }
            None if has_fallback => self.copy(input),
            None => self.fail(format!("`{name}` is not defined")),
        }
    }

    fn fail(&mut self, fault: String) -> Parsed<()> {
        self.fault = Some(fault);
        crate::scope::invalid()
    }
}
