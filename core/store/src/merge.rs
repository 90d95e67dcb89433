//! Combining a file's JSON with the game's.

use serde_json::Value;

/// Lays `top` over `base`, entry by entry.
pub fn overlay(base: &mut Value, top: &Value) {
    match (base, top) {
        // An enum is an object with one entry, and two variants must not be mixed.
        (Value::Object(base), Value::Object(top)) if !is_other_variant(base, top) => {
            top.iter().for_each(|(key, value)| overlay(base.entry(key).or_insert(Value::Null), value));
        }
        (base, top) => base.clone_from(top),
    }
}

fn is_other_variant(base: &serde_json::Map<String, Value>, top: &serde_json::Map<String, Value>) -> bool {
    base.len() == 1 && top.len() == 1 && base.keys().ne(top.keys())
}

/// Adds to `new` what was in the file as `loaded`, but fell out when the game read that as `understood`. What the game
/// understood and has since removed stays removed.
pub fn restore_unknown(new: &mut Value, loaded: &Value, understood: &Value) {
    match (new, loaded, understood) {
        (Value::Object(new), Value::Object(loaded), Value::Object(understood)) => {
            for (key, value) in loaded {
                match (new.get_mut(key), understood.get(key)) {
                    (Some(new), Some(understood)) => restore_unknown(new, value, understood),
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
