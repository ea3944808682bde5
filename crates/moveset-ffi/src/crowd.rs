//! Crowds: their members, and the calls that step them.

use std::{
    cell::RefCell,
    ffi::{c_char, c_void},
    sync::Mutex,
};

use moveset::{BoundMachine, Crowd, CrowdSnapshot, Member};

use crate::{
    bindings::{MovesetBound, Opaque, bound_of},
    boundary::{MovesetStatus, Outcome, guard, null, out, text},
    call, handles,
    instance::{MovesetInstance, with_instance},
    keys::{MovesetCall, MovesetMember, member_key, member_of, receiver_of},
    lookups::{MovesetEvent, event_of},
    saving::{MovesetSnapshot, overwrite, tell},
    value::{MovesetField, with_payload},
};

/// Many instances of one machine, its members. A tick passes over those that nothing happens to.
pub type MovesetCrowd = u64;

/// Gets a member as an instance, whose handle ends when it returns.
pub type MovesetBorrower =
    Option<unsafe extern "C" fn(user: *mut c_void, instance: MovesetInstance)>;

pub(crate) struct Held {
    pub(crate) crowd: Crowd<Opaque>,
    game: Opaque,
    /// Makes the instance that stands in for a member while that is lent.
    bound: BoundMachine<Opaque>,
}

/// The whole body of a function that works on a crowd.
pub(crate) fn with(handle: MovesetCrowd, work: impl FnOnce(&mut Held) -> Outcome) -> MovesetStatus {
    guard(|| handles::with(handle, "crowd", work))
}

pub(crate) unsafe fn ask<T>(
    handle: MovesetCrowd,
    place: *mut T,
    read: impl FnOnce(&mut Crowd<Opaque>) -> Outcome<T>,
) -> MovesetStatus {
    with(handle, |held| {
        let place = out(place, "the result")?;
        place.write(read(&mut held.crowd)?);
        Ok(())
    })
}

/// `find` runs only if the places for the result are good.
unsafe fn give_members<I: IntoIterator<Item = Member>>(
    members: *mut *const MovesetMember,
    count: *mut usize,
    find: impl FnOnce() -> I,
) -> Outcome {
    thread_local! {
        static REPLY: RefCell<Vec<MovesetMember>> = const { RefCell::new(Vec::new()) };
    }
    let (members, count) = (out(members, "members")?, out(count, "count")?);
    REPLY.with_borrow_mut(|reply| {
        reply.clear();
        reply.extend(find().into_iter().map(|member| member_key(Some(member))));
        members.write(reply.as_ptr());
        count.write(reply.len());
    });
    Ok(())
}

/// Makes a crowd with no members. Its callbacks get `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_new(
    bound: MovesetBound,
    game: *mut c_void,
    crowd: *mut MovesetCrowd,
) -> MovesetStatus {
    guard(|| {
        let (bound, crowd) = (bound_of(bound)?.clone(), out(crowd, "crowd")?);
        let held = Held { crowd: bound.crowd(), game: Opaque::new(game), bound };
        crowd.write(handles::insert(Mutex::new(held)));
        Ok(())
    })
}

/// Adds a member. It has not started, and its seed is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_spawn(
    crowd: MovesetCrowd,
    member: *mut MovesetMember,
) -> MovesetStatus {
    ask(crowd, member, |crowd| Ok(member_key(Some(crowd.spawn()))))
}

/// Starts a member, unless it is running.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_crowd_start(crowd: MovesetCrowd, member: MovesetMember) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| Ok(crowd.start(member_of(member), game)?))
}

/// Runs a member's exit actions, and removes it.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_crowd_despawn(
    crowd: MovesetCrowd,
    member: MovesetMember,
) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| Ok(crowd.despawn(member_of(member), game)?))
}

/// Its members, by index. The array lasts until this thread's next call of Moveset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_members(
    crowd: MovesetCrowd,
    members: *mut *const MovesetMember,
    count: *mut usize,
) -> MovesetStatus {
    with(crowd, |held| give_members(members, count, || held.crowd.members()))
}

/// The members that actions have spawned since this was last called, each followed by the member
/// that asked for it. `count` counts both. The array lasts as that of `moveset_crowd_members` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_take_newcomers(
    crowd: MovesetCrowd,
    members: *mut *const MovesetMember,
    count: *mut usize,
) -> MovesetStatus {
    with(crowd, |held| {
        give_members(members, count, || {
            held.crowd.take_newcomers().into_iter().flat_map(<[Member; 2]>::from)
        })
    })
}

/// Runs one frame for every member, by index. If one fails, the others go on, and the first error
/// is given.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_crowd_tick(crowd: MovesetCrowd, seconds: f64) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| Ok(crowd.tick(seconds, game)?))
}

/// As `moveset_crowd_tick`, for one fixed step.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_crowd_fixed_tick(crowd: MovesetCrowd, seconds: f64) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| Ok(crowd.fixed_tick(seconds, game)?))
}

