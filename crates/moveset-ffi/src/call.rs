//! What a callback can ask of, and do to, the instance that called it.

use std::{cell::RefCell, ffi::c_char};

use moveset::{Call, Value};

use crate::{
    boundary::{
        MOVESET_BAD_HANDLE, MovesetStatus, Outcome, Problem, guard, optional_text, out, reply, text,
    },
    collected::{self, Collected},
    keys::{MovesetCall, Serials},
    value::{MovesetField, MovesetValue, with_payload},
};

thread_local! {
    /// A stack, since a callback may step another instance.
    static CALLS: RefCell<(Vec<(MovesetCall, *mut Call<'static>)>, Serials)> = RefCell::default();
}

pub(crate) fn lend(call: &mut Call<'_>, callback: impl FnOnce(MovesetCall) -> bool) -> bool {
    let handle = CALLS.with_borrow_mut(|(calls, serials)| {
        let handle = serials.next();
        calls.push((handle, std::ptr::from_mut(call).cast()));
        handle
    });
    let answer = callback(handle);
    CALLS.with_borrow_mut(|(calls, _)| calls.pop());
    answer
}

#[cold]
fn not_running(handle: MovesetCall) -> Problem {
    let why = match collected::read(handle, |_| ()) {
        Some(()) => {
            "a collected action is played after its step, so its call has only its parameters; to use the instance, do not collect the action"
        }
        None => "a call is valid only in its callback, on that thread",
    };
    Problem(MOVESET_BAD_HANDLE, why.into())
}

pub(crate) fn with(
    handle: MovesetCall,
    work: impl FnOnce(&mut Call<'_>) -> Outcome,
) -> MovesetStatus {
    guard(|| {
        let found = CALLS.with_borrow(|(calls, _)| {
            calls.iter().rfind(|(own, _)| *own == handle).map(|&(_, call)| call)
        });
        let call = found.ok_or_else(|| not_running(handle))?;
        // SAFETY: it is on the stack only while `lend` holds it, and nothing that `work` does calls
        // back.
        work(unsafe { &mut *call })
    })
}

pub(crate) unsafe fn ask<T>(
    handle: MovesetCall,
    place: *mut T,
    read: impl FnOnce(&Call<'_>) -> Outcome<T>,
) -> MovesetStatus {
    with(handle, |call| {
        out(place, "the result")?.write(read(call)?);
        Ok(())
    })
}

/// As [`ask`], for what a collected action has too.
unsafe fn ask_either<T>(
    handle: MovesetCall,
    place: *mut T,
    of_running: impl FnOnce(&Call<'_>) -> Outcome<T>,
    of_collected: impl FnOnce(Collected<'_>) -> Outcome<T>,
) -> MovesetStatus {
    let answer = |action: Collected<'_>| {
        guard(|| {
            out(place, "the result")?.write(of_collected(action)?);
            Ok(())
        })
    };
    collected::read(handle, answer).unwrap_or_else(|| ask(handle, place, of_running))
}

/// The name that it was called by.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_name(
    call: MovesetCall,
    name: *mut *const c_char,
) -> MovesetStatus {
    ask(call, name, |call| Ok(reply(Some(call.name()))))
}

/// The current state, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_state(
    call: MovesetCall,
    state: *mut *const c_char,
) -> MovesetStatus {
    ask(call, state, |call| Ok(reply(call.state())))
}

/// The event that is being handled, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_event(
    call: MovesetCall,
    event: *mut *const c_char,
) -> MovesetStatus {
    ask(call, event, |call| Ok(reply(call.event())))
}

/// The instance's controller, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_controller(
    call: MovesetCall,
    controller: *mut *const c_char,
) -> MovesetStatus {
    ask(call, controller, |call| Ok(reply(call.controller())))
}

/// The text of a parameter, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_parameter(
    call: MovesetCall,
    name: *const c_char,
    value: *mut *const c_char,
) -> MovesetStatus {
    ask_either(
        call,
        value,
        |call| Ok(reply(call.parameter(&text(name, "name")?))),
        |action| {
            Ok(match action.parameter(&text(name, "name")?) {
                Some((_, Some(computed))) => reply(Some(computed)),
                written => reply(written.map(|(text, _)| text)),
            })
        },
    )
}

