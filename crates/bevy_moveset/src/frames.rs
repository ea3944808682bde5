//! Ticks and fixed ticks.

use bevy_ecs::prelude::*;
use bevy_time::Time;

use crate::{
    Instance, MachineInstance, MachineOf,
    animation::root_motion::{self, Moving},
    batches::{self, Batches},
    components::{TickRevision, Ticks},
    stage::fetch_ahead,
    turns,
};

type Ticking = (Entity, &'static mut MachineInstance, Option<&'static MachineOf>);

/// The machines that get one kind of tick, as they were at some [`TickRevision`].
#[derive(Default)]
pub(crate) struct Order {
    machines: Vec<Entity>,
    revision: u64,
    /// Those that were stepped in the last tick. If they are many, they have tick actions, and will
    /// be again.
    stepped: Vec<Entity>,
}

/// Machines tick in the order of their numbers, asleep or not. A query's order depends on what
/// components have come and gone, and a rollback wakes all, so peers could agree on neither.
///
/// An instance whose wake condition shows that it has nothing to do is passed over in its component.
/// Only the rest are stepped with the world.
pub(crate) fn tick<const IS_FIXED: bool>(
    world: &mut World,
    ticking: &mut QueryState<Ticking, With<Ticks<IS_FIXED>>>,
    moving: &mut QueryState<Moving>,
    mut order: Local<Order>,
    mut joined: Local<Vec<(u64, Entity)>>,
) {
    let seconds = world.get_resource::<Time>().map_or(0.0, Time::delta_secs_f64);
    let strides = root_motion::begin_strides(world, moving, IS_FIXED);
    let revision = world.resource::<TickRevision>().0;
    if std::mem::replace(&mut order.revision, revision) != revision {
        let sorted =
            ticking.iter(world).sort_by_key::<&MachineInstance, _>(|slot| slot.details.number);
        order.machines = sorted.map(|(entity, ..)| entity).collect();
    }
    let Order { machines, stepped, .. } = &mut *order;
    if stepped.len() > machines.len() / 8 {
        let likely = ticking.iter_many(world, &*stepped);
        fetch_ahead(likely.map(|(_, slot, _)| slot.get().is_some_and(Instance::is_running)));
    }
    stepped.clear();
    let mut machines = machines.iter().copied();
    while let Some(machine) =
        skip_sleepers::<IS_FIXED>(ticking.query_mut(world), &mut machines, seconds, &mut joined)
    {
        stepped.push(machine);
        turns::run(world, machine, move |instance, stage| {
            if IS_FIXED {
                instance.fixed_tick(seconds, stage)
            } else {
                instance.tick(seconds, stage)
            }
        });
    }
    root_motion::end_strides(world, strides, seconds);
    let batches = world.resource_mut::<Batches>().into_inner();
    joined.drain(..).for_each(|(bits, entity)| batches.join_each(bits, entity));
    batches::run_all(world);
}

/// Ticks `machines` up to the first that must be stepped, and gives that one. `joined` gets the batches
/// of the others.
fn skip_sleepers<const IS_FIXED: bool>(
    mut slots: Query<Ticking, With<Ticks<IS_FIXED>>>,
    machines: impl Iterator<Item = Entity>,
    seconds: f64,
    joined: &mut Vec<(u64, Entity)>,
) -> Option<Entity> {
    let mut slots = slots.iter_many_mut(machines);
    loop {
        let (entity, mut slot, of) = slots.fetch_next()?;
        let slot = slot.bypass_change_detection();
        let (Some(batching), Some(instance)) = (&slot.batching, &mut slot.instance) else {
            continue;
        };
        match batching.skip_tick(instance, &mut slot.sleep, seconds, IS_FIXED) {
            None => return Some(entity),
            Some(0) => {}
            Some(batches) => joined.push((batches, of.map_or(entity, |of| of.0))),
        }
    }
}
