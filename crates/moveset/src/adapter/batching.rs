//! Batch actions for instances that stand alone.

use std::sync::Arc;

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
    /// For each leaf, the batches that it joins on a tick. None if the tick must call anything else.
    by_leaf: Table<StateId, Option<Vec<usize>>>,
}

impl<C: Context + ?Sized> Batching<C> {
    /// `number` gives the adapter's own number for the name of a batch action.
    pub fn new(bound: &BoundMachine<C>, number: impl Fn(&str) -> Option<usize>) -> Self {
        let tables = &bound.machine().compiled.tables;
        let of_leaf = |leaf: StateId| {
            let mut batches = Vec::new();
            if leaf != ROOT {
                let ops = tables.program.states[leaf].ticks[tables.clock as usize];
                list_batches(bound, ops, &number, &mut batches)?;
            }
            Some(batches)
        };
        Batching { bound: bound.clone(), by_leaf: tables.states.ids().map(of_leaf).collect() }
    }

    /// As [`skip_tick`](super::skip_tick). If it gives true, it has called `join` with the number of
    /// each batch that the instance belongs in.
    #[inline(always)]
    pub fn skip_tick(
        &self,
        instance: &mut Instance<C>,
        seconds: f64,
        is_fixed: bool,
        mut join: impl FnMut(usize),
    ) -> bool {
        let nanoseconds = time::nanoseconds(seconds);
        if !instance.store.sleeps_through(super::tick_of(is_fixed), nanoseconds) {
            return false;
        }
        if instance.skip_tick(nanoseconds) {
            return true;
        }
        // An observer of the game's must hear of each action.
        let is_observed = instance.watchers.as_ref().is_some_and(|it| !it.observers.is_empty());
        if is_observed || !Arc::ptr_eq(&instance.bound.0, &self.bound.0) {
            return false;
        }
        let (linked, store) = (&self.bound.0.linked, &mut instance.store);
        let (tables, shared) = (linked.tables(), &*linked.machine.shared);
        let batches = |words: &[u32], region| self.by_leaf[words::leaf(words, region)].as_deref();
        let is_idle = (0..tables.regions).all(|region| batches(&store.words, region).is_some())
            && store.skip_all_but_tick_actions(nanoseconds, || (tables, shared));
        if is_idle {
            let joined = (0..tables.regions).filter_map(|region| batches(&store.words, region));
            joined.flatten().for_each(|&batch| join(batch));
        }
        is_idle
    }
}

/// Gives None at the first op that is not a plain call of a batch action or of an unbound one.
fn list_batches<C: Context + ?Sized>(
    bound: &BoundMachine<C>,
    ops: Ops,
    number: &impl Fn(&str) -> Option<usize>,
    batches: &mut Vec<usize>,
) -> Option<()> {
    let machine = &*bound.machine().compiled;
    for op in &machine.tables.program.ops[ops] {
        match *op {
            Op::Call { site, .. } if !bound.0.is_bound[site] => {}
            Op::Call { site, .. } if bound.0.batches.contains_key(&site) => {
                batches.push(number(&machine.catalog.sites[site].name)?);
            }
            Op::Run(ops) => list_batches(bound, ops, number, batches)?,
            _ => return None,
        }
    }
    Some(())
}
