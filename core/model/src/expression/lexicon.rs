//! The names that expressions are compiled among.

use std::sync::Arc;

use compact_str::CompactString;

use super::parse::{Parser, SyntaxError};
use super::{Expression, Link, Path, Statement, Term};

/// What names mean at one place in a document.
#[derive(Clone, Debug)]
pub struct Lexicon {
    model: CompactString,
    /// Loop variables and aliases, innermost last.
    locals: Arc<[(CompactString, Term)]>,
}

impl Lexicon {
    /// The names within `data-model="model"`.
    pub fn new(model: &str) -> Self {
        Self { model: model.into(), locals: Arc::default() }
    }

    /// Compiles an expression.
    pub fn expression(&self, text: &str) -> Result<Expression, SyntaxError> {
        Parser::whole(self, text, Parser::expression).map(Expression)
    }

    /// Compiles the address of a variable.
    pub fn path(&self, text: &str) -> Result<Path, SyntaxError> {
        Parser::whole(self, text, Parser::path)
    }

    /// Compiles an event handler: statements with `;` between.
    pub fn statements(&self, text: &str) -> Result<Vec<Statement>, SyntaxError> {
        Parser::whole(self, text, Parser::statements)
    }

    /// Compiles `item, index : list` for a loop inside `depth` others. Gives the list, and the names inside the loop.
    pub fn enter_loop(&self, text: &str, depth: usize) -> Result<(Path, Self), SyntaxError> {
        let (names, list) = text.split_once(':').filter(|(names, _)| !names.contains('[')).unwrap_or(("", text));
        let mut names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        let with_item =
            self.with(names.next().unwrap_or("it"), Term::Path(Path { row: Some(depth), links: Vec::new() }));
        Ok((self.path(list)?, with_item.with(names.next().unwrap_or("it_index"), Term::RowIndex(depth))))
    }

    /// These names, and `name` for the variable at `address`.
    pub fn with_alias(&self, name: &str, address: &str) -> Result<Self, SyntaxError> {
        Ok(self.with(name, Parser::whole(self, address, Parser::variable)?))
    }

    /// These names, and `name` for `value`. If that is a variable, it can be assigned through the name.
    pub fn with_parameter(&self, name: &str, value: Expression) -> Self {
        self.with(name, value.0)
    }

    /// The names of the same model, with no loop variables, aliases or parameters.
    pub fn without_locals(&self) -> Self {
        Self::new(&self.model)
    }

    fn with(&self, name: &str, meaning: Term) -> Self {
        let locals = self.locals.iter().cloned().chain([(name.into(), meaning)]).collect();
        Self { model: self.model.clone(), locals }
    }

    /// What `name` stands for: the innermost local of that name, or else the model's variable.
    pub(super) fn meaning(&self, name: &str) -> Term {
        match self.locals.iter().rfind(|local| local.0 == name) {
            Some((_, term)) => term.clone(),
            None => {
                Term::Path(Path { row: None, links: vec![Link::Field(self.model.clone()), Link::Field(name.into())] })
            }
        }
    }
}
