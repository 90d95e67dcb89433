//! Good input with a few things wrong, which gets further into a parser than noise does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// With `_` between.
const SPLINTERS: &str =
    r#"<_>_</_/>_"_'_{_}_{{_}}_(_)_[_&_;_:_,_\_@_/*_<!--_é_-_0_99999999_e38_%_calc(_var(--tint)_!_|_?_ "#;

/// Each text, with up to `most` scraps of syntax written over parts of it.
pub fn text(whole: impl Strategy<Value = String>, most: usize) -> impl Strategy<Value = String> {
    let cut = (any::<Index>(), 0..4_usize, select(SPLINTERS.split('_').collect::<Vec<_>>()));
    (whole, vec(cut, 1..=most)).prop_map(|(mut text, cuts)| {
        for (place, length, splinter) in cuts {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + length), splinter);
        }
        text
    })
}

/// Each run of bytes, with up to `most` of them made very small or very large, as tags and lengths are.
pub fn bytes(whole: impl Strategy<Value = Vec<u8>>, most: usize) -> impl Strategy<Value = Vec<u8>> {
    (whole, vec((any::<Index>(), prop_oneof![0..8u8, 250..=255u8]), 1..=most)).prop_map(|(mut bytes, changes)| {
        for (place, value) in changes {
            let at = place.index(bytes.len().max(1));
            bytes.get_mut(at).into_iter().for_each(|byte| *byte = value);
        }
        bytes
    })
}
