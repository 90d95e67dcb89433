//! Finding the translations that are on disk.

use std::path::Path;

use footlight_core::Ui;

/// The languages that have a file for any of the `Ui`'s messages, with `en` first. There is always one.
pub fn on_disk(ui: &Ui, root: &Path) -> Vec<String> {
    let mut found = Vec::new();
    if let Some((before, _)) = ui.message_paths().find_map(|path| path.split_once("{language}")) {
        let (folder, prefix) = before.rsplit_once('/').unwrap_or(("", before));
        let entries = root.join(".").join(folder).read_dir().into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        found.extend(names.filter_map(|name| Some(name.strip_prefix(prefix)?.split('.').next()?.to_owned())));
    }
    found.retain(|language| ui.message_paths().any(|path| root.join(path.replace("{language}", language)).is_file()));
    found.sort_by_key(|language| (language != "en", language.clone()));
    found.dedup();
    if found.is_empty() { vec!["en".to_owned()] } else { found }
}
