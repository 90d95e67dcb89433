//! Reading one Fluent file.

use std::collections::BTreeSet;

use fluent_bundle::{FluentError, FluentResource};
use fluent_syntax::ast::Entry;
use footlight_source::{Diagnostic, Excerpt};

use super::Bundle;

/// Fluent's parser has no limit of its own, and would run out of stack.
const MAX_NESTING: usize = 64;
/// Fluent panics when it seeks the plural of a number that does not fit 64 bits.
const MAX_DIGITS: usize = 15;

/// Adds the messages in `source` to `bundle`, and their names to `names`. A broken one loses only itself.
pub(super) fn add(source: &Excerpt, bundle: &mut Bundle, names: &mut BTreeSet<String>, faults: &mut Vec<Diagnostic>) {
    let text = source.text;
    if let Some((offset, message)) = passed_limit(text) {
        return faults.push(Diagnostic::warning(source.locate(offset), message));
    }
    let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, errors)| {
        faults
            .extend(errors.iter().map(|error| Diagnostic::warning(source.locate(error.pos.start), error.to_string())));
        rest
    });
    let name = |entry: &Entry<&str>| if let Entry::Message(it) = entry { Some(it.id.name.to_owned()) } else { None };
    names.extend(resource.entries().filter_map(name));
    let clashes = bundle.add_resource(resource).err().unwrap_or_default();
    faults.extend(clashes.iter().map(|error| Diagnostic::warning(source.locate(0), cause(error))));
}

pub(super) fn cause(error: &FluentError) -> String {
    match error {
        FluentError::Overriding { kind, id } => format!("the {kind} `{id}` is defined twice, and the first is used"),
        FluentError::ParserError(error) => error.to_string(),
        FluentError::ResolverError(error) => error.to_string(),
    }
}

/// Where `text` first has something that Fluent cannot safely be given, and what that is.
fn passed_limit(text: &str) -> Option<(usize, String)> {
    let (mut braces, mut brackets, mut digits, mut is_quoted) = (0_usize, 0_usize, 0, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            b'\n' => is_quoted = false,
            b'\\' if is_quoted && !text[offset + 1..].starts_with('\n') => drop(bytes.next()),
            b'"' if braces > 0 => is_quoted = !is_quoted,
            // What only seems to be quoted may be a variant's text, so it may go deeper but never come back.
            b'{' => braces += 1,
            b'(' if braces > 0 => brackets += 1,
            b'}' if !is_quoted => braces = braces.saturating_sub(1),
            b')' if !is_quoted => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        if byte == b'\n' && starts_entry(&text[offset + 1..]) {
            (braces, brackets) = (0, 0);
        }
        digits = if braces > 0 && byte.is_ascii_digit() { digits + 1 } else { 0 };
        if braces + brackets > MAX_NESTING {
            return Some((
                offset,
                format!("the file is not used, since it nests deeper than the limit of {MAX_NESTING}"),
            ));
        }
        if digits > MAX_DIGITS {
            return Some((offset, format!("the file is not used, since a number has more than {MAX_DIGITS} digits")));
        }
    }
    None
}

/// Whether `text` starts as `name =` does.
fn starts_entry(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_'));
    rest.len() < text.len() && rest.trim_start_matches(' ').starts_with('=')
}
