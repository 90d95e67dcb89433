//! The files of some asset packs.

use std::collections::BTreeMap;

use footlight_draw::{Bitmap, Shared};
use footlight_rig::Asset;
use footlight_source::{Files, nearest_name};

use crate::index::{Index, ending};
use crate::source::Source;
use crate::{fbx, gltf};

/// Asset packs, whose models can be loaded by name whatever folders they are in.
pub struct Library {
    pub(crate) files: Box<dyn Files>,
    pub(crate) index: Index,
    /// By path, so that the models of a pack share one atlas. `None` is one that could not be read.
    pub(crate) textures: BTreeMap<String, Option<Shared<Bitmap>>>,
    pub(crate) warnings: Vec<ImportError>,
}

/// Why a model, or a texture of one, was not loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum ImportError {
    /// No model has that name.
    #[error("there is no model `{name}`{}", nearest.as_ref().map(|it| format!("; did you mean `{it}`?")).unwrap_or_default())]
    Unknown { name: String, nearest: Option<String> },
    /// A file is missing, damaged or past a limit.
    #[error("cannot load {path}: {cause}")]
    File { path: String, cause: String },
}

impl Library {
    /// The library of these paths in `files`. Each folder at the top is taken for a pack. No other path is ever read.
    pub fn new(files: impl Files + 'static, paths: impl IntoIterator<Item = String>) -> Self {
        Self { files: Box::new(files), index: Index::new(paths), textures: BTreeMap::new(), warnings: Vec::new() }
    }

    /// The path of every model.
    pub fn models(&self) -> impl Iterator<Item = &str> {
        self.index.models()
    }

    /// The path of the model with this name, in any letter case.
    ///
    /// `barrel` finds it in any folder, as GLB, glTF, FBX or OBJ in that order. `barrel.fbx` picks the format, and
    /// `dungeon/barrel` a folder with `dungeon` in its path.
    pub fn find(&self, name: &str) -> Option<&str> {
        self.index.model(name)
    }

    /// Loads the model that [`Library::find`] finds. A texture that cannot be loaded is left out, with a warning.
    pub fn load(&mut self, name: &str) -> Result<Asset, ImportError> {
        let path = self.find(name).map(str::to_owned).ok_or_else(|| {
            let nearest = nearest_name(&name.to_lowercase(), self.index.stems()).map(Into::into);
            ImportError::Unknown { name: name.into(), nearest }
        })?;
        let failed = |cause| ImportError::File { path: path.clone(), cause };
        let bytes = self.files.read(&path).map_err(|why| failed(why.to_string()))?;
        let mut source = Source { library: self, path: &path };
        let draft = match &*ending(&path) {
            "fbx" => fbx::read_fbx(&bytes, &mut source),
            "obj" => fbx::read_obj(&bytes, &mut source),
            _ => gltf::read(&bytes, &mut source),
        };
        draft.and_then(|draft| draft.finish()).map_err(failed)
    }

    /// The textures that were left out since this was last called.
    pub fn take_warnings(&mut self) -> Vec<ImportError> {
        std::mem::take(&mut self.warnings)
    }
}