/// What a parameter's `value` has come to in this call. The kind is `MOVESET_NONE` if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_parameter_value(
    call: MovesetCall,
    name: *const c_char,
    value: *mut MovesetValue,
) -> MovesetStatus {
    ask_either(
        call,
        value,
        |call| Ok(MovesetValue::of(call.parameters().value(&text(name, "name")?))),
        |action| Ok(MovesetValue::of(action.parameter(&text(name, "name")?).and_then(|it| it.1))),
    )
}

/// A field of the payload, or with a null `field` its one value. The kind is `MOVESET_NONE` if
/// there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_payload(
    call: MovesetCall,
    field: *const c_char,
    value: *mut MovesetValue,
) -> MovesetStatus {
    ask(call, value, |call| {
        Ok(MovesetValue::of(if field.is_null() {
            call.payload()
        } else {
            call.field(&text(field, "field")?)
        }))
    })
}

/// The seconds of this tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_delta(call: MovesetCall, seconds: *mut f32) -> MovesetStatus {
    ask(call, seconds, |call| Ok(call.delta()))
}

/// The seconds in the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_time(call: MovesetCall, seconds: *mut f32) -> MovesetStatus {
    ask(call, seconds, |call| Ok(call.time()))
}

/// Whether the state with this id or path is active.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_is_active(
    call: MovesetCall,
    state: *const c_char,
    is_active: *mut bool,
) -> MovesetStatus {
    ask(call, is_active, |call| Ok(call.is_active(&text(state, "state")?)))
}

/// Reads a global, a var or an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_get(
    call: MovesetCall,
    name: *const c_char,
    value: *mut MovesetValue,
) -> MovesetStatus {
    ask(call, value, |call| Ok(MovesetValue::of(Some(&call.get::<Value>(&*text(name, "name")?)?))))
}

/// Sets a var. A wrong name or type fails the action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_set(
    call: MovesetCall,
    name: *const c_char,
    value: *const MovesetValue,
) -> MovesetStatus {
    with(call, |call| {
        call.set(&*text(name, "name")?, MovesetValue::read(value)?);
        Ok(())
    })
}

/// Raises an event, which is handled after this step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_raise(
    call: MovesetCall,
    event: *const c_char,
    fields: *const MovesetField,
    count: usize,
) -> MovesetStatus {
    with(call, |call| {
        let event = text(event, "event")?;
        with_payload(fields, count, |payload| {
            match payload {
                Some(payload) => call.raise_with(&*event, payload),
                None => call.raise(&*event),
            }
            Ok(())
        })
    })
}

/// Redirects to, or for a selector picks, one of the targets that the machine lists for this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_go_to(
    call: MovesetCall,
    target: *const c_char,
) -> MovesetStatus {
    with(call, |call| text(target, "target").map(|target| call.go_to(&target)))
}

/// Hands the instance to another controller, or with null to none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_set_controller(
    call: MovesetCall,
    controller: *const c_char,
) -> MovesetStatus {
    with(call, |call| {
        optional_text(controller, "controller").map(|name| call.set_controller(name.as_deref()))
    })
}

/// Starts a hit-stop. The running step goes on to its end.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_call_freeze(call: MovesetCall, seconds: f32) -> MovesetStatus {
    with(call, |call| {
        call.freeze(seconds);
        Ok(())
    })
}

/// Fails the action. The step stops once the callback has returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_fail(
    call: MovesetCall,
    message: *const c_char,
) -> MovesetStatus {
    with(call, |call| text(message, "message").map(|message| call.fail(&*message)))
}
