//! Looking at every name in an expression without running it, so that a branch that is not taken is checked too.

use compact_str::CompactString;

use super::{Expression, Link, Path, Term};
use crate::{Data, Value};

/// A name that needs a look.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The data has no such field, but has these.
    NoField(CompactString, Vec<CompactString>),
    /// A function is called, with this first argument if that is written out.
    Function(CompactString, Option<Value>),
}

impl Finding {
    #[cold]
    pub(super) fn no_field<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self::NoField(name.into(), known.map(Into::into).collect())
    }
}

/// Checks expressions against sample data. A loop's variable stands for all its rows at once, and a field is missing
/// only if none of them has it. So nothing is known of the rows of an empty list, or of what is in a `None`.
#[derive(Debug)]
pub struct Survey<'a> {
    /// The record of models, if there is one to check against.
    pub root: Option<&'a Data>,
    /// The rows of each enclosing loop, outermost first.
    pub loops: Vec<Vec<&'a Data>>,
    /// What it has found.
    pub findings: Vec<Finding>,
}

impl<'a> Survey<'a> {
    /// Looks at an expression.
    pub fn expression(&mut self, expression: &Expression) {
        self.term(&expression.0);
    }

    /// Looks at the way to a variable, and gives each value that it may lead to.
    pub fn path(&mut self, path: &Path) -> Vec<&'a Data> {
        let mut places = match path.row {
            Some(depth) => self.loops.get(depth).cloned().unwrap_or_default(),
            None => Vec::from_iter(self.root),
        };
        for link in &path.links {
            places = match link {
                Link::Index(key) => {
                    self.term(key);
                    Self::parts(&places)
                }
                Link::Field(name) => self.field(&places, name),
            };
        }
        places
    }

    /// The rows or fields of all of `places`.
    pub fn parts(places: &[&'a Data]) -> Vec<&'a Data> {
        let parts = |place: &&'a Data| match place {
            Data::Value(_) => &[][..],
            Data::List(parts) => parts,
            Data::Record(_, parts) => parts,
        };
        places.iter().flat_map(parts).collect()
    }

    fn field(&mut self, places: &[&'a Data], name: &str) -> Vec<&'a Data> {
        let found: Vec<_> = places.iter().filter_map(|place| place.field(name)).collect();
        let record =
            places.iter().find_map(|place| if let Data::Record(names, _) = place { Some(names) } else { None });
        self.findings.extend(record.filter(|_| found.is_empty()).map(|names| Finding::no_field(name, names.iter())));
        found
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Path(path) => drop(self.path(path)),
            Term::Transform(name, arguments) => {
                let first = if let [Term::Literal(value), ..] = &arguments[..] { Some(value.clone()) } else { None };
                self.findings.push(Finding::Function(name.clone(), first));
            }
            _ => {}
        }
        term.parts().iter().for_each(|part| self.term(part));
    }
}
