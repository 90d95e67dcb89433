//! Replays every recording in `fixtures/`, and prints hashes of its draw lists and pixels.
//!
//! It reads no file and needs no system, so that it runs on WebAssembly as it does elsewhere.

use std::error::Error;

use footlight_core::play::{Progress, Replay, Session};
use footlight_core::{App, MemoryFiles, Recording};
#[cfg(feature = "characters")]
use footlight_scenes::characters::{Cast, Characters};
use footlight_scenes::{Setup, Showcase};
use footlight_snapshot::Renderer;
use include_dir::{Dir, File, include_dir};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

static UI: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../ui");
static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../fixtures");

/// Of the frames that have no steps, one in this many is hashed. Hashing costs more than a frame does.
const STRIDE: u64 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let add = |ui: MemoryFiles, file: &'static File| ui.with(&file.path().to_string_lossy(), file.contents());
    let ui = files(&UI).into_iter().fold(MemoryFiles::default(), add);
    for file in files(&FIXTURES) {
        if let Some(name) = file.path().to_string_lossy().strip_suffix(".recording.jsonl") {
            replay(name, Recording::parse(name, file.contents())?, ui.clone())?;
        }
    }
    Ok(())
}

fn replay(name: &str, recording: Recording, ui: MemoryFiles) -> Result<(), Box<dyn Error>> {
    let app: Box<dyn App> = match &*recording.header.app {
        #[cfg(feature = "characters")]
        "characters" => Box::new(Characters::new(ui, Cast::default())?),
        #[cfg(not(feature = "characters"))]
        "characters" => return Ok(()),
        _ => Box::new(Showcase::new(
            ui,
            &Setup::from_header(&recording.header).ok_or("a recording is of no known scene")?,
        )?),
    };
    let mut session = Session::start(app, &recording.header);
    let (mut replay, mut lists) = (Replay::new(recording).ignoring_hashes(), Xxh3Default::new());
    while let Some(progress) = replay.advance(&mut session)? {
        let list = &session.frame().draw_list;
        match progress {
            Progress::Frame(_, steps) if steps.is_empty() && !session.frame_number().is_multiple_of(STRIDE) => {}
            Progress::Checkpoint(checkpoint) if checkpoint.picture => {
                let (list, pixels) = (list.flatten().digest(), xxh3_64(Renderer::new().render(list)?.rgba()));
                say(&format!("{name}.{} list {list:016x} pixels {pixels:016x}", checkpoint.name));
            }
            _ => lists.update(&list.flatten().digest().to_le_bytes()),
        }
    }
    say(&format!("{name} frames {} lists {:016x}", session.frame_number(), lists.digest()));
    Ok(())
}

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

#[cfg(not(target_family = "wasm"))]
fn say(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "bare WebAssembly has no standard output, so run.mjs supplies one")]
fn say(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print(start: *const u8, length: usize);
    }
    print(line.as_ptr(), line.len());
}
