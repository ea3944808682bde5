//! The table of all objects. A handle is a key in it, and never a pointer, so any number is safe to
//! give.
//!
//! The lower half of a handle is the index of its slot. The upper half counts the slot's objects in
//! odd numbers. Slots never move, so a call locks only the objects that it uses.

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    marker::PhantomData,
    ops::Deref,
    sync::{
        Mutex, PoisonError, RwLock, RwLockReadGuard, TryLockError,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
};

use crate::boundary::{
    MOVESET_BAD_HANDLE, MOVESET_BUSY, MOVESET_INTERNAL, MovesetStatus, Outcome, Problem, guard,
};

/// An object, with the handle that it was given.
type Content = Option<(u64, Box<dyn Any + Send + Sync>)>;

struct Slot {
    /// A slot serves one type for ever, so a handle of the wrong kind never takes its lock.
    kind: TypeId,
    /// It is 0 once the handle has been freed. The content stays until its last user has finished.
    handle: AtomicU64,
    content: RwLock<Content>,
}

static SLOTS: boxcar::Vec<Slot> = boxcar::Vec::new();
/// For each type, the handles that its empty slots will have next.
static VACANT: Mutex<BTreeMap<TypeId, Vec<u64>>> = Mutex::new(BTreeMap::new());

#[inline]
fn slot_of(handle: u64) -> Option<&'static Slot> {
    SLOTS.get(handle as u32 as usize).filter(|_| handle != 0)
}

pub(crate) fn insert<T: Any + Send + Sync>(object: T) -> u64 {
    let kind = TypeId::of::<T>();
    let vacant =
        VACANT.lock().unwrap_or_else(PoisonError::into_inner).entry(kind).or_default().pop();
    let handle = vacant.unwrap_or_else(|| {
        let slot = Slot { kind, handle: AtomicU64::new(0), content: RwLock::new(None) };
        (1 << 32) | SLOTS.push(slot) as u64
    });
    let slot = &SLOTS[handle as u32 as usize];
    let mut content = slot.content.write().unwrap_or_else(PoisonError::into_inner);
    *content = Some((handle, Box::new(object)));
    slot.handle.store(handle, SeqCst);
    handle
}

impl Slot {
    /// Drops an object whose handle has been freed. If it is in use, its last user comes back here.
    #[cold]
    fn reclaim(&self) {
        self.content.clear_poison();
        let Ok(mut content) = self.content.try_write() else { return };
        let Some((handle, _object)) = content.take_if(|_| self.handle.load(SeqCst) == 0) else {
            return;
        };
        drop(content);
        // A slot that has run out of numbers is not used again.
        if let Some(next) = handle.checked_add(2 << 32) {
            let mut vacant = VACANT.lock().unwrap_or_else(PoisonError::into_inner);
            vacant.entry(self.kind).or_default().push(next);
        }
    }
}

/// One use of a slot. It must outlive the guard of the slot's lock.
struct Use(&'static Slot);

impl Use {
    #[inline]
    fn of<T: Any>(handle: u64, kind: &str) -> Outcome<Self> {
        match slot_of(handle) {
            Some(slot) if slot.handle.load(SeqCst) != handle => Err(gone(handle, kind)),
            Some(slot) if slot.kind == TypeId::of::<T>() => Ok(Use(slot)),
            Some(_) => Err(refusal(kind, "is of another kind")),
            None => Err(gone(handle, kind)),
        }
    }
}

impl Drop for Use {
    #[inline]
    fn drop(&mut self) {
        if self.0.handle.load(SeqCst) == 0 {
            self.0.reclaim();
        }
    }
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
fn locked<T>(why: TryLockError<T>, kind: &str) -> Problem {
    match why {
        TryLockError::WouldBlock => Problem(
            MOVESET_BUSY,
            format!("the {kind} is in the middle of a call; inside a callback, use its call"),
        ),
        TryLockError::Poisoned(_) => {
            Problem(MOVESET_INTERNAL, format!("an earlier bug has broken the {kind}; free it"))
        }
    }
}

/// An object that many calls may read at once. It outlives its handle for as long as this is held,
/// so a callback may free it.
pub(crate) struct Shared<T> {
    content: RwLockReadGuard<'static, Content>,
    _use: Use,
    kind: PhantomData<T>,
}

impl<T: Any> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        let object = self.content.as_ref().and_then(|(_, object)| object.downcast_ref());
        object.expect("`get` has checked the handle and the type")
    }
}

#[inline(always)]
pub(crate) fn get<T: Any + Send + Sync>(handle: u64, kind: &str) -> Outcome<Shared<T>> {
    let used = Use::of::<T>(handle, kind)?;
    // Another thread may have freed the handle since it was checked.
    match used.0.content.try_read() {
        Ok(content) if content.as_ref().is_some_and(|(own, _)| *own == handle) => {
            Ok(Shared { content, _use: used, kind: PhantomData })
        }
        _ => Err(gone(handle, kind)),
    }
}

/// Works on an object that was inserted in a `Mutex`, which marks it as one that calls change. It
/// never waits, since the holder may be this thread.
#[inline(always)]
pub(crate) fn with<T: Any + Send, R>(
    handle: u64,
    kind: &str,
    work: impl FnOnce(&mut T) -> Outcome<R>,
) -> Outcome<R> {
    let used = Use::of::<Mutex<T>>(handle, kind)?;
    let mut content = used.0.content.try_write().map_err(|why| locked(why, kind))?;
    let object = match &mut *content {
        Some((own, object)) if *own == handle => object.downcast_mut::<Mutex<T>>(),
        _ => None,
    };
    let object = object.ok_or_else(|| gone(handle, kind))?;
    work(object.get_mut().unwrap_or_else(PoisonError::into_inner))
}

/// Gives false if there is no such handle.
pub(crate) fn remove(handle: u64) -> bool {
    let is_ended = |slot: &&Slot| slot.handle.compare_exchange(handle, 0, SeqCst, SeqCst).is_ok();
    slot_of(handle).filter(is_ended).inspect(|slot| slot.reclaim()).is_some()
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

    #[test]
    fn an_object_that_is_freed_in_use_lasts_until_the_use_ends() {
        let witness = Arc::new(0u8);
        let handle = insert(Arc::clone(&witness));
        let held = get::<Arc<u8>>(handle, "test").ok().unwrap();
        assert!(remove(handle) && get::<Arc<u8>>(handle, "test").is_err());
        assert_eq!(Arc::strong_count(&held), 2);
        drop(held);
        assert_eq!(Arc::strong_count(&witness), 1);

        let next = insert(witness);
        assert_eq!(next as u32, handle as u32, "the slot is used again");
        assert!(!remove(handle) && remove(next));
    }

    #[test]
    fn a_free_that_races_with_uses_drops_the_object_and_no_other() {
        let witness = Arc::new(());
        for round in 0..500u32 {
            let handle = insert(Mutex::new((round, Arc::clone(&witness))));
            let read = || with(handle, "test", |own: &mut (u32, Arc<()>)| Ok(own.0)).ok();
            thread::scope(|scope| {
                scope.spawn(|| assert!((0..200).filter_map(|_| read()).all(|own| own == round)));
                scope.spawn(|| assert!(remove(handle)));
            });
            assert_eq!((read(), Arc::strong_count(&witness)), (None, 1));
        }
    }
}
