//! Actions that run once for all the entities that have asked for them.

use bevy_ecs::{
    prelude::*,
    system::{RegisteredSystemError, SystemId},
};

pub(crate) type BatchSystem = SystemId<InRef<'static, [Entity]>>;

#[derive(Resource, Default)]
pub(crate) struct Batches(Vec<Batch>);

struct Batch {
    name: String,
    system: BatchSystem,
    entities: Vec<Entity>,
}

impl Batches {
    /// Gives the new batch's number.
    pub(crate) fn add(&mut self, name: &str, system: BatchSystem) -> usize {
        self.0.push(Batch { name: name.into(), system, entities: Vec::new() });
        self.0.len() - 1
    }

    /// A later binding of a name replaces an earlier one.
    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.0.iter().rposition(|batch| batch.name == name)
    }

    #[inline]
    pub(crate) fn join(&mut self, batch: usize, entity: Entity) {
        self.0[batch].entities.push(entity);
    }

    /// `batches` has a bit for each.
    #[inline]
    pub(crate) fn join_each(&mut self, mut batches: u64, entity: Entity) {
        while batches != 0 {
            self.join(batches.trailing_zeros() as usize, entity);
            batches &= batches - 1;
        }
    }
}

/// Runs each batch that an entity has joined, and empties it.
pub(crate) fn run_all(world: &mut World) {
    for index in 0..world.resource::<Batches>().0.len() {
        let batch = &mut world.resource_mut::<Batches>().into_inner().0[index];
        if batch.entities.is_empty() {
            continue;
        }
        let (system, mut entities) = (batch.system, std::mem::take(&mut batch.entities));
        let outcome = world.run_system_with(system, &entities);
        let batch = &mut world.resource_mut::<Batches>().into_inner().0[index];
        match outcome {
            Ok(()) | Err(RegisteredSystemError::Skipped(_)) => {}
            Err(error) => log::error!("the action `{}`: {error}", batch.name),
        }
        // The system's commands may have led to steps, in which others joined for the next time.
        entities.clear();
        entities.append(&mut batch.entities);
        batch.entities = entities;
    }
}
