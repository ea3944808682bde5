//! Binding machines as they load, starting their instances, and reloading them.

use std::sync::Arc;

use bevy_asset::{AssetEvent, AssetId, AssetServer, Assets, Handle};
use bevy_ecs::{prelude::*, system::SystemState, template::FromTemplate};
use bevy_reflect::prelude::*;
use moveset::{Machine, adapter};

use crate::{
    Instance, InstanceCreated, MachineAsset, MachineInstance, Stage,
    animation::{self, Playback},
    batches::Batches,
    components::{Loading, TickRevision, Ticks},
    inputs,
    markers::update_markers,
    registry::{BoundMachine, BoundMachines, Registry},
    stage::Batching,
    turns,
};

/// Gives an entity a machine, which starts once its file has loaded. Inserting another stops the
/// old one and starts the new. Removing it, like a plain despawn, runs no exit actions.
#[derive(Component, FromTemplate, Reflect, Debug, Default, Clone)]
#[reflect(Component, Debug, Default, Clone)]
#[component(immutable)]
#[require(MachineInstance, Playback)]
pub struct StateMachine(pub Handle<MachineAsset>);

/// Binds what the asset holds now, and keeps the old version if that fails.
fn bind(world: &mut World, id: AssetId<MachineAsset>) -> Option<BoundMachine> {
    let (machine, registry) = (
        world.resource::<Assets<MachineAsset>>().get(id)?.machine().ok(),
        world.resource::<Registry>(),
    );
    let mut bindings = registry.bindings.clone().on_animation(animation::receive);
    if let Some(asset) = world.resource::<AssetServer>().get_path(id) {
        let required = registry.required.iter().filter(|(path, _)| path == asset.path());
        bindings = required.fold(bindings, |bindings, (_, names)| bindings.require(names));
    }
    let bound = machine.and_then(|machine| {
        let machine = machine.bind(&bindings).inspect_err(|error| log::error!("{error}")).ok()?;
        let batching = Batching::new(&machine, |name| world.resource::<Batches>().number(name));
        Some(BoundMachine { machine, batching: Arc::new(batching) })
    });
    if let Some(bound) = &bound {
        bound.machine.unbound().iter().for_each(|name| log::info!("{name}"));
        if let Some(Some(old)) = world.resource::<BoundMachines>().by_asset.get(&id) {
            bound.machine().load_globals_from_any_machine(&old.machine().save_globals());
        }
        registry.machine_feeds.iter().for_each(|feed| feed(world, bound.machine()));
    }
    let known = world.resource_mut::<BoundMachines>().into_inner().by_asset.entry(id).or_default();
    *known = bound.clone().or(known.take());
    bound
}

pub(crate) fn reload_changed(
    world: &mut World,
    events: &mut SystemState<MessageReader<AssetEvent<MachineAsset>>>,
    live: &mut QueryState<(Entity, &StateMachine), Without<Loading>>,
) {
    let Ok(mut events) = events.get_mut(world) else { return };
    for event in events.read().copied().collect::<Vec<_>>() {
        match event {
            AssetEvent::Removed { id } => {
                _ = world.resource_mut::<BoundMachines>().by_asset.remove(&id)
            }
            AssetEvent::Modified { id } => {
                let Some(bound) = bind(world, id) else { continue };
                let users: Vec<_> = live
                    .iter(world)
                    .filter(|(_, machine)| machine.0.id() == id)
                    .map(|(entity, _)| entity)
                    .collect();
                users.into_iter().for_each(|entity| reload(world, entity, bound.clone()));
            }
            _ => {}
        }
    }
}

pub(crate) fn reload(world: &mut World, entity: Entity, bound: BoundMachine) {
    turns::run(world, entity, move |instance, stage| {
        let changes = instance.reload(&bound.machine, stage);
        connect(instance, &bound, stage);
        inputs::feed_all(instance, stage);
        changes.map(|changes| {
            changes.iter().for_each(|change| log::info!("reloading {}: {change}", stage.owner))
        })
    });
}

