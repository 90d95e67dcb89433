//! Evaluating expressions against a mirror.

use std::cell::Cell;

use super::{Expression, Finding, Link, Operator, Path, Term, Transforms};
use crate::{Node, Step, Value};

/// The row that a loop is at.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    /// Its value.
    pub node: &'a Node,
    /// Its place in its list.
    pub index: usize,
}

/// Calls a function by name that needs more than its arguments, or gives `None` if there is none of that name.
pub type HostFunctions<'a> = &'a dyn Fn(&str, &[Value]) -> Option<Value>;

/// All that an expression can read.
pub struct Surroundings<'a, 'b> {
    /// The record of models.
    pub root: &'a Node,
    /// The rows of the enclosing loops, outermost first.
    pub items: &'b [Item<'a>],
    /// What `ev` holds.
    pub event: &'b [(&'b str, Value)],
    /// The functions that can be called.
    pub transforms: &'b Transforms,
    /// Those that are tried next.
    pub host: HostFunctions<'b>,
    /// Receives a name that does not exist. The expression carries on with nothing in its place.
    pub unknown: &'b Cell<Option<Finding>>,
}

impl Expression {
    /// Its value.
    pub fn evaluate(&self, surroundings: &Surroundings) -> Value {
        self.0.evaluate(surroundings)
    }
}

impl From<Path> for Expression {
    fn from(path: Path) -> Self {
        Self(Term::Path(path))
    }
}

impl Term {
    fn evaluate(&self, around: &Surroundings) -> Value {
        match self {
            Self::Literal(value) => value.clone(),
            Self::Path(path) => path.value(around),
            Self::RowIndex(depth) => {
                around.items.get(*depth).map_or(Value::Nothing, |item| Value::Number(item.index as f64))
            }
            Self::EventParameter(name) => {
                around.event.iter().find(|entry| entry.0 == name).map_or(Value::Nothing, |entry| entry.1.clone())
            }
            Self::Not(term) => Value::Bool(!term.evaluate(around).is_true()),
            Self::Choice(terms) => terms[if terms[0].evaluate(around).is_true() { 1 } else { 2 }].evaluate(around),
            Self::Binary(operator, terms) => operator.apply(terms[0].evaluate(around), || terms[1].evaluate(around)),
            Self::Transform(name, terms) => {
                let arguments: smallvec::SmallVec<[_; 4]> = terms.iter().map(|term| term.evaluate(around)).collect();
                let result = around.transforms.call(name, &arguments).or_else(|| (around.host)(name, &arguments));
                result.unwrap_or_else(|| {
                    around.unknown.set(Some(Finding::Function(name.clone(), None)));
                    Value::Nothing
                })
            }
        }
    }
}

impl Operator {
    fn apply(self, left: Value, right: impl FnOnce() -> Value) -> Value {
        let right = match self {
            Self::And => return Value::Bool(left.is_true() && right().is_true()),
            Self::Or => return Value::Bool(left.is_true() || right().is_true()),
            _ => right(),
        };
        let has_text = matches!(left, Value::Text(_)) || matches!(right, Value::Text(_));
        match self {
            Self::Add if has_text => {
                let mut text = left.into_text();
                right.append_to(&mut text);
                return Value::Text(text);
            }
            Self::Equal | Self::NotEqual if has_text => {
                return Value::Bool((left.into_text() == right.into_text()) == (self == Self::Equal));
            }
            _ => {}
        }
        let (a, b) = (left.number().unwrap_or(0.0), right.number().unwrap_or(0.0));
        match self {
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::LessOrEqual => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::GreaterOrEqual => (a >= b).into(),
            Self::Subtract => (a - b).into(),
            Self::Multiply => (a * b).into(),
            Self::Divide => (a / b).into(),
            Self::Remainder => (a % b).into(),
            Self::Add | Self::And | Self::Or => (a + b).into(),
        }
    }
}

impl Path {
    /// The node that it leads to, if any.
    pub fn node<'a>(&self, around: &Surroundings<'a, '_>) -> Option<&'a Node> {
        self.follow(&self.links, around)
    }

    /// The steps to its variable, and the depth of the loop from whose row they start, if not from the models.
    pub fn steps(&self, around: &Surroundings) -> (Option<usize>, Vec<Step>) {
        let step = |link: &Link| match link {
            Link::Field(name) => Step::Field(name.clone()),
            Link::Index(key) => match key.evaluate(around) {
                Value::Text(name) => Step::Field(name),
                other => Step::Index(index_of(&other).unwrap_or(usize::MAX)),
            },
        };
        (self.row, self.links.iter().map(step).collect())
    }

    fn value(&self, around: &Surroundings) -> Value {
        if let [list @ .., Link::Field(last)] = &self.links[..]
            && last == "size"
            && let Some(count) = self.follow(list, around).and_then(Node::row_count)
        {
            return Value::Number(count as f64);
        }
        match self.node(around) {
            Some(Node::Value(value)) => value.clone(),
            // So that `data-if` can ask whether an optional record is there, or a list has rows.
            Some(Node::Record(..)) => Value::Bool(true),
            Some(list @ (Node::List(_) | Node::Window(_))) => Value::Bool(list.row_count() != Some(0)),
            Some(Node::Unwatched) | None => Value::Nothing,
        }
    }

    fn follow<'a>(&self, links: &[Link], around: &Surroundings<'a, '_>) -> Option<&'a Node> {
        let start = match self.row {
            Some(depth) => around.items.get(depth)?.node,
            None => around.root,
        };
        links.iter().try_fold(start, |node, link| match (link, node) {
            (Link::Field(name), Node::Record(fields, _)) => node.field(name).or_else(|| {
                around.unknown.set(Some(Finding::no_field(name, fields.iter())));
                None
            }),
            (Link::Index(key), Node::List(_) | Node::Window(_)) => {
                Some(&node.row(index_of(&key.evaluate(around))?)?.node)
            }
            (Link::Index(key), _) => node.field(&key.evaluate(around).into_text()),
            (Link::Field(_), _) => None,
        })
    }
}

fn index_of(value: &Value) -> Option<usize> {
    value.number().filter(|number| *number >= 0.0).map(|number| number as usize)
}
