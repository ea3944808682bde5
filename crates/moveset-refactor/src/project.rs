//! The files of a folder, with changes that are not saved yet.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Path, PathBuf},
};

use moveset::{LoadError, Loader, Machine};
use moveset_compiler::{Diagnostic, Diagnostics, Outline, Severity};
use moveset_desm::{FileSource, Importer};
use moveset_scenario::{Errors, Script};

use crate::{Changes, Disk, TrackedText, Version, has_ending};

/// The files of a disk, with changes laid over them.
#[derive(Clone)]
pub struct Project<'a> {
    /// What is saved.
    pub disk: &'a Disk,
    /// What stands in its place.
    pub changes: Changes,
}

/// A machine with its imports applied, even if it has errors.
pub struct Linked {
    /// Its file.
    pub path: PathBuf,
    /// What it says.
    pub outline: Outline,
    /// All the files that it was read from.
    pub texts: BTreeMap<PathBuf, TrackedText>,
}

impl FileSource for &Project<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.text(path)?.as_bytes().into())
    }

    fn true_case(&mut self, path: &Path) -> PathBuf {
        self.disk.true_case(path)
    }
}

impl<'a> Project<'a> {
    /// The files as they are saved.
    pub fn saved(disk: &'a Disk) -> Self {
        Project { disk, changes: Changes::new() }
    }

    /// A file as it now reads.
    pub fn text(&self, path: &Path) -> io::Result<TrackedText> {
        self.changes.get(path).map_or_else(|| self.disk.text(path), |it| Ok(it.text.clone()))
    }

    pub(crate) fn version_mut(&mut self, path: &Path) -> &mut Version {
        let saved = || self.disk.version(path).unwrap_or_default();
        self.changes.entry(path.into()).or_insert_with(saved)
    }

    /// There is no result if the XML is broken or a limit was passed.
    pub fn link(&self, path: &Path, diagnostics: &mut Diagnostics) -> Option<Linked> {
        let mut source = self;
        let mut importer = Importer::new(&mut source, self.disk.folder.roots(), diagnostics);
        let (document, paths) = (importer.file(path), importer.into_paths());
        let texts =
            paths.into_iter().filter_map(|path| Some((path.clone(), self.text(&path).ok()?)));
        let outline = Outline::new(document?, diagnostics)?;
        Some(Linked { path: path.into(), outline, texts: texts.collect() })
    }

    /// As [`link`](Self::link), with the errors alone. To be a library is none.
    pub(crate) fn link_with_errors(&self, path: &Path) -> (Option<Linked>, Vec<Diagnostic>) {
        let mut diagnostics = Diagnostics::default();
        let (linked, mut errors) = (self.link(path, &mut diagnostics), diagnostics.into_sorted());
        errors.retain(|it| it.severity() == Severity::Error && it.code() != "no-initial-state");
        (linked, errors)
    }

    /// The machine, ready to run.
    pub fn load(&self, path: &Path) -> Result<Machine, LoadError> {
        let loader = Loader::with_source(self);
        self.disk.folder.roots().iter().fold(loader, Loader::root).load(path)
    }

    pub(crate) fn all(&self, ending: &'static str) -> BTreeSet<&Path> {
        let changed = self.changes.keys().filter(|path| has_ending(path, ending));
        self.disk.listed(ending).chain(changed.map(PathBuf::as_path)).collect()
    }

    /// The machines among `files`, and after them those that import one, directly or not.
    pub(crate) fn dependents(&self, files: &[PathBuf]) -> Vec<PathBuf> {
        let mut found: Vec<_> = files.iter().filter(|it| has_ending(it, "desm")).cloned().collect();
        for other in self.all("desm") {
            if files.iter().any(|file| file == other)
                || !self.text(other).is_ok_and(|text| text.contains("import"))
            {
                continue;
            }
            let (mut source, mut ignored) = (self, Diagnostics::default());
            let mut importer = Importer::new(&mut source, self.disk.folder.roots(), &mut ignored);
            importer.file(other);
            if importer.into_paths().iter().any(|imported| files.contains(imported)) {
                found.push(other.into());
            }
        }
        found
    }

    /// The machine `file` and those that import it, but not those whose XML is broken.
    pub(crate) fn link_dependents(&self, file: &Path) -> Vec<Linked> {
        self.link_all(&self.dependents(&[file.into()]))
    }

    pub(crate) fn link_all(&self, machines: &[PathBuf]) -> Vec<Linked> {
        machines.iter().filter_map(|path| self.link(path, &mut Diagnostics::default())).collect()
    }

    /// A scenario, or all that is wrong with its lines.
    pub fn read_script(&self, path: &Path) -> Result<Script, Errors> {
        Script::read(&mut &*self, path)
    }

    pub(crate) fn script(&self, path: &Path) -> Option<Script> {
        self.read_script(path).ok()
    }

    /// The scenarios that can be read and that play one of `machines`.
    pub(crate) fn scenarios(&self, machines: &[PathBuf]) -> Vec<(PathBuf, Script)> {
        let all = self.all("scenario").into_iter();
        all.filter_map(|path| Some((path.into(), self.script(path)?)))
            .filter(|(_, script)| script.mentions().iter().any(|it| machines.contains(&it.machine)))
            .collect()
    }
}