/// Sends an event to a member, or with 0 to all. The payload is as for `moveset_send`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_send(
    crowd: MovesetCrowd,
    member: MovesetMember,
    event: MovesetEvent,
    fields: *const MovesetField,
    count: usize,
) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| {
        let (to, event) = (receiver_of(member), &*event_of(event)?);
        with_payload(fields, count, |payload| match payload {
            Some(payload) => Ok(crowd.send_with(to, event, payload, game)?),
            None => Ok(crowd.send(to, event, game)?),
        })
    })
}

/// Whether the state with this id or path is active in a member. None is in a despawned one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_is_active(
    crowd: MovesetCrowd,
    member: MovesetMember,
    state: *const c_char,
    is_active: *mut bool,
) -> MovesetStatus {
    ask(crowd, is_active, |crowd| Ok(crowd.is_active(member_of(member), &text(state, "state")?)))
}

/// Whether an active state of a member has this tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_is_tagged(
    crowd: MovesetCrowd,
    member: MovesetMember,
    tag: *const c_char,
    is_tagged: *mut bool,
) -> MovesetStatus {
    ask(crowd, is_tagged, |crowd| Ok(crowd.is_tagged(member_of(member), &text(tag, "tag")?)))
}

/// Lends a member as an instance, for all else: seeds, controllers, hit-stop, clips' events, saves
/// and explanations. A trace or a recording ends with the loan, and a reload is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_with_instance(
    crowd: MovesetCrowd,
    member: MovesetMember,
    borrower: MovesetBorrower,
    user: *mut c_void,
) -> MovesetStatus {
    with(crowd, |Held { crowd, game, bound }| {
        let (borrower, mut returned) = (borrower.ok_or_else(|| null("borrower"))?, Ok(()));
        let ended = crowd.with_instance(member_of(member), game, |own, game| {
            let lent = std::mem::replace(own, bound.instance());
            let handle = handles::insert(Mutex::new((lent, *game)));
            borrower(user, handle);
            // If the game has freed the handle, the crowd finds the stand-in and undoes the loan.
            returned = with_instance(handle, |lent, _| {
                std::mem::swap(lent, own);
                Ok(())
            });
            handles::remove(handle);
            Ok(())
        });
        returned.and(ended.map_err(Into::into))
    })
}

/// As `moveset_snapshot`. A crowd's snapshot serves only crowds, and allocates if one has grown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_snapshot(
    crowd: MovesetCrowd,
    snapshot: *mut MovesetSnapshot,
) -> MovesetStatus {
    with(crowd, |Held { crowd, .. }| {
        overwrite(snapshot, || crowd.snapshot(), |old| crowd.snapshot_into(old))
    })
}

/// Goes back to a snapshot, whose members are then the only ones. No action runs.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_crowd_restore(
    crowd: MovesetCrowd,
    snapshot: MovesetSnapshot,
) -> MovesetStatus {
    with(crowd, |Held { crowd, game, .. }| {
        handles::with(snapshot, "snapshot", |it: &mut CrowdSnapshot| Ok(crowd.restore(it, game)?))
    })
}

/// A hash of its members and their checksums, the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_checksum(
    crowd: MovesetCrowd,
    checksum: *mut u64,
) -> MovesetStatus {
    ask(crowd, checksum, |crowd| Ok(crowd.checksum()))
}

/// As `moveset_reload`, for every member. Each line of `changes` begins with its member's index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_reload(
    crowd: MovesetCrowd,
    bound: MovesetBound,
    changes: *mut *const c_char,
) -> MovesetStatus {
    with(crowd, |held| {
        held.bound = bound_of(bound)?.clone();
        let moved = held.crowd.reload(&held.bound, &mut held.game)?;
        tell(moved.iter().map(|(member, change)| format!("{}: {change}", member.index())), changes);
        Ok(())
    })
}

/// The member that has called, or 0 if the instance is in no crowd.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_member(
    call: MovesetCall,
    member: *mut MovesetMember,
) -> MovesetStatus {
    call::ask(call, member, |call| Ok(member_key(call.member())))
}

/// As `moveset_crowd_send`, at the end of the crowd's call. Outside a crowd, it fails the action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_send_to(
    call: MovesetCall,
    member: MovesetMember,
    event: MovesetEvent,
    fields: *const MovesetField,
    count: usize,
) -> MovesetStatus {
    call::with(call, |call| {
        let (to, event) = (receiver_of(member), &*event_of(event)?);
        with_payload(fields, count, |payload| {
            match payload {
                Some(payload) => call.send_to_with(to, event, payload),
                None => call.send_to(to, event),
            }
            Ok(())
        })
    })
}

/// Adds a member at the end of the crowd's call. `moveset_crowd_take_newcomers` gives it.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_call_spawn(call: MovesetCall) -> MovesetStatus {
    call::with(call, |call| {
        call.spawn();
        Ok(())
    })
}

/// Despawns a member, which may be this one, at the end of the crowd's call.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_call_despawn(call: MovesetCall, member: MovesetMember) -> MovesetStatus {
    call::with(call, |call| {
        call.despawn(member_of(member));
        Ok(())
    })
}
