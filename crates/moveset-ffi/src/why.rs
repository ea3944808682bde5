//! Asking why a transition would not fire.

use std::ffi::c_char;

use crate::{
    boundary::{MovesetStatus, out, reply, text},
    instance::{MovesetInstance, step},
    value::{MovesetField, with_payload},
};

/// Says what sending an event now would do: a line for each transition that is in the running, with
/// what stops it. Conditions and selectors are asked, but no action runs and nothing changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_why(
    instance: MovesetInstance,
    event: *const c_char,
    fields: *const MovesetField,
    count: usize,
    explanation: *mut *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| {
        let (event, explanation) = (text(event, "event")?, out(explanation, "explanation")?);
        with_payload(fields, count, |payload| {
            explanation.write(reply(Some(match payload {
                Some(payload) => instance.why_with(&*event, payload, game)?,
                None => instance.why(&*event, game)?,
            })));
            Ok(())
        })
    })
}

/// As `moveset_why`, for what a tick on the machine's clock would do with the polled transitions and
/// the buffered events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_why_tick(
    instance: MovesetInstance,
    seconds: f64,
    explanation: *mut *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| {
        out(explanation, "explanation")?.write(reply(Some(instance.why_tick(seconds, game)?)));
        Ok(())
    })
}
