//! The files as they are on disk. Each is read once, and again when it changes.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use moveset_compiler::limits::FILE_BYTES;
use moveset_desm::{decode, encode_like, true_case};

use crate::{Folder, Layout, TrackedText, error::Result};

/// A machine or a scenario at one time.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Version {
    /// The file.
    pub text: TrackedText,
    /// What the layout file beside it holds.
    pub layout: Arc<Layout>,
}

/// Versions by their paths.
pub type Changes = BTreeMap<PathBuf, Version>;

/// The files of a folder, as they were when it last looked.
pub struct Disk {
    /// Where they are.
    pub folder: Folder,
    listing: Vec<PathBuf>,
    seen: RefCell<BTreeMap<PathBuf, Seen>>,
    /// The last text of each file, from which the next takes its identities, and its bytes.
    texts: RefCell<BTreeMap<PathBuf, Decoded>>,
    /// The true case of each path that an import has given.
    cases: RefCell<BTreeMap<PathBuf, PathBuf>>,
}

type Decoded = (Arc<[u8]>, TrackedText);

/// A file that was asked for, whether or not it could be read.
#[derive(PartialEq)]
struct Seen {
    stamp: Option<(SystemTime, u64)>,
    bytes: std::result::Result<Arc<[u8]>, (ErrorKind, String)>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn look(folder: &Folder, path: &Path) -> Seen {
    let stamp = stamp(path);
    let bytes = folder.read(path).map(Arc::from).map_err(|why| (why.kind(), why.to_string()));
    Seen { stamp, bytes }
}

fn layout_path(machine: &Path) -> PathBuf {
    machine.with_added_extension("layout")
}

impl Disk {
    /// Lists the folder, and reads nothing yet.
    pub fn new(folder: Folder) -> Self {
        let (seen, texts, cases) = Default::default();
        Disk { listing: folder.list(), folder, seen, texts, cases }
    }

    /// The files in the opened folder that have this ending, sorted.
    pub fn listed(&self, ending: &str) -> impl Iterator<Item = &Path> {
        let paths = self.listing.iter().map(PathBuf::as_path);
        paths.filter(move |path| crate::has_ending(path, ending))
    }

    /// Whether the time or the length of a file that was asked for has changed. This is cheap.
    pub fn may_have_changed(&self) -> bool {
        self.seen.borrow().iter().any(|(path, seen)| stamp(path) != seen.stamp)
    }

    /// Looks at all the files again, and gives those that have changed, come or gone.
    pub fn refresh(&mut self) -> Vec<PathBuf> {
        let old = std::mem::replace(&mut self.listing, self.folder.list());
        self.cases.get_mut().clear();
        let mut changed = Vec::new();
        for (one, other) in [(&old, &self.listing), (&self.listing, &old)] {
            changed.extend(one.iter().filter(|path| other.binary_search(path).is_err()).cloned());
        }
        for (path, seen) in self.seen.get_mut() {
            if std::mem::replace(seen, look(&self.folder, path)) != *seen {
                changed.push(path.clone());
            }
        }
        changed
    }

    /// The bytes of a file. From now on a change to it is noticed, even if it cannot be read.
    pub fn bytes(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        let mut all = self.seen.borrow_mut();
        let seen = all.entry(path.into()).or_insert_with(|| look(&self.folder, path));
        seen.bytes.clone().map_err(|(kind, why)| io::Error::new(kind, why))
    }

    pub(crate) fn true_case(&self, path: &Path) -> PathBuf {
        self.cases.borrow_mut().entry(path.into()).or_insert_with(|| true_case(path)).clone()
    }

    pub(crate) fn text(&self, path: &Path) -> io::Result<TrackedText> {
        let (bytes, mut texts) = (self.bytes(path)?, self.texts.borrow_mut());
        if bytes.len() > FILE_BYTES {
            return Err(io::Error::other("it is past the limit of 64 MiB"));
        }
        let (known, text) = texts.entry(path.into()).or_default();
        if *known != bytes {
            let unreadable = |why| io::Error::other(format!("{why}; save it as UTF-8"));
            *text = text.rewritten(&decode(&bytes).map_err(unreadable)?);
            *known = bytes;
        }
        Ok(text.clone())
    }

    /// The layout beside a machine, or why it cannot be read.
    pub fn layout(&self, machine: &Path) -> std::result::Result<Layout, String> {
        let bytes = self.bytes(&layout_path(machine));
        bytes.map_or(Ok(Layout::default()), |bytes| Layout::from_bytes(&bytes))
    }

    /// A file and its layout, which is empty if it cannot be read.
    pub fn version(&self, path: &Path) -> io::Result<Version> {
        Ok(Version { text: self.text(path)?, layout: self.layout(path).unwrap_or_default().into() })
    }

    /// `text` in the encoding of the file at `path`.
    pub fn encode(&self, path: &Path, text: &str) -> Vec<u8> {
        encode_like(self.texts.borrow().get(path).map_or(&[], |(bytes, _)| bytes), text)
    }

    /// Writes what differs from the disk: all of it, or none.
    pub fn save(&mut self, changes: &Changes) -> Result {
        let mut files = Vec::new();
        for (path, Version { text, layout }) in changes {
            if self.text(path).ok().as_ref() != Some(text) {
                files.push((path.clone(), Some(self.encode(path, text))));
            }
            let (old, path) = (self.layout(path), layout_path(path));
            if **layout == old.clone().unwrap_or_default() {
                continue;
            }
            if let (Err(_), Ok(unreadable)) = (old, self.bytes(&path)) {
                files.push((Folder::free_path(&path, "broken"), Some(unreadable.to_vec())));
            }
            files.push((path, (**layout != Layout::default()).then(|| layout.to_bytes())));
        }
        self.write(&files)?;
        for (path, version) in changes {
            self.texts.get_mut().insert(path.clone(), (Arc::default(), version.text.clone()));
        }
        Ok(())
    }

    /// Writes all the files or none, and then removes those that have no bytes. Its own writes do
    /// not count as changes.
    pub fn write(&mut self, files: &[(PathBuf, Option<Vec<u8>>)]) -> Result {
        let written = files.iter().filter_map(|(path, bytes)| Some((&**path, bytes.as_deref()?)));
        self.folder.write(&written.collect::<Vec<_>>())?;
        for (path, bytes) in files {
            if bytes.is_none() {
                self.folder.remove(path);
            }
            match (self.listing.binary_search(path), bytes) {
                (Err(index), Some(_)) if self.folder.holds(path) => {
                    self.listing.insert(index, path.clone());
                }
                (Ok(index), None) => _ = self.listing.remove(index),
                _ => {}
            }
            if let Some(seen) = self.seen.get_mut().get_mut(path) {
                *seen = look(&self.folder, path);
            }
        }
        Ok(())
    }
}
