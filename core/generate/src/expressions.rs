//! The expressions of bindings.

use proptest::prelude::*;
use proptest::sample::select;

const OPERANDS: &str =
    "n on word rows rows.size rows[0] many[n] missing ev.key 0 1 -1 0.5 1e308 99999999999 '' 'é' true";
const OPERATORS: &str = "+ - * / % == != < <= > >= && ||";
const TRANSFORMS: &str = "to_upper to_lower round format(2) format(n) format(99999999999,true) unknown";

fn one_of(words: &'static str) -> impl Strategy<Value = String> {
    select(words.split(' ').collect::<Vec<_>>()).prop_map(str::to_owned)
}

/// An expression over [`documents::variables`](crate::documents::variables), with no regard for types or ranges.
pub fn expression() -> impl Strategy<Value = String> {
    one_of(OPERANDS).prop_recursive(5, 24, 3, |part| {
        prop_oneof![
            4 => (part.clone(), one_of(OPERATORS), part.clone()).prop_map(|(a, sign, b)| format!("({a} {sign} {b})")),
            2 => (part.clone(), one_of(TRANSFORMS)).prop_map(|(a, transform)| format!("({a} | {transform})")),
            1 => [part.clone(), part.clone(), part.clone()].prop_map(|[a, b, c]| format!("({a} ? {b} : {c})")),
            1 => part.clone().prop_map(|a| format!("!{a}")),
            1 => part.prop_map(|a| format!("many[{a}]")),
        ]
    })
}
