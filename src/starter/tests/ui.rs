use footlight_core::Header;
use footlight_snapshot::{Folder, Harness, Suite};
use game::{Action, Game};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn new_game(_: &Header) -> Game {
    Game::new(Folder::new(format!("{ROOT}/ui"))).unwrap()
}

#[test]
fn each_recording_looks_as_it_did() {
    Suite::new(format!("{ROOT}/fixtures")).assert(new_game);
}

#[test]
fn a_click_lights_a_lamp() {
    let mut game = Harness::new(new_game(&Header::default()));
    assert_eq!(game.click("#light").app().menu.lamps, 1);
}

#[test]
fn the_documents_fit_the_game() {
    let Game { mut ui, menu } = new_game(&Header::default());
    assert_eq!(ui.check::<Action>(&("menu", menu)), []);
}
