//! Writing an Animator Controller, which only Unity's editor does.

use std::{ffi::c_char, path::Path};

use moveset_unity::{Mode, Source};

use crate::{
    boundary::{MOVESET_IO, MovesetStatus, Problem, guard, out, reply_lines, text},
    machine::{MovesetMachine, machine_of},
};

/// Does what `moveset export unity` does, and gives its warnings, each with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_unity_export(
    machine: MovesetMachine,
    path: *const c_char,
    warnings: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let (machine, warnings, mut found) =
            (machine_of(machine)?, out(warnings, "warnings")?, Vec::new());
        let (tables, catalog) = moveset::adapter::compiled(&machine);
        moveset_unity::export(
            Source { tables, catalog },
            Path::new(&*text(path, "path")?),
            None,
            Mode::Update,
            &mut found,
        )
        .map_err(|why| Problem(MOVESET_IO, why))?;
        warnings.write(reply_lines(found));
        Ok(())
    })
}
