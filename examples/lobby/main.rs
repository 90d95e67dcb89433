//! The game of `docs/tutorial.md`: a lobby, a workbench and a pause menu.

mod game;
mod state;

use footlight_wgpu::desktop::{self, Folder, Live, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/lobby/ui");
    let game = game::Game::new(Folder::new(folder))?;
    Ok(desktop::run(&mut Live::new(game, folder)?, Options::default())?)
}
