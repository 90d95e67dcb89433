//! The grammar of expressions.

use compact_str::CompactString;

use super::{Expression, Lexicon, Link, Operator, Path, Statement, Term};
use crate::Value;

/// The most operands and names in one expression, which bounds how deep evaluation goes.
const MAX_TERMS: u32 = 400;

/// The operators from loosest to tightest, each before any that it starts with. `&&` and `||` share a level with `|`
/// and `?:`, and all four go from left to right, as in RmlUi.
const LEVELS: [&[(&str, Operator)]; 3] = [
    &[
        ("==", Operator::Equal),
        ("!=", Operator::NotEqual),
        ("<=", Operator::LessOrEqual),
        (">=", Operator::GreaterOrEqual),
        ("<", Operator::Less),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

/// Why an expression could not be compiled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected} at character {} of the expression", .offset + 1)]
pub struct SyntaxError {
    expected: &'static str,
    offset: usize,
}

type Parsed<T> = Result<T, SyntaxError>;

pub(super) struct Parser<'a> {
    lexicon: &'a Lexicon,
    text: &'a str,
    rest: &'a str,
    terms: u32,
}

impl<'a> Parser<'a> {
    /// Reads all of `text` with `parse`.
    pub(super) fn whole<T>(
        lexicon: &'a Lexicon,
        text: &'a str,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let mut parser = Self { lexicon, text, rest: text, terms: 0 };
        let parsed = parse(&mut parser)?;
        if parser.is_done() { Ok(parsed) } else { parser.fail("an operator or the end") }
    }

    fn fail<T>(&self, expected: &'static str) -> Parsed<T> {
        Err(SyntaxError { expected, offset: self.text[..self.text.len() - self.rest.len()].chars().count() })
    }

    fn is_done(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    fn eat(&mut self, symbol: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, symbol: &str, expected: &'static str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { self.fail(expected) }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.rest = self.rest.trim_start();
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn name(&mut self) -> Parsed<&'a str> {
        self.count_term()?;
        match self.take_while(|c| c.is_alphanumeric() || c == '_') {
            "" => self.fail("a name or a value"),
            name => Ok(name),
        }
    }

    fn count_term(&mut self) -> Parsed<()> {
        self.terms += 1;
        if self.terms > MAX_TERMS { self.fail("a shorter expression") } else { Ok(()) }
    }

    pub(super) fn statements(&mut self) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        while !self.is_done() {
            statements.push(self.statement()?);
            if !self.is_done() {
                self.expect(";", "`;`")?;
            }
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let start = self.rest;
        let name = self.name()?;
        if self.is_done() || self.rest.trim_start().starts_with(['(', ';']) {
            return Ok(Statement::Call(name.into(), self.arguments(Vec::new())?.into_iter().map(Expression).collect()));
        }
        self.rest = start;
        let target = self.path()?;
        self.expect("=", "`=` or `(`")?;
        Ok(Statement::Assign(target, Expression(self.expression()?)))
    }

    pub(super) fn expression(&mut self) -> Parsed<Term> {
        let mut term = self.binary(0)?;
        loop {
            term = if self.eat("&&") {
                Term::Binary(Operator::And, Box::new([term, self.binary(0)?]))
            } else if self.eat("||") {
                Term::Binary(Operator::Or, Box::new([term, self.binary(0)?]))
            } else if self.eat("|") {
                Term::Transform(self.name()?.into(), self.arguments(vec![term])?)
            } else if self.eat("?") {
                let chosen = self.expression()?;
                self.expect(":", "`:`")?;
                Term::Choice(Box::new([term, chosen, self.expression()?]))
            } else {
                return Ok(term);
            };
        }
    }

    fn binary(&mut self, level: usize) -> Parsed<Term> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut term = self.binary(level + 1)?;
        while let Some((_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            term = Term::Binary(*operator, Box::new([term, self.binary(level + 1)?]));
        }
        Ok(term)
    }

    fn operand(&mut self) -> Parsed<Term> {
        self.count_term()?;
        if self.eat("!") {
            return Ok(Term::Not(Box::new(self.operand()?)));
        }
        if self.eat("-") {
            return Ok(Term::Binary(
                Operator::Subtract,
                Box::new([Term::Literal(Value::Number(0.0)), self.operand()?]),
            ));
        }
        if self.eat("(") {
            let inner = self.expression()?;
            return self.expect(")", "`)`").map(|()| inner);
        }
        if self.eat("'") {
            return self.string();
        }
        if self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            let number = self.take_while(|c| c.is_ascii_digit() || c == '.').parse();
            return number.map_or_else(|_| self.fail("a number"), |number| Ok(Term::Literal(Value::Number(number))));
        }
        let start = self.rest;
        match self.name()? {
            word @ ("true" | "false") => Ok(Term::Literal(Value::Bool(word == "true"))),
            "ev" if self.eat(".") => Ok(Term::EventParameter(self.name()?.into())),
            name if self.rest.trim_start().starts_with('(') => {
                Ok(Term::Transform(name.into(), self.arguments(Vec::new())?))
            }
            _ => {
                self.rest = start;
                self.variable()
            }
        }
    }

    fn string(&mut self) -> Parsed<Term> {
        let (mut text, mut characters) = (CompactString::default(), self.rest.chars());
        while let Some(character) = characters.next() {
            match character {
                '\\' if characters.as_str().starts_with(['\\', '\'']) => text.extend(characters.next()),
                '\'' => {
                    self.rest = characters.as_str();
                    return Ok(Term::Literal(Value::Text(text)));
                }
                _ => text.push(character),
            }
        }
        self.fail("a closing `'` for the text that starts")
    }

    /// Adds to `terms` those in brackets, if brackets follow.
    fn arguments(&mut self, mut terms: Vec<Term>) -> Parsed<Vec<Term>> {
        if self.eat("(") && !self.eat(")") {
            terms.push(self.expression()?);
            while self.eat(",") {
                terms.push(self.expression()?);
            }
            self.expect(")", "`,` or `)`")?;
        }
        Ok(terms)
    }

    pub(super) fn path(&mut self) -> Parsed<Path> {
        match self.variable()? {
            Term::Path(path) => Ok(path),
            _ => self.fail("a variable of the model"),
        }
    }

    pub(super) fn variable(&mut self) -> Parsed<Term> {
        let name = self.name()?;
        let mut path = match self.lexicon.meaning(name) {
            Term::Path(path) => path,
            other => {
                self.terms += other.weight() - 1;
                return self.count_term().map(|()| other);
            }
        };
        // An alias brings its own terms, and aliases of aliases could otherwise double without end.
        self.terms += path.weight();
        loop {
            if self.eat(".") {
                path.links.push(Link::Field(self.name()?.into()));
            } else if self.eat("[") {
                path.links.push(Link::Index(self.expression()?));
                self.expect("]", "`]`")?;
            } else {
                return self.count_term().map(|()| Term::Path(path));
            }
        }
    }
}

impl Path {
    /// The number of names and operands in it, which stands for its size.
    fn weight(&self) -> u32 {
        self.links.iter().map(|link| if let Link::Index(key) = link { key.weight() } else { 1 }).sum()
    }
}

impl Term {
    fn weight(&self) -> u32 {
        match self {
            Self::Path(path) => path.weight().max(1),
            _ => 1 + self.parts().iter().map(Self::weight).sum::<u32>(),
        }
    }
}
