//! Snapshots, saves and reloading.

use std::{any::Any, ffi::c_char, fmt::Display, sync::Mutex};

use moveset::{Save, SavedGlobals, Snapshot};

use crate::{
    bindings::{MovesetBound, bound_of},
    boundary::{MovesetStatus, Outcome, guard, null, out, reply_bytes, reply_lines, slice},
    handles,
    instance::{MovesetInstance, ask, step},
    machine::{MovesetMachine, machine_of},
};

/// A copy of an instance or a crowd, for rollback within one run of the game.
pub type MovesetSnapshot = u64;

unsafe fn give(saved: Vec<u8>, bytes: *mut *const u8, length: *mut usize) -> Outcome {
    let (start, count) = reply_bytes(saved);
    out(bytes, "bytes")?.write(start);
    out(length, "length")?.write(count);
    Ok(())
}

pub(crate) unsafe fn tell(
    moved: impl IntoIterator<Item = impl Display>,
    changes: *mut *const c_char,
) {
    if !changes.is_null() {
        changes.write(reply_lines(moved));
    }
}

pub(crate) unsafe fn overwrite<T: Any + Send>(
    snapshot: *mut MovesetSnapshot,
    make: impl FnOnce() -> T,
    refill: impl FnOnce(&mut T),
) -> Outcome {
    match snapshot.as_mut().ok_or_else(|| null("snapshot"))? {
        new @ 0 => {
            *new = handles::insert(Mutex::new(make()));
            Ok(())
        }
        old => handles::with(*old, "snapshot", |old| {
            refill(old);
            Ok(())
        }),
    }
}

/// Overwrites `*snapshot`, which allocates nothing; or makes a new one if that is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_snapshot(
    instance: MovesetInstance,
    snapshot: *mut MovesetSnapshot,
) -> MovesetStatus {
    step(instance, |instance, _| {
        overwrite(snapshot, || instance.snapshot(), |old| instance.snapshot_into(old))
    })
}

/// Goes back to a snapshot. No action runs.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_restore(
    instance: MovesetInstance,
    snapshot: MovesetSnapshot,
) -> MovesetStatus {
    step(instance, |instance, game| {
        handles::with(snapshot, "snapshot", |it: &mut Snapshot| Ok(instance.restore(it, game)?))
    })
}

/// A hash of all that decides its future, the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_checksum(
    instance: MovesetInstance,
    checksum: *mut u64,
) -> MovesetStatus {
    ask(instance, checksum, |instance| Ok(instance.checksum()))
}

/// The bytes of a save game, which outlives a patch to the machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_save(
    instance: MovesetInstance,
    bytes: *mut *const u8,
    length: *mut usize,
) -> MovesetStatus {
    step(instance, |instance, _| give(instance.save().to_bytes(), bytes, length))
}

/// Loads a save game. Unless `changes` is null, it gets a line for each thing that a patch has
/// moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_load(
    instance: MovesetInstance,
    bytes: *const u8,
    length: usize,
    changes: *mut *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| {
        tell(instance.load(&Save::from_bytes(slice(bytes, length, "bytes")?)?, game)?, changes);
        Ok(())
    })
}

/// Goes on under another version of its machine. `changes` is as for `moveset_load`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_reload(
    instance: MovesetInstance,
    bound: MovesetBound,
    changes: *mut *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| {
        tell(instance.reload(&*bound_of(bound)?, game)?, changes);
        Ok(())
    })
}

/// The bytes of a machine's globals and shared inputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_save_globals(
    machine: MovesetMachine,
    bytes: *mut *const u8,
    length: *mut usize,
) -> MovesetStatus {
    guard(|| give(machine_of(machine)?.save_globals().to_bytes(), bytes, length))
}

/// Loads what `moveset_machine_save_globals` gave. `changes` is as for `moveset_load`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_load_globals(
    machine: MovesetMachine,
    bytes: *const u8,
    length: usize,
    changes: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        tell(
            machine_of(machine)?
                .load_globals(&SavedGlobals::from_bytes(slice(bytes, length, "bytes")?)?)?,
            changes,
        );
        Ok(())
    })
}
