//! Translated text: the `t` function of expressions, over Fluent files.

mod file;

use std::collections::BTreeSet;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use footlight_model::Value;
use footlight_source::{Diagnostic, Location, resolve_path};

use crate::Ui;
use crate::assets::Assets;
use crate::load::MessageFile;

/// The most decimals that decide a plural. Fluent's arithmetic overflows on many more.
const MAX_DECIMALS: usize = 9;

type Bundle = FluentBundle<FluentResource>;

/// The messages of each language in use, most wanted first.
pub struct Messages {
    /// Each with its tag as the game spells it, which is how paths do.
    bundles: Vec<(String, Bundle)>,
    files: Vec<MessageFile>,
    /// For suggestions.
    names: BTreeSet<String>,
}

impl Default for Messages {
    fn default() -> Self {
        Self { bundles: bundle_for("en").into_iter().collect(), files: Vec::new(), names: BTreeSet::new() }
    }
}

impl Ui {
    /// Has `t` take each message from the first of `languages` that has it. Until this is called, that is `en`.
    ///
    /// The files are read now, and the next frame shows their text and reports their faults.
    #[track_caller]
    pub fn set_languages(&mut self, languages: &[&str]) {
        let (at, faults) = (Location::of_caller(), &mut self.assets.faults);
        let known = languages.iter().filter_map(|language| {
            let refusal = || Diagnostic::warning(at.clone(), format!("`{language}` is not a language"));
            let bundle = bundle_for(language);
            faults.extend(bundle.is_none().then(|| refusal().with_help("use a tag such as `en` or `pt-BR`")));
            bundle
        });
        self.data.messages.bundles = known.collect();
        self.data.messages.read_again(&mut self.assets);
        self.rebind_all();
    }

    /// Puts `language` before those in use, which then fill its gaps.
    #[track_caller]
    pub fn prefer_language(&mut self, language: &str) {
        let others = Vec::from_iter(self.data.messages.bundles.iter().map(|(tag, _)| tag.clone()));
        let others = others.iter().map(String::as_str).filter(|other| *other != language);
        self.set_languages(&Vec::from_iter(std::iter::once(language).chain(others)));
    }

    /// Adds a Fluent file that no document links. In its path, `{language}` stands for each language in use.
    #[track_caller]
    pub fn add_messages(&mut self, path: &str) {
        let file = MessageFile { path: resolve_path("", path), named_at: Location::of_caller() };
        self.data.messages.link(&[file], &mut self.assets);
        self.rebind_all();
    }

    /// A message as `t` gives it, for text that the game itself works on.
    #[track_caller]
    pub fn translate(&mut self, message: &str, variables: &[(&str, Value)]) -> String {
        let pairs = variables.iter().flat_map(|(name, value)| [Value::from(*name), value.clone()]);
        let arguments: Vec<_> = std::iter::once(message.into()).chain(pairs).collect();
        let text = self.data.messages.call("t", &arguments, &Location::of_caller(), &mut self.assets.faults);
        text.unwrap_or_default().to_string()
    }
}

fn bundle_for(language: &str) -> Option<(String, Bundle)> {
    let mut bundle = Bundle::new_concurrent(vec![language.parse::<unic_langid::LanguageIdentifier>().ok()?]);
    // The marks would end up in attributes and comparisons too.
    bundle.set_use_isolating(false);
    bundle.add_function("NUMBER", number).ok()?;
    Some((language.to_owned(), bundle))
}

impl Messages {
    /// Reads those of `files` that are new, in each language.
    pub fn link(&mut self, files: &[MessageFile], assets: &mut Assets) {
        for new in files {
            if self.files.iter().any(|known| known.path == new.path) {
                continue;
            }
            for (language, bundle) in &mut self.bundles {
                match assets.read_text(&new.path.replace("{language}", language), &new.named_at) {
                    Ok(source) => file::add(&source.whole(), bundle, &mut self.names, &mut assets.faults),
                    Err(fault) => assets.faults.push(fault),
                }
            }
            self.files.push(new.clone());
        }
    }

    /// Reports it if no language has the message that `t` knows as `key`.
    pub fn require(&self, key: &str, at: &Location, faults: &mut Vec<Diagnostic>) {
        // An empty name is data that is not there yet.
        if !key.is_empty() && self.find(key).is_none() {
            let languages =
                Vec::from_iter(self.bundles.iter().map(|(language, _)| format!("`{language}`"))).join(" or ");
            let fault = Diagnostic::warning(at.clone(), format!("there is no message `{key}` in {languages}"));
            faults.push(fault.suggesting(key, self.names.iter().map(String::as_str)));
        }
    }

    fn find(&self, key: &str) -> Option<(&Bundle, &Pattern<&str>)> {
        let (id, attribute) = key.split_once('.').map_or((key, None), |(id, attribute)| (id, Some(attribute)));
        self.bundles.iter().find_map(|(_, bundle)| {
            let message = bundle.get_message(id)?;
            Some((bundle, attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?))
        })
    }

    /// The paths of its files, with `{language}` in them.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }

    /// Forgets every message, and reads the same files.
    pub fn read_again(&mut self, assets: &mut Assets) {
        self.bundles = self.bundles.iter().filter_map(|(language, _)| bundle_for(language)).collect();
        self.names.clear();
        let files = std::mem::take(&mut self.files);
        self.link(&files, assets);
    }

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
        let Some((bundle, pattern)) = self.find(&key) else {
            self.require(&key, at, faults);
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
