//! The pass that turns RML into XML.
//!
//! RML allows attributes that are valueless, unquoted or repeated; bare `<` and `&`; unknown entities; any letter case;
//! and names that XML does not. So the XML written here holds only structure and values. Names and places travel beside
//! it, in document order, and each text is wrapped in an element so that it has one too.

use std::fmt::Write;

use footlight_source::{Diagnostic, Excerpt, Location};

use crate::entities::escape_into;
use crate::{MAX_DEPTH, decode_entities};

/// Elements whose content is not markup.
const RAW: [&str; 3] = ["style", "script", "svg"];
/// Elements that hold nothing, and so may be written as in HTML, with no end.
const VOID: [&str; 6] = ["br", "hr", "img", "input", "link", "meta"];
const MAX_ATTRIBUTES: usize = 256;

/// The labels of what has no name. No tag can be mistaken for them.
pub(crate) const TEXT: &str = " text";
pub(crate) const BINDING: &str = " binding";

/// The name of an element or attribute, and its place.
pub(crate) type Label = (String, Location);

pub(crate) struct Normalized {
    pub xml: String,
    pub labels: Vec<Label>,
}

pub(crate) fn normalize(source: &Excerpt, report: &mut Vec<Diagnostic>) -> Result<Normalized, Diagnostic> {
    let out = Normalized { xml: "<e>".to_owned(), labels: Vec::new() };
    let mut pass = Pass { rest: source.text, located: source.clone(), open: Vec::new(), out, report };
    while !pass.rest.is_empty() {
        pass.next()?;
    }
    pass.close_down_to(0);
    pass.out.xml.push_str("</e>");
    Ok(pass.out)
}

struct Pass<'a> {
    rest: &'a str,
    /// The source from the last place that was asked for, so that finding places takes linear time in all.
    located: Excerpt<'a>,
    open: Vec<Label>,
    out: Normalized,
    report: &'a mut Vec<Diagnostic>,
}

impl<'a> Pass<'a> {
    fn here(&mut self) -> Location {
        let length = self.located.text.len();
        self.located = self.located.slice(length - self.rest.len()..length);
        self.located.start.clone()
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Takes `length` bytes, or all that is left.
    fn take(&mut self, length: Option<usize>) -> &'a str {
        let (taken, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Takes what comes before `end`, and drops `end`.
    fn take_through(&mut self, end: &str) -> &'a str {
        let taken = self.take(self.rest.find(end));
        self.eat(end);
        taken
    }

    fn name(&mut self) -> &'a str {
        self.take(self.rest.find(|c: char| c.is_whitespace() || matches!(c, '=' | '/' | '>' | '<')))
    }

    fn next(&mut self) -> Result<(), Diagnostic> {
        let at = self.here();
        if self.eat("<!--") {
            self.take_through("-->");
        } else if self.eat("<![CDATA[") {
            let text = self.take_through("]]>");
            self.write_text(TEXT, text, at);
        } else if self.eat("<!") || self.eat("<?") {
            self.take_through(">");
        } else if self.eat("</") {
            let tag = self.take_through(">").trim().to_lowercase();
            self.end_tag(&tag, at);
        } else if starts_tag(self.rest) && self.eat("<") {
            self.start_tag(at)?;
        } else {
            self.text(text_length(self.rest).unwrap_or(self.rest.len()));
        }
        Ok(())
    }

    /// Bindings are found before entities are decoded, so that escaped braces stay text.
    fn text(&mut self, length: usize) {
        let after = self.rest.len() - length;
        if self.rest[..length].trim_ascii().is_empty() {
            self.take(Some(length));
        }
        while self.rest.len() > after {
            let (at, left) = (self.here(), &self.rest[..self.rest.len() - after]);
            let binding = left.find("{{").and_then(|start| Some((start, left[start + 2..].find("}}")?)));
            let (label, text) = match binding {
                Some((0, length)) => (BINDING, &self.take(Some(length + 4))[2..length + 2]),
                Some((start, _)) => (TEXT, self.take(Some(start))),
                None => (TEXT, self.take(Some(left.len()))),
            };
            self.write_text(label, &decode_entities(text), at);
        }
    }

    fn write_text(&mut self, label: &str, text: &str, at: Location) {
        self.out.labels.push((label.to_owned(), at));
        self.out.xml.push_str("<e>");
        escape_into(text, &mut self.out.xml);
        self.out.xml.push_str("</e>");
    }

    /// Whether the `input` that has just opened is closed before another opens. A button's label goes between.
    fn input_has_end(&self) -> bool {
        let starts = |text: &str, start: &str| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        let mut tags = self.rest.split('<').skip(1);
        tags.find(|tag| starts(tag, "input") || starts(tag, "/input")).is_some_and(|tag| tag.starts_with('/'))
    }

