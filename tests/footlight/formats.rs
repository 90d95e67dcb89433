//! What users have stored still opens whole, however an editor has saved it since.

use std::fs;
use std::path::Path;

use footlight_core::action::{Binding, Control, Identity, Input, InputAction, Sign, Trigger};
use footlight_core::input::{Direction, FrameInput, InputEvent, Key, Modifiers, MouseButton, PadAxis, PadButton};
use footlight_core::{Request, StoredFile};
use footlight_host::ConfigFolder;
use footlight_scenes::settings::{Difficulty, Language, Values};
use footlight_snapshot::{Harness, StoryFile};
use serde_json::json;

use crate::command::{Sandbox, repository};

const VERSION_1: &str = "fixtures/formats/1";
const TEXT_FILES: [&str; 7] =
    ["inn.rml", "inn.rcss", "en/inn.ftl", "story.json", "recording.jsonl", "settings.json", "input.json"];

const SAVINGS: [fn(&str) -> Vec<u8>; 6] = [
    |text| format!("\u{feff}{text}").into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.trim_end().into(),
    |text| format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// Copies the version 1 files to `folder`, saving each text with `save`.
fn copy_to(sandbox: &Sandbox, folder: &str, save: impl Fn(&str) -> Vec<u8>) {
    let read = |name| fs::read(repository(VERSION_1).join(name)).unwrap();
    for name in TEXT_FILES {
        sandbox.write(&format!("{folder}/{name}"), save(str::from_utf8(&read(name)).unwrap()));
    }
    sandbox.write(&format!("{folder}/NotoSansHebrew.ttf"), read("NotoSansHebrew.ttf"));
}

/// What a real config folder answers.
fn answers(folder: &Path, requests: impl Iterator<Item = Request>) -> FrameInput {
    let answer = |request| match request {
        Request::File(name, request) => {
            let answer = ConfigFolder::new(Some(folder.to_owned())).answer(&name, &request);
            Some(InputEvent::File(name, answer))
        }
        _ => None,
    };
    FrameInput { events: requests.filter_map(answer).collect(), ..FrameInput::default() }
}

fn load_settings(folder: &Path) -> (StoredFile, Values) {
    let mut file = StoredFile::new("settings.json", 1);
    let input = answers(folder, file.requests());
    let values = file.update(&input, &Values::default()).unwrap();
    (file, values)
}

fn load_bindings(folder: &Path) -> Input {
    let mut input = Input::default();
    input.player_mut(0).declare([InputAction::button("jump"), InputAction::vector("look")]);
    input.load();
    let answers = answers(folder, input.requests());
    input.update(&answers);
    input
}

fn assert_story_and_recording_play(folder: &Path) {
    let mut story = StoryFile::open(&folder.join("story.json")).unwrap();
    let last = story.play().unwrap();
    assert_eq!((last.diagnostics, last.draw_list.size.to_array()), (Vec::new(), [800, 600]));
    let data = json!({"inn": {"guest": "Zoë", "word": "", "nights": 3, "rooms": ["Tower", "Vault"]}});
    assert_eq!((json!(story.player.data()), story.player.calls().len()), (data, 3));
    let ui = story.player.ui();
    assert_eq!(ui.find("#welcome").unwrap().text, "Welcome to the café, Zoë");
    assert_eq!(ui.find("#book").unwrap().rect.size().to_array(), [400.0, 80.0]);
    assert_eq!(ui.find("prompt promptlabel").unwrap().text, "Adiós");

    let mut game = Harness::replay(folder.join("recording.jsonl"), |header| {
        assert_eq!((&*header.app, header.seed, header.scale, &*header.files["notes.txt"]), ("inn", 7, 2.0, "é"));
        story.player
    });
    game.fill_secret("word", "swordfish").play_to("signed").play_to("booked");
    let data = json!({"inn": {"guest": "Renée", "word": "swordfish", "nights": 5, "rooms": ["Tower", "Vault"]}});
    assert_eq!(json!(game.app().data()), data);
}

fn assert_settings_load(folder: &Path) {
    let stored = Values {
        fullscreen: true,
        vsync: false,
        frame_limit: 144,
        field_of_view: 90,
        shadows: false,
        brightness: 120,
        ui_scale: 125,
        developer_overlay: true,
        master_volume: 30,
        effects_volume: 20,
        ambience_volume: 10,
        mouse_sensitivity: 250,
        invert_y: true,
        language: Language::German,
        difficulty: Difficulty::Hard,
        damage_numbers: false,
        catch_up_steps: 3,
    };
    assert_eq!(load_settings(folder).1, stored);
}

fn assert_bindings_load(folder: &Path) {
    let (input, stick) = (load_bindings(folder), Identity { model: "Stick".into(), number: 2 });
    let jump = [
        Binding::new((Modifiers::ALT, Key::KeyT)).on(Trigger::Hold { ms: 500 }),
        Binding::new(MouseButton::Back).on(Trigger::DoubleTap).with(Key::KeyQ),
        Binding::new(Control::Wheel(Sign::Plus)),
        Binding::new(PadButton::LeftBumper).on(Trigger::Toggle),
        Binding::new(Control::Half(PadAxis::Numbered(3).into(), Sign::Minus)).dead_zone(0.125),
    ];
    let hat = Binding::new(PadButton::Hat(0, Direction::Left)).toward(Direction::Left);
    let look = [
        Binding::new(Control::MOUSE_MOTION).inverted(false, true).sensitivity(0.5),
        Binding::new(PadAxis::RightTrigger).toward(Direction::Up),
        Binding { device: Some(stick.clone()), ..hat },
    ];
    let map = input.player(0);
    assert_eq!((map.bindings("jump"), map.bindings("look")), (&jump[..], &look[..]));
    assert_eq!((map.dead_zone(), map.is_left_handed(), input.devices().name(&stick)), (0.25, true, Some("Bâbord")));
}

fn assert_all_open(folder: &Path) {
    assert_story_and_recording_play(folder);
    assert_settings_load(folder);
    assert_bindings_load(folder);
}

#[test]
fn version_1_opens_whole() {
    let sandbox = Sandbox::new();
    copy_to(&sandbox, "1", |text| text.into());
    assert_all_open(&sandbox.path("1"));
}

#[test]
fn encodings_line_ends_and_folder_names_change_nothing() {
    for save in SAVINGS {
        let sandbox = Sandbox::new();
        copy_to(&sandbox, "Mes jeux/écran 1", save);
        assert_all_open(&sandbox.path("Mes jeux/écran 1"));
    }
}

#[test]
fn a_newer_version_is_refused_and_left_as_it_is() {
    let sandbox = Sandbox::new();
    let newer = |text: &str| text.replace("\"version\": 1", "\"version\": 2").replace("recording\":1", "recording\":2");
    copy_to(&sandbox, "2", |text| newer(text).into());
    let (folder, before) = (sandbox.path("2"), TEXT_FILES.map(|name| sandbox.read(&format!("2/{name}"))));

    for arguments in ["inspect 2/story.json", "replay 2/recording.jsonl"] {
        let outcome = sandbox.run(arguments);
        assert!(outcome.code == Some(1) && outcome.err.contains("version 2"), "{outcome:#?}");
    }
    let ((mut settings, values), mut input) = (load_settings(&folder), load_bindings(&folder));
    assert_eq!((values, input.player(0).bindings("jump")), (Values::default(), &[][..]));
    settings.save(&values);
    input.save();
    answers(&folder, settings.requests().chain(input.requests()));
    for file in [&settings, input.file().unwrap()] {
        assert!(file.problem().unwrap().contains("newer version"));
    }
    assert!(before == TEXT_FILES.map(|name| sandbox.read(&format!("2/{name}"))));
}

#[test]
fn a_case_in_capitals_is_played_and_a_link_in_the_wrong_case_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("fixtures/Inn.Story.JSON", r#"{"document": "inn.rml", "size": [8, 8]}"#);
    sandbox.write("fixtures/INN.RML", "<rml><body/></rml>");
    let ignores_case = sandbox.path("fixtures/inn.rml").exists();
    let cause = if ignores_case { "Inn.png does not exist yet" } else { "`INN.RML` differs only by letter case" };
    let outcome = sandbox.run("test");
    assert!(outcome.out.contains(cause), "{outcome:#?}");
}
