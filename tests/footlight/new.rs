//! `footlight new`. The `starter` example compiles the new game's `main.rs`.

#[path = "../../src/starter/src/lib.rs"]
mod game;

use std::process::Command;

use footlight_snapshot::{Folder, Suite};

use crate::command::Sandbox;

#[test]
fn the_new_game_matches_its_golden_image_and_has_nothing_to_check() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new games/Lamplighter");
    let folder = Folder::new(sandbox.path("games/Lamplighter/ui"));
    Suite::new(sandbox.path("games/Lamplighter/fixtures")).assert(|_| game::Game::new(folder.clone()).unwrap());
    assert_eq!(footlight_core::check::<game::Action>(folder, "menu.rml", &("menu", game::Menu::default())), []);
    sandbox.succeed("check games --strict");
    assert!(
        String::from_utf8(sandbox.read("games/Lamplighter/Cargo.toml")).unwrap().contains("name = \"lamplighter\"")
    );
}

#[test]
fn it_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/src/main.rs", "mine");
    assert!(sandbox.run("new mine").err.contains("already has files"));
    assert!(sandbox.run("new 9lives").err.contains("cannot name a crate"));
    assert!(sandbox.read("mine/src/main.rs") == b"mine" && !sandbox.path("9lives").exists());
}

#[test]
fn a_command_installed_from_git_depends_on_that_commit_and_leaves_out_the_login() {
    // In the build folder, so that the command can be linked and not copied.
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let command = root.path().join(format!("bin/footlight{}", std::env::consts::EXE_SUFFIX));
    std::fs::create_dir(root.path().join("bin")).unwrap();
    std::fs::hard_link(env!("CARGO_BIN_EXE_footlight"), &command).unwrap();

    for (installed, expected) in [
        ("https://me:token@example.com/ui.git?branch=next", "https://example.com/ui.git"),
        ("ssh://git@example.com/ui.git", "ssh://git@example.com/ui.git"),
        ("file:///home/me@work/ui", "file:///home/me@work/ui"),
    ] {
        let list =
            format!(r#"{{"installs":{{"footlight {} (git+{installed}#1a2b)":{{}}}}}}"#, env!("CARGO_PKG_VERSION"));
        std::fs::write(root.path().join(".crates2.json"), list).unwrap();
        let sandbox = Sandbox::new();
        assert!(Command::new(&command).arg("new").arg(sandbox.path("game")).output().unwrap().status.success());
        let manifest = String::from_utf8(sandbox.read("game/Cargo.toml")).unwrap();
        assert_eq!(manifest.matches(&format!(r#"git = "{expected}", rev = "1a2b""#)).count(), 3, "{manifest}");
    }
}
