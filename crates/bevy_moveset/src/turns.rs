//! Stepping one instance with the whole world at hand.
//!
//! The instance is taken out of its component for the step, since its actions get the world. Steps
//! never nest: what is asked for during one waits its turn.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use bevy_ecs::prelude::*;
use moveset::{Error, Scoped, adapter};

use crate::{
    Controller, Instance, MachineInstance, Stage, StateEntered, StateExited, components::owner_of,
    markers::update_markers, stage::Job,
};

type Turn = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// How many steps one step may lead to, and how many may wait for a machine to load.
const LIMIT: usize = 1 << 20;

#[derive(Resource, Default)]
pub(crate) struct Turns {
    is_stepping: bool,
    waiting: VecDeque<Turn>,
    /// Whether steps get spans.
    is_traced: bool,
    relays: adapter::RelayLender<Scoped<Stage<'static>>>,
}

/// Bevy's feature `trace` puts each system in a span, which is the only sign of it that another
/// crate gets. Without it, spans would cost every game that has a logger.
pub(crate) fn notice_tracing(world: &mut World) {
    world.resource_mut::<Turns>().is_traced = !tracing::Span::current().is_none();
}

/// Runs `turn` now, or after the step that is under way.
pub(crate) fn in_turn(world: &mut World, turn: impl FnOnce(&mut World) + Send + Sync + 'static) {
    let mut turns = world.resource_mut::<Turns>();
    if std::mem::replace(&mut turns.is_stepping, true) {
        return turns.waiting.push_back(Box::new(turn));
    }
    turn(world);
    for _ in 0..LIMIT {
        let Some(next) = world.resource_mut::<Turns>().waiting.pop_front() else { break };
        next(world);
    }
    let mut turns = world.resource_mut::<Turns>();
    turns.is_stepping = false;
    if turns.waiting.drain(..).len() > 0 {
        log::error!(
            "machines kept sending each other events, past the limit of {LIMIT}; the rest were dropped"
        );
    }
}

/// Runs `job` on the machine of an entity in its turn, or once that has loaded.
pub(crate) fn run(
    world: &mut World,
    machine: Entity,
    job: impl FnOnce(&mut Instance, &mut Stage<'_>) -> Result<(), Error> + Send + Sync + 'static,
) {
    run_or_keep(world, machine, job, |job| {
        let job = Mutex::new(Some(job));
        Arc::new(move |instance, stage| {
            let job = job.lock().ok().and_then(|mut job| job.take());
            job.map_or(Ok(()), |job| job(instance, stage))
        })
    });
}

/// As [`run`]. If the job has to wait, it runs again after a rollback to that time.
pub(crate) fn run_repeatable(
    world: &mut World,
    machine: Entity,
    job: impl Fn(&mut Instance, &mut Stage<'_>) -> Result<(), Error> + Send + Sync + 'static,
) {
    run_or_keep(world, machine, job, |job| Arc::new(job));
}

fn run_or_keep<J>(world: &mut World, machine: Entity, job: J, keep: fn(J) -> Job)
where
    J: FnOnce(&mut Instance, &mut Stage<'_>) -> Result<(), Error> + Send + Sync + 'static,
{
    in_turn(world, move |world| {
        let Some(mut slot) = world.get_mut::<MachineInstance>(machine) else { return };
        match slot.instance.take() {
            Some(instance) => step(world, machine, instance, job),
            None if slot.details.waiting.len() < LIMIT => slot.details.waiting.push(keep(job)),
            None => log::error!(
                "the machine of {machine} has not loaded, and too many events wait for it"
            ),
        }
    });
}

fn step(
    world: &mut World,
    machine: Entity,
    mut instance: Instance,
    job: impl FnOnce(&mut Instance, &mut Stage<'_>) -> Result<(), Error>,
) {
    let (owner, controller) = (owner_of(world, machine), instance.controller().map(String::from));
    let _span = world.resource::<Turns>().is_traced.then(|| {
        let state = instance.active_state().unwrap_or_default();
        tracing::info_span!("moveset step", entity = %owner, state).entered()
    });
    // The relay costs a call for each part of a step, so only a step that something follows gets
    // one.
    let is_followed = adapter::has_animations(instance.machine())
        || is_observed::<StateEntered>(world)
        || is_observed::<StateExited>(world);
    if is_followed {
        world.resource_mut::<Turns>().relays.lend(&mut instance, |stage, trace| stage.hear(trace));
    }
    let mut stage = Stage { world, owner, machine, has_moved: false, has_new_machine: false };
    if let Err(error) = job(&mut instance, &mut stage) {
        log::error!("the machine of {owner}: {error}");
    }
    let has_new_machine = stage.has_new_machine;
    if is_followed {
        world.resource_mut::<Turns>().relays.take_back(&mut instance);
    }
    if instance.controller() != controller.as_deref()
        && instance.controller() != world.get::<Controller>(owner).map(|own| &*own.0)
        && let Ok(mut owner) = world.get_entity_mut(owner)
    {
        match instance.controller() {
            Some(name) => owner.insert(Controller::new(name.to_owned())),
            None => owner.remove::<Controller>(),
        };
    }
    let slot = world.get_mut::<MachineInstance>(machine);
    if slot.is_none_or(|mut slot| slot.put_back(instance, has_new_machine)) {
        update_markers(world, owner);
    }
}

fn is_observed<E: Event>(world: &World) -> bool {
    world.event_key::<E>().and_then(|key| world.observers().try_get_observers(key)).is_some()
}
