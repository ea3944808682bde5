//! The values that all instances of a machine see: globals, and inputs that are the same for all.

use std::sync::{
    Arc, PoisonError, RwLock,
    atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
};

use moveset_runtime::{
    Shared, Value,
    tables::{DataId, Tables},
};

/// Instances only read these, from any thread, and reading a number costs what a plain load does.
pub(crate) struct SharedData {
    bits: Box<[AtomicU32]>,
    texts: RwLock<Box<[Arc<str>]>>,
    revision: AtomicU64,
}

impl SharedData {
    pub(crate) fn new(tables: &Tables) -> Self {
        let count = tables.data.len();
        let bits = (0..count).map(|_| AtomicU32::new(0)).collect();
        let texts = RwLock::new(vec![Arc::default(); count].into());
        let shared = SharedData { bits, texts, revision: AtomicU64::new(1) };
        tables.data.entries().for_each(|(id, datum)| shared.write(id, &datum.default));
        shared
    }

    pub(crate) fn write(&self, id: DataId, value: &Value) {
        match value {
            Value::String(text) => {
                self.texts.write().unwrap_or_else(PoisonError::into_inner)[id.index()] =
                    Arc::clone(text)
            }
            _ => self.bits[id.index()].store(value.to_bits(), Relaxed),
        }
        self.revision.fetch_add(1, Relaxed);
    }

    /// A number that changes with each write, and is never zero.
    #[inline(always)]
    pub(crate) fn revision(&self) -> u64 {
        self.revision.load(Relaxed)
    }
}

impl Shared for SharedData {
    #[inline]
    fn bits(&self, datum: DataId) -> u32 {
        self.bits[datum.index()].load(Relaxed)
    }

    fn text(&self, datum: DataId) -> Arc<str> {
        Arc::clone(&self.texts.read().unwrap_or_else(PoisonError::into_inner)[datum.index()])
    }
}
