//! Where files come from.

use std::{
    fs,
    io::{self, Read},
    path::{Component, Path, PathBuf},
};

use moveset_compiler::limits;

/// The game's own way to read files: an archive, an asset system, a table in memory.
///
/// Any `FnMut(&Path) -> io::Result<Vec<u8>>` is one.
pub trait FileSource {
    /// The bytes of the file at `path`, which holds no `.` and no `..` that could be resolved. Give
    /// an error of the kind [`NotFound`](io::ErrorKind::NotFound) for a file that is not there,
    /// since several places may be tried for one import.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// The folders in which to look for an import that begins with `/`, nearest first, when the
    /// loader was given no roots. By default: each folder in the path of the importing file.
    fn folders_above(&mut self, file: &Path) -> Vec<PathBuf> {
        file.ancestors().skip(1).map(Path::to_path_buf).collect()
    }

    /// For Moveset's own crates; not a part of the stable API.
    #[doc(hidden)]
    fn true_case(&mut self, path: &Path) -> PathBuf {
        path.into()
    }
}

impl<F: FnMut(&Path) -> io::Result<Vec<u8>>> FileSource for F {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self(path)
    }
}

/// The files on disk.
#[derive(Debug, Default)]
pub struct FileSystem;

impl FileSource for FileSystem {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        // Opening a pipe or a device could wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other(if metadata.is_dir() {
                "it is a folder"
            } else {
                "it is not a regular file"
            }));
        }
        // One byte more than the limit is enough to refuse it.
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Goes on above the working folder, with paths that stay relative so that messages stay short.
    fn folders_above(&mut self, file: &Path) -> Vec<PathBuf> {
        let levels =
            std::path::absolute(file).map_or(0, |path| normalize(&path).ancestors().count() - 1);
        let up = |folder: &PathBuf| Some(normalize(&folder.join("..")));
        std::iter::successors(Some(file.to_path_buf()), up).skip(1).take(levels).collect()
    }

    fn true_case(&mut self, path: &Path) -> PathBuf {
        // Of the places that are tried for an import, most hold nothing.
        if path.exists() { true_case(path) } else { path.into() }
    }
}

/// `path` with its letters in the case that they have on disk, so that one file has one name where
/// the file system ignores case. Links stay as they are, and so does a part that does not exist.
pub fn true_case(path: &Path) -> PathBuf {
    // Most paths are right as they are, and need no look at each folder.
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    if path.canonicalize().is_ok_and(|real| real.ends_with(names.collect::<PathBuf>())) {
        return path.into();
    }
    let lower = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
    let (mut known, mut parts) = (PathBuf::new(), path.components());
    for part in &mut parts {
        known.push(part);
        let Component::Normal(name) = part else { continue };
        let Ok(real) = known.canonicalize() else { break };
        // A link may lead to a file of a like name in another folder.
        if lower(&real) == lower(&known) && !known.is_symlink() {
            known.set_file_name(real.file_name().unwrap_or(name));
        }
    }
    known.extend(parts);
    known
}

/// `path` without the `.` and `..` that can be resolved from its text, so that one file has one
/// name.
pub fn normalize(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for component in path.components() {
        match (component, clean.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = clean.pop(),
            _ => clean.push(component),
        }
    }
    clean
}

#[cfg(unix)]
#[test]
fn a_link_keeps_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("Door.desm");
    fs::create_dir(folder.path().join("real")).unwrap();
    fs::write(folder.path().join("real/door.desm"), "").unwrap();
    std::os::unix::fs::symlink("real/door.desm", &link).unwrap();
    assert_eq!(true_case(&link), link);
}
