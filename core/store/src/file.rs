//! One versioned JSON file.

use std::collections::VecDeque;

use footlight_app::{FileRequest, Request};
use footlight_input::{FileAnswer, FrameInput, InputEvent};
use footlight_source::{Excerpt, Location};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::merge::{overlay, restore_unknown};

const VERSION_KEY: &str = "version";

/// Loads and saves a struct as a JSON file in the config folder, and never loses what a file held.
///
/// - A damaged file is set aside under another name, and the defaults are used.
/// - A file of a newer version, or one that cannot be read, is left alone, and saves are refused.
/// - Entries that the struct has no place for survive a save.
///
/// Each frame, give it the input with [`update`](Self::update), and add its [`requests`](Self::requests) to the frame.
#[derive(Clone, Debug)]
pub struct StoredFile {
    name: String,
    version: u64,
    /// What the host has been asked and has not answered, oldest first.
    awaited: VecDeque<Awaited>,
    outbox: Vec<FileRequest>,
    /// A save that waits until it is known what it would replace.
    unsent: Option<Value>,
    /// Why the file must not be written, if it must not.
    protection: Option<String>,
    /// The file as it was loaded, and as much of it as the game understood.
    origin: (Value, Value),
    problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Awaited {
    Load,
    Save,
    /// With what is wrong with the file.
    SetAside(String),
}

/// Why a file's content is not used.
enum Unusable {
    Damaged(String),
    /// It may be sound, so it stays where it is.
    Protected(String),
}

impl StoredFile {
    /// Begins to load the file `name`. `version` is the one that is written, and the newest that is read.
    pub fn new(name: &str, version: u64) -> Self {
        let (awaited, outbox, unsent, protection, origin, problem) = Default::default();
        let mut file = Self { name: name.to_owned(), version, awaited, outbox, unsent, protection, origin, problem };
        file.reload();
        file
    }

    /// Loads the file again.
    pub fn reload(&mut self) {
        self.ask(Awaited::Load, FileRequest::Load);
    }

    /// Saves `value`, which must be a struct or a map with no entry called `version`.
    pub fn save(&mut self, value: &impl Serialize) {
        match serde_json::to_value(value) {
            Ok(json @ Value::Object(_)) => self.unsent = Some(json),
            Ok(_) => self.fail_save("it is neither a struct nor a map"),
            Err(why) => self.fail_save(&why.to_string()),
        }
        self.send_save();
    }

    /// Reads the host's answers. In the frame that a load ends, it gives the file laid over `defaults`, or just
    /// `defaults` if the file is missing or unusable. A save made during the load overrules it, and nothing is given.
    pub fn update<T: Serialize + DeserializeOwned + Clone>(&mut self, input: &FrameInput, defaults: &T) -> Option<T> {
        input.events.iter().fold(None, |loaded, event| self.hear(event, defaults).or(loaded))
    }

    /// As [`update`](Self::update), for one event.
    pub fn hear<T: Serialize + DeserializeOwned + Clone>(&mut self, event: &InputEvent, defaults: &T) -> Option<T> {
        let answer = match event {
            InputEvent::File(name, answer) if *name == self.name => answer,
            _ => return None,
        };
        let mut loaded = None;
        match (self.awaited.pop_front()?, answer) {
            (Awaited::Load, _) => loaded = Some(self.finish_load(answer, defaults)).filter(|_| self.unsent.is_none()),
            (Awaited::Save, FileAnswer::Failed(why)) => self.fail_save(why),
            (Awaited::Save, _) => self.problem = None,
            (Awaited::SetAside(damage), FileAnswer::SetAside(spare)) => {
                self.report_load(&format!("it is damaged ({damage}), and is kept as {spare}"));
            }
            (Awaited::SetAside(damage), FileAnswer::Failed(why)) => {
                self.protect(format!("it is damaged ({damage}), and cannot be set aside: {why}"));
            }
            (Awaited::SetAside(_), _) => {}
        }
        self.send_save();
        loaded
    }

    /// Takes what the host must be asked.
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.outbox.drain(..).map(|request| Request::File(self.name.clone(), request))
    }

    /// What went wrong with the last load or save, as a sentence for the player.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Whether the host has still to answer.
    pub fn is_busy(&self) -> bool {
        !self.awaited.is_empty()
    }

    fn ask(&mut self, awaited: Awaited, request: FileRequest) {
        self.awaited.push_back(awaited);
        self.outbox.push(request);
    }

    fn send_save(&mut self) {
        let is_known = self.awaited.iter().all(|awaited| *awaited == Awaited::Save);
        let Some(mut json) = self.unsent.take_if(|_| is_known) else { return };
        if let Some(why) = self.protection.clone() {
            return self.fail_save(&why);
        }
        restore_unknown(&mut json, &self.origin.0, &self.origin.1);
        json[VERSION_KEY] = self.version.into();
        self.ask(Awaited::Save, FileRequest::Save(format!("{json:#}\n")));
    }

    fn finish_load<T: Serialize + DeserializeOwned + Clone>(&mut self, answer: &FileAnswer, defaults: &T) -> T {
        let (_, seen) = std::mem::take(&mut self.origin);
        (self.protection, self.problem) = (None, None);
        let read = match answer {
            FileAnswer::Text(text) => self.parse(text, defaults),
            FileAnswer::NotText(why) => Err(Unusable::Damaged(why.clone())),
            FileAnswer::Failed(why) => Err(Unusable::Protected(format!("it cannot be read: {why}"))),
            _ => Ok(defaults.clone()),
        };
        // A save that is waiting cannot have meant to remove what the game has not seen.
        if self.unsent.is_some() {
            self.origin.1 = seen;
        }
        read.unwrap_or_else(|unusable| {
            match unusable {
                Unusable::Damaged(damage) => self.ask(Awaited::SetAside(damage), FileRequest::SetAside),
                Unusable::Protected(why) => self.protect(why),
            }
            defaults.clone()
        })
    }

    fn parse<T: Serialize + DeserializeOwned>(&mut self, text: &str, defaults: &T) -> Result<T, Unusable> {
        let damaged = |why: serde_json::Error| Unusable::Damaged(why.to_string());
        let parsed = Excerpt { text, start: Location::start_of(&self.name) }.parse_json();
        let mut loaded: Value =
            parsed.map_err(|fault| Unusable::Damaged(format!("line {}: {}", fault.location.line, fault.message)))?;
        let version = loaded.as_object_mut().and_then(|entries| entries.remove(VERSION_KEY)?.as_u64());
        if version.ok_or_else(|| Unusable::Damaged("it has no version".into()))? > self.version {
            return Err(Unusable::Protected("it is from a newer version of the game".into()));
        }
        let read = |has_enums| {
            let mut whole = serde_json::to_value(defaults)?;
            overlay(&mut whole, &loaded, has_enums);
            T::deserialize(&whole)
        };
        let value = read(false).or_else(|_| read(true)).map_err(damaged)?;
        self.origin = (loaded, serde_json::to_value(&value).map_err(damaged)?);
        Ok(value)
    }

    fn protect(&mut self, why: String) {
        self.report_load(&why);
        self.protection = Some(why);
    }

    fn report_load(&mut self, why: &str) {
        self.problem = Some(format!("{} was not loaded: {why}. The defaults are in use.", self.name));
    }

    fn fail_save(&mut self, why: &str) {
        self.problem = Some(format!("{} was not saved: {why}.", self.name));
    }
}
