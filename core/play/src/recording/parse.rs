//! Reading a recording.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use footlight_source::{Diagnostic, Excerpt, Location, SourceText};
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
        let source = SourceText::decode_unfinished(path, bytes)?;
        let start = Location::start_of(path);
        let rows = source.text().split_inclusive('\n').zip(1..);
        let rows = rows.map(|(text, line)| Excerpt { text, start: Location { line, ..start.clone() } });
        let mut rows = rows.filter(|row| !row.text.trim().is_empty() && !row.text.trim_start().starts_with("//"));
        let header = read_header(&rows.next().unwrap_or(Excerpt { text: "", start: start.clone() }))?;
        let (mut recording, mut names) = (Self::new(path, header, Vec::new()), BTreeSet::new());
        for row in rows {
            let line = match serde_json::from_str::<Value>(row.text.trim_end()).and_then(Line::try_from) {
                Err(error) if error.is_eof() && !row.text.ends_with('\n') => {
                    let message = "the last line was cut short, so it is left out";
                    recording.cut_short = Some(Diagnostic::warning(row.start, message));
                    break;
                }
                line => line.map_err(|error| row.json_fault(&error))?,
            };
            // Some file systems would take names that differ only by case for one golden image.
            if let Line::Checkpoint(Checkpoint { name, .. }) = &line
                && !names.insert(name.to_lowercase())
            {
                return Err(Diagnostic::error(row.start, format!("there is already a checkpoint `{name}`")));
            }
            recording.lines.push(line);
            recording.numbers.push(row.start.line);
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

fn read_header(row: &Excerpt) -> Result<Header, Diagnostic> {
    // A first line that has the key is a header, however badly it is written.
    let mut fields: Map<String, Value> = if row.text.contains(VERSION_KEY) { row.parse_json()? } else { Map::new() };
    let refuse = |message: String| Diagnostic::error(row.start.clone(), message);
    match fields.remove(VERSION_KEY).and_then(|version| version.as_u64()).unwrap_or(0) {
        0 => Err(refuse("this is not a Footlight recording".into())
            .with_help(format!(r#"one begins with a line like {{"{VERSION_KEY}":{VERSION},"app":"game","seed":0}}"#))),
        1..=VERSION => match Header::deserialize(Value::Object(fields)) {
            Ok(header) if !header.scale.is_finite() => Err(refuse("the scale is too large".into())),
            header => header.map_err(|error| row.json_fault(&error)),
        },
        newer => Err(refuse(format!(
            "the recording has version {newer}, but this program reads only up to version {VERSION}"
        ))
        .with_help("play it with a newer Footlight")),
    }
}
