//! Reading selectors.

use cssparser::{Delimiter, Parser, Token, parse_nth};
use footlight_source::nearest_name;

use super::{AttributeOperator, Combinator, Compound, Key, PseudoElement, Selector, SelectorList, States, Test};
use crate::Names;
use crate::scope::{Parsed, invalid};

const MAX_COMPOUNDS: usize = 32;
/// How deep `:is()` and `:not()` may nest. Each level can multiply the cost of matching by the depth of the tree.
const MAX_NESTING: u8 = 3;

impl SelectorList {
    /// Reads selectors with commas between, or gives `None` if any is malformed.
    pub fn parse(text: &str, names: &mut Names) -> Option<Self> {
        Reader { names, nesting: 0 }.list(&mut Parser::new(text)).ok()
    }

    /// A pseudo-class in it that is nearly the name of a state, and that name.
    pub(crate) fn misspelt_state(&self) -> Option<(&str, String)> {
        let mut tests = self.0.iter().flat_map(|selector| &selector.compounds).flat_map(|compound| &compound.tests);
        tests.find_map(|test| match test {
            Test::Is(inner) | Test::Not(inner) => inner.misspelt_state(),
            Test::Never(name) => {
                let known = Vec::from_iter(States::all().iter_names().map(|it| it.0.to_lowercase().replace('_', "-")));
                Some((&**name, nearest_name(name, known.iter().map(String::as_str))?.to_owned()))
            }
            _ => None,
        })
    }
}

struct Reader<'a> {
    names: &'a mut Names,
    nesting: u8,
}

impl Reader<'_> {
    fn list(&mut self, input: &mut Parser) -> Parsed<SelectorList> {
        let mut selectors = Vec::new();
        // A comma after the last selector is allowed.
        while selectors.is_empty() || !input.is_exhausted() {
            selectors.push(input.parse_until_after(Delimiter::Comma, |input| self.selector(input))?);
        }
        Ok(SelectorList(selectors))
    }

    fn selector(&mut self, input: &mut Parser) -> Parsed<Selector> {
        let mut selector = Selector { compounds: Vec::new(), pseudo_element: None };
        let mut combinator = Combinator::Descendant;
        loop {
            input.skip_whitespace();
            let tests = self.compound(input, &mut selector.pseudo_element)?;
            selector.compounds.insert(0, Compound { tests, combinator });
            if input.is_exhausted() {
                return Ok(selector);
            }
            if selector.pseudo_element.is_some() || selector.compounds.len() == MAX_COMPOUNDS {
                return invalid();
            }
            let written = input.try_parse(|input| match input.next()? {
                Token::Delim('>') => Ok(Combinator::Child),
                Token::Delim('+') => Ok(Combinator::NextSibling),
                Token::Delim('~') => Ok(Combinator::LaterSibling),
                _ => invalid(),
            });
            combinator = written.unwrap_or(Combinator::Descendant);
        }
    }

    fn compound(&mut self, input: &mut Parser, pseudo_element: &mut Option<PseudoElement>) -> Parsed<Vec<Test>> {
        let start = input.position();
        let mut tests = Vec::new();
        loop {
            let before = input.state();
            match input.next_including_whitespace().cloned() {
                Ok(Token::Delim('*')) => {}
                Ok(Token::Ident(tag)) => tests.push(Test::Key(Key::Tag(self.names.intern(&tag.to_ascii_lowercase())))),
                Ok(Token::IDHash(id) | Token::Hash(id)) => tests.push(Test::Key(Key::Id(self.names.intern(&id)))),
                Ok(Token::Delim('.')) => match input.next_including_whitespace()? {
                    Token::Ident(class) => tests.push(Test::Key(Key::Class(self.names.intern(class)))),
                    _ => return invalid(),
                },
                Ok(Token::SquareBracketBlock) => tests.push(input.parse_nested_block(|input| self.attribute(input))?),
                Ok(Token::Colon) => self.pseudo(input, &mut tests, pseudo_element)?,
                _ if before.position() == start => return invalid(),
                _ => {
                    input.reset(&before);
                    tests.sort_by_key(|test| !matches!(test, Test::Key(_) | Test::State(_)));
                    return Ok(tests);
                }
            }
        }
    }

    fn attribute(&mut self, input: &mut Parser) -> Parsed<Test> {
        let name = self.names.intern(&input.expect_ident()?.to_ascii_lowercase());
        let operator = match input.next() {
            Err(_) => return Ok(Test::Attribute(name, None)),
            Ok(Token::Delim('=')) => AttributeOperator::Equals,
            Ok(Token::IncludeMatch) => AttributeOperator::HasWord,
            Ok(Token::DashMatch) => AttributeOperator::Language,
            Ok(Token::PrefixMatch) => AttributeOperator::StartsWith,
            Ok(Token::SuffixMatch) => AttributeOperator::EndsWith,
            Ok(Token::SubstringMatch) => AttributeOperator::Contains,
            Ok(_) => return invalid(),
        };
        let start = input.position();
        while input.next().is_ok() {}
        let value = input.slice_from(start).trim().trim_matches(['"', '\'']);
        Ok(Test::Attribute(name, Some((operator, value.into()))))
    }

    fn pseudo(&mut self, input: &mut Parser, tests: &mut Vec<Test>, element: &mut Option<PseudoElement>) -> Parsed<()> {
        let is_element = input.try_parse(Parser::expect_colon).is_ok();
        let name = match input.next_including_whitespace()?.clone() {
            Token::Ident(name) => name.to_ascii_lowercase(),
            Token::Function(name) => {
                tests.push(input.parse_nested_block(|input| self.function(&name.to_ascii_lowercase(), input))?);
                return Ok(());
            }
            _ => return invalid(),
        };
        let end = |from_end| Test::Nth { step: 0, offset: 1, of_type: name.ends_with("type"), from_end };
        match name.as_str() {
            "before" => *element = Some(PseudoElement::Before),
            "after" => *element = Some(PseudoElement::After),
            _ if is_element => return invalid(),
            "first-child" | "first-of-type" => tests.push(end(false)),
            "last-child" | "last-of-type" => tests.push(end(true)),
            "only-child" | "only-of-type" => tests.extend([end(false), end(true)]),
            "empty" => tests.push(Test::Empty),
            "root" | "scope" => tests.push(Test::Root),
            "focus-within" => tests.push(Test::State(States::FOCUS)),
            _ => {
                let state = States::from_name(&name.to_ascii_uppercase().replace('-', "_"));
                tests.push(state.map_or_else(|| Test::Never(name.into()), Test::State));
            }
        }
        Ok(())
    }

    fn function(&mut self, name: &str, input: &mut Parser) -> Parsed<Test> {
        match name {
            "is" | "not" if self.nesting < MAX_NESTING => {
                let list = Reader { names: self.names, nesting: self.nesting + 1 }.list(input)?;
                Ok(if name == "is" { Test::Is(list) } else { Test::Not(list) })
            }
            "nth-child" | "nth-last-child" | "nth-of-type" | "nth-last-of-type" => {
                let (step, offset) = parse_nth(input)?;
                Ok(Test::Nth { step, offset, of_type: name.ends_with("type"), from_end: name.contains("last") })
            }
            _ => invalid(),
        }
    }
}