    fn start_tag(&mut self, at: Location) -> Result<(), Diagnostic> {
        if self.open.len() == MAX_DEPTH {
            return Err(Diagnostic::error(at, format!("elements nest deeper than the limit of {MAX_DEPTH}")));
        }
        let tag = self.name().to_lowercase();
        self.out.labels.push((tag.clone(), at.clone()));
        self.out.xml.push_str("<e");
        for (number, (label, value)) in self.attributes()?.into_iter().enumerate() {
            self.out.labels.push(label);
            let _ = write!(self.out.xml, " a{number}=\"");
            escape_into(&decode_entities(value), &mut self.out.xml);
            self.out.xml.push('"');
        }
        let is_empty = self.eat("/>");
        if !is_empty && !self.eat(">") {
            self.report.push(Diagnostic::warning(at.clone(), format!("the tag `<{tag}` has no `>`")));
        }
        if is_empty || (VOID.contains(&tag.as_str()) && !(tag == "input" && self.input_has_end())) {
            self.out.xml.push_str("/>");
            return Ok(());
        }
        self.out.xml.push('>');
        if RAW.contains(&tag.as_str()) {
            let is_end = |after: &str| after.get(2..2 + tag.len()).is_some_and(|name| name.eq_ignore_ascii_case(&tag));
            let start = self.here();
            let text =
                self.take(self.rest.match_indices("</").map(|found| found.0).find(|&end| is_end(&self.rest[end..])));
            self.write_text(TEXT, text, start);
        }
        self.open.push((tag, at));
        Ok(())
    }

    fn attributes(&mut self) -> Result<Vec<(Label, &'a str)>, Diagnostic> {
        let mut attributes = Vec::<(Label, &str)>::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(['>', '<']) || self.rest.starts_with("/>") {
                return Ok(attributes);
            }
            if self.eat("/") || self.eat("=") {
                continue;
            }
            let name = attribute_name(self.name());
            self.rest = self.rest.trim_start();
            let has_value = self.eat("=");
            self.rest = self.rest.trim_start();
            let quote = ["\"", "'"].into_iter().find(|quote| has_value && self.eat(quote));
            let at = self.here();
            let value = match quote {
                Some(quote) => self.take_through(quote),
                None if has_value => self.unquoted_value(),
                None => "",
            };
            if attributes.len() == MAX_ATTRIBUTES {
                return Err(Diagnostic::error(at, format!("an element has more than {MAX_ATTRIBUTES} attributes")));
            }
            attributes.retain(|((known, _), _)| *known != name);
            attributes.push(((name, at), value));
        }
    }

    fn unquoted_value(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| c.is_whitespace() || c == '>');
        self.take(end.map(|end| if self.rest.as_bytes()[..=end].ends_with(b"/>") { end - 1 } else { end }))
    }

    fn end_tag(&mut self, tag: &str, at: Location) {
        match self.open.iter().rposition(|open| open.0 == tag) {
            Some(depth) => {
                self.close_down_to(depth + 1);
                self.open.pop();
                self.out.xml.push_str("</e>");
            }
            None if VOID.contains(&tag) => {}
            None => self.report.push(Diagnostic::warning(at, format!("`</{tag:.40}>` closes nothing"))),
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for (tag, at) in self.open.drain(depth..) {
            self.report.push(Diagnostic::warning(at, format!("`<{tag}>` is never closed")));
            self.out.xml.push_str("</e>");
        }
    }
}

fn attribute_name(written: &str) -> String {
    let lower = written.to_ascii_lowercase();
    let keeps_case =
        ["data-class-", "data-alias-", "data-style---"].into_iter().find(|prefix| lower.starts_with(prefix));
    keeps_case.map_or(lower, |prefix| format!("{prefix}{}", &written[prefix.len()..]))
}

fn starts_tag(text: &str) -> bool {
    text.strip_prefix('<').is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || "_/!?".contains(c)))
}

/// How far text runs: to the first tag that is not inside `{{ }}`.
fn text_length(text: &str) -> Option<usize> {
    let mut binding_end = 0;
    let is_tag = |&(at, _): &(usize, &str)| {
        if at >= binding_end && text[at..].starts_with("{{") {
            // A binding is short. The bound keeps a file full of unclosed ones from taking quadratic time.
            let near = &text[at..text.floor_char_boundary(at + 2048)];
            binding_end = at + near.find("}}").unwrap_or(0);
        }
        at >= binding_end && starts_tag(&text[at..])
    };
    text.match_indices(['<', '{']).find(is_tag).map(|found| found.0)
}
