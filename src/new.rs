//! `footlight new`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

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
    /// Depend on the Footlight in this folder [default: the source of this command if it is still there, or else the release]
    #[arg(long, value_name = "FOLDER")]
    footlight: Option<PathBuf>,
}

pub fn run(Arguments { folder, footlight }: &Arguments) -> Result<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase().replace(' ', "-");
    let is_legal =
        name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    ensure!(is_legal, "`{name}` cannot name a crate: start with a letter, and use letters, digits, `-` and `_`");
    ensure!(!folder.exists() || folder.read_dir()?.next().is_none(), "{} already has files in it", folder.display());
    let source = footlight.as_deref().unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR"))).canonicalize().ok();
    let source = source.filter(|source| source.join("core/facade/Cargo.toml").is_file());
    ensure!(source.is_some() || footlight.is_none(), "the folder given with --footlight has no copy of Footlight");

    let manifest = manifest(&name, source.as_deref());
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

fn manifest(name: &str, source: Option<&Path>) -> String {
    // A JSON string is a TOML one too.
    let from = |folder: &str| match source {
        Some(source) => format!("path = {}", serde_json::Value::from(source.join(folder).to_string_lossy())),
        None => format!("version = \"{}\"", env!("CARGO_PKG_VERSION")),
    };
    let [core, window, snapshot] = ["core/facade", "frontend-wgpu", "frontend-snapshot"].map(from);
    format!(include_str!("starter/manifest.toml"), name = name, core = core, window = window, snapshot = snapshot)
}
