//! Recording an instance, and playing that again without the game.

use std::ffi::{c_char, c_void};

use moveset::Recording;

use crate::{
    boundary::{MovesetStatus, bad_argument, guard, out, reply, reply_bytes, slice, text},
    instance::{MovesetInstance, MovesetTracer, line_of, step},
    machine::{MovesetMachine, machine_of},
};

/// Begins to take down every call into an instance, with the game's answers. An earlier recording is
/// discarded. It grows with every call, and ends by itself when the instance gets another machine.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_start_recording(instance: MovesetInstance) -> MovesetStatus {
    step(instance, |instance, _| {
        instance.start_recording();
        Ok(())
    })
}

/// Ends the recording, and gives the bytes of a `.recording` file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_stop_recording(
    instance: MovesetInstance,
    bytes: *mut *const u8,
    length: *mut usize,
) -> MovesetStatus {
    step(instance, |instance, _| {
        let (bytes, length) = (out(bytes, "bytes")?, out(length, "length")?);
        let missing = || bad_argument("the instance has no recording; start one first".into());
        let (start, count) = reply_bytes(instance.stop_recording().ok_or_else(missing)?.to_bytes());
        bytes.write(start);
        length.write(count);
        Ok(())
    })
}

/// Plays a recording on the machine that it was made with, and gives the checksum at its end. Unless
/// `tracer` is null, it gets the lines of `moveset_trace`, with a null `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_replay(
    machine: MovesetMachine,
    bytes: *const u8,
    length: usize,
    tracer: MovesetTracer,
    user: *mut c_void,
    checksum: *mut u64,
) -> MovesetStatus {
    guard(|| {
        let (machine, checksum) = (machine_of(machine)?, out(checksum, "checksum")?);
        let (recording, mut buffer) =
            (Recording::from_bytes(slice(bytes, length, "bytes")?)?, Vec::new());
        checksum.write(recording.replay(&machine, |trace| {
            if let Some(tracer) = tracer
                && let Some(line) = line_of(trace, &mut buffer)
            {
                tracer(user, std::ptr::null_mut(), line);
            }
        })?);
        Ok(())
    })
}

/// The text of a scenario that does what the game did, and expects what came of it. `machine_path`
/// leads to the machine's file from the folder that the scenario will be in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_recording_to_scenario(
    bytes: *const u8,
    length: usize,
    machine_path: *const c_char,
    scenario: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let recording = Recording::from_bytes(slice(bytes, length, "bytes")?)?;
        let written = recording.to_scenario(&text(machine_path, "machine_path")?);
        out(scenario, "scenario")?.write(reply(Some(written)));
        Ok(())
    })
}
