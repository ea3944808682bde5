//! The memory of an instance that stands alone, and how it sleeps between the ticks that matter.

use alloc::boxed::Box;
use core::{mem::ManuallyDrop, ops::DerefMut};

use crate::{
    Callee, GuardRange, HeapState, Host, Memory, Outcome, Shared, Stepper, Value, ValueType, View,
    tables::{Candidate, DataId, EventId, Op, ROOT, Slot, StateId, Tables, Tick},
    words,
};

/// The memory of one instance that stands alone.
#[derive(Debug)]
pub struct Store {
    /// The words that the machine laid out.
    pub words: Box<[u32]>,
    /// Nanoseconds. The words hold moments on this clock, so a tick need not visit them.
    pub clock: u64,
    /// What has no fixed size or is seldom used.
    pub heap: Option<Box<HeapState>>,
    /// The time of its wake condition. The ranges are in the words.
    pub sleep: Sleep,
}

/// What is left of a [wake condition](crate::WakeCondition), small enough to lie beside the clock.
#[derive(Debug, Clone, Copy)]
pub struct Sleep {
    /// A tick that is shorter than this only runs tick actions. A longer sleep is renewed when it
    /// ends.
    pub nanoseconds: u32,
    /// The kind of tick that moves time.
    clock: Tick,
    /// The region with tick actions, or one of the two constants.
    ticking_region: u8,
    reads_shared: bool,
    /// Whether the owner must see every tick and every write, so that the instance never sleeps.
    pub is_forbidden: bool,
}

impl Sleep {
    const NO_REGION: u8 = u8::MAX;
    const ANY_REGION: u8 = u8::MAX - 1;
}

impl Store {
    /// An instance that has not started.
    pub fn new(tables: &Tables) -> Self {
        let sleep = Sleep {
            nanoseconds: 0,
            clock: tables.clock,
            ticking_region: Sleep::NO_REGION,
            reads_shared: false,
            is_forbidden: false,
        };
        Store { words: tables.initial_words.as_slice().into(), clock: 0, heap: None, sleep }
    }

    /// Makes this an instance of `tables` that has not started. The game's settings stay, and so
    /// does the count of clips, so that no token comes twice. `old` is the machine that it had.
    pub fn renew(&mut self, old: &Tables, tables: &Tables) {
        let clips_started = self.clips_started(old);
        self.words = tables.initial_words.as_slice().into();
        self.sleep.nanoseconds = 0;
        if let Some(heap) = &mut self.heap {
            heap.texts.clear();
            heap.queue.clear();
            heap.drop_buffered();
            heap.time_scale.frozen = 0;
        }
        self.set_clips_started(tables, clips_started);
    }

    /// How many clips the instance has started.
    pub fn clips_started(&self, tables: &Tables) -> u32 {
        match self.words.get(tables.clips_started.index()) {
            Some(&count) => count,
            None => self.heap.as_ref().map_or(0, |heap| heap.clips_started),
        }
    }

    /// The reverse of [`clips_started`](Self::clips_started).
    pub fn set_clips_started(&mut self, tables: &Tables, count: u32) {
        match self.words.get_mut(tables.clips_started.index()) {
            Some(word) => *word = count,
            None if count == 0 && self.heap.is_none() => {}
            None => self.heap.get_or_insert_default().clips_started = count,
        }
    }

