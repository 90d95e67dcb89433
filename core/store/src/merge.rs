//! Combining a file's JSON with the game's.

use serde_json::Value;

/// Lays `top` over `base`, entry by entry. With `has_enums`, objects that may be two variants are not mixed.
pub fn overlay(base: &mut Value, top: &Value, has_enums: bool) {
    let is_whole = has_enums && may_be_two_variants(base, top);
    match (base, top) {
        (Value::Object(base), Value::Object(top)) if !is_whole => {
            top.iter().for_each(|(key, value)| overlay(base.entry(key).or_insert(Value::Null), value, has_enums));
        }
        (base, top) => base.clone_from(top),
    }
}

/// An enum is an object with one entry, but so is a small struct or map.
fn may_be_two_variants(a: &Value, b: &Value) -> bool {
    a.as_object().zip(b.as_object()).is_some_and(|(a, b)| a.len() == 1 && b.len() == 1 && a.keys().ne(b.keys()))
}

/// Adds to `new` what was in the file as `loaded`, but fell out when the game read that as `understood`. What the game
/// understood and has since removed stays removed.
pub fn restore_unknown(new: &mut Value, loaded: &Value, understood: &Value) {
    match (new, loaded, understood) {
        (Value::Object(new), Value::Object(loaded), Value::Object(_) | Value::Null) => {
            for (key, value) in loaded {
                match (new.get_mut(key), understood.get(key)) {
                    (Some(new), Some(understood)) => restore_unknown(new, value, understood),
                    (Some(new), None) if !may_be_two_variants(new, value) => restore_unknown(new, value, &Value::Null),
                    (None, None) => drop(new.insert(key.clone(), value.clone())),
                    _ => {}
                }
            }
        }
        // Items have no names, so only one that is unchanged can be recognised.
        (Value::Array(new), Value::Array(loaded), Value::Array(understood)) if loaded.len() == understood.len() => {
            for (index, item) in new.iter_mut().enumerate() {
                let mut places = (index..understood.len()).chain(0..index.min(understood.len()));
                if let Some(place) = places.find(|&place| understood[place] == *item) {
                    restore_unknown(item, &loaded[place], &understood[place]);
                }
            }
        }
        _ => {}
    }
}
