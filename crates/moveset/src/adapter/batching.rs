//! Batch actions for instances that stand alone.

use moveset_runtime::{
    tables::{Op, Ops, ROOT, StateId, Table},
    time, words,
};

use crate::{BoundMachine, Context, Instance};

/// Lets an instance sleep through a tick whose tick actions are all
/// [batch actions](crate::Bindings::batch_action) or unbound. The adapter then calls each of those
/// once, for all the instances that it has listed.
pub struct Batching<C: Context + ?Sized> {
    bound: BoundMachine<C>,
    /// For each leaf, a bit for each batch that it joins on a tick. None if the tick must call
    /// anything else.
    by_leaf: Table<StateId, Option<u64>>,
}

/// What [`Batching::skip_tick`] has found out about a sleeping instance. With it, further ticks touch
/// none of the instance's memory but its clock. Reset it whenever the instance has been stepped, or
/// lent to the game.
#[derive(Debug, Default, Clone, Copy)]
pub struct SleepCache {
    /// The revision of the shared values that were within their guard ranges. Zero is none.
    revision: u64,
    batches: u64,
}

impl<C: Context + ?Sized> Batching<C> {
    /// `number` gives the adapter's own number for the name of a batch action. An action whose number
    /// is over 63 wakes its instances as a plain one does.
    pub fn new(bound: &BoundMachine<C>, number: impl Fn(&str) -> Option<usize>) -> Self {
        let tables = &bound.machine().compiled.tables;
        let of_leaf = |leaf: StateId| match leaf {
            ROOT => Some(0),
            _ => batches(bound, tables.program.states[leaf].ticks[tables.clock as usize], &number),
        };
        Batching { bound: bound.clone(), by_leaf: tables.states.ids().map(of_leaf).collect() }
    }

    /// As [`skip_tick`](super::skip_tick). If it skips, it gives a bit for each batch that the
    /// instance belongs in.
    #[inline(always)]
    pub fn skip_tick(
        &self,
        instance: &mut Instance<C>,
        cache: &mut SleepCache,
        seconds: f64,
        is_fixed: bool,
    ) -> Option<u64> {
        let nanoseconds = time::nanoseconds(seconds);
        if !instance.store.sleeps_through(super::tick_of(is_fixed), nanoseconds) {
            return None;
        }
        if cache.revision != instance.machine().shared.revision() {
            *cache = self.examine(instance)?;
        }
        instance.store.sleep_on(nanoseconds);
        Some(cache.batches)
    }

    /// The cache for an instance that may sleep. It costs least just after a step, while the
    /// instance's memory is at hand.
    #[inline(never)]
    pub fn examine(&self, instance: &Instance<C>) -> Option<SleepCache> {
        let revision = instance.machine().shared.revision();
        self.batches_of(instance).map(|batches| SleepCache { revision, batches })
    }

    fn batches_of(&self, instance: &Instance<C>) -> Option<u64> {
        let (linked, store) = (&self.bound.0.linked, &instance.store);
        let (tables, shared) = (linked.tables(), &*linked.machine.shared);
        if !super::runs(instance, &self.bound) || store.has_shared_moved(|| (tables, shared)) {
            return None;
        }
        let mut leaves = (0..tables.regions).map(|region| words::leaf(&store.words, region));
        // An observer of the game's must hear of each action.
        if instance.watchers.as_ref().is_some_and(|it| !it.observers.is_empty()) {
            let has_none =
                |leaf: StateId| tables.program.states[leaf].ticks[tables.clock as usize].is_empty();
            return leaves.all(has_none).then_some(0);
        }
        leaves.try_fold(0, |all, leaf| join(all, self.by_leaf[leaf]?))
    }
}

/// A bit cannot say that a batch is joined twice.
fn join(batches: u64, more: u64) -> Option<u64> {
    (batches & more == 0).then_some(batches | more)
}

/// Gives None at the first op that is not a plain call of a batch action or of an unbound one.
fn batches<C: Context + ?Sized>(
    bound: &BoundMachine<C>,
    ops: Ops,
    number: &impl Fn(&str) -> Option<usize>,
) -> Option<u64> {
    let machine = &*bound.machine().compiled;
    machine.tables.program.ops[ops].iter().try_fold(0, |all, op| match *op {
        Op::Call { site, .. } if !bound.0.is_bound[site] => Some(all),
        Op::Call { site, .. } if bound.0.batches.contains_key(&site) => {
            let number = number(&machine.catalog.sites[site].name).filter(|&it| it < 64)?;
            join(all, 1 << number)
        }
        Op::Run(ops) => join(all, batches(bound, ops, number)?),
        _ => None,
    })
}
