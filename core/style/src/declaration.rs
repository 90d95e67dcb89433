//! Declarations: a property and the text of its value.

use std::sync::Arc;

use cssparser::{Delimiter, Parser, SourceLocation, Token, parse_important};
use footlight_source::{Diagnostic, Excerpt, Location};

use crate::scope::{Parsed, Scope, Uses};
use crate::shorthand::{SHORTHANDS, Shorthand, Values};
use crate::{Environment, Property, PropertySet, Value};

/// The name of a property or a shorthand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PropertyName(Named);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Named {
    Longhand(Property),
    Shorthand(&'static Shorthand),
}

impl PropertyName {
    /// The property called `name`, in any letter case.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let shorthand = || SHORTHANDS.iter().find(|shorthand| shorthand.name == name).map(Named::Shorthand);
        Property::named(&name).map(Named::Longhand).or_else(shorthand).map(Self)
    }

    /// The name of every property and shorthand.
    pub fn all() -> impl Iterator<Item = &'static str> {
        Property::ALL.iter().map(|property| property.name()).chain(SHORTHANDS.iter().map(|shorthand| shorthand.name))
    }

    /// The properties that it can set.
    pub fn longhands(self) -> PropertySet {
        match self.0 {
            Named::Longhand(property) => property.into(),
            Named::Shorthand(shorthand) => PropertySet::of(shorthand.longhands),
        }
    }

    pub(crate) fn text(self) -> &'static str {
        match self.0 {
            Named::Longhand(property) => property.name(),
            Named::Shorthand(shorthand) => shorthand.name,
        }
    }

    pub(crate) fn parse(self, text: &str, scope: &Scope) -> Parsed<Values> {
        let mut values = Values::new();
        Parser::new(text).parse_entirely(|input| match self.0 {
            Named::Longhand(property) => property.parse(input, scope).map(|value| values.push(value)),
            Named::Shorthand(shorthand) => shorthand.parse(input, scope, &mut values),
        })?;
        Ok(values)
    }

    /// The message for a value that did not parse.
    pub(crate) fn refusal(self, text: &str, at: &Location) -> Diagnostic {
        let shown: String = text.chars().take(80).collect();
        let refusal = Diagnostic::warning(at.clone(), format!("`{shown}` is not a value of `{}`", self.text()));
        let is_bare_number = |word: &str| word.parse::<f32>().is_ok_and(|number| number != 0.0);
        match text.split_whitespace().find(|word| is_bare_number(word)) {
            Some(number) => refusal.with_help(format!("if `{number}` is a length, give it a unit: `{number}dp`")),
            None => self.respelling(text, refusal),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Declaration {
    pub target: Target,
    pub text: Arc<str>,
    pub is_important: bool,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Variable(Arc<str>),
    Property(PropertyName, Meaning),
}

/// What is known of a value before it meets an element.
#[derive(Clone, Debug)]
pub(crate) enum Meaning {
    /// Its values, which hold at this dp ratio, or at any.
    Known(Box<[Value]>, Option<f32>),
    /// It must be parsed again for each style.
    Relative,
    /// Its variables must be replaced first.
    Variables,
    /// `inherit` or `unset`.
    Inherit,
    Initial,
}

/// The declarations of a rule, a keyframe or a `style` attribute.
#[derive(Clone, Debug, Default)]
pub struct Block(pub(crate) Vec<Declaration>);

impl Block {
    /// Reads the text of a `style` attribute.
    pub fn parse(source: &Excerpt, environment: &Environment, report: &mut Vec<Diagnostic>) -> Self {
        Self::read(&mut Parser::new(source.text), &source.start, environment, report)
    }

    /// Reads declarations from a parser whose text begins at `origin`.
    pub(crate) fn read(
        input: &mut Parser,
        origin: &Location,
        environment: &Environment,
        report: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut block = Self::default();
        for raw in RawDeclaration::read_all(input, origin, report) {
            match block.push(&raw.name, raw.text, raw.location, environment) {
                Ok(declaration) => declaration.is_important = raw.is_important,
                Err(fault) => report.push(fault),
            }
        }
        block
    }

    /// Adds a declaration that overrides those before it.
    pub fn declare(
        &mut self,
        name: &str,
        text: &str,
        at: Location,
        environment: &Environment,
    ) -> Result<(), Diagnostic> {
        self.push(name, text.trim(), at, environment).map(drop)
    }

    fn push(
        &mut self,
        name: &str,
        text: &str,
        at: Location,
        environment: &Environment,
    ) -> Result<&mut Declaration, Diagnostic> {
        let target = if name.starts_with("--") {
            Target::Variable(name.into())
        } else if let Some(property) = PropertyName::find(name) {
            let meaning = Meaning::of(property, text, &Scope::detached(environment, &at.file));
            Target::Property(property, meaning.map_err(|_| property.refusal(text, &at))?)
        } else {
            let unknown = Diagnostic::warning(at, format!("`{name}` is not a property"));
            return Err(unknown.suggesting_or_doubtful(name, PropertyName::all()));
        };
        let index = self.0.len();
        self.0.push(Declaration { target, text: text.into(), is_important: false, location: at });
        Ok(&mut self.0[index])
    }
}

impl Meaning {
    fn of(property: PropertyName, text: &str, scope: &Scope) -> Parsed<Self> {
        if text.as_bytes().windows(4).any(|window| window.eq_ignore_ascii_case(b"var(")) {
            return Ok(Self::Variables);
        }
        let inherits = (property.longhands() - PropertySet::INHERITED).is_empty();
        let is = |keyword| text.eq_ignore_ascii_case(keyword);
        if inherits && (is("inherit") || is("unset")) {
            return Ok(Self::Inherit);
        }
        if is("initial") || is("unset") {
            return Ok(Self::Initial);
        }
        let values = property.parse(text, scope)?.into_boxed_slice();
        Ok(match scope.uses.get() {
            uses if uses.is_empty() => Self::Known(values, None),
            Uses::DP_RATIO => Self::Known(values, Some(scope.environment.dp_ratio)),
            _ => Self::Relative,
        })
    }
}

/// `name: text`, not yet understood.
pub(crate) struct RawDeclaration<'i> {
    pub name: String,
    pub text: &'i str,
    pub is_important: bool,
    pub location: Location,
}

impl<'i> RawDeclaration<'i> {
    pub fn read_all(input: &mut Parser<'i>, origin: &Location, report: &mut Vec<Diagnostic>) -> Vec<Self> {
        let mut all = Vec::new();
        while !input.is_exhausted() {
            input.skip_whitespace();
            let location = locate(origin, input.current_source_location());
            match input.parse_until_after(Delimiter::Semicolon, |input| Self::read(input, location.clone())) {
                Ok(declaration) => all.extend(declaration),
                Err(_) => report.push(Diagnostic::warning(location, "expected `property: value;`")),
            }
        }
        all
    }

    fn read(input: &mut Parser<'i>, location: Location) -> Parsed<Option<Self>> {
        if input.is_exhausted() {
            return Ok(None);
        }
        // A sprite's name need not be an identifier.
        let start = input.position();
        while input.next()? != &Token::Colon {}
        let name = input.slice_from(start).trim_end_matches(':').trim().to_owned();
        input.skip_whitespace();
        let start = input.position();
        let (mut end, mut is_important) = (start, false);
        while !input.is_exhausted() {
            is_important = input.try_parse(parse_important).is_ok();
            if !is_important {
                skip_value(input)?;
                end = input.position();
            }
        }
        Ok(Some(Self { name, text: input.slice(start..end), is_important, location }))
    }
}

/// Moves past the next token, and past its block if it opens one.
pub(crate) fn skip_value(input: &mut Parser) -> Parsed<()> {
    use Token::{CurlyBracketBlock, Function, ParenthesisBlock, SquareBracketBlock};
    if matches!(input.next()?, Function(_) | ParenthesisBlock | SquareBracketBlock | CurlyBracketBlock) {
        input.parse_nested_block(|input| {
            while input.next().is_ok() {}
            Parsed::Ok(())
        })?;
    }
    Ok(())
}

/// The place in the file of a place in a text that begins at `origin`.
pub(crate) fn locate(origin: &Location, at: SourceLocation) -> Location {
    let column = if at.line == 0 { origin.column + at.column - 1 } else { at.column };
    Location { file: origin.file.clone(), line: origin.line + at.line, column }
}
