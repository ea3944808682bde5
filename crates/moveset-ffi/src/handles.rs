//! The table of all objects. A handle is a key in it, and never a pointer, so any number is safe to
//! give.
//!
//! The lower half of a handle is the index of its slot. The upper half counts the slot's objects in
//! odd numbers. Slots never move, so a call locks only the objects that it uses.

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use atomic_refcell::{AtomicRef, AtomicRefCell};

use crate::boundary::{
    MOVESET_BAD_HANDLE, MOVESET_BUSY, MOVESET_INTERNAL, MovesetStatus, Outcome, Problem, guard,
};

struct Content {
    handle: u64,
    object: Box<dyn Any + Send + Sync>,
    /// It stays set if a panic has ended a change halfway.
    is_changing: bool,
}

struct Slot {
    /// A slot serves one type for ever, so a handle of the wrong kind never takes its lock.
    kind: TypeId,
    /// It is 0 once the handle has been freed. The content stays for as long as it is in use.
    handle: AtomicU64,
    /// This lock costs one atomic operation where a mutex costs two, and each is a tenth of an event.
    content: AtomicRefCell<Option<Content>>,
}

struct Spare {
    /// For each type, the handles that its empty slots will have next.
    vacant: BTreeMap<TypeId, Vec<u64>>,
    /// The slots whose handles were freed while they were in use.
    freed: Vec<&'static Slot>,
}

static SLOTS: boxcar::Vec<Slot> = boxcar::Vec::new();
static SPARE: Mutex<Spare> = Mutex::new(Spare { vacant: BTreeMap::new(), freed: Vec::new() });

#[inline]
fn slot_of(handle: u64) -> Option<&'static Slot> {
    SLOTS.get(handle as u32 as usize).filter(|_| handle != 0)
}

pub(crate) fn insert<T: Any + Send + Sync>(object: T) -> u64 {
    let kind = TypeId::of::<T>();
    let vacant =
        SPARE.lock().unwrap_or_else(PoisonError::into_inner).vacant.entry(kind).or_default().pop();
    // A thread that has raced with the freeing of the slot's last handle may hold its lock briefly.
    let reused =
        vacant.and_then(|handle| Some((handle, slot_of(handle)?.content.try_borrow_mut().ok()?)));
    let (handle, mut content) = reused.unwrap_or_else(|| {
        let index =
            SLOTS.push(Slot { kind, handle: AtomicU64::new(0), content: AtomicRefCell::new(None) });
        ((1 << 32) | index as u64, SLOTS[index].content.borrow_mut())
    });
    *content = Some(Content { handle, object: Box::new(object), is_changing: false });
    drop(content);
    SLOTS[handle as u32 as usize].handle.store(handle, Ordering::Release);
    handle
}

/// The slot of a handle that has not been freed, and is that of a `T`.
#[inline]
fn live_slot<T: Any>(handle: u64, kind: &str) -> Outcome<&'static Slot> {
    match slot_of(handle).filter(|slot| slot.handle.load(Ordering::Acquire) == handle) {
        Some(slot) if slot.kind == TypeId::of::<T>() => Ok(slot),
        Some(_) => Err(refusal(kind, "is of another kind")),
        None => Err(gone(handle, kind)),
    }
}

/// Whether the handle has not been freed. It takes no lock.
#[inline]
pub(crate) fn is_live(handle: u64) -> bool {
    slot_of(handle).is_some_and(|slot| slot.handle.load(Ordering::Acquire) == handle)
}

#[cold]
fn refusal(kind: &str, why: &str) -> Problem {
    Problem(MOVESET_BAD_HANDLE, format!("the handle given as the {kind} {why}"))
}

#[cold]
fn gone(handle: u64, kind: &str) -> Problem {
    refusal(kind, if handle == 0 { "is 0" } else { "has been freed, or is no handle" })
}

#[cold]
fn busy(kind: &str) -> Problem {
    let message = format!("the {kind} is in the middle of a call; inside a callback, use its call");
    Problem(MOVESET_BUSY, message)
}

#[cold]
fn broken(kind: &str) -> Problem {
    Problem(MOVESET_INTERNAL, format!("an earlier bug has broken the {kind}; free it"))
}

/// An object that many calls may read at once. It outlives its handle for as long as this is held,
/// so a callback may free it.
pub(crate) type Shared<T> = AtomicRef<'static, T>;

