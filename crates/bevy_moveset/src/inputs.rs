//! Passes components and resources on to the machines.

use std::{
    marker::PhantomData,
    sync::{Arc, Once},
};

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};
use moveset::{Data, DataType, Error, ErrorKind, Machine};

use crate::{
    Controller, Instance, MachineInstance, Machines, Stage,
    registry::{BoundMachines, Registry},
    stage::{fetch_ahead, machines_of},
    turns,
};

/// The systems that feed inputs. Both kinds of tick run it, so each change is passed on once.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct Feeds;

/// The machines that need all their inputs, whether or not those have changed.
#[derive(Resource, Default)]
pub(crate) struct Unfed(pub(crate) Vec<Entity>);

pub(crate) fn add_feed(app: &mut App, system: ScheduleConfigs<ScheduleSystem>) {
    // They all write to the instances, so more threads would not help.
    app.add_systems(Feeds, system)
        .edit_schedule(Feeds, |feeds| _ = feeds.set_executor(SingleThreadedExecutor::new()));
}

pub(crate) fn feed(world: &mut World) {
    for machine in std::mem::take(&mut world.resource_mut::<Unfed>().0) {
        turns::run(world, machine, |instance, stage| {
            feed_all(instance, stage);
            Ok(())
        });
    }
    world.run_schedule(Feeds);
}

/// One input, read from an `S`.
pub(crate) struct Feed<S, F> {
    name: String,
    read: F,
    complaint: Once,
    source: PhantomData<fn(&S)>,
}

impl<S: 'static, T: DataType + Send + Sync + 'static, F: Fn(&S) -> T + Send + Sync + 'static>
    Feed<S, F>
{
    pub(crate) fn new(name: &str, read: F) -> Self {
        Feed { name: name.into(), read, complaint: Once::new(), source: PhantomData }
    }

    /// A machine need not have the input. Any other error would come on every frame, so it is told
    /// once.
    fn check(&self, outcome: Result<(), Error>) {
        if let Some(error) = outcome.err().filter(|error| error.kind() != ErrorKind::UnknownName) {
            self.complaint.call_once(|| log::error!("cannot feed an input: {error}"));
        }
    }

    pub(crate) fn feed_new_instance(&self, source: Option<&S>, instance: &mut Instance) {
        source
            .into_iter()
            .for_each(|source| self.check(instance.set(&self.name, (self.read)(source))));
    }

    pub(crate) fn feed_machine(&self, source: Option<&S>, machine: &Machine) {
        source
            .into_iter()
            .for_each(|source| self.check(machine.set(&self.name, (self.read)(source))));
    }

    /// `handles` has, for the content hash of each machine, what the name means there.
    fn feed_instance(
        &self,
        value: T,
        instance: &mut Instance,
        handles: &mut Vec<(u64, Handle<T>)>,
    ) {
        let machine = instance.machine();
        let index = handles
            .iter()
            .position(|(hash, _)| *hash == machine.content_hash())
            .unwrap_or_else(|| {
                handles.push((machine.content_hash(), machine.data(&self.name)));
                handles.len() - 1
            });
        match &handles[index].1 {
            Ok(handle) => self.check(instance.set(handle, value)),
            // An int for a float works by name.
            Err(error) if error.kind() == ErrorKind::WrongType => {
                self.check(instance.set(&self.name, value))
            }
            Err(_) => {}
        }
    }

    pub(crate) fn component_system(self: Arc<Self>) -> ScheduleConfigs<ScheduleSystem>
    where
        S: Component,
    {
        let system = move |changed: Query<(Entity, &S, Option<&Machines>), Changed<S>>,
                           mut slots: Query<&mut MachineInstance>,
                           mut news: Local<Vec<(Entity, T)>>| {
            // Made afresh on each run, so that none outlives its machine.
            let mut handles = Vec::new();
            changed.iter().for_each(|(owner, source, others)| {
                let machines =
                    [owner].into_iter().chain(others.into_iter().flat_map(Machines::iter));
                news.extend(machines.map(|machine| (machine, (self.read)(source))));
            });
            let instances = news.iter().filter_map(|&(machine, _)| slots.get(machine).ok()?.get());
            fetch_ahead(instances.map(Instance::is_running));
            for (machine, value) in news.drain(..) {
                if let Some(instance) =
                    slots.get_mut(machine).ok().and_then(|slot| slot.into_inner().instance.as_mut())
                {
                    self.feed_instance(value, instance, &mut handles);
                }
            }
        };
        system.into_configs()
    }

    pub(crate) fn resource_system(self: Arc<Self>) -> ScheduleConfigs<ScheduleSystem>
    where
        S: Resource,
    {
        let system = move |source: Option<Res<S>>, bound: Res<BoundMachines>| {
            if let Some(source) = source.filter(DetectChanges::is_changed) {
                bound.machines().for_each(|machine| self.feed_machine(Some(&source), machine));
            }
        };
        system.into_configs()
    }
}

type Handle<T> = Result<Data<T>, Error>;

pub(crate) fn follow_controllers(
    changed: Query<Entity, Changed<Controller>>,
    mut removed: RemovedComponents<Controller>,
    mut commands: Commands,
) {
    for owner in changed.iter().chain(removed.read()) {
        commands.queue(move |world: &mut World| {
            machines_of(world, owner)
                .into_iter()
                .for_each(|machine| turns::run(world, machine, take_controller));
        });
    }
}

/// For an instance that is new or has been put back: its inputs may differ though no component
/// changed.
pub(crate) fn feed_all(instance: &mut Instance, stage: &Stage<'_>) {
    stage
        .world
        .resource::<Registry>()
        .instance_feeds
        .iter()
        .for_each(|feed| feed(stage.world, stage.owner, instance));
}

pub(crate) fn take_controller(instance: &mut Instance, stage: &mut Stage<'_>) -> Result<(), Error> {
    instance.set_controller(
        stage.world.get::<Controller>(stage.owner).map(|controller| &*controller.0),
    )?;
    // No tick will come to deliver `controller.changed`.
    match (instance.machine().needs_ticks(), instance.machine().has_fixed_clock()) {
        (true, _) => Ok(()),
        (false, true) => instance.fixed_tick(0.0, stage),
        (false, false) => instance.tick(0.0, stage),
    }
}
