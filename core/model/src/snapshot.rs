//! Copying any model as [`Data`].

use crate::{Data, Fields, Model, Node, Reader, RecordReader, Value};

impl Data {
    /// A copy of all that `model` shows.
    pub fn of(model: &impl Model) -> Self {
        model.read(Copier)
    }

    /// A copy of what a mirror has, in which a row that a virtual list has not read is nothing.
    pub fn of_node(node: &Node) -> Self {
        match node {
            Node::Unwatched => Self::Value(Value::Nothing),
            Node::Value(value) => Self::Value(value.clone()),
            Node::Record(fields, nodes) => {
                let watched = fields.iter().zip(nodes).filter(|field| !matches!(field.1, Node::Unwatched));
                let names = Fields::Shared(watched.clone().map(|field| field.0.into()).collect());
                Self::Record(names, watched.map(|field| Self::of_node(field.1)).collect())
            }
            Node::List(list) => Self::List(list.rows.iter().map(|row| Self::of_node(&row.node)).collect()),
            Node::Window(window) => {
                let nodes = window.held_rows().map(|row| row.map_or(&Node::Unwatched, |row| &row.node));
                Self::List(nodes.map(Self::of_node).collect())
            }
        }
    }

    /// Makes the changes that lead from `old` to `new`, and keeps whatever else has been changed in it since `old`.
    pub fn follow(&mut self, old: &Self, new: &Self) {
        match (&mut *self, old, new) {
            _ if old == new => {}
            (Self::Record(..), Self::Record(..), Self::Record(names, values)) => {
                let field = |(name, new): (&str, &Self)| {
                    let Some((own, old)) = self.field(name).zip(old.field(name)) else { return new.clone() };
                    let mut own = own.clone();
                    own.follow(old, new);
                    own
                };
                *self = Self::Record(names.clone(), names.iter().zip(values).map(field).collect());
            }
            _ => self.clone_from(new),
        }
    }

    /// The field of a record.
    pub fn field(&self, name: &str) -> Option<&Self> {
        if let Self::Record(fields, values) = self { values.get(fields.position(name)?) } else { None }
    }
}

struct Copier;

impl Reader for Copier {
    type Output = Data;
    type Record = CopiedRecord;

    fn nothing(self) -> Data {
        Data::Value(Value::Nothing)
    }

    fn bool(self, value: bool) -> Data {
        Data::Value(value.into())
    }

    fn number(self, value: f64) -> Data {
        Data::Value(value.into())
    }

    fn text(self, value: &str) -> Data {
        Data::Value(value.into())
    }

    fn list<'a, M: Model + 'a>(self, len: usize, item: impl Fn(usize) -> &'a M) -> Data {
        Data::List((0..len).map(|index| Data::of(item(index))).collect())
    }

    fn map<'a, M: Model + 'a>(self, entries: impl Iterator<Item = (&'a str, &'a M)> + Clone) -> Data {
        let names = Fields::Shared(entries.clone().map(|entry| entry.0.into()).collect());
        Data::Record(names, entries.map(|entry| Data::of(entry.1)).collect())
    }

    fn record(self, fields: &Fields) -> CopiedRecord {
        CopiedRecord(fields.clone(), Vec::new())
    }
}

struct CopiedRecord(Fields, Vec<Data>);

impl RecordReader for CopiedRecord {
    type Output = Data;

    fn field<M: Model + ?Sized>(&mut self, value: &M) {
        self.1.push(value.read(Copier));
    }

    fn finish(self) -> Data {
        Data::Record(self.0, self.1.into())
    }
}
