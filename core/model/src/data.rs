//! Data whose shape is known only at run time, such as a story's JSON.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::FxHashSet;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{AssignError, Fields, Model, Reader, RecordReader, Step, Value};

/// A model of any shape. It is read and written as plain JSON, or any other self-describing format.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Data {
    /// One value.
    Value(Value),
    /// Items in order.
    List(Vec<Data>),
    /// Named values.
    Record(Fields, Box<[Data]>),
}

impl Default for Data {
    /// A record with no fields.
    fn default() -> Self {
        Self::Record(Fields::Static(&[]), Box::default())
    }
}

impl Data {
    /// The part at `path`.
    pub fn at_mut(&mut self, path: &[Step]) -> Option<&mut Self> {
        path.iter().try_fold(self, |data, step| match (data, step) {
            (Self::List(items), Step::Index(index)) => items.get_mut(*index),
            (Self::Record(fields, values), Step::Field(name)) => values.get_mut(fields.position(name)?),
            _ => None,
        })
    }

    /// Makes all records with the same field names share them, as the values of a Rust type do.
    pub fn share_fields<'a>(all: impl IntoIterator<Item = &'a mut Self>) {
        let mut known = FxHashSet::<Arc<[CompactString]>>::default();
        let mut pending: Vec<&mut Self> = all.into_iter().collect();
        while let Some(data) = pending.pop() {
            match data {
                Self::Value(_) => {}
                Self::List(items) => pending.extend(items),
                Self::Record(fields, values) => {
                    if let Fields::Shared(names) = fields {
                        *names = known.get(names).unwrap_or(names).clone();
                        known.insert(names.clone());
                    }
                    pending.extend(values);
                }
            }
        }
    }
}

impl Model for Data {
    #[inline(always)]
    fn read<R: Reader>(&self, reader: R) -> R::Output {
        // Only the leaves are inlined into their parent's loop, since the whole recursion cannot be.
        #[inline(never)]
        fn read_parts<R: Reader>(data: &Data, reader: R) -> R::Output {
            match data {
                Data::Value(value) => value.read(reader),
                Data::List(items) => items.read(reader),
                Data::Record(fields, values) => {
                    let mut record = reader.record(fields);
                    for value in values {
                        record.field(value);
                    }
                    record.finish()
                }
            }
        }
        match self {
            Self::Value(value) => value.read(reader),
            _ => read_parts(self, reader),
        }
    }

    fn assign(&mut self, path: &[Step], value: &Value) -> Result<(), AssignError> {
        match self.at_mut(path).ok_or(AssignError::NoSuchVariable)? {
            Self::Value(target) => target.assign(&[], value),
            _ => Err(AssignError::WrongKind),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Number(number) if *number == (*number as i64) as f64 => serializer.serialize_i64(*number as i64),
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => value.serialize(serializer),
            Self::List(items) => serializer.collect_seq(items),
            Self::Record(fields, values) => serializer.collect_map(fields.iter().zip(values)),
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Value(Value::Nothing))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Data, E> {
        Ok(Data::Value(value.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Data, E> {
        Ok(Data::Value(Value::Number(number as f64)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Data, E> {
        Ok(Data::Value(Value::Number(number as f64)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Data, E> {
        Ok(Data::Value(number.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Value(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Data, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Data::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Data, A::Error> {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        while let Some((name, value)) = entries.next_entry::<String, Data>()? {
            names.push(name.into());
            values.push(value);
        }
        Ok(Data::Record(Fields::Shared(names.into()), values.into()))
    }
}
