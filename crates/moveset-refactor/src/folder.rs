//! The only way to the disk. It keeps to the editor's own kinds of file, under the opened folder
//! and its roots.

use std::{
    fs, io,
    path::{Component, MAIN_SEPARATOR, Path, PathBuf},
};

use moveset_compiler::{Diagnostics, Element, Tag, quoted};
use moveset_desm::{FileSource, FileSystem, Importer, LIBRARY_FOLDER, normalize, true_case};
use walkdir::WalkDir;

use crate::{EditError, error::Result, real_path, staging, turns};

const ENDINGS: [&str; 6] = ["desm", "layout", "unsaved", "scenario", "recording", "sources"];

/// What a glTF model is made of. These are only ever read.
const MODEL_ENDINGS: [&str; 7] = ["glb", "gltf", "bin", "png", "jpg", "jpeg", "webp"];
const MODEL_BYTES: u64 = 512 << 20;

/// How many entries a search of the folder looks at.
const SEARCHED: usize = 200_000;

/// The opened folder, and the others that may be touched.
pub struct Folder {
    /// All paths are absolute, and those of folders are free of links.
    path: PathBuf,
    roots: Vec<PathBuf>,
    /// The folders of the files that the opened ones imported when the editor started.
    imported: Vec<PathBuf>,
}

/// Whether a name ends so, in either case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

impl Folder {
    /// `file` is the machine that the user named, if it was not the folder. Writes that a crash cut
    /// short are finished or undone here.
    pub fn new(path: &Path, roots: &[PathBuf], file: Option<&Path>) -> io::Result<Self> {
        let roots = roots.iter().map(|root| real_path(root)).collect::<io::Result<_>>()?;
        let mut folder = Folder { path: real_path(path)?, roots, imported: Vec::new() };
        let mut machines = file.map_or_else(|| folder.list(), |file| vec![folder.path.join(file)]);
        machines.retain(|path| has_ending(path, "desm"));
        for path in machines {
            let roots = folder.roots.clone();
            let document =
                Importer::new(&mut FileSystem, &roots, &mut Diagnostics::default()).file(&path);
            document.inspect(|document| {
                folder.admit_imports(document, file.is_some(), &mut Vec::new())
            });
        }
        let _turn = folder.take_turn();
        staging::recover(&folder.path, folder.all().flat_map(|top| walk(top)));
        Ok(folder)
    }

    /// With no `--root`, an import that begins with `/` finds its own root. A relative one may
    /// leave the folder only if the user named the file, and so did not choose a folder.
    fn admit_imports(
        &mut self,
        document: &Element,
        admits_relative: bool,
        seen: &mut Vec<*const Element>,
    ) {
        for import in document.all(Tag::Import) {
            let Some(file) =
                import.children.first().filter(|file| !seen.contains(&&raw const ***file))
            else {
                continue;
            };
            seen.push(&raw const **file);
            let (path, is_rooted) = (
                Path::new(file.span.position().0),
                import.text.as_ref().is_some_and(|it| it.starts_with(['/', '\\'])),
            );
            if (is_rooted || admits_relative)
                && !path.starts_with(LIBRARY_FOLDER)
                && has_ending(path, "desm")
                && self.check(path).is_err()
            {
                self.imported.extend(path.parent().and_then(|parent| real_path(parent).ok()));
            }
            self.admit_imports(file, admits_relative || is_rooted, seen);
        }
    }

    /// Keeps other editors of this folder waiting until the result is dropped.
    pub fn take_turn(&self) -> Option<fs::File> {
        turns::take(&self.path)
    }

