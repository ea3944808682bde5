//! Spawning and stepping instances.

use std::{
    ffi::{c_char, c_void},
    sync::Mutex,
};

use moveset::{ClipToken, Instance, Trace, Value};

use crate::{
    bindings::{MovesetBound, Opaque, bound_of},
    boundary::{
        MovesetStatus, Outcome, Problem, fill, guard, optional_text, out, reply, reply_lines,
        slice, text,
    },
    handles,
    value::{MovesetField, MovesetValue, with_payload},
};

/// One game object's run of a machine.
pub type MovesetInstance = u64;

/// Gets a line of the trace, which lasts until it returns.
pub type MovesetTracer =
    Option<unsafe extern "C" fn(user: *mut c_void, game: *mut c_void, line: *const c_char)>;

#[inline(always)]
pub(crate) fn with_instance(
    handle: MovesetInstance,
    work: impl FnOnce(&mut Instance<Opaque>, &mut Opaque) -> Outcome,
) -> Outcome {
    handles::with(handle, "instance", |(instance, game): &mut (Instance<Opaque>, Opaque)| {
        work(instance, game)
    })
}

/// The whole body of a function that works on an instance.
#[inline(always)]
pub(crate) fn step(
    handle: MovesetInstance,
    work: impl FnOnce(&mut Instance<Opaque>, &mut Opaque) -> Outcome,
) -> MovesetStatus {
    guard(|| with_instance(handle, work))
}

pub(crate) unsafe fn ask<T>(
    handle: MovesetInstance,
    place: *mut T,
    read: impl FnOnce(&Instance<Opaque>) -> Outcome<T>,
) -> MovesetStatus {
    step(handle, |instance, _| {
        out(place, "the result")?.write(read(instance)?);
        Ok(())
    })
}

/// Makes an instance that has not started. Its callbacks get `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_spawn(
    bound: MovesetBound,
    game: *mut c_void,
    instance: *mut MovesetInstance,
) -> MovesetStatus {
    guard(|| {
        let (bound, instance) = (bound_of(bound)?, out(instance, "instance")?);
        instance.write(handles::insert(Mutex::new((bound.instance(), Opaque::new(game)))));
        Ok(())
    })
}

/// Enters the initial state, and handles the events that were sent before.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_start(instance: MovesetInstance) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.start(game)?))
}

/// Exits all states.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_stop(instance: MovesetInstance) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.stop(game)?))
}

/// Stops, becomes as new, and starts again.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_reset(instance: MovesetInstance) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.reset(game)?))
}

/// Goes straight to a state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_go_to(
    instance: MovesetInstance,
    state: *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.go_to(&text(state, "state")?, game)?))
}

/// Sends an event, with a payload of `count` fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_send(
    instance: MovesetInstance,
    event: *const c_char,
    fields: *const MovesetField,
    count: usize,
) -> MovesetStatus {
    step(instance, |instance, game| {
        let event = text(event, "event")?;
        with_payload(fields, count, |payload| match payload {
            Some(payload) => Ok(instance.send_with(&*event, payload, game)?),
            None => Ok(instance.send(&*event, game)?),
        })
    })
}

/// Sends `animation.MARKER` from the clip that was started with `token`. Its end is "finished".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_send_clip_event(
    instance: MovesetInstance,
    token: u64,
    marker: *const c_char,
) -> MovesetStatus {
    step(instance, |instance, game| {
        Ok(instance.send_clip_event(ClipToken::from_bits(token), &text(marker, "marker")?, game)?)
    })
}

/// Runs one frame.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_tick(instance: MovesetInstance, seconds: f64) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.tick(seconds, game)?))
}

/// Runs one fixed step.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_fixed_tick(instance: MovesetInstance, seconds: f64) -> MovesetStatus {
    step(instance, |instance, game| Ok(instance.fixed_tick(seconds, game)?))
}

unsafe fn step_all(
    instances: *const MovesetInstance,
    count: usize,
    work: impl Fn(&mut Instance<Opaque>, &mut Opaque) -> Result<(), moveset::Error>,
) -> MovesetStatus {
    guard(|| {
        // No reference to the array is kept, since a callback may write to it.
        slice(instances, count, "instances")?;
        let mut first = Ok(());
        for index in 0..count {
            let handle = instances.add(index).read();
            if handle != 0
                && let Err(Problem(status, why)) =
                    with_instance(handle, |instance, game| Ok(work(instance, game)?))
                && first.is_ok()
            {
                first = Err(Problem(status, format!("the instance at {index}: {why}")));
            }
        }
        first
    })
}

/// Runs one frame for each of `count` instances, in order. A 0 is skipped, also one that a callback
/// has written. If an instance fails, the others go on, and the first error is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_tick_all(
    instances: *const MovesetInstance,
    count: usize,
    seconds: f64,
) -> MovesetStatus {
    step_all(instances, count, |instance, game| instance.tick(seconds, game))
}