/// Fits the entity to an instance whose machine is new.
pub(crate) fn connect(instance: &Instance, bound: &BoundMachine, stage: &mut Stage<'_>) {
    if let Some(mut slot) = stage.world.get_mut::<MachineInstance>(stage.machine) {
        slot.batching = Some(Arc::clone(&bound.batching));
    }
    stage.has_new_machine = true;
    stage.world.resource_mut::<TickRevision>().0 += 1;
    mark_for_ticks::<false>(instance.machine(), stage);
    mark_for_ticks::<true>(instance.machine(), stage);
}

fn mark_for_ticks<const IS_FIXED: bool>(machine: &Machine, stage: &mut Stage<'_>) {
    let Ok(mut entity) = stage.world.get_entity_mut(stage.machine) else { return };
    if adapter::needs_tick(machine, IS_FIXED) {
        entity.insert(Ticks::<IS_FIXED>);
    } else {
        entity.remove::<Ticks<IS_FIXED>>();
    }
}

pub(crate) fn start_loaded(
    world: &mut World,
    loading: &mut QueryState<(Entity, &StateMachine), With<Loading>>,
) {
    for (entity, id) in
        loading.iter(world).map(|(entity, machine)| (entity, machine.0.id())).collect::<Vec<_>>()
    {
        let known = world.resource::<BoundMachines>().by_asset.get(&id).cloned();
        if let Some(bound) = known.unwrap_or_else(|| bind(world, id)) {
            turns::in_turn(world, move |world| start(world, entity, id, bound));
        }
    }
}

fn start(world: &mut World, entity: Entity, asset: AssetId<MachineAsset>, bound: BoundMachine) {
    let Some(slot) = world.get_mut::<MachineInstance>(entity).map(Mut::into_inner) else { return };
    let (waiting, is_new) = (std::mem::take(&mut slot.details.waiting), slot.get().is_none());
    slot.details.asset = Some(asset);
    if is_new {
        slot.instance.insert(bound.machine.instance()).set_seed(slot.details.number.unwrap_or(0));
    }
    world.entity_mut(entity).remove::<Loading>();
    // These run in this order, after this turn.
    turns::run(world, entity, move |instance, stage| {
        let changed = if is_new {
            Ok(())
        } else {
            instance.stop(stage).and(instance.set_machine(&bound.machine, stage))
        };
        connect(instance, &bound, stage);
        inputs::feed_all(instance, stage);
        changed.and(inputs::take_controller(instance, stage))
    });
    turns::in_turn(world, move |world| {
        if world.get_entity(entity).is_ok() {
            world.trigger(InstanceCreated { entity });
            world.flush();
        }
        turns::run(world, entity, |instance, stage| instance.start(stage));
        for job in waiting {
            turns::run(world, entity, move |instance, stage| job(instance, stage));
        }
    });
}

pub(crate) fn await_asset(
    inserted: On<Insert, StateMachine>,
    mut slots: Query<&mut MachineInstance>,
    mut bound: ResMut<BoundMachines>,
    mut commands: Commands,
) {
    // The number is given here, so that it does not depend on which file is the first to load.
    if let Some(mut slot) =
        slots.get_mut(inserted.entity).ok().filter(|it| it.details.number.is_none())
    {
        slot.details.number = Some(bound.instances);
        bound.instances += 1;
    }
    commands.entity(inserted.entity).try_insert(Loading);
}

pub(crate) fn drop_instance(
    removed: On<Remove, StateMachine>,
    related: Query<&crate::MachineOf>,
    mut revision: ResMut<TickRevision>,
    mut commands: Commands,
) {
    revision.0 += 1;
    let entity = removed.entity;
    let owner = related.get(entity).map_or(entity, |of| of.0);
    commands
        .entity(entity)
        .try_remove::<(MachineInstance, Playback, Loading, Ticks<false>, Ticks<true>)>();
    commands.queue(move |world: &mut World| {
        turns::in_turn(world, move |world| update_markers(world, owner))
    });
}