    /// Borrows the instance for any change, which wakes it.
    pub fn view<'a>(&'a mut self, tables: &'a Tables) -> View<'a, &'a mut Store> {
        self.sleep.nanoseconds = 0;
        View::new(tables, self, &[])
    }

    /// The value of a datum, as the instance sees it.
    #[inline]
    pub fn read(&self, tables: &Tables, id: DataId, shared: &impl Shared) -> Value {
        if let Some(timer) = tables.data[id].timer {
            let bits = self.words[tables.slot(id).position as usize];
            Value::Float(tables.time_left(&self.words, self.clock, timer, bits))
        } else if self.is_own(tables, id) {
            self.own_value(tables, id)
        } else {
            shared.value(id, tables.data[id].value_type)
        }
    }

    /// Whether the instance holds a value of its own for a datum.
    pub fn is_own(&self, tables: &Tables, id: DataId) -> bool {
        self.own_bits(tables.slot(id)).is_some()
    }

    #[inline(always)]
    fn own_bits(&self, slot: Slot) -> Option<u32> {
        match self.words.get(slot.position as usize..slot.position as usize + 2)? {
            &[bits, is_own] if is_own != 0 => Some(bits),
            _ => None,
        }
    }

    #[inline(always)]
    fn slot_mut(&mut self, position: u32) -> &mut [u32] {
        &mut self.words[position as usize..position as usize + Slot::WIDTH]
    }

    #[inline(always)]
    fn guard_range(&self, slot: Slot) -> GuardRange {
        let slot = &self.words[slot.position as usize..slot.position as usize + Slot::WIDTH];
        GuardRange { low: slot[2] as i32, high: slot[3] as i32 }
    }

    /// Writes the slot at a position, and says whether the key lies in its guard range.
    #[inline(always)]
    fn write_slot(&mut self, position: u32, bits: u32, flip: i32) -> bool {
        let slot = self.slot_mut(position);
        (slot[0], slot[1]) = (bits, 1);
        GuardRange { low: slot[2] as i32, high: slot[3] as i32 }
            .contains(GuardRange::key(bits, flip))
    }

    /// Sets a number or a flag whose slot is at a known position, and wakes the instance if it
    /// must.
    #[inline(always)]
    pub fn write_at(&mut self, position: u32, bits: u32, value_type: ValueType) {
        if !self.write_slot(position, bits, GuardRange::flip_of(value_type)) {
            self.sleep.nanoseconds = 0;
        }
    }

    /// Sets a var or the instance's own value of an input, and wakes the instance if it must.
    pub fn write(&mut self, tables: &Tables, id: DataId, value: &Value) {
        if tables.data[id].is_one_word() {
            self.write_at(tables.slot(id).position, value.to_bits(), value.value_type());
        } else {
            self.view(tables).write(id, value);
        }
    }

    /// Makes the instance follow the shared value of an input again.
    pub fn unset_input(&mut self, tables: &Tables, id: DataId) {
        let default = &tables.data[id].default;
        // The default is put back so that two instances which see the same have the same checksum.
        self.view(tables).write(id, default);
        self.slot_mut(tables.slot(id).position)
            .copy_from_slice(&Slot::new_slot(default.to_bits(), false));
    }

    /// Makes one call into the instance, and renews its wake condition if the call calls for that.
    #[inline(always)]
    pub fn call<'a, H: Host>(
        &'a mut self,
        tables: &'a Tables,
        host: H,
        payload: &'a [Value],
        call: impl FnOnce(&mut Stepper<'a, H, &'a mut Store>),
    ) -> Outcome {
        // A stepper owns nothing that `finish` does not give up, and nothing at all unless it has
        // woken.
        let mut stepper = ManuallyDrop::new(Stepper::new(View::new(tables, self, payload), host));
        call(stepper.deref_mut());
        if stepper.view.is_awake { Store::finish(&mut stepper) } else { Ok(()) }
    }

    /// Runs the ops of a [direct](Candidate::is_direct) cell, which is what [`Stepper::send`] would
    /// come to. No event may be waiting, and the host must not be listening. Most such sends need
    /// no stepper.
    #[inline(always)]
    pub fn send_directly<'a>(
        &'a mut self,
        tables: &'a Tables,
        mut host: impl Host,
        event: EventId,
        cell: &'a Candidate,
    ) -> Outcome {
        // A view owns nothing unless it has woken.
        let mut view = ManuallyDrop::new(View::new(tables, self, &[]));
        view.event = event;
        let rest = view.run_unheard(cell.ops, &mut host);
        if rest.is_empty() && !(view.is_awake | cell.wakes) {
            return Ok(());
        }
        Store::finish_sending(Stepper::new(ManuallyDrop::into_inner(view), host), cell, rest)
    }

    #[inline(never)]
    fn finish_sending<'a>(
        mut stepper: Stepper<'a, impl Host, &mut Store>,
        cell: &'a Candidate,
        rest: &'a [Op],
    ) -> Outcome {
        stepper.finish_sending(cell, rest);
        Store::finish(&mut stepper)
    }

    #[inline(never)]
    fn finish(stepper: &mut Stepper<'_, impl Host, &mut Store>) -> Outcome {
        let tables = stepper.view.tables;
        stepper.view.memory.sleep.nanoseconds = 0;
        if tables.needs_ticks && !stepper.view.memory.sleep.is_forbidden {
            let wake = stepper.wake_condition();
            let sleep = &mut stepper.view.memory.sleep;
            sleep.nanoseconds = u32::try_from(wake.sleep).unwrap_or(u32::MAX);
            (sleep.clock, sleep.reads_shared) = (tables.clock, wake.reads_shared);
            sleep.ticking_region = match wake.ticking_leaf {
                ROOT => Sleep::NO_REGION,
                StateId::NONE => Sleep::ANY_REGION,
                leaf => tables.state(leaf).regions.start.min(Sleep::ANY_REGION.into()) as u8,
            };
        }
        stepper.finish()
    }

    /// Whether a tick of this kind and length comes before the time of the wake condition.
    #[inline(always)]
    pub fn sleeps_through(&self, tick: Tick, nanoseconds: u64) -> bool {
        nanoseconds < u64::from(self.sleep.nanoseconds) && tick == self.sleep.clock
    }

    /// Moves the clock and says so, if that is all that a tick which it sleeps through would do.
    #[inline(always)]
    pub fn skip_tick<'a, S: Shared + 'a>(
        &mut self,
        nanoseconds: u64,
        machine: impl FnOnce() -> (&'a Tables, &'a S),
    ) -> bool {
        let is_idle =
            self.sleep.ticking_region == Sleep::NO_REGION && !self.has_shared_moved(machine);
        if is_idle {
            self.sleep_on(nanoseconds);
        }
        is_idle
    }

    /// Moves the clock through a tick that the instance sleeps through.
    #[inline(always)]
    pub fn sleep_on(&mut self, nanoseconds: u64) {
        self.sleep.nanoseconds -= nanoseconds as u32;
        self.clock = self.clock.wrapping_add(nanoseconds);
    }

    /// Runs a tick that the instance sleeps through, and that could not be skipped.
    #[inline(always)]
    pub fn tick_asleep(&mut self, tables: &Tables, nanoseconds: u64, host: impl Host) -> Outcome {
        self.sleep_on(nanoseconds);
        let region = self.sleep.ticking_region;
        self.call(
            tables,
            host,
            &[],
            #[inline(always)]
            |stepper| {
                stepper.view.frame = nanoseconds;
                if region < Sleep::ANY_REGION && !stepper.host.is_heard() {
                    let leaf = words::leaf(stepper.view.words(), region.into());
                    let ops = tables.program.states[leaf].ticks[tables.clock as usize];
                    let rest = stepper.view.run_unheard(ops, &mut stepper.host);
                    if !rest.is_empty() {
                        stepper.run_and_redirect(rest);
                    }
                } else {
                    stepper.tick_asleep();
                }
                // A tick action may have set a global, so the shared values are tested after those.
                if stepper.view.is_awake
                    || stepper.view.memory.has_shared_moved(|| (tables, stepper.host.shared()))
                {
                    stepper.finish_tick();
                }
            },
        )
    }

    /// Whether a shared value that the instance follows has left its guard range.
    #[inline(always)]
    pub fn has_shared_moved<'a, S: Shared + 'a>(
        &self,
        machine: impl FnOnce() -> (&'a Tables, &'a S),
    ) -> bool {
        self.sleep.reads_shared && {
            let (tables, shared) = machine();
            tables.watched.iter().any(|&slot| {
                self.own_bits(slot).is_none()
                    && !self
                        .guard_range(slot)
                        .contains(GuardRange::key(shared.bits(slot.datum), slot.flip))
            })
        }
    }
}

