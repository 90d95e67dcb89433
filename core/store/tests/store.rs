//! A stored file's conversation with its host.

use std::collections::BTreeMap;

use footlight_input::{FileAnswer, FrameInput, InputEvent};
use footlight_store::{MemoryStore, StoredFile};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const NAME: &str = "game.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Settings {
    sound: Sound,
    names: BTreeMap<String, String>,
    presets: Vec<Sound>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sound {
    volume: u8,
    muted: bool,
}

fn defaults() -> Settings {
    Settings { sound: Sound { volume: 80, muted: false }, ..Settings::default() }
}

struct Game {
    file: StoredFile,
    host: MemoryStore,
    settings: Settings,
}

impl Game {
    /// The load has been asked for, and not answered.
    fn starting(text: Option<&str>) -> Self {
        let files = text.map(|text| (NAME.to_owned(), text.to_owned())).into_iter().collect();
        Self { file: StoredFile::new(NAME, 2), host: MemoryStore { files, is_read_only: false }, settings: defaults() }
    }

    fn with(text: &str) -> Self {
        let mut game = Self::starting(Some(text));
        game.settle();
        game
    }

    fn settle(&mut self) {
        while self.file.is_busy() {
            let events = self.file.requests().filter_map(|request| self.host.answer(&request)).collect();
            if let Some(loaded) = self.file.update(&FrameInput { events, ..FrameInput::default() }, &defaults()) {
                self.settings = loaded;
            }
        }
    }

    fn save(&mut self) {
        self.file.save(&self.settings);
        self.settle();
    }

    fn saved(&self) -> Value {
        serde_json::from_str(&self.host.files[NAME]).unwrap()
    }
}

#[test]
fn what_is_missing_takes_its_default() {
    let mut game = Game::starting(None);
    game.settle();
    assert_eq!((&game.settings, game.file.problem(), game.host.files.len()), (&defaults(), None, 0));
    let game = Game::with(r#"{"version": 1, "sound": {"muted": true}}"#);
    assert_eq!((game.settings.sound, game.file.problem()), (Sound { volume: 80, muted: true }, None));
}

#[test]
fn a_struct_of_one_field_is_told_from_an_enum() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Limit {
        Frames(u8),
        Watts(u8),
    }
    #[derive(Clone, Serialize, Deserialize)]
    struct Power {
        limit: Limit,
    }
    for (entry, limit) in [(r#""fan": 1"#, Limit::Frames(60)), (r#""limit": {"Watts": 9}"#, Limit::Watts(9))] {
        let mut file = StoredFile::new(NAME, 1);
        let answer = InputEvent::File(NAME.into(), FileAnswer::Text(format!(r#"{{"version": 1, {entry}}}"#)));
        assert_eq!(file.hear(&answer, &Power { limit: Limit::Frames(60) }).unwrap().limit, limit);
        assert!(!file.is_busy(), "it is not being set aside");
    }
}

#[test]
fn unknown_entries_survive_and_removed_ones_stay_removed() {
    let old = json!({
        "version": 1, "fog": [1], "sound": { "echo": 3 }, "names": { "a": "Ash", "b": "Bo" },
        "presets": [{ "volume": 1, "muted": true }, { "volume": 2, "muted": true, "bass": 9 }],
    });
    let mut game = Game::with(&old.to_string());
    game.settings.sound.volume = 5;
    game.settings.names.remove("a");
    game.settings.presets.remove(0);
    let new = json!({
        "version": 2, "fog": [1], "sound": { "echo": 3, "volume": 5, "muted": false }, "names": { "b": "Bo" },
        "presets": [{ "volume": 2, "muted": true, "bass": 9 }],
    });
    for _ in 0..2 {
        game.save();
        assert_eq!(game.saved(), new);
    }
}

#[test]
fn a_damaged_file_is_kept_and_reported() {
    let deep = "[".repeat(100_000);
    for text in ["", r#"{"version": 1, "sou"#, "[]", "{}", r#"{"version": 1, "sound": {"volume": 999}}"#, &deep] {
        let mut game = Game::starting(Some(text));
        game.host.files.insert("game.json.damaged".into(), "earlier".into());
        game.settle();
        assert_eq!(game.settings, defaults());
        assert!(game.file.problem().unwrap().contains("is kept as game.json.damaged-2"));
        game.save();
        assert_eq!([&game.host.files["game.json.damaged"], &game.host.files["game.json.damaged-2"]], ["earlier", text]);
        assert_eq!((&game.saved()["sound"]["volume"], game.file.problem()), (&json!(80), None));
    }
}

#[test]
fn a_newer_file_is_refused_and_never_overwritten() {
    let text = r#"{"version": 3, "sound": {"volume": 1}}"#;
    let mut game = Game::with(text);
    assert_eq!(game.settings, defaults());
    assert!(game.file.problem().unwrap().starts_with("game.json was not loaded: it is from a newer version"));
    game.save();
    assert_eq!(game.file.problem(), Some("game.json was not saved: it is from a newer version of the game."));

    let mut hasty = Game::starting(Some(text));
    hasty.save();
    for game in [game, hasty] {
        assert_eq!(game.host.files.into_values().collect::<Vec<_>>(), [text]);
    }
}

#[test]
fn a_save_during_the_load_waits_for_it_and_wins() {
    let mut game =
        Game::starting(Some(r#"{"version": 2, "fog": true, "sound": {"volume": 1}, "names": {"a": "Ash"}}"#));
    game.settings.sound.volume = 7;
    game.save();
    assert_eq!((game.settings.sound.volume, &game.saved()["names"]["a"]), (7, &json!("Ash")));
    assert_eq!([&game.saved()["fog"], &game.saved()["sound"]["volume"]], [&json!(true), &json!(7)]);
}

#[test]
fn a_file_that_cannot_be_read_or_set_aside_is_not_overwritten() {
    let mut stuck = Game::starting(Some("{"));
    stuck.host.is_read_only = true;
    stuck.settle();
    stuck.host.is_read_only = false;

    let mut locked = Game::starting(Some("{"));
    assert_eq!(locked.file.requests().count(), 1);
    locked.file.hear(&InputEvent::File(NAME.into(), FileAnswer::Failed("it is locked".into())), &defaults());

    for mut game in [stuck, locked] {
        game.save();
        assert_eq!(game.host.files[NAME], "{");
        assert!(game.file.problem().unwrap().starts_with("game.json was not saved"));
    }
}

#[test]
fn a_failed_save_is_told_until_one_succeeds() {
    let mut game = Game::with(r#"{"version": 2}"#);
    game.host.is_read_only = true;
    game.save();
    assert_eq!(game.file.problem(), Some("game.json was not saved: the folder is read-only."));
    game.host.is_read_only = false;
    game.save();
    assert_eq!(game.file.problem(), None);
}
