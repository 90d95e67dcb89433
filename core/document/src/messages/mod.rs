//! Translated text: the `t` function of expressions, over Fluent files.

mod file;

use std::collections::BTreeSet;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use footlight_model::{Reads, Value};
use footlight_source::{Diagnostic, Location, resolve_path};

use crate::Ui;

/// The most decimals that decide a plural. Fluent's arithmetic overflows on many more.
const MAX_DECIMALS: usize = 9;

type Bundle = FluentBundle<FluentResource>;

/// The messages of each language in use, most wanted first.
#[derive(Default)]
pub struct Messages {
    bundles: Vec<Bundle>,
    /// For suggestions.
    names: BTreeSet<String>,
}

impl Ui {
    /// Has `t` take its messages from the Fluent `files`, in the first of `languages` that has each. In a file's path,
    /// `{language}` stands for each of them.
    ///
    /// The files are read now, and the next frame shows their text and reports their faults.
    #[track_caller]
    pub fn set_languages(&mut self, languages: &[&str], files: &[&str]) {
        let (at, mut messages) = (Location::of_caller(), Messages::default());
        for language in languages {
            let Ok(locale) = language.parse::<unic_langid::LanguageIdentifier>() else {
                let fault = Diagnostic::warning(at.clone(), format!("`{language}` is not a language"));
                self.assets.faults.push(fault.with_help("use a tag such as `en` or `pt-BR`"));
                continue;
            };
            let mut bundle = Bundle::new_concurrent(vec![locale]);
            // The marks would end up in attributes and comparisons too.
            bundle.set_use_isolating(false);
            // It fails only for a name that is taken, and the bundle is empty.
            let _ = bundle.add_function("NUMBER", number);
            for path in files.iter().map(|path| resolve_path("", &path.replace("{language}", language))) {
                match self.assets.read_text(&path, &at) {
                    Ok(source) => file::add(&source.whole(), &mut bundle, &mut messages.names, &mut self.assets.faults),
                    Err(fault) => self.assets.faults.push(fault),
                }
            }
            messages.bundles.push(bundle);
        }
        self.data.messages = messages;
        self.documents.values_mut().for_each(|document| document.unseen = Reads::EVERYTHING);
    }
}

impl Messages {
    /// Answers `t(message, name, value, ...)`, and gives `None` for any other function.
    #[cold]
    pub fn call(&self, name: &str, arguments: &[Value], at: &Location, faults: &mut Vec<Diagnostic>) -> Option<Value> {
        let (message, variables) = arguments.split_first().filter(|_| name == "t")?;
        let key = message.to_string();
        let mut report = |cause: String| faults.push(Diagnostic::warning(at.clone(), format!("in `{key}`: {cause}")));
        let (pairs, unpaired) = variables.as_chunks::<2>();
        if let [name] = unpaired {
            report(format!("the variable `{name}` is given no value"));
        }
        let (id, attribute) = key.split_once('.').map_or((&*key, None), |(id, attribute)| (id, Some(attribute)));
        let found = self.bundles.iter().find_map(|bundle| {
            let message = bundle.get_message(id)?;
            Some((bundle, attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?))
        });
        let Some((bundle, pattern)) = found else {
            // An empty name is data that is not there yet.
            if !key.is_empty() {
                let fault = Diagnostic::warning(at.clone(), format!("no language in use has a message `{key}`"));
                faults.push(fault.suggesting(&key, self.names.iter().map(String::as_str)));
            }
            return Some(message.clone());
        };
        let variables: FluentArgs = pairs.iter().map(|[name, value]| (name.to_string(), to_fluent(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&variables), &mut errors);
        errors.iter().for_each(|error| report(file::cause(error)));
        Some(text.as_ref().into())
    }
}

/// A number keeps the three decimals that bindings show. One that has no plural becomes text.
fn to_fluent(value: &Value) -> FluentValue<'static> {
    let text = value.to_string();
    match (value, text.parse::<f64>()) {
        (Value::Number(_) | Value::Bool(_), Ok(shown)) if shown.abs() < 1e15 => shown.into(),
        _ => text.into(),
    }
}

/// Fluent's `NUMBER`, within [`MAX_DECIMALS`].
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = fluent_bundle::builtins::NUMBER(positional, named);
    if let FluentValue::Number(number) = &mut value {
        let decimals = &mut number.options.minimum_fraction_digits;
        *decimals = decimals.map(|decimals| decimals.min(MAX_DECIMALS));
    }
    value
}