    /// Where an import that begins with `/` starts.
    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    /// Every folder that it reads and writes in.
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain(&self.roots).chain(&self.imported)
    }

    /// Where `path` really is, if it may be touched.
    fn check(&self, path: &Path) -> io::Result<PathBuf> {
        let others = "the editor touches only .desm, .layout, .scenario and .recording files";
        self.check_among(path, &ENDINGS, others)
    }

    fn check_among(&self, path: &Path, endings: &[&str], others: &str) -> io::Result<PathBuf> {
        // A new file may be in a new folder.
        let real = path.ancestors().find_map(|above| {
            let rest = path.strip_prefix(above).ok()?.components();
            Some(real_path(above).ok()?.components().chain(rest).collect::<PathBuf>())
        });
        let real = normalize(&real.ok_or(io::ErrorKind::NotFound)?);
        let why = match () {
            () if !self.all().any(|folder| real.starts_with(folder)) => {
                "it is outside the opened folder; start the editor on a folder that holds it, or with --root"
            }
            () if !endings.iter().any(|ending| has_ending(&real, ending)) => others,
            () => return Ok(real),
        };
        Err(io::Error::new(io::ErrorKind::PermissionDenied, why))
    }

    /// The path of a file that the page names, from the opened folder.
    pub fn resolve(&self, name: &str) -> Result<PathBuf> {
        let path = true_case(&normalize(&self.path.join(name)));
        self.check(&path)
            .map_err(|why| EditError::new(format!("Cannot use {}: {why}.", quoted(name))))?;
        Ok(path)
    }

    /// The reverse of [`resolve`](Self::resolve).
    pub fn name(&self, path: &Path) -> String {
        let shared =
            self.path.components().zip(path.components()).take_while(|(a, b)| a == b).count();
        // No number of `..` leads to another drive.
        if shared == 0 {
            return path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        }
        let up = self.path.components().skip(shared).map(|_| Component::ParentDir);
        let parts: Vec<_> = up
            .chain(path.components().skip(shared))
            .map(|part| part.as_os_str().to_string_lossy())
            .collect();
        parts.join("/")
    }

    /// The bytes of a file, read afresh.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // A place that is only tried for an import is no error.
        path.metadata()?;
        FileSystem.read(&self.check(path)?)
    }

    /// The glTF models in all its folders, by their [names](Self::name).
    pub fn models(&self) -> Vec<String> {
        let is_model = |path: &PathBuf| has_ending(path, "glb") || has_ending(path, "gltf");
        let paths = self.all().flat_map(|top| walk(top)).filter(is_model);
        paths.map(|path| self.name(&path)).collect()
    }

    /// The bytes of a model, or of a buffer or picture that one refers to.
    pub fn read_model(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = normalize(&self.path.join(name));
        let real = self.check_among(&path, &MODEL_ENDINGS, "it is no part of a glTF model")?;
        // Opening a pipe could wait for ever.
        match real.metadata()? {
            file if !file.is_file() => Err(io::Error::other("it is not a regular file")),
            file if file.len() > MODEL_BYTES => {
                Err(io::Error::other("it is past the limit of 512 MiB"))
            }
            _ => fs::read(real),
        }
    }

    /// Writes all the files, or none.
    pub(crate) fn write(&self, files: &[(&Path, &[u8])]) -> Result {
        let failed = |path: &Path, why: io::Error| {
            let rest = if files.len() > 1 { " None of the files was written." } else { "" };
            EditError::new(format!("Cannot write {}: {why}.{rest}", self.name(path)))
        };
        let mut real_files = Vec::new();
        for &(path, bytes) in files {
            let real = self.check(path).map_err(|why| failed(path, why))?;
            fs::create_dir_all(real.parent().unwrap_or(&real)).map_err(|why| failed(path, why))?;
            real_files.push((real, bytes));
        }
        staging::write_all(&self.path, &real_files)
            .map_err(|(index, why)| failed(files[index].0, why))
    }

    pub(crate) fn remove(&self, path: &Path) {
        _ = self.check(path).and_then(fs::remove_file);
    }

    /// A name beside `path` that is not taken, such as `door.mine.desm`.
    pub fn free_path(path: &Path, word: &str) -> PathBuf {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let numbers =
            [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
        let mut paths =
            numbers.map(|number| path.with_extension(format!("{word}{number}.{ending}")));
        paths.find(|other| other.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// Whether `path` is in the opened folder itself.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.path)
    }

    /// The files in the opened folder that may be touched, sorted.
    pub(crate) fn list(&self) -> Vec<PathBuf> {
        let is_known = |path: &PathBuf| {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
            has_ending(path, "unsaved")
                || (!is_hidden && ENDINGS.iter().any(|it| has_ending(path, it)))
        };
        walk(&self.path).filter(|path| is_known(path) && path.is_file()).collect()
    }

    /// The files with this ending in the other folders. These may be large, so this is slow.
    pub fn search_others(&self, ending: &str) -> Vec<PathBuf> {
        self.all().skip(1).flat_map(|top| walk(top)).filter(|it| has_ending(it, ending)).collect()
    }
}

/// All under `top`, sorted, but not what is in hidden folders or in `target`.
fn walk(top: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(top).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !entry.file_type().is_dir()
            || !(name.starts_with('.') || name == "target")
    });
    entries.take(SEARCHED).flatten().map(walkdir::DirEntry::into_path)
}
