//! Character references.

use std::borrow::Cow;

/// `text` with `&lt;`, `&gt;`, `&amp;`, `&quot;`, `&apos;`, `&nbsp;` and numeric references replaced. Any other `&`
/// stands for itself.
pub fn decode_entities(text: &str) -> Cow<'_, str> {
    let Some((before, after)) = text.split_once('&') else { return text.into() };
    let mut decoded = before.to_owned();
    for part in after.split('&') {
        let (character, rest) =
            part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', part));
        decoded.push(character);
        decoded.push_str(rest);
    }
    decoded.into()
}

fn entity(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some('\u{a0}'),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}

/// `text` as markup that shows exactly it, for use in `data-rml`.
pub fn escape(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    escape_into(text, &mut markup);
    markup
}

pub(crate) fn escape_into(text: &str, out: &mut String) {
    for character in text.chars() {
        match character {
            '<' | '>' | '&' | '{' | '"' | '\'' | '\n' | '\t' | '\r' => {
                out.push_str(&format!("&#{};", u32::from(character)))
            }
            // XML cannot hold these at all.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(character),
        }
    }
}
