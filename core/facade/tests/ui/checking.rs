//! Checking a document against the game's own types.

use footlight_core::{Event, MemoryFiles, Model, check};

use crate::harness::document;

#[derive(Model)]
struct Party {
    members: Vec<Member>,
}

#[derive(Model)]
enum Member {
    Knight { armour: u32 },
    Mage { spells: u32 },
}

#[derive(Event)]
enum Order {
    Dismiss(#[expect(dead_code, reason = "only its number of arguments is checked")] usize),
}

fn messages(body: &str) -> Vec<String> {
    let party = Party { members: vec![Member::Knight { armour: 1 }, Member::Mage { spells: 2 }] };
    let files = MemoryFiles::default().with_text("a.rml", &document("", body));
    let faults = check::<Order>(files, "a.rml", &("m", party));
    faults.into_iter().map(|fault| format!("{} {}", fault.message, fault.help.unwrap_or_default())).collect()
}

#[test]
fn a_field_that_only_some_rows_have_is_fine() {
    let body = r#"<p data-for="it, i : members" data-event-click="dismiss(i)">{{ it.kind == 'mage' ? it.spells : it.armour }}</p>"#;
    assert_eq!(messages(body), [""; 0]);
}

#[test]
fn names_and_callbacks_are_checked_though_they_never_run() {
    let body =
        r#"<p data-for="it : members" data-event-click="dismis(1); dismiss(1, it.armor)">{{ false && rond(1) }}</p>"#;
    let found = messages(body).join("\n");
    for expected in ["did you mean `dismiss`?", "takes 1 argument", "did you mean `armour`?", "did you mean `round`?"] {
        assert!(found.contains(expected), "{expected} is not in {found}");
    }
}
