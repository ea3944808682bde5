//! Where a Unity project keeps its assets, and how its `.meta` files identify them.

use std::path::{Path, PathBuf};

/// The nearest folder named `Assets` above an absolute path.
pub fn assets_above(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.ends_with("Assets"))
}

/// The files under `folder` in the order of their names, without those that Unity passes over.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let is_imported = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name.ends_with('~'))
    };
    let mut files = Vec::new();
    for entry in
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_imported)
    {
        let path = entry.map_err(|why| format!("cannot search for clips: {why}"))?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// The guid in the text of a `.meta` file. Read as YAML, some guids would be numbers.
pub fn guid(meta: &str) -> Result<&str, String> {
    let guid = meta.lines().find_map(|line| line.strip_prefix("guid:")).unwrap_or_default().trim();
    if is_guid(guid) { Ok(guid) } else { Err("it has no guid".into()) }
}

/// Whether `text` has the form of an asset's guid.
pub fn is_guid(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}
