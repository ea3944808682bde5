//! Sending events, and other calls that run actions.

use std::borrow::Cow;

use bevy_ecs::prelude::*;
use moveset::{Error, Payload, Value, adapter, generated};

use crate::{
    Instance, MachineInstance, Stage, inputs, stage::machines_of, turns, unknown::UsedNames,
};

/// An event for a machine, with its payload. A name converts to one.
#[derive(Debug, Clone)]
#[must_use]
pub struct MachineEvent {
    name: Cow<'static, str>,
    value: Option<Value>,
    fields: Vec<(Cow<'static, str>, Value)>,
}

impl MachineEvent {
    /// An event with no payload.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        MachineEvent { name: name.into(), value: None, fields: Vec::new() }
    }

    /// A [generated] event, with its payload.
    pub fn of<E: generated::Event>(event: E) -> Self {
        let mut own = MachineEvent::new(E::NAMES.name(event.index()));
        adapter::write_fields(&event, |name, value| match name {
            "" => own.value = Some(value),
            _ => own.fields.push((name.into(), value)),
        });
        own
    }

    /// Gives it a payload of one value.
    pub fn with(self, value: impl Into<Value>) -> Self {
        MachineEvent { value: Some(value.into()), ..self }
    }

    /// Adds a field to its payload.
    pub fn field(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Value>) -> Self {
        self.fields.push((name.into(), value.into()));
        self
    }

    fn send(&self, instance: &mut Instance, stage: &mut Stage<'_>) -> Result<(), Error> {
        let fields: Vec<_> =
            self.fields.iter().map(|(name, value)| (&**name, value.clone())).collect();
        match self.value.clone() {
            Some(value) => instance.send_with(&*self.name, value, stage),
            None if fields.is_empty() => instance.send(&*self.name, stage),
            None => instance.send_with(&*self.name, Payload::with_fields(&fields), stage),
        }
    }

    fn send_to(&self, world: &mut World, machines: Vec<Entity>) {
        world.resource_mut::<UsedNames>().add_event(&self.name);
        for machine in machines {
            let event = self.clone();
            turns::run_repeatable(world, machine, move |instance, stage| {
                event.send(instance, stage)
            });
        }
    }
}

impl From<&'static str> for MachineEvent {
    fn from(name: &'static str) -> Self {
        MachineEvent::new(name)
    }
}

/// Commands for one entity's machines. They wait while a machine loads, and until any step that is
/// under way is over. For an entity that is gone or has no machine, they do nothing.
pub trait MachineEntityCommands {
    /// Sends an event to each of its machines.
    fn send_machine_event(&mut self, event: impl Into<MachineEvent>) -> &mut Self;

    /// Calls into the machine on this very entity: to restore, load, reset, go to a state, and so
    /// on. An error is logged, and a value dropped. Markers, the controller, fed inputs and the
    /// animation follow.
    fn with_machine<T>(
        &mut self,
        call: impl FnOnce(&mut Instance, &mut Stage<'_>) -> Result<T, Error> + Send + Sync + 'static,
    ) -> &mut Self;

    /// Runs the exit actions of all its machines, and then despawns it.
    fn stop_and_despawn(&mut self);
}

fn queue(
    commands: &mut EntityCommands<'_>,
    command: impl FnOnce(&mut World, Entity) + Send + 'static,
) {
    let entity = commands.id();
    commands.commands().queue(move |world: &mut World| command(world, entity));
}

impl MachineEntityCommands for EntityCommands<'_> {
    fn send_machine_event(&mut self, event: impl Into<MachineEvent>) -> &mut Self {
        let event = event.into();
        queue(self, move |world, owner| event.send_to(world, machines_of(world, owner)));
        self
    }

    fn with_machine<T>(
        &mut self,
        call: impl FnOnce(&mut Instance, &mut Stage<'_>) -> Result<T, Error> + Send + Sync + 'static,
    ) -> &mut Self {
        queue(self, |world, machine| {
            turns::run(world, machine, |instance, stage| {
                // The call may give the instance another machine.
                stage.has_new_machine = true;
                call(instance, stage).map(|_| inputs::feed_all(instance, stage))
            });
        });
        self
    }

    fn stop_and_despawn(&mut self) {
        queue(self, |world, owner| {
            for machine in machines_of(world, owner) {
                turns::run(world, machine, |instance, stage| instance.stop(stage));
            }
            turns::in_turn(world, move |world| _ = world.try_despawn(owner));
        });
    }
}

/// Commands for all machines.
pub trait MachineCommands {
    /// Sends an event to every machine.
    fn broadcast_machine_event(&mut self, event: impl Into<MachineEvent>);
}

impl MachineCommands for Commands<'_, '_> {
    fn broadcast_machine_event(&mut self, event: impl Into<MachineEvent>) {
        let event = event.into();
        self.queue(move |world: &mut World| {
            let mut all = world.query::<(Entity, &MachineInstance)>();
            let in_order =
                all.iter(world).sort_by_key::<&MachineInstance, _>(|slot| slot.details.number);
            let machines = in_order.map(|(entity, _)| entity).collect();
            event.send_to(world, machines);
        });
    }
}
