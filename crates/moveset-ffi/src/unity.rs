//! What a running game needs to know of its Animator Controller.

use std::ffi::c_char;

use moveset_unity::Source;

use crate::{
    boundary::{MovesetStatus, guard, out, reply},
    machine::{MovesetMachine, machine_of},
};

/// The states of that controller, layer by layer. Each has three parts: the machine's layer, the
/// path of the machine's state (a lone slash for the empty state), and Unity's full path. Each part
/// ends in the character 0x1F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_unity_states(
    machine: MovesetMachine,
    states: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let machine = machine_of(machine)?;
        let (tables, catalog) = moveset::adapter::compiled(&machine);
        let parts = moveset_unity::states(Source { tables, catalog }).into_iter().flatten();
        out(states, "states")?
            .write(reply(Some(parts.map(|part| part + "\u{1F}").collect::<String>())));
        Ok(())
    })
}
