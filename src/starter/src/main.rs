// Opens the game in a window. `cargo run -- fixtures/NAME.recording.jsonl` also records it, for `cargo test` to replay.

use std::fs::File;

use footlight_core::{Header, MemoryFiles, Recorder};
use footlight_wgpu::desktop::{self, Folder, Live, Options};
use game::Game;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options { title: env!("CARGO_PKG_NAME").into(), ..Options::default() };
    if !cfg!(debug_assertions) {
        // A release is one file.
        let files = MemoryFiles::from(include_dir::include_dir!("$CARGO_MANIFEST_DIR/ui"));
        return Ok(desktop::run(&mut Game::new(files)?, options)?);
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/ui");
    let game = Game::new(Folder::new(folder))?;
    match std::env::args().nth(1) {
        // F9 marks each moment that should have a golden image.
        Some(path) => {
            let file = File::create_new(&path).map_err(|why| format!("cannot write {path}: {why}"))?;
            desktop::run(&mut Recorder::new(game, file, &path, Header::default()), options)?;
        }
        // Each save shows at once, and F12 opens the inspector.
        None => desktop::run(&mut Live::new(game, folder)?, options)?,
    }
    Ok(())
}
