//! The lock by which the editors of one folder take turns.

use std::{
    env,
    fs::File,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

/// Waits for the lock, which lasts until the result is dropped. Some network drives have none.
pub(crate) fn take(folder: &Path) -> Option<File> {
    // Windows locks only files, and one in the folder would turn up in version control.
    let file = if cfg!(windows) {
        let mut hasher = DefaultHasher::new();
        folder.hash(&mut hasher);
        let path = env::temp_dir().join(format!("moveset-{:016x}.lock", hasher.finish()));
        File::options().write(true).create(true).truncate(false).open(path)
    } else {
        File::open(folder)
    };
    file.ok().filter(|file| file.lock().is_ok())
}
