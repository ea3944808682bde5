//! Loads the machines that a scenario names.

use std::{
    collections::{BTreeSet, HashMap},
    io,
    path::{Path, PathBuf},
};

use moveset::{BoundMachine, FileSource, LoadError, Loader, Machine};
use moveset_compiler::{Span, Text};
use moveset_desm::{FileSystem, normalize, true_case};

use crate::{
    Errors, Player, Record, Script,
    record::Output,
    stand_ins::{self, Context},
};

/// Machines that are loaded already, by their [normalized](normalize) paths.
pub type Machines = HashMap<PathBuf, Machine>;

/// Where a path leads that a scenario in `folder` gives.
pub(crate) fn resolve(folder: &Path, path: &str) -> PathBuf {
    true_case(&normalize(&folder.join(path.replace('\\', "/"))))
}

/// The disk, with a note of every file that is asked for.
struct Noted<'a>(&'a mut BTreeSet<PathBuf>);

impl FileSource for Noted<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.insert(path.into());
        FileSystem.read(path)
    }

    fn folders_above(&mut self, file: &Path) -> Vec<PathBuf> {
        FileSystem.folders_above(file)
    }

    fn true_case(&mut self, path: &Path) -> PathBuf {
        FileSystem.true_case(path)
    }
}

impl Player {
    pub(crate) fn resolve(&self, path: &Text) -> PathBuf {
        resolve(&self.folder, path)
    }

    /// Plays a script to its end or its first failure. It takes the files not to change meanwhile,
    /// so it loads only what `machines` lacks, and adds that to them.
    pub fn play_with(
        script: &Script,
        roots: &[PathBuf],
        machines: &mut Machines,
        output: Output<'_>,
    ) -> Result<(), Errors> {
        let mut player = Player::new(roots);
        player.machines = Some(std::mem::take(machines));
        let outcome = player.play_script(script, output);
        *machines = player.machines.unwrap_or_default();
        outcome
    }

    pub(crate) fn load_named(
        &mut self,
        path: &Text,
        output: Output<'_>,
    ) -> Result<BoundMachine<Context>, Errors> {
        self.load(&self.resolve(path), Some(&path.span), output)
    }

    pub(crate) fn load(
        &mut self,
        path: &Path,
        named_at: Option<&Span>,
        output: Output<'_>,
    ) -> Result<BoundMachine<Context>, Errors> {
        let machine = match self.machines.as_ref().and_then(|machines| machines.get(path)) {
            Some(machine) => machine.with_own_globals(),
            None => {
                let loader = Loader::with_source(Noted(&mut self.files));
                let mut loader = self.roots.iter().fold(loader, Loader::root);
                loader.load(path).map_err(|error| errors(&error, named_at))?
            }
        };
        if let Some(machines) = &mut self.machines {
            machines.insert(path.into(), machine.clone());
        }
        machine.warnings().iter().for_each(|warning| output(Record::Warning(warning)));
        self.actor.path = Some(path.into());
        self.bind(&machine, named_at)
    }

    pub(crate) fn bind(
        &mut self,
        machine: &Machine,
        named_at: Option<&Span>,
    ) -> Result<BoundMachine<Context>, Errors> {
        self.actor.names = stand_ins::names(machine);
        machine
            .bind(&stand_ins::bindings(machine, &self.actor.names))
            .map_err(|error| errors(&error, named_at))
    }
}

fn errors(error: &LoadError, named_at: Option<&Span>) -> Errors {
    error.diagnostics().iter().map(|error| error.clone().or_at(named_at)).collect()
}
