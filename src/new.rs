//! `footlight new`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::origin::Origin;

/// All of a new game but its manifest.
const FILES: [(&str, &[u8]); 9] = [
    (".gitignore", b"/target\n*.new.png\n*.diff.png\n"),
    ("fixtures/menu.png", include_bytes!("starter/fixtures/menu.png")),
    ("fixtures/menu.recording.jsonl", include_bytes!("starter/fixtures/menu.recording.jsonl")),
    ("src/lib.rs", include_bytes!("starter/src/lib.rs")),
    ("src/main.rs", include_bytes!("starter/src/main.rs")),
    ("tests/ui.rs", include_bytes!("starter/tests/ui.rs")),
    ("ui/menu.rml", include_bytes!("starter/ui/menu.rml")),
    ("ui/menu.story.json", include_bytes!("starter/ui/menu.story.json")),
    ("ui/theme.rcss", include_bytes!("starter/ui/theme.rcss")),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to make, whose name is the game's
    #[arg(value_name = "NAME")]
    folder: PathBuf,
    /// Depend on the Footlight in this folder [default: the repository, folder or release that this command came from]
    #[arg(long, value_name = "FOLDER")]
    footlight: Option<PathBuf>,
}

pub fn run(Arguments { folder, footlight }: &Arguments) -> Result<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase().replace(' ', "-");
    let is_legal =
        name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    ensure!(is_legal, "`{name}` cannot name a crate: start with a letter, and use letters, digits, `-` and `_`");
    ensure!(!folder.exists() || folder.read_dir()?.next().is_none(), "{} already has files in it", folder.display());
    let origin = match footlight {
        Some(folder) => Origin::folder(folder).context("the folder given with --footlight has no copy of Footlight")?,
        None => Origin::own(),
    };

    let manifest = manifest(&name, &origin);
    for (path, bytes) in FILES.into_iter().chain([("Cargo.toml", manifest.as_bytes())]) {
        let path = folder.join(path);
        let written =
            std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    crate::print(format_args!(
        "Made {}. In it, try `cargo run` and `cargo test`. The first build takes some minutes.",
        folder.display()
    ))
}

fn manifest(name: &str, origin: &Origin) -> String {
    let [core, window, snapshot] =
        ["core/facade", "frontend-wgpu", "frontend-snapshot"].map(|folder| origin.dependency(folder));
    format!(include_str!("starter/manifest.toml"), name = name, core = core, window = window, snapshot = snapshot)
}
