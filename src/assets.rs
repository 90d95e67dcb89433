//! Loading asset packs and models for the characters scene.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use footlight_core::import::{ImportError, Library};
use footlight_core::rig::Asset;
use footlight_disk::AssetFolder;
use footlight_scenes::characters::{Cast, Pack};

/// A model's textures are looked for this many folders down from it.
const TEXTURE_DEPTH: usize = 3;

/// Where the characters scene gets its models.
#[derive(clap::Args, Clone, Default)]
pub struct Assets {
    /// A folder of asset packs for the characters scene [default: $FOOTLIGHT_ASSETS, or an `assets` folder nearby]
    #[arg(long, value_name = "FOLDER")]
    assets: Option<PathBuf>,
    /// Add a rigged FBX, glTF or GLB model to the characters scene. It can be given more than once
    #[arg(long = "model", value_name = "FILE")]
    models: Vec<PathBuf>,
    /// Whether to look for packs when no folder is given. A recording must not depend on what happens to be nearby.
    #[arg(skip)]
    searches: bool,
}

impl Assets {
    /// The same, but it looks for packs if it was given none.
    pub fn searching(&self) -> Self {
        Self { searches: true, ..self.clone() }
    }

    /// Whether any flag was given.
    pub fn are_given(&self) -> bool {
        self.assets.is_some() || !self.models.is_empty()
    }

    /// The models of these packs, and the guests. A file that cannot be loaded is named, and skipped.
    pub fn cast(&self, packs: &[Pack]) -> Result<Cast> {
        let folder = match &self.assets {
            Some(folder) => Some(AssetFolder::open(folder, usize::MAX)?),
            None if self.searches => AssetFolder::find().inspect_err(|why| eprintln!("note: {why}")).ok(),
            None => None,
        };
        let mut cast = Cast::default();
        if let Some(AssetFolder { root, files, paths }) = folder {
            let mut library = Library::new(files, paths);
            packs.iter().for_each(|pack| add_pack(pack, &mut library, &root, &mut cast));
        }
        for path in &self.models {
            match guest(path) {
                Ok(guest) => cast.guests.push(guest),
                Err(why) => eprintln!("warning: skipping {}: {why:#}", path.display()),
            }
        }
        Ok(cast)
    }
}

fn add_pack(pack: &Pack, library: &mut Library, root: &Path, cast: &mut Cast) {
    let Some(marker) = library.find(&pack.known_by) else {
        return eprintln!(
            "note: {} was not found: there is no model `{}` in {}",
            pack.name,
            pack.known_by,
            root.display()
        );
    };
    // Names such as `wall` are in many packs, so each is looked for nearer and nearer the root, but never outside the pack.
    let mut folders: Vec<_> = marker.rmatch_indices('/').map(|(end, _)| marker[..=end].to_owned()).collect();
    folders.extend(folders.is_empty().then(String::new));
    for (&piece, name) in &pack.pieces {
        let mut names = folders.iter().map(|folder| format!("{folder}{name}"));
        let loaded = match names.find(|name| library.find(name).is_some()) {
            Some(found) => load(library, &found),
            None => Err(ImportError::Unknown { name: name.clone(), nearest: None }),
        };
        match loaded {
            Ok(mut asset) => {
                asset.parts.retain(|part| !pack.without.contains(&part.name));
                cast.pieces.push((piece, name.clone(), asset));
            }
            Err(why) => eprintln!("warning: {}: {why}", pack.name),
        }
    }
}

fn guest(path: &Path) -> Result<(String, Asset)> {
    ensure!(path.is_file(), "there is no such file");
    let name = path.file_name().and_then(|name| name.to_str()).context("its name is not Unicode")?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let AssetFolder { files, paths, .. } =
        AssetFolder::open(folder, TEXTURE_DEPTH).or_else(|_| AssetFolder::open(folder, 1))?;
    let mut library = Library::new(files, paths);
    ensure!(library.find(name) == Some(name), "it is not an FBX, glTF, GLB or OBJ file");
    Ok((name.to_owned(), load(&mut library, name)?))
}

fn load(library: &mut Library, name: &str) -> Result<Asset, ImportError> {
    let asset = library.load(name);
    library.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    asset
}
