//! Loading machines, and their shared data.

use std::{
    ffi::{c_char, c_void},
    io,
    path::Path,
};

use moveset::{Loader, Machine, Value};

use crate::{
    boundary::{MovesetStatus, Outcome, fill, guard, optional_text, out, reply_lines, slice, text},
    handles,
    value::MovesetValue,
};

/// A loaded machine, with its globals.
pub type MovesetMachine = u64;

/// Gives the bytes of a file, which must last until it is called again or the load ends; or false
/// if there is no such file. Several places may be tried for one import.
pub type MovesetReader = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        path: *const c_char,
        bytes: *mut *const u8,
        length: *mut usize,
    ) -> bool,
>;

pub(crate) fn machine_of(handle: MovesetMachine) -> Outcome<handles::Shared<Machine>> {
    handles::get(handle, "machine")
}

/// Loads a machine and its imports through `reader`, or from the disk if that is null. Imports that
/// begin with a slash start at `root`, or if that is null in the folders above the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_load(
    path: *const c_char,
    root: *const c_char,
    reader: MovesetReader,
    user: *mut c_void,
    machine: *mut MovesetMachine,
) -> MovesetStatus {
    guard(|| {
        let (path, root, machine) =
            (text(path, "path")?, optional_text(root, "root")?, out(machine, "machine")?);
        let loader = reader.map_or_else(Loader::new, |reader| {
            Loader::with_source(move |path: &Path| {
                let (mut name, mut bytes, mut length) = (Vec::new(), std::ptr::null(), 0);
                let name =
                    fill(&mut name, path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
                if !reader(user, name, &mut bytes, &mut length) {
                    return Err(io::ErrorKind::NotFound.into());
                }
                slice(bytes, length, "bytes")
                    .map(<[u8]>::to_vec)
                    .map_err(|problem| io::Error::other(problem.1))
            })
        });
        machine.write(handles::insert(root.into_iter().fold(loader, Loader::root).load(&*path)?));
        Ok(())
    })
}

/// The warnings of its load, as text for people.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_warnings(
    machine: MovesetMachine,
    warnings: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        out(warnings, "warnings")?.write(reply_lines(machine_of(machine)?.warnings()));
        Ok(())
    })
}

/// The names of its globals, each with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_globals(
    machine: MovesetMachine,
    names: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let machine = machine_of(machine)?;
        let globals =
            machine.declared_data().filter(|datum| datum.scope() == moveset::Scope::Global);
        out(names, "names")?.write(reply_lines(globals.map(|datum| datum.name())));
        Ok(())
    })
}

/// A hash of what it says, for peers to compare.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_hash(
    machine: MovesetMachine,
    hash: *mut u64,
) -> MovesetStatus {
    guard(|| {
        out(hash, "hash")?.write(machine_of(machine)?.content_hash());
        Ok(())
    })
}

/// Its frames in a second, or 0 if it counts no frames.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_rate(
    machine: MovesetMachine,
    rate: *mut f64,
) -> MovesetStatus {
    guard(|| {
        out(rate, "rate")?.write(machine_of(machine)?.rate().unwrap_or(0.0));
        Ok(())
    })
}

/// Reads a global, or the shared value of an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_get(
    machine: MovesetMachine,
    name: *const c_char,
    value: *mut MovesetValue,
) -> MovesetStatus {
    guard(|| {
        let found = machine_of(machine)?.get::<Value>(&*text(name, "name")?)?;
        out(value, "value")?.write(MovesetValue::of(Some(&found)));
        Ok(())
    })
}

/// Sets a global, or an input for all instances that have no value of their own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_set(
    machine: MovesetMachine,
    name: *const c_char,
    value: *const MovesetValue,
) -> MovesetStatus {
    guard(|| Ok(machine_of(machine)?.set(&*text(name, "name")?, MovesetValue::read(value)?)?))
}
