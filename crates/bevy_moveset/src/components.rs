//! What a game puts on its entities, and what it hears of them.

use std::borrow::Cow;

use bevy_ecs::{prelude::*, template::FromTemplate};
use bevy_reflect::prelude::*;

/// Makes the [`StateMachine`](crate::StateMachine) on this entity work for another, which is how
/// one entity gets several. Its actions, inputs, controller, markers and events are then the
/// other's, and it is despawned with that.
#[derive(Component, FromTemplate, Reflect, Debug, Clone, PartialEq, Eq)]
#[reflect(Component, Debug, Clone, PartialEq)]
#[relationship(relationship_target = Machines)]
pub struct MachineOf(#[entities] pub Entity);

/// The entities whose machines work for this one. See [`MachineOf`].
#[derive(Component, Reflect, Debug, Default)]
#[reflect(Component, Debug, Default)]
#[relationship_target(relationship = MachineOf, linked_spawn)]
pub struct Machines(Vec<Entity>);

/// Who controls an entity's machines. Insert, change or remove it to swap. It follows a swap that
/// an action makes, or a restore.
#[derive(Component, Reflect, Debug, Default, Clone, PartialEq, Eq)]
#[reflect(Component, Debug, Default, Clone, PartialEq)]
pub struct Controller(pub Cow<'static, str>);

impl Controller {
    /// The controller of that name.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Controller(name.into())
    }
}

/// On a machine's entity while its file is awaited.
#[derive(Component)]
pub(crate) struct Loading;

/// On the entity of a machine that needs this kind of tick. The others are not visited in such a
/// frame.
#[derive(Component)]
pub(crate) struct Ticks<const IS_FIXED: bool>;

/// Counts the times that [`Ticks`] may have come to an entity or left it.
#[derive(Resource, Default)]
pub(crate) struct TickRevision(pub(crate) u64);

/// Triggered on the entity with the [`StateMachine`](crate::StateMachine) when its instance exists
/// and has not started: the moment to set vars or a seed.
#[derive(EntityEvent, Debug)]
#[non_exhaustive]
pub struct InstanceCreated {
    /// The entity.
    pub entity: Entity,
}

macro_rules! state_event {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(EntityEvent, Debug)]
        #[non_exhaustive]
        pub struct $name {
            /// The entity that the machine works for.
            pub entity: Entity,
            /// The entity with the [`StateMachine`](crate::StateMachine), which differs only under
            /// [`MachineOf`].
            pub machine: Entity,
            /// The state's id, or its path where the id occurs more than once.
            pub state: String,
        }
    };
}

state_event!(
    /// Triggered just before a state's enter actions.
    StateEntered
);
state_event!(
    /// Triggered just before a state's exit actions.
    StateExited
);

pub(crate) fn owner_of(world: &World, machine: Entity) -> Entity {
    world.get::<MachineOf>(machine).map_or(machine, |of| of.0)
}
