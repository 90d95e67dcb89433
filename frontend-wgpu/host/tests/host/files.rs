//! The config folder, on a real disk.

use std::fs;

use footlight_app::FileRequest::{Load, Save, SetAside};
use footlight_host::ConfigFolder;
use footlight_input::FileAnswer;
use tempfile::TempDir;

fn folder() -> (TempDir, ConfigFolder) {
    let disk = TempDir::new().unwrap();
    let folder = ConfigFolder::new(Some(disk.path().to_owned()));
    (disk, folder)
}

#[test]
fn a_save_makes_the_folder_and_leaves_only_its_file() {
    let disk = TempDir::new().unwrap();
    let path = disk.path().join("new/game");
    let folder = ConfigFolder::new(Some(path.clone()));
    assert_eq!(folder.answer("a.json", &Load), FileAnswer::Missing);
    assert!(!path.exists());
    for text in ["a long first text", "é"] {
        assert_eq!(folder.answer("a.json", &Save(text.into())), FileAnswer::Saved);
        assert_eq!(folder.answer("a.json", &Load), FileAnswer::Text(text.into()));
    }
    assert_eq!(fs::read_dir(path).unwrap().count(), 1);
}

#[test]
fn a_file_reads_the_same_from_any_editor() {
    let (disk, folder) = folder();
    let utf16: Vec<u8> = "\u{feff}é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["\u{feff}é\r\n".as_bytes(), &utf16] {
        fs::write(disk.path().join("a.json"), bytes).unwrap();
        assert_eq!(folder.answer("a.json", &Load), FileAnswer::Text("é\n".into()));
    }
    fs::write(disk.path().join("a.json"), [0; 64]).unwrap();
    assert!(matches!(folder.answer("a.json", &Load), FileAnswer::NotText(_)));
}

#[test]
fn setting_aside_overwrites_nothing() {
    let (disk, folder) = folder();
    let spares = ["a.json.damaged", "a.json.damaged-2", "a.json.damaged-3"];
    for spare in spares {
        fs::write(disk.path().join("a.json"), spare).unwrap();
        assert_eq!(folder.answer("a.json", &SetAside), FileAnswer::SetAside(spare.into()));
    }
    assert_eq!(spares.map(|spare| fs::read_to_string(disk.path().join(spare)).unwrap()), spares);
    assert_eq!(folder.answer("a.json", &SetAside), FileAnswer::Missing);
    assert_eq!(fs::read_dir(disk.path()).unwrap().count(), 3);
}

#[test]
fn what_cannot_be_done_is_a_failure_that_changes_nothing() {
    let (disk, _) = folder();
    fs::create_dir_all(disk.path().join("game/taken.json")).unwrap();
    let folder = ConfigFolder::new(Some(disk.path().join("game")));
    for name in ["taken.json", "../beside.json", "inner/a.json", "..", ""] {
        for request in [Load, Save("{}".into())] {
            assert!(matches!(folder.answer(name, &request), FileAnswer::Failed(_)), "{name}: {request:?}");
        }
    }
    assert_eq!(fs::read_dir(disk.path()).unwrap().count(), 1);
    assert!(disk.path().join("game/taken.json").is_dir());
}

#[test]
fn with_no_folder_files_are_missing_and_saves_fail() {
    let folder = ConfigFolder::new(None);
    assert_eq!(folder.answer("a.json", &Load), FileAnswer::Missing);
    assert_eq!(folder.answer("a.json", &Save("{}".into())), FileAnswer::Failed("there is no config folder".into()));
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link() {
    let (disk, folder) = folder();
    fs::write(disk.path().join("kept"), "old").unwrap();
    std::os::unix::fs::symlink("kept", disk.path().join("a.json")).unwrap();
    folder.answer("a.json", &Save("new".into()));
    assert_eq!(fs::read_to_string(disk.path().join("kept")).unwrap(), "new");
}