pub(crate) fn get<T: Any + Send + Sync>(handle: u64, kind: &str) -> Outcome<Shared<T>> {
    // Another thread may free the handle after it has been checked.
    let content =
        live_slot::<T>(handle, kind)?.content.try_borrow().map_err(|_| gone(handle, kind))?;
    let object = AtomicRef::filter_map(content, |content| {
        content.as_ref().filter(|content| content.handle == handle)?.object.downcast_ref()
    });
    object.ok_or_else(|| gone(handle, kind))
}

/// Works on an object that was inserted in a `Mutex`, which makes it `Sync` and is never locked. It
/// never waits, since the holder may be this thread.
#[inline(always)]
pub(crate) fn with<T: Any + Send, R>(
    handle: u64,
    kind: &str,
    work: impl FnOnce(&mut T) -> Outcome<R>,
) -> Outcome<R> {
    let slot = live_slot::<Mutex<T>>(handle, kind)?;
    let mut held = slot.content.try_borrow_mut().map_err(|_| busy(kind))?;
    let content = held
        .as_mut()
        .filter(|content| content.handle == handle)
        .ok_or_else(|| gone(handle, kind))?;
    let object = content.object.downcast_mut::<Mutex<T>>().ok_or_else(|| gone(handle, kind))?;
    if std::mem::replace(&mut content.is_changing, true) {
        return Err(broken(kind));
    }
    let outcome = work(object.get_mut().unwrap_or_else(PoisonError::into_inner));
    content.is_changing = false;
    outcome
}

/// Gives false if there is no such handle. An object that is in use is dropped by a later removal.
pub(crate) fn remove(handle: u64) -> bool {
    let end = |slot: &&Slot| {
        slot.handle.compare_exchange(handle, 0, Ordering::AcqRel, Ordering::Acquire).is_ok()
    };
    let Some(slot) = slot_of(handle).filter(end) else { return false };
    // These are dropped after the lock, since a large crowd takes its time.
    let mut ended = Vec::new();
    let Spare { vacant, freed } = &mut *SPARE.lock().unwrap_or_else(PoisonError::into_inner);
    freed.push(slot);
    freed.retain(|slot| {
        let Ok(mut held) = slot.content.try_borrow_mut() else { return true };
        if let Some(content) = held.take() {
            // A slot that has run out of numbers is not used again.
            vacant.entry(slot.kind).or_default().extend(content.handle.checked_add(2 << 32));
            ended.push(content.object);
        }
        false
    });
    true
}

/// Ends a handle of any kind; 0 is ignored. What was made from it stays usable. An instance runs no
/// exit actions.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_free(handle: u64) -> MovesetStatus {
    guard(|| match handle == 0 || remove(handle) {
        true => Ok(()),
        false => Err(Problem(
            MOVESET_BAD_HANDLE,
            "the handle has been freed already, or is no handle".into(),
        )),
    })
}

#[cfg(test)]
mod tests {
    use std::{sync::Arc, thread};

    use super::*;

    /// One test, since any removal drops the objects of others.
    #[test]
    fn an_object_that_is_freed_in_use_is_dropped_later_and_never_mistaken() {
        let witness = Arc::new(());
        let handle = insert(Arc::clone(&witness));
        let held = get::<Arc<()>>(handle, "test").ok().unwrap();
        assert!(remove(handle) && get::<Arc<()>>(handle, "test").is_err());
        assert_eq!(Arc::strong_count(&held), 2);
        drop(held);
        assert!(remove(insert(())));
        assert_eq!(Arc::strong_count(&witness), 1);

        let next = insert(Arc::clone(&witness));
        assert_eq!(next as u32, handle as u32, "the slot is used again");
        assert!(!remove(handle) && remove(next));

        for round in 0..500u32 {
            let object = |number: u32| Mutex::new((number, Arc::clone(&witness)));
            let handle = insert(object(round));
            let read = || with(handle, "test", |own: &mut (u32, Arc<()>)| Ok(own.0)).ok();
            thread::scope(|scope| {
                scope.spawn(|| assert!((0..200).filter_map(|_| read()).all(|own| own == round)));
                scope.spawn(|| assert!(remove(handle) && remove(insert(object(u32::MAX)))));
            });
            assert!(remove(insert(())));
            assert_eq!((read(), Arc::strong_count(&witness)), (None, 1));
        }
    }
}
