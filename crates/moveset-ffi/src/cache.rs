//! Each thread's copies of small objects that never change. Using a copy takes no lock, and threads
//! that send the same event do not fight over its memory.

use std::{any::Any, cell::RefCell, rc::Rc, thread::LocalKey};

use crate::{boundary::Outcome, handles};

/// A handle has one place, by its index. A copy stays until another takes that place.
const PLACES: usize = 1024;

type Place<T> = Option<(u64, Rc<T>)>;

pub(crate) struct Cache<T>(RefCell<Vec<Place<T>>>);

impl<T: Any + Clone + Send + Sync> Cache<T> {
    pub(crate) const fn new() -> Self {
        Cache(RefCell::new(Vec::new()))
    }

    /// The result outlives its handle, so a callback may free that.
    #[inline(always)]
    pub(crate) fn get(cache: &'static LocalKey<Self>, handle: u64, kind: &str) -> Outcome<Rc<T>> {
        let copy = cache.try_with(|cache| match cache.0.borrow().get(handle as usize % PLACES) {
            Some(Some((own, copy))) if *own == handle => Some(Rc::clone(copy)),
            _ => None,
        });
        match copy {
            Ok(Some(copy)) if handles::is_live(handle) => Ok(copy),
            _ => Self::fetch(cache, handle, kind),
        }
    }

    #[cold]
    fn fetch(cache: &'static LocalKey<Self>, handle: u64, kind: &str) -> Outcome<Rc<T>> {
        let copy = Rc::new(handles::get::<T>(handle, kind)?.clone());
        // A thread that is ending has no cache any more.
        _ = cache.try_with(|cache| {
            let mut places = cache.0.borrow_mut();
            places.resize(PLACES, None);
            places[handle as usize % PLACES] = Some((handle, Rc::clone(&copy)));
        });
        Ok(copy)
    }
}
