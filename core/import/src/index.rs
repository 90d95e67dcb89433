//! Finding files by name, wherever a pack keeps them.

use footlight_source::resolve_path;

/// The endings of models. Where a pack has one in several formats, the first is taken.
pub const MODELS: [&str; 4] = ["glb", "gltf", "fbx", "obj"];
const IMAGES: [&str; 4] = ["png", "jpg", "jpeg", "tga"];
/// What packs call the one image that all their models share.
const ATLASES: [&str; 4] = ["atlas", "colormap", "palette", "texture"];

pub struct Index {
    /// In order of path, so that nothing depends on the order that a disk lists them in.
    entries: Vec<Entry>,
}

struct Entry {
    path: String,
    name: Name,
}

/// The parts of a path from any system, in lower case.
struct Name {
    folder: String,
    stem: String,
    ending: String,
}

impl Name {
    fn of(path: &str) -> Self {
        let path = path.trim().to_lowercase().replace('\\', "/");
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
        let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
        Self { folder: folder.into(), stem: stem.into(), ending: ending.into() }
    }
}

/// A path's ending, in lower case.
pub fn ending(path: &str) -> String {
    Name::of(path).ending
}

impl Index {
    pub fn new(paths: impl IntoIterator<Item = String>) -> Self {
        let mut entries: Vec<_> = paths.into_iter().map(|path| Entry { name: Name::of(&path), path }).collect();
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Self { entries }
    }

    pub fn models(&self) -> impl Iterator<Item = &str> {
        self.of_kind(&MODELS).map(|entry| &*entry.path)
    }

    /// The names of the models, without folder or ending.
    pub fn stems(&self) -> impl Iterator<Item = &str> {
        self.of_kind(&MODELS).map(|entry| &*entry.name.stem)
    }

    /// The model with this name. That may have an ending, and before a `/` some text that its folder's path holds.
    pub fn model(&self, name: &str) -> Option<&str> {
        let has_ending = MODELS.contains(&&*ending(name));
        let wanted = Name::of(&if has_ending { name.to_owned() } else { format!("{name}.") });
        let matches = self.of_kind(&MODELS).filter(|Entry { name, .. }| {
            name.stem == wanted.stem
                && name.folder.contains(&wanted.folder)
                && (!has_ending || name.ending == wanted.ending)
        });
        let format = |entry: &Entry| MODELS.iter().position(|it| *it == entry.name.ending);
        matches.min_by_key(|entry| (entry.path != name, format(entry))).map(|entry| &*entry.path)
    }

    /// The file that `model` refers to: where it says, or else the nearest with that file name.
    pub fn beside(&self, model: &str, reference: &str) -> Option<&str> {
        let (exact, wanted) = (resolve_path(model, reference), Name::of(reference));
        let named = self.entries.iter().filter(|it| it.name.stem == wanted.stem && it.name.ending == wanted.ending);
        named.clone().find(|entry| entry.path == exact).map(|entry| &*entry.path).or_else(|| nearest(model, named))
    }

    /// The image that `model` refers to, perhaps in another format, or else its pack's atlas.
    pub fn texture(&self, model: &str, reference: &str) -> Option<&str> {
        let (wanted, pack) = (Name::of(reference), model.split_once('/').map_or("", |parts| parts.0));
        let is_atlas = |entry: &&Entry| {
            (pack.is_empty() || shared_folders(model, &entry.path) > 0)
                && ATLASES.iter().any(|it| entry.name.stem.contains(it))
        };
        (self.beside(model, reference).filter(|_| IMAGES.contains(&&*wanted.ending)))
            .or_else(|| nearest(model, self.of_kind(&IMAGES).filter(|entry| entry.name.stem == wanted.stem)))
            .or_else(|| nearest(model, self.of_kind(&IMAGES).filter(is_atlas)))
    }

    fn of_kind(&self, endings: &[&str]) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| endings.contains(&&*entry.name.ending))
    }
}

/// The first of those that have the most folders in common with `model`.
fn nearest<'a>(model: &str, entries: impl Iterator<Item = &'a Entry>) -> Option<&'a str> {
    entries.map(|entry| &*entry.path).min_by_key(|path| std::cmp::Reverse(shared_folders(model, path)))
}

fn shared_folders(one: &str, other: &str) -> usize {
    one.split('/').zip(other.split('/')).take_while(|(one, other)| one == other).count()
}