impl Memory for &mut Store {
    #[inline(always)]
    fn words(&self) -> &[u32] {
        &self.words
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        &mut self.words
    }

    #[inline(always)]
    fn now(&self) -> u64 {
        self.clock
    }

    #[inline(always)]
    fn advance(&mut self, nanoseconds: u64) {
        self.clock = self.clock.wrapping_add(nanoseconds);
    }

    fn rewind(&mut self, nanoseconds: u64) {
        self.clock = self.clock.wrapping_sub(nanoseconds);
    }

    #[inline(always)]
    fn heap(&self) -> Option<&HeapState> {
        self.heap.as_deref()
    }

    #[inline(always)]
    fn unsteady_heap(&self) -> Option<&HeapState> {
        self.heap.as_deref()
    }

    #[inline]
    fn heap_mut(&mut self) -> &mut HeapState {
        self.heap.get_or_insert_default()
    }

    #[inline(always)]
    fn bits(&self, slot: Slot) -> Option<u32> {
        self.own_bits(slot)
    }

    fn is_own(&self, slot: Slot) -> bool {
        self.own_bits(slot).is_some()
    }

    #[inline]
    fn write(&mut self, slot: Slot, bits: u32) -> bool {
        self.write_slot(slot.position, bits, slot.flip)
    }

    #[inline(always)]
    fn range(&self, slot: Slot) -> GuardRange {
        self.guard_range(slot)
    }

    #[inline(always)]
    fn set_range(&mut self, slot: Slot, range: GuardRange) {
        self.slot_mut(slot.position)[2..].copy_from_slice(&[range.low as u32, range.high as u32]);
    }

    fn can_watch_exactly(&self, _: Slot) -> bool {
        true
    }
}
