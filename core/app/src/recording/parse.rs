//! Reading a recording.

use encoding_rs::{DecoderResult, UTF_8};
use footlight_input::FrameInput;
use footlight_source::{Diagnostic, Location};

use super::format::{FirstLine, FrameLine, Header, VERSION};

/// The input that a [`Recorder`](crate::Recorder) wrote.
///
/// The file has one JSON object on each line: a header, and then each frame's time in nanoseconds and its steps.
///
/// ```
/// let text = r#"{"footlight_recording":1,"app":"showcase","seed":7}
/// {"dt_ns":0,"steps":[{"resize":[1280,720]},{"scale":1.0}]}
/// {"dt_ns":16666667}
/// {"dt_ns":16666667,"steps":[{"point":[40.5,12.0]},{"press":"left"}]}
/// "#;
/// let recording = footlight_app::Recording::parse("menu.jsonl", text.as_bytes())?;
/// assert_eq!(recording.header().seed, 7);
/// assert_eq!(recording.frames().len(), 3);
/// # Ok::<(), footlight_source::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    header: Header,
    frames: Vec<FrameInput>,
    cut_short: Option<Diagnostic>,
}

impl Recording {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. `path` names the file in messages.
    ///
    /// Blank lines are skipped. The only fault that is forgiven is a last line that stops partway, as a crash may
    /// leave it: see [`Recording::cut_short`].
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode(path, bytes)?;
        let lines = text.split_inclusive('\n').zip(1..).map(|(text, number)| Line { path, number, text });
        let mut lines = lines.filter(|line| !line.text.trim().is_empty());
        let header = lines.next().unwrap_or(Line { path, number: 1, text: "" }).header()?;
        let mut recording = Self { header, frames: Vec::new(), cut_short: None };
        for line in lines {
            match serde_json::from_str::<FrameLine>(line.text.trim_end()).map(FrameLine::into_input) {
                Ok(Some(input)) => recording.frames.push(input),
                Ok(None) => return Err(Diagnostic::error(line.at(0), "`dt_ns` is too large")),
                Err(error) if error.is_eof() && !line.text.ends_with('\n') => {
                    let message = "the last line was cut short, so its frame is left out";
                    recording.cut_short = Some(Diagnostic::warning(line.at(0), message));
                }
                Err(error) => return Err(line.fault(&error)),
            }
        }
        Ok(recording)
    }

    /// The app's name and seed.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Each frame's input, in order.
    pub fn frames(&self) -> std::slice::Iter<'_, FrameInput> {
        self.frames.iter()
    }

    /// A warning to show, if the last line was incomplete and left out.
    pub fn cut_short(&self) -> Option<&Diagnostic> {
        self.cut_short.as_ref()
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
    let location = Line { path, number, text: last }.at(last.len());
    Err(Diagnostic::error(location, "the recording is not UTF-8 text").with_help("save it as UTF-8"))
}

struct Line<'a> {
    path: &'a str,
    number: u32,
    /// With its line end, if it has one.
    text: &'a str,
}

impl Line<'_> {
    fn header(&self) -> Result<Header, Diagnostic> {
        let version = serde_json::from_str::<FirstLine<()>>(self.text).map_or(0, |line| line.version);
        let refuse = |message: String, help: String| Err(Diagnostic::error(self.at(0), message).with_help(help));
        match version {
            0 => refuse(
                "this is not a Footlight recording".into(),
                format!(r#"one begins with a line like {{"footlight_recording":{VERSION},"app":"game","seed":0}}"#),
            ),
            1..=VERSION => serde_json::from_str(self.text.trim_end()).map_err(|error| self.fault(&error)),
            _ => refuse(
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