/// As `moveset_tick_all`, for one fixed step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_fixed_tick_all(
    instances: *const MovesetInstance,
    count: usize,
    seconds: f64,
) -> MovesetStatus {
    step_all(instances, count, |instance, game| instance.fixed_tick(seconds, game))
}

/// Reads a global, a var or an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_get(
    instance: MovesetInstance,
    name: *const c_char,
    value: *mut MovesetValue,
) -> MovesetStatus {
    ask(instance, value, |instance| {
        Ok(MovesetValue::of(Some(&instance.get::<Value>(&*text(name, "name")?)?)))
    })
}

/// Sets a var, or the instance's own value of an input. With a null `value`, an input follows the
/// machine's again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_set(
    instance: MovesetInstance,
    name: *const c_char,
    value: *const MovesetValue,
) -> MovesetStatus {
    step(instance, |instance, _| match (text(name, "name")?, value.is_null()) {
        (name, true) => Ok(instance.unset::<Value>(&*name)?),
        (name, false) => Ok(instance.set(&*name, MovesetValue::read(value)?)?),
    })
}

/// Hands it to another controller, or with null to none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_set_controller(
    instance: MovesetInstance,
    controller: *const c_char,
) -> MovesetStatus {
    step(instance, |instance, _| {
        Ok(instance.set_controller(optional_text(controller, "controller")?.as_deref())?)
    })
}

/// Its controller, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_controller(
    instance: MovesetInstance,
    controller: *mut *const c_char,
) -> MovesetStatus {
    ask(instance, controller, |instance| Ok(reply(instance.controller())))
}

/// Restarts its generator.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_set_seed(instance: MovesetInstance, seed: u64) -> MovesetStatus {
    step(instance, |instance, _| {
        instance.set_seed(seed);
        Ok(())
    })
}

/// Pauses it or lets it go on. While it is paused, ticks do nothing, but events are handled.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_set_paused(instance: MovesetInstance, is_paused: bool) -> MovesetStatus {
    step(instance, |instance, _| {
        instance.set_paused(is_paused);
        Ok(())
    })
}

/// Sets how fast its time runs.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_set_time_scale(instance: MovesetInstance, scale: f32) -> MovesetStatus {
    step(instance, |instance, _| Ok(instance.set_time_scale(scale)?))
}

/// Starts a hit-stop, unless one that ends later is under way.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_freeze(instance: MovesetInstance, seconds: f64) -> MovesetStatus {
    step(instance, |instance, _| Ok(instance.freeze(seconds)?))
}

/// How far the clip on a layer has played: 1 at its end. It is NaN if no clip plays there, or the
/// machine declares no length for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_progress(
    instance: MovesetInstance,
    layer: *const c_char,
    progress: *mut f64,
) -> MovesetStatus {
    ask(instance, progress, |instance| {
        Ok(instance.progress(&text(layer, "layer")?).unwrap_or(f64::NAN))
    })
}

/// Whether it is in a hit-stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_is_frozen(
    instance: MovesetInstance,
    is_frozen: *mut bool,
) -> MovesetStatus {
    ask(instance, is_frozen, |instance| Ok(instance.is_frozen()))
}

/// Whether an active state has this tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_is_tagged(
    instance: MovesetInstance,
    tag: *const c_char,
    is_tagged: *mut bool,
) -> MovesetStatus {
    ask(instance, is_tagged, |instance| Ok(instance.is_tagged(&text(tag, "tag")?)))
}

/// Whether the state with this id or path is active.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_is_active(
    instance: MovesetInstance,
    state: *const c_char,
    is_active: *mut bool,
) -> MovesetStatus {
    ask(instance, is_active, |instance| Ok(instance.is_active(&text(state, "state")?)))
}

/// The innermost active states, each with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_active_states(
    instance: MovesetInstance,
    states: *mut *const c_char,
) -> MovesetStatus {
    ask(instance, states, |instance| Ok(reply_lines(instance.active_states())))
}

/// The line that `moveset run` prints for `trace`, if it prints one.
pub(crate) fn line_of(trace: &Trace<'_>, buffer: &mut Vec<u8>) -> Option<*const c_char> {
    if matches!(trace, Trace::Event { .. }) { None } else { Some(fill(buffer, trace)) }
}

/// Gives `tracer` a line for each thing that it does, as `moveset run` prints them. Null ends that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_trace(
    instance: MovesetInstance,
    tracer: MovesetTracer,
    user: *mut c_void,
) -> MovesetStatus {
    step(instance, |instance, _| {
        instance.clear_observers();
        let (Some(tracer), user, mut line) = (tracer, Opaque::new(user), Vec::new()) else {
            return Ok(());
        };
        instance.observe(move |game, trace| {
            if let Some(line) = line_of(trace, &mut line) {
                tracer(user.get(), game.get(), line);
            }
        });
        Ok(())
    })
}
