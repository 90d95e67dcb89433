//! The expressions of `{{ }}` and `data-*` attributes.

mod evaluate;
mod lexicon;
mod parse;
mod reads;
mod survey;
mod transforms;

use compact_str::CompactString;
pub use evaluate::{HostFunctions, Item, Surroundings};
pub use lexicon::Lexicon;
pub use parse::SyntaxError;
pub use reads::Reads;
pub use survey::{Finding, Survey};
pub use transforms::Transforms;

use crate::Value;

/// A compiled expression.
#[derive(Clone, Debug)]
pub struct Expression(Term);

#[derive(Clone, Debug)]
enum Term {
    Literal(Value),
    Path(Path),
    /// The index of the row in the loop at this depth.
    RowIndex(usize),
    /// `ev.name`
    EventParameter(CompactString),
    Not(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
    Choice(Box<[Term; 3]>),
    Transform(CompactString, Vec<Term>),
}

impl Term {
    /// Its operands.
    fn parts(&self) -> &[Self] {
        match self {
            Self::Literal(_) | Self::Path(_) | Self::RowIndex(_) | Self::EventParameter(_) => &[],
            Self::Not(term) => std::slice::from_ref(term),
            Self::Binary(_, terms) => &terms[..],
            Self::Choice(terms) => &terms[..],
            Self::Transform(_, terms) => terms,
        }
    }
}

impl From<Value> for Expression {
    fn from(value: Value) -> Self {
        Self(Term::Literal(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// The way to a variable, such as `party[i].name`.
#[derive(Clone, Debug)]
pub struct Path {
    /// The loop whose row it starts from, by depth; or else it starts from the record of models.
    row: Option<usize>,
    links: Vec<Link>,
}

#[derive(Clone, Debug)]
enum Link {
    Field(CompactString),
    Index(Term),
}

/// One thing that an event handler does.
#[derive(Clone, Debug)]
pub enum Statement {
    /// `variable = expression`
    Assign(Path, Expression),
    /// `callback(arguments)`
    Call(String, Vec<Expression>),
}
