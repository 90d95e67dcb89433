//! Single values, and the conversions between their kinds.

use std::fmt::{self, Write};

use compact_str::CompactString;

/// What an expression gives. Each kind converts to the others, as in RmlUi.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(u8)] // A tag of its own is quicker to test than one packed into the text.
pub enum Value {
    /// `None`, or a variable that is not there.
    #[default]
    Nothing,
    /// Shown as `1` or `0`.
    Bool(bool),
    /// Shown with up to three decimals.
    Number(f64),
    /// Always shown as it is, and never read as markup.
    Text(CompactString),
}

impl Value {
    /// False for nothing, zero, and the texts `""`, `"0"` and `"false"`.
    pub fn is_true(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Bool(value) => *value,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => !matches!(text.as_str(), "" | "0" | "false"),
        }
    }

    /// The number that it is, or that its text spells.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Nothing => None,
            Self::Bool(value) => Some(f64::from(*value)),
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
        }
    }

    /// Adds its text to `out`.
    pub fn append_to(&self, out: &mut CompactString) {
        match self {
            Self::Nothing => {}
            Self::Bool(value) => out.push(if *value { '1' } else { '0' }),
            Self::Text(text) => out.push_str(text),
            Self::Number(number) => append_number(*number, out),
        }
    }

    /// Its text.
    pub fn into_text(self) -> CompactString {
        match self {
            Self::Text(text) => text,
            other => {
                let mut text = CompactString::default();
                other.append_to(&mut text);
                text
            }
        }
    }
}

/// Bound numbers change every frame, and the standard formatter takes several times as long as all the rest.
fn append_number(number: f64, out: &mut CompactString) {
    if !(-1e15..1e15).contains(&number) {
        let _ = write!(out, "{number}");
        return;
    }
    let thousandths = (number.abs() * 1000.0 + 0.5) as u64;
    if number < 0.0 && thousandths > 0 {
        out.push('-');
    }
    out.push_str(itoa::Buffer::new().format(thousandths / 1000));
    if !thousandths.is_multiple_of(1000) {
        out.push('.');
        out.push_str(itoa::Buffer::new().format(1000 + thousandths % 1000)[1..].trim_end_matches('0'));
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.clone().into_text())
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A type that a document can assign to, or pass to a callback.
pub trait FromValue: Sized {
    /// `None` if `value` has no meaning as this type.
    fn from_value(value: &Value) -> Option<Self>;
}

impl FromValue for Value {
    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }
}

impl FromValue for bool {
    fn from_value(value: &Value) -> Option<Self> {
        Some(value.is_true())
    }
}

impl FromValue for String {
    fn from_value(value: &Value) -> Option<Self> {
        Some(value.to_string())
    }
}

impl FromValue for f64 {
    fn from_value(value: &Value) -> Option<Self> {
        value.number().filter(|number| number.is_finite())
    }
}

impl FromValue for f32 {
    fn from_value(value: &Value) -> Option<Self> {
        value.number().map(|number| number as f32).filter(|number| number.is_finite())
    }
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl FromValue for $integer {
            fn from_value(value: &Value) -> Option<Self> {
                Self::try_from(f64::from_value(value)? as i128).ok()
            }
        }
    )+};
}

integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_show_up_to_three_decimals() {
        let shown = [0.0, -0.0001, 3.0, -0.75, 1.0 / 3.0, 2.0506, 1e16].map(|number| Value::Number(number).to_string());
        assert_eq!(shown, ["0", "0", "3", "-0.75", "0.333", "2.051", "10000000000000000"]);
    }

    #[test]
    fn a_number_that_does_not_fit_is_refused() {
        assert_eq!(u8::from_value(&"200".into()), Some(200));
        assert_eq!(u8::from_value(&Value::Number(300.0)), None);
        assert_eq!(usize::from_value(&Value::Number(-1.0)), None);
        assert_eq!(i32::from_value(&"many".into()), None);
    }
}
