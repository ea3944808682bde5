//! Follows a [`MachineInstance`] that has been replaced with a clone, as a rollback does.

use bevy_ecs::prelude::*;
use moveset::adapter;

use crate::{
    MachineInstance, StateMachine,
    animation::Playback,
    components::{Loading, owner_of},
    inputs::Unfed,
    lifecycle,
    markers::update_markers,
    registry::BoundMachines,
    stage::may_have_copies,
    turns,
};

pub(crate) fn follow_copies(
    world: &mut World,
    changed: &mut QueryState<(Entity, &MachineInstance), Changed<MachineInstance>>,
) {
    if !may_have_copies() {
        return;
    }
    let mut copies = Vec::new();
    changed.iter(world).for_each(|(entity, slot)| copies.extend(slot.is_copy.then_some(entity)));
    copies.into_iter().for_each(|entity| follow(world, entity));
}

fn follow(world: &mut World, entity: Entity) {
    let Some(asset) = world.get::<StateMachine>(entity).map(|it| it.0.id()) else { return };
    let bound = world.resource::<BoundMachines>().by_asset.get(&asset).cloned().flatten();
    let Some(mut slot) = world.get_mut::<MachineInstance>(entity) else { return };
    slot.is_copy = false;
    let instance = slot.get().filter(|_| slot.details.asset == Some(asset));
    let Some((instance, bound)) = instance.zip(bound) else {
        // The copy is from before this machine started.
        world.entity_mut(entity).insert(Loading);
        return update_markers(world, owner_of(world, entity));
    };
    let is_outdated = !adapter::runs(instance, &bound.machine);
    // A `StateMachine` that comes back with its instance is not a new machine to start.
    world.entity_mut(entity).remove::<Loading>();
    // Inputs wait for their usual moment, when a peer that has not rolled back gets them too.
    world.resource_mut::<Unfed>().0.push(entity);
    let connected = bound.clone();
    turns::run(world, entity, move |instance, stage| {
        lifecycle::connect(instance, &connected, stage);
        if let Some(mut playback) = stage.world.get_mut::<Playback>(stage.machine) {
            playback.stop_idle_layers(instance);
        }
        // A restore tells of each clip that plays.
        instance.restore(&instance.snapshot(), stage)
    });
    if is_outdated {
        lifecycle::reload(world, entity, bound);
    }
}
