//! One step of a story.

use footlight_input::InputEvent;
use footlight_model::Data;
use footlight_play::Step as Shared;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) enum Step {
    /// Any step that a recording can hold.
    Shared(Shared),
    /// Moves the mouse to the middle of the first match of a selector, before transforms and whatever is in the way.
    PointAt(String),
    Edit(Address, Edit),
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Set(Data),
    Insert(Data),
    Remove,
}

/// The way to a variable, such as `shop.goods[2].price`.
#[derive(Clone, Debug)]
pub(crate) struct Address {
    pub text: String,
    pub steps: Vec<footlight_model::Step>,
}

impl Step {
    pub fn caption(&self) -> Option<String> {
        match self {
            // It may be a part of a password.
            Self::Shared(Shared::Key(_) | Shared::Input(InputEvent::KeyDown(_))) => Some("key".into()),
            Self::Shared(step) => Shared::caption(std::slice::from_ref(step)),
            Self::PointAt(selector) => Some(format!("point at `{selector}`")),
            Self::Edit(address, _) => Some(format!("edit {}", address.text)),
        }
    }

    pub fn data_mut(&mut self) -> Option<&mut Data> {
        match self {
            Self::Edit(_, Edit::Set(data) | Edit::Insert(data)) => Some(data),
            _ => None,
        }
    }
}

impl TryFrom<Value> for Step {
    type Error = serde_json::Error;

    fn try_from(json: Value) -> serde_json::Result<Self> {
        let field = |name: &'static str| json.get(name).ok_or_else(|| serde::de::Error::missing_field(name));
        let edit = |verb, edit| Ok(Self::Edit(Address::parse(String::deserialize(field(verb)?)?), edit));
        let mut verbs =
            json.as_object().into_iter().flat_map(Map::iter).filter(|entry| entry.0 != "to" && entry.0 != "item");
        match verbs.next().filter(|_| verbs.next().is_none()).map(|(verb, argument)| (verb.as_str(), argument)) {
            Some(("set", _)) => edit("set", Edit::Set(Data::deserialize(field("to")?)?)),
            Some(("insert", _)) => edit("insert", Edit::Insert(Data::deserialize(field("item")?)?)),
            Some(("remove", _)) => edit("remove", Edit::Remove),
            Some(("point", Value::String(selector))) => Ok(Self::PointAt(selector.clone())),
            _ => json.try_into().map(Self::Shared),
        }
    }
}

impl Address {
    fn parse(text: String) -> Self {
        let step = |part: &str| match part.strip_suffix(']').and_then(|index| index.parse().ok()) {
            Some(index) => footlight_model::Step::Index(index),
            None => footlight_model::Step::Field(part.into()),
        };
        Self { steps: text.split(['.', '[']).map(step).collect(), text }
    }
}

impl Edit {
    /// Changes `data`, or gives `None` if `address` is not in it. What was there before is left in the edit.
    pub fn apply(&mut self, address: &Address, data: &mut Data) -> Option<()> {
        if let Self::Set(value) = self {
            std::mem::swap(data.at_mut(&address.steps)?, value);
            return Some(());
        }
        let (footlight_model::Step::Index(index), list) = address.steps.split_last()? else { return None };
        match (data.at_mut(list)?, self) {
            (Data::List(items), Self::Insert(item)) if *index <= items.len() => {
                items.insert(*index, std::mem::take(item))
            }
            (Data::List(items), Self::Remove) if *index < items.len() => drop(items.remove(*index)),
            _ => return None,
        }
        Some(())
    }
}
