//! The functions that expressions can call.

use compact_str::format_compact;

use crate::Value;

/// A function of its arguments alone, since it is called again only when they change.
type Transform = fn(&[Value]) -> Value;

/// Functions by name, starting with `to_upper`, `to_lower`, `round`, `format` and `grouped`.
#[derive(Debug)]
pub struct Transforms(Vec<(Box<str>, Transform)>);

impl Default for Transforms {
    fn default() -> Self {
        let mut transforms = Self(Vec::new());
        transforms.add("format", format);
        transforms.add("grouped", grouped);
        transforms.add("round", |arguments| Value::Number((number(arguments, 0) + 0.5).floor()));
        transforms.add("to_upper", |arguments| Value::Text(text(arguments).to_uppercase()));
        transforms.add("to_lower", |arguments| Value::Text(text(arguments).to_lowercase()));
        transforms
    }
}

impl Transforms {
    /// Adds a function, or replaces the one of that name.
    pub fn add(&mut self, name: &str, transform: Transform) {
        self.0.retain(|known| &*known.0 != name);
        self.0.push((name.into(), transform));
    }

    pub(super) fn call(&self, name: &str, arguments: &[Value]) -> Option<Value> {
        self.0.iter().find(|known| &*known.0 == name).map(|known| known.1(arguments))
    }

    /// What they are called.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|known| &*known.0)
    }
}

fn number(arguments: &[Value], index: usize) -> f64 {
    arguments.get(index).and_then(Value::number).unwrap_or(0.0)
}

fn text(arguments: &[Value]) -> compact_str::CompactString {
    arguments.first().cloned().unwrap_or_default().into_text()
}

/// `format(number, decimals, drops_trailing_zeros)`
fn format(arguments: &[Value]) -> Value {
    let decimals = (number(arguments, 1) as usize).min(32);
    let text = format_compact!("{:.decimals$}", number(arguments, 0));
    if decimals > 0 && arguments.get(2).is_some_and(Value::is_true) {
        return text.trim_end_matches('0').trim_end_matches('.').into();
    }
    Value::Text(text)
}

/// `grouped(number, separator)` puts the separator, which is a comma by default, between the thousands.
fn grouped(arguments: &[Value]) -> Value {
    let (written, separator) = (text(arguments), arguments.get(1).map_or(",".into(), |it| it.clone().into_text()));
    let start = usize::from(written.starts_with('-'));
    let end = written[start..].find(|each: char| !each.is_ascii_digit()).map_or(written.len(), |length| start + length);
    let mut result = compact_str::CompactString::default();
    for (index, character) in written.char_indices() {
        if index > start && index < end && (end - index) % 3 == 0 {
            result.push_str(&separator);
        }
        result.push(character);
    }
    Value::Text(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_part_is_grouped() {
        let written = [999.0, -1000.0, 1234567.125].map(|number| grouped(&[number.into()]).to_string());
        assert_eq!(written, ["999", "-1,000", "1,234,567.125"]);
        assert_eq!(grouped(&["1250 é".into(), ".".into()]).to_string(), "1.250 é");
    }
}
