//! `.desm` files as assets.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use bevy_asset::{
    Asset, AssetEvent, AssetLoader, AssetPath, AssetServer, Assets, LoadContext, io::Reader,
};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use moveset::{LoadError, Loader, Machine};

use crate::imports::{Import, ImportReader, Watch};

/// A machine file. One with errors loads too, and holds them, so that Bevy goes on watching its
/// imports.
///
/// A machine that was built in Rust converts to one.
#[derive(Asset, TypePath, Debug)]
pub struct MachineAsset {
    machine: Result<Machine, LoadError>,
    watches: Vec<Watch>,
}

impl MachineAsset {
    /// The machine, which is where its globals are set; or why the file was refused.
    pub fn machine(&self) -> Result<&Machine, &LoadError> {
        self.machine.as_ref()
    }
}

impl From<Machine> for MachineAsset {
    fn from(machine: Machine) -> Self {
        MachineAsset { machine: Ok(machine), watches: Vec::new() }
    }
}

#[derive(TypePath, Default)]
pub(crate) struct MachineLoader(ImportReader);

impl AssetLoader for MachineLoader {
    type Asset = MachineAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<MachineAsset> {
        let (main, mut bytes) = (context.path().clone(), Vec::new());
        reader.read_to_end(&mut bytes).await?;
        let mut files: HashMap<PathBuf, io::Result<Vec<u8>>> = HashMap::new();
        let (mut watches, mut missing) = (Vec::new(), Vec::new());
        // Moveset reads synchronously and Bevy does not, so each round finds out which files the
        // next needs.
        loop {
            let mut wanted = Vec::new();
            let source = |path: &Path| match files.get(path) {
                _ if path == main.path() => Ok(bytes.clone()),
                Some(Ok(bytes)) => Ok(bytes.clone()),
                Some(Err(error)) => Err(io::Error::new(error.kind(), error.to_string())),
                None => {
                    wanted.push(path.to_path_buf());
                    Err(io::ErrorKind::WouldBlock.into())
                }
            };
            let loaded = Loader::with_source(source).load(main.path());
            if wanted.is_empty() {
                match &loaded {
                    Ok(machine) => {
                        machine.warnings().iter().for_each(|warning| log::warn!("{warning}"))
                    }
                    Err(error) => log::error!(
                        "{main} was refused; its entities keep the last good version, or wait for one\n{error}"
                    ),
                }
                // A good machine has only looked in places where its imports might have been.
                if loaded.is_err() {
                    watches.extend(missing.into_iter().map(|it| Watch::new(context, it, true)));
                }
                return Ok(MachineAsset { machine: loaded, watches });
            }
            for path in wanted {
                let import = AssetPath::from(path.clone()).with_source(main.source().clone_owned());
                let (read, is_watched) = self.0.read(context, import.clone()).await;
                match &read {
                    Ok(_) if !is_watched => watches.push(Watch::new(context, import, false)),
                    Err(error) if error.kind() == io::ErrorKind::NotFound => missing.push(import),
                    _ => {}
                }
                files.insert(path, read);
            }
        }
    }

    fn extensions(&self) -> &[&str] {
        &["desm"]
    }
}

/// Reloads the machines whose watched imports have come or changed.
pub(crate) fn reload_importers(
    mut events: MessageReader<AssetEvent<Import>>,
    machines: Res<Assets<MachineAsset>>,
    server: Res<AssetServer>,
) {
    for event in events.read() {
        for (id, machine) in machines.iter() {
            if machine.watches.iter().any(|watch| watch.is_outdated_by(event))
                && let Some(path) = server.get_path(id)
            {
                server.reload(path.into_owned());
            }
        }
    }
}
