//! Reading JSON, with messages for the slips that people make in it.

use serde::de::DeserializeOwned;

use crate::{Diagnostic, Excerpt};

/// What the text at a syntax error may start with, and the cause then. serde_json only says what it expected there.
const SLIPS: [(&[&str], &str); 5] = [
    (&["//", "/*", "#"], "JSON has no comments"),
    (&["```"], "a Markdown fence is not JSON"),
    (&["'", "‘", "“", "”", "„"], "text in JSON needs straight double quotes"),
    (&["NaN", "Infinity"], "a number in JSON must be finite"),
    (&["True", "False", "None"], "JSON spells these `true`, `false` and `null`"),
];

impl Excerpt<'_> {
    /// Reads it as JSON.
    pub fn parse_json<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        serde_json::from_str(self.text).map_err(|error| self.json_fault(&error))
    }

    /// The message for an `error` in reading it, or a value that was made from it.
    pub fn json_fault(&self, error: &serde_json::Error) -> Diagnostic {
        let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let rest = &self.text[self.text.floor_char_boundary(offset)..];
        let slip =
            SLIPS.iter().find(|(starts, _)| error.is_syntax() && starts.iter().any(|start| rest.starts_with(start)));
        // The error ends with a place that is counted from this excerpt's start, not the file's.
        let (said, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let cause = match slip {
            Some((_, cause)) => cause,
            None if self.text.trim().is_empty() => "it is empty",
            None => said.strip_suffix(&place).unwrap_or(&said),
        };
        Diagnostic::error(self.locate(offset), cause)
    }
}

#[cfg(test)]
mod tests {
    use crate::SourceText;

    #[test]
    fn a_slip_is_named_at_its_character() {
        for (text, message) in [
            ("", "a:1:1: error: it is empty"),
            ("[\n\"é\", // why\n1]", "a:2:6: error: JSON has no comments"),
            ("{“a”: 1}", "a:1:2: error: text in JSON needs straight double quotes"),
            ("[NaN]", "a:1:2: error: a number in JSON must be finite"),
            ("[1,]", "a:1:4: error: trailing comma"),
        ] {
            let fault = SourceText::decode("a", text.as_bytes()).unwrap().whole().parse_json::<serde_json::Value>();
            assert_eq!(fault.unwrap_err().to_string(), message);
        }
    }
}
