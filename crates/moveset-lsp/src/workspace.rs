//! The open documents, and the files around each.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
    path::{Path, PathBuf},
};

use lsp_types::{Location, Url};
use moveset_compiler::Span;
use moveset_refactor::{Disk, Folder, Project, Version, has_ending, real_path};

use crate::{mending, text::Lines};

pub(crate) struct Workspace {
    /// The folders that the editor has open: where each really is, and what the editor calls it.
    folders: Vec<(PathBuf, PathBuf)>,
    roots: Vec<PathBuf>,
    /// By their real paths.
    pub(crate) documents: BTreeMap<PathBuf, Document>,
}

pub(crate) struct Document {
    pub(crate) uri: Url,
    pub(crate) path: PathBuf,
    pub(crate) version: i32,
    pub(crate) lines: Lines,
    /// The folder that it is in, and those that its imports lead to.
    disk: Disk,
}

impl Document {
    pub(crate) fn is_scenario(&self) -> bool {
        has_ending(&self.path, "scenario")
    }
}

/// Where a file really is, even if it has not been saved yet.
fn place_of(uri: &Url) -> Option<PathBuf> {
    let path = uri.to_file_path().ok()?;
    real_path(&path).ok().or_else(|| Some(real_path(path.parent()?).ok()?.join(path.file_name()?)))
}

impl Workspace {
    pub(crate) fn new(folders: &[Url], roots: &[PathBuf]) -> Self {
        let folders = folders.iter().filter_map(|uri| place_of(uri).zip(uri.to_file_path().ok()));
        Workspace { folders: folders.collect(), roots: roots.into(), documents: BTreeMap::new() }
    }

    /// A document that is in no folder on disk is left alone.
    pub(crate) fn open(&mut self, uri: Url, version: i32, text: &str) {
        if let Some(path) = place_of(&uri)
            && let Some(disk) = self.disk_around(&path)
        {
            let lines = Lines::new(text);
            self.documents.insert(path.clone(), Document { uri, path, version, lines, disk });
        }
    }

    pub(crate) fn change(&mut self, uri: &Url, version: i32, text: &str) {
        if let Some(document) = self.documents.values_mut().find(|it| it.uri == *uri) {
            (document.version, document.lines) = (version, Lines::new(text));
        }
    }

    pub(crate) fn close(&mut self, uri: &Url) {
        self.documents.retain(|_, document| document.uri != *uri);
    }

    pub(crate) fn document(&self, uri: &Url) -> Option<&Document> {
        self.documents.values().find(|document| document.uri == *uri)
    }

    fn disk_around(&self, path: &Path) -> Option<Disk> {
        let folder = self.folders.iter().find(|(real, _)| path.starts_with(real));
        let top = folder.map(|(real, _)| &**real).or(path.parent())?;
        Some(Disk::new(Folder::new(top, &self.roots, Some(path)).ok()?))
    }

    /// Lists the folders afresh, since files may have come or gone.
    pub(crate) fn look_again(&mut self) {
        for path in self.documents.keys().cloned().collect::<Vec<_>>() {
            if let Some((disk, document)) =
                self.disk_around(&path).zip(self.documents.get_mut(&path))
            {
                document.disk = disk;
            }
        }
    }

    /// Reads again what has changed on disk, and says whether anything has. This is cheap.
    pub(crate) fn catch_up(&mut self) -> bool {
        let stale = self.documents.values_mut().filter(|it| it.disk.may_have_changed());
        stale.map(|document| document.disk.refresh()).count() > 0
    }

    /// The files around `document`, with the open ones as they are typed.
    pub(crate) fn as_typed<'a>(&self, document: &'a Document) -> Project<'a> {
        self.overlaid(document, |open| open.lines.text.clone())
    }

    /// The same, with what is half-typed closed or left out. Every offset stays as it is.
    pub(crate) fn mended<'a>(&self, document: &'a Document) -> Project<'a> {
        self.overlaid(document, |open| match open.is_scenario() {
            true => mending::scenario(&open.lines.text),
            false => mending::machine(&open.lines.text),
        })
    }

    fn overlaid<'a>(
        &self,
        document: &'a Document,
        text: impl Fn(&Document) -> String,
    ) -> Project<'a> {
        let mut project = Project::saved(&document.disk);
        for (path, open) in &self.documents {
            let layout = document.disk.layout(path).unwrap_or_default().into();
            let text = project.text(path).unwrap_or_default().rewritten(&text(open));
            project.changes.insert(path.clone(), Version { text, layout });
        }
        project
    }

    /// An editor that came by a link or a mapped drive would take the real path for another file.
    pub(crate) fn uri(&self, path: &Path) -> Option<Url> {
        if let Some(open) = self.documents.get(path) {
            return Some(open.uri.clone());
        }
        let mut folders = self.folders.iter();
        let known =
            folders.find_map(|(real, named)| Some(named.join(path.strip_prefix(real).ok()?)));
        Url::from_file_path(known.as_deref().unwrap_or(path)).ok()
    }

    /// Where these spans are. Moveset's own machines are in no file, and so are left out.
    pub(crate) fn locate<'s>(&self, spans: impl IntoIterator<Item = &'s Span>) -> Vec<Location> {
        let mut closed = HashMap::new();
        let locate = |span: &'s Span| {
            let (path, (file, bytes)) = (Path::new(span.position().0), span.in_file()?);
            let lines = match self.documents.get(path) {
                Some(open) => &open.lines,
                None => &*closed.entry(path).or_insert_with(|| Lines::new(file.text())),
            };
            Some(Location::new(self.uri(path)?, lines.range(bytes)))
        };
        spans.into_iter().filter_map(locate).collect()
    }
}

impl Document {
    /// The bytes of `span`, if it is in this document.
    pub(crate) fn bytes(&self, span: &Span) -> Option<Range<usize>> {
        let (file, start, end) = span.position();
        (Path::new(file) == self.path).then_some(start as usize..end as usize)
    }
}
