//! The models' values as a flat list.

use footlight_document::Ui;
use footlight_model::{Data, Model, Step, Value};

/// The filter finds the rest.
const MOST_ROWS: usize = 300;

#[derive(Default, Model)]
pub struct Variables {
    filter: String,
    rows: Vec<Variable>,
    /// How many more match the filter.
    unlisted: usize,
}

#[derive(Model)]
struct Variable {
    name: String,
    text: String,
    #[model(skip)]
    path: Vec<Step>,
    #[model(skip)]
    value: Value,
}

impl Variables {
    pub fn refresh(&mut self, subject: &Ui) {
        (self.rows, self.unlisted) = Default::default();
        self.list(&subject.bound_data(), "", &mut Vec::new());
    }

    fn list(&mut self, data: &Data, name: &str, path: &mut Vec<Step>) {
        let parts: Vec<_> = match data {
            Data::Value(Value::Nothing) => return,
            Data::Value(_) if !name.contains(self.filter.trim()) => return,
            Data::Value(_) if self.rows.len() == MOST_ROWS => return self.unlisted += 1,
            Data::Value(value) => {
                let text = if let Value::Bool(truth) = value { truth.to_string() } else { value.to_string() };
                return self.rows.push(Variable { name: name.into(), text, path: path.clone(), value: value.clone() });
            }
            Data::List(items) => (0..).map(Step::Index).zip(items).collect(),
            Data::Record(fields, values) => fields.iter().map(|field| Step::Field(field.into())).zip(values).collect(),
        };
        for (step, part) in parts {
            let inner = match &step {
                Step::Index(index) => format!("{name}[{index}]"),
                Step::Field(field) if name.is_empty() => field.to_string(),
                Step::Field(field) => format!("{name}.{field}"),
            };
            path.push(step);
            self.list(part, &inner, path);
            path.pop();
        }
    }

    /// Gives the variable in a row what `text` means as a value of its kind.
    pub fn assign(&self, index: usize, text: &str, subject: &mut Ui) {
        let Some(Variable { path, value, .. }) = self.rows.get(index) else { return };
        let typed = Value::from(text);
        let new = match value {
            Value::Bool(_) => typed.is_true().into(),
            Value::Number(_) => typed.number().map_or(typed, Value::Number),
            _ => typed,
        };
        subject.assign(path.clone(), new);
    }
}
