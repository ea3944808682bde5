//! Reads a machine's imports so that the machine is reloaded when one changes.
//!
//! Bevy does that for the files that a loader has read, with two gaps. It does not watch a file that
//! is missing. And it follows "was read by" without end, so the stack overflows once two files have
//! each been read for the other, even at different times. Such files are watched as assets instead.

use std::{
    collections::{HashMap, HashSet},
    io,
    sync::{Mutex, PoisonError},
};

use bevy_asset::{
    Asset, AssetEvent, AssetId, AssetLoader, AssetPath, Handle, LoadContext, ReadAssetBytesError,
    io::{AssetReaderError, Reader},
};
use bevy_reflect::TypePath;

type Path = AssetPath<'static>;

/// Stands for an imported file, so that there are events when it comes or changes.
#[derive(Asset, TypePath, Debug)]
pub(crate) struct Import;

#[derive(TypePath)]
pub(crate) struct ImportLoader;

impl AssetLoader for ImportLoader {
    type Asset = Import;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        _: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<Import> {
        Ok(Import)
    }
}

/// An import that Bevy does not watch for its importer.
#[derive(Debug)]
pub(crate) struct Watch {
    import: Handle<Import>,
    was_missing: bool,
}

impl Watch {
    /// The handle comes from a context that is thrown away, since a machine that is refused should
    /// not count as a failed load as well.
    pub(crate) fn new(context: &LoadContext<'_>, path: Path, was_missing: bool) -> Self {
        Watch { import: context.begin_labeled_asset().load(path), was_missing }
    }

    pub(crate) fn is_outdated_by(&self, event: &AssetEvent<Import>) -> bool {
        let id: AssetId<Import> = self.import.id();
        event.is_modified(id) || (self.was_missing && event.is_added(id))
    }
}

/// For each file, all that Bevy has been told were read for it.
#[derive(Default)]
pub(crate) struct ImportReader(Mutex<HashMap<Path, HashSet<Path>>>);

impl ImportReader {
    /// Gives the bytes, and whether Bevy will watch them.
    pub(crate) async fn read(
        &self,
        context: &mut LoadContext<'_>,
        import: Path,
    ) -> (io::Result<Vec<u8>>, bool) {
        let is_watched = self.add_unless_circular(context.path(), &import);
        let read = if is_watched {
            context.read_asset_bytes(import).await
        } else {
            context.begin_labeled_asset().read_asset_bytes(import).await
        };
        (read.map_err(io_error), is_watched)
    }

    fn add_unless_circular(&self, importer: &Path, import: &Path) -> bool {
        let mut read_for = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut unvisited, mut seen) = (vec![import], HashSet::new());
        while let Some(file) = unvisited.pop() {
            if file == importer {
                return false;
            }
            unvisited
                .extend(read_for.get(file).into_iter().flatten().filter(|it| seen.insert(*it)));
        }
        read_for.entry(importer.clone()).or_default().insert(import.clone());
        true
    }
}

fn io_error(error: ReadAssetBytesError) -> io::Error {
    match error {
        ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_)) => {
            io::ErrorKind::NotFound.into()
        }
        other => io::Error::other(other),
    }
}
