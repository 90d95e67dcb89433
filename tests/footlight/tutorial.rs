//! The tutorial's game, and that the page quotes it truly.

#[path = "../../examples/lobby/game.rs"]
mod game;
#[path = "../../examples/lobby/state.rs"]
mod state;

use footlight_core::Header;
use footlight_snapshot::{Folder, Harness, Monkey, Suite};
use game::{Action, Game};
use state::Item;

use crate::command::repository;

fn new_game(_: &Header) -> Game {
    Game::new(Folder::new("examples/lobby/ui")).unwrap()
}

#[test]
fn each_checkpoint_looks_as_it_did() {
    Suite::new("examples/lobby/fixtures").assert(new_game);
}

#[test]
fn a_pad_can_join_a_server_and_craft_a_wand() {
    let mut game = Harness::replay("examples/lobby/fixtures/pad.recording.jsonl", new_game);
    assert_eq!(game.play_to("slowest").app().state.servers[0].ping, 131);
    assert_eq!(game.play_to("tooltip").find("tooltip b").text, "Wand");
    assert!(game.play_to("paused").ui().is_shown("pause.rml"));
    assert_eq!(game.play_to("crafted").app().state.crafted, [Item::Wand]);
}

#[test]
fn nothing_is_misspelt_or_out_of_reach() {
    let Game { mut ui, state } = new_game(&Header::default());
    assert_eq!(ui.check::<Action>(&("game", state)), []);
    let findings = Monkey::default().run(&Header::default(), new_game);
    assert!(findings.is_clean(), "{findings}");
}

#[test]
fn a_header_sets_the_language() {
    let header = Header { language: Some("de".into()), ..Header::default() };
    assert_eq!(Harness::start(new_game(&header), header).find("#by-players").text, "Spieler");
}

#[test]
fn each_listing_is_from_the_file_that_the_page_links_before_it() {
    let read = |path: &str| std::fs::read_to_string(repository(path)).unwrap();
    let unindented = |text: &str| Vec::from_iter(text.trim().lines().map(str::trim)).join("\n");
    let page = read("docs/tutorial.md");
    let parts = Vec::from_iter(page.split("```"));
    let (mut source, mut count) = ("", 0);
    for [prose, block] in parts.as_chunks().0 {
        source = prose.rsplit_once("](../").map_or(source, |(_, link)| link.split(')').next().unwrap());
        let (language, listing) = block.split_once('\n').unwrap();
        if language != "sh" {
            assert!(unindented(&read(source)).contains(&unindented(listing)), "{source} lacks:\n{listing}");
            count += 1;
        }
    }
    assert!(count > 0);
}
