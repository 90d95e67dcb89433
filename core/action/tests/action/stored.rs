//! `input.json`.

use footlight_action::{Binding, Control, InputAction, Sign, Trigger};
use footlight_input::{Direction, Key, Modifiers, PadAxis, PadButton};
use footlight_store::MemoryStore;
use serde_json::{Value, json};

use crate::devices::{LEFT, RIGHT};
use crate::rig::{Rig, button, plug_stick};

fn start(host: &mut MemoryStore) -> Rig {
    let mut rig = Rig::new([button("jump", Key::KeyJ), InputAction::vector("look")]);
    rig.send(plug_stick(1)).send(plug_stick(2)).input.load();
    rig.settle(host);
    rig
}

fn holding(json: &Value) -> MemoryStore {
    MemoryStore { files: [("input.json".into(), json.to_string())].into(), is_read_only: false }
}

impl Rig {
    fn settle(&mut self, host: &mut MemoryStore) {
        while self.input.file().unwrap().is_busy() {
            let answers: Vec<_> = self.input.requests().filter_map(|request| host.answer(&request)).collect();
            self.frame(16, answers);
        }
    }

    fn save(&mut self, host: &mut MemoryStore) -> Value {
        self.input.save();
        self.settle(host);
        serde_json::from_str(&host.files["input.json"]).unwrap()
    }
}

#[test]
fn every_change_comes_back_in_the_next_run() {
    let mut host = MemoryStore::default();
    let mut first = start(&mut host);
    let stick = first.input.devices().get(RIGHT).map(|device| device.identity.clone());
    let bindings = [
        Binding::new((Modifiers::ALT, Key::KeyT)).on(Trigger::Hold { ms: 500 }).toward(Direction::Up),
        Binding::new(Control::MOUSE_MOTION).sensitivity(0.3).inverted(false, true).with(Key::KeyQ),
        Binding::new(Control::Half(PadAxis::Numbered(3).into(), Sign::Minus)).dead_zone(0.08),
        Binding { device: stick, ..PadButton::Hat(0, Direction::Left).into() },
    ];
    first.map().set_left_handed(true);
    first.map().set_dead_zone(0.35);
    first.map().edit("look", |list| list.extend(bindings.clone()));
    first.input.devices_mut().swap(LEFT, RIGHT);
    first.input.devices_mut().rename(LEFT, "Port");
    assert!(first.input.has_unsaved_changes());
    assert!(first.save(&mut host)["players"]["0"]["actions"].get("jump").is_none(), "defaults are not stored");

    let mut second = start(&mut host);
    assert!(!first.input.has_unsaved_changes() && !second.input.has_unsaved_changes());
    assert_eq!(second.map().bindings("look"), bindings);
    assert_eq!(second.map().bindings("jump"), [Key::KeyF.into()]);
    assert_eq!((second.map().dead_zone(), second.labels()), (0.35, vec!["Port".into(), "Stick 1".into()]));
}

#[test]
fn a_reload_drops_unsaved_changes_and_a_reset_is_saved() {
    let jump =
        json!({ "version": 1, "players": { "0": { "actions": { "jump": [{ "control": { "key": "KeyK" } }] } } } });
    let mut host = holding(&jump);
    let mut rig = start(&mut host);
    rig.map().edit("jump", Vec::clear);
    rig.input.load();
    rig.settle(&mut host);
    assert_eq!(rig.tap("KeyJ").tap("KeyK").fired(), "jump");
    rig.map().reset_all();
    assert_eq!(rig.save(&mut host)["players"]["0"]["actions"], json!({}));
}

#[test]
fn what_a_later_version_wrote_survives() {
    let mut file = json!({
        "version": 1, "haptics": "soft", "devices": {},
        "players": {
            "0": { "curve": 2, "actions": {
                "glide": [{ "control": { "key": "KeyG" } }],
                "jump": [{ "control": { "key": "KeyK" }, "buffer": 3 }, { "control": { "voice": "hop" } }],
            } },
            "3": { "left_handed": true, "actions": {} },
        },
    });
    let mut host = holding(&file);
    let mut rig = start(&mut host);
    assert_eq!(rig.input.file().unwrap().problem(), None);
    rig.map().edit("jump", |bindings| bindings.push(PadButton::North.into()));
    let jump = file["players"]["0"]["actions"]["jump"].as_array_mut().unwrap();
    jump.insert(1, json!({ "control": { "button": "north" } }));
    assert_eq!(rig.save(&mut host), file);
    rig.map().declare([InputAction::button("glide")]);
    assert_eq!(rig.tap("KeyG").fired(), "glide");
}

#[test]
fn changes_are_still_unsaved_after_a_save_fails() {
    let mut host = MemoryStore { is_read_only: true, ..holding(&json!({ "version": 1 })) };
    let mut rig = start(&mut host);
    rig.map().edit("jump", Vec::clear);
    assert_eq!(rig.save(&mut host), json!({ "version": 1 }));
    assert!(rig.input.has_unsaved_changes());
}

#[test]
fn a_damaged_file_leaves_the_defaults_and_a_message() {
    let mut host = holding(&json!({ "version": 1, "players": [7] }));
    let mut rig = start(&mut host);
    assert_eq!(rig.tap("KeyJ").fired(), "jump");
    assert!(rig.input.file().unwrap().problem().unwrap().contains("kept as input.json.damaged"));
}
