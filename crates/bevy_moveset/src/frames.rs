//! Ticks and fixed ticks.

use bevy_ecs::prelude::*;
use bevy_time::Time;

use crate::{
    MachineInstance, MachineOf,
    animation::root_motion::{self, Moving},
    batches::{self, Batches},
    components::{TickRevision, Ticks},
    turns,
};

type Ticking = (Entity, &'static mut MachineInstance, Option<&'static MachineOf>);

/// The machines that get one kind of tick, as they were at some [`TickRevision`].
#[derive(Default)]
pub(crate) struct Order {
    machines: Vec<Entity>,
    revision: u64,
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
    let mut machines = order.machines.iter().copied();
    loop {
        let mut slots = ticking.query_mut(world);
        let is_busy = |&entity: &Entity| {
            let Ok((_, mut slot, of)) = slots.get_mut(entity) else { return false };
            let slot = slot.bypass_change_detection();
            let (Some(batching), Some(instance)) = (&slot.batching, &mut slot.instance) else {
                return false;
            };
            let skipped = batching.skip_tick(instance, &mut slot.sleep, seconds, IS_FIXED);
            if let Some(batches @ 1..) = skipped {
                joined.push((batches, of.map_or(entity, |of| of.0)));
            }
            skipped.is_none()
        };
        let Some(machine) = machines.find(is_busy) else { break };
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
