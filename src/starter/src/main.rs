//! Opens the game in a window.

mod game;

use footlight_core::MemoryFiles;
use footlight_wgpu::desktop::{self, Folder, Live, Options};
use game::Game;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options { title: env!("CARGO_PKG_NAME").into(), ..Options::default() };
    if cfg!(debug_assertions) {
        // Each save shows at once, and F12 opens the inspector.
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/ui");
        desktop::run(&mut Live::new(Game::new(Folder::new(folder))?, folder)?, options)?;
    } else {
        // A release is one file.
        let files = MemoryFiles::from(include_dir::include_dir!("$CARGO_MANIFEST_DIR/ui"));
        desktop::run(&mut Game::new(files)?, options)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use footlight_snapshot::Harness;

    use super::*;

    #[test]
    fn the_menu_looks_as_it_did() {
        let mut game = Harness::new(Game::new(Folder::new("ui")).unwrap());
        game.click("#light").settle().assert_golden("tests/menu.png");
        assert_eq!(game.app().menu.lamps, 1);
    }

    #[test]
    fn the_menu_fits_the_game() {
        let models = ("menu", game::Menu::default());
        assert_eq!(footlight_core::check::<game::Action>(Folder::new("ui"), "menu.rml", &models), []);
    }
}
