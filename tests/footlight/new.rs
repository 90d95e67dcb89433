//! `footlight new`. The `starter` example compiles the new game's `main.rs`.

#[path = "../../src/starter/src/lib.rs"]
mod game;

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
