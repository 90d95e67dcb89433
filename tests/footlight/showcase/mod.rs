//! The showcase, played in this process. Any warning fails a test.

mod dialogue;
mod frame;
mod hud;
mod input;
mod inventory;
mod menu;
mod run;
mod settings;

use footlight_core::Header;
use footlight_scenes::{Models, Scene, Setup, Showcase};
use footlight_snapshot::{Folder, Harness};

use crate::command::repository;

pub type Game = Harness<Showcase>;

pub fn showcase(setup: &Setup) -> Showcase {
    Showcase::new(Folder::new(repository("ui")), setup).unwrap()
}

/// One whose screen has made its entrance.
fn at(scene: Scene) -> Game {
    let mut game = Harness::new(showcase(&Setup { scene, ..Setup::default() }));
    game.settle();
    game
}

/// A recording in `fixtures/showcase`, whose pictures `footlight test` checks.
fn replay(name: &str) -> Game {
    let start = |header: &Header| showcase(&Setup::from_header(header).unwrap());
    Harness::replay(repository(&format!("fixtures/showcase/{name}.recording.jsonl")), start)
}

/// Plays on to a checkpoint, and gives the state there.
#[track_caller]
fn state<'a>(game: &'a mut Game, checkpoint: &str) -> &'a Models {
    game.play_to(checkpoint).app().models()
}

/// The focused element's id.
fn focus(game: &mut Game) -> String {
    game.focused().and_then(|element| element.id).unwrap_or_default()
}
