//! Reading a recording.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use encoding_rs::{DecoderResult, UTF_8};
use footlight_source::{Diagnostic, Location};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::header::{VERSION, VERSION_KEY};
use super::{Checkpoint, Header, Line};

/// An app's input: a [`Header`], and then one [`Line`] of JSON after another. It displays as its file.
///
/// ```
/// let text = r##"{"footlight_recording":1,"app":"shop","seed":7}
/// {"click":"#buy"}
/// {"wait":0.5}
/// {"checkpoint":"bought"}
/// "##;
/// let recording = footlight_play::Recording::parse("buy.recording.jsonl", text.as_bytes())?;
/// assert_eq!((recording.header.seed, recording.lines().len()), (7, 3));
/// # Ok::<(), footlight_source::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// How the app starts.
    pub header: Header,
    path: Arc<str>,
    lines: Vec<Line>,
    /// Where each is in the file.
    numbers: Vec<u32>,
    cut_short: Option<Diagnostic>,
}

impl Recording {
    /// One that is not from a file. `path` names it in messages.
    pub fn new(path: &str, header: Header, lines: Vec<Line>) -> Self {
        Self { header, path: path.into(), numbers: (2..).take(lines.len()).collect(), lines, cut_short: None }
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark. `path` names the file in messages.
    ///
    /// Lines that are blank or start with `//` are skipped. The only fault that is forgiven is a last line that stops
    /// partway, as a crash may leave it: see [`Recording::cut_short`].
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode(path, bytes)?;
        let rows = text.split_inclusive('\n').zip(1..).map(|(text, number)| Row { path, number, text });
        let mut rows = rows.filter(|row| !row.text.trim().is_empty() && !row.text.trim_start().starts_with("//"));
        let header = rows.next().unwrap_or(Row { path, number: 1, text: "" }).header()?;
        let (mut recording, mut names) = (Self::new(path, header, Vec::new()), BTreeSet::new());
        for row in rows {
            let line = match serde_json::from_str::<Value>(row.text.trim_end()).and_then(Line::try_from) {
                Err(error) if error.is_eof() && !row.text.ends_with('\n') => {
                    let message = "the last line was cut short, so it is left out";
                    recording.cut_short = Some(Diagnostic::warning(row.at(0), message));
                    break;
                }
                line => line.map_err(|error| row.fault(&error))?,
            };
            // Some file systems would take names that differ only by case for one golden image.
            if let Line::Checkpoint(Checkpoint { name, .. }) = &line
                && !names.insert(name.to_lowercase())
            {
                return Err(Diagnostic::error(row.at(0), format!("there is already a checkpoint `{name}`")));
            }
            recording.lines.push(line);
            recording.numbers.push(row.number);
        }
        Ok(recording)
    }

    /// All that follows the header.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Its checkpoints, in order.
    pub fn checkpoints(&self) -> impl Iterator<Item = &Checkpoint> {
        self.lines.iter().filter_map(|line| if let Line::Checkpoint(it) = line { Some(it) } else { None })
    }

    /// A warning to show, if the last line was incomplete and left out.
    pub fn cut_short(&self) -> Option<&Diagnostic> {
        self.cut_short.as_ref()
    }

    pub(crate) fn location_of(&self, index: usize) -> Location {
        Location { file: self.path.clone(), line: self.numbers.get(index).copied().unwrap_or(1), column: 1 }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.header)?;
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The text, less any character that the end of the file cuts in two.
fn decode(path: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let mut decoder = UTF_8.new_decoder();
    let capacity = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(capacity.unwrap_or_default());
    if let (DecoderResult::InputEmpty, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, false) {
        return Ok(text);
    }
    let (last, number) = text.split('\n').zip(1..).last().unwrap_or(("", 1));
    let location = Row { path, number, text: last }.at(last.len());
    Err(Diagnostic::error(location, "the recording is not UTF-8 text").with_help("save it as UTF-8"))
}

/// The text of a line.
struct Row<'a> {
    path: &'a str,
    number: u32,
    /// With its line end, if it has one.
    text: &'a str,
}

impl Row<'_> {
    fn header(&self) -> Result<Header, Diagnostic> {
        let mut fields = serde_json::from_str::<Map<String, Value>>(self.text).unwrap_or_default();
        let refuse = |message: String, help: String| Err(Diagnostic::error(self.at(0), message).with_help(help));
        match fields.remove(VERSION_KEY).and_then(|version| version.as_u64()).unwrap_or(0) {
            0 => refuse(
                "this is not a Footlight recording".into(),
                format!(r#"one begins with a line like {{"{VERSION_KEY}":{VERSION},"app":"game","seed":0}}"#),
            ),
            1..=VERSION => match Header::deserialize(Value::Object(fields)) {
                Ok(header) if !header.scale.is_finite() => Err(Diagnostic::error(self.at(0), "the scale is too large")),
                header => header.map_err(|error| self.fault(&error)),
            },
            version => refuse(
                format!("the recording has version {version}, but this program reads only up to version {VERSION}"),
                "play it with a newer Footlight".into(),
            ),
        }
    }

    /// The place of the byte at `offset`.
    fn at(&self, offset: usize) -> Location {
        let before = self.text[..self.text.floor_char_boundary(offset)].chars().count();
        Location { file: self.path.into(), line: self.number, column: before as u32 + 1 }
    }

    fn fault(&self, error: &serde_json::Error) -> Diagnostic {
        // The message ends with a place that is counted from this line's start, not the file's.
        let (message, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        Diagnostic::error(self.at(error.column().saturating_sub(1)), message.strip_suffix(&place).unwrap_or(&message))
    }
}
