//! An instance in its component, and the world as that instance sees it during a step.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy_asset::AssetId;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use moveset::{
    Error, Scoped, Trace, WithLifetime,
    adapter::{self, SleepCache},
};

use crate::{MachineAsset, Machines, StateEntered, StateExited};

/// A Moveset instance in Bevy.
pub type Instance = moveset::Instance<Scoped<Stage<'static>>>;

/// The game, as an [`Instance`] sees it during a step.
pub struct Stage<'w> {
    /// The world.
    pub world: &'w mut World,
    pub(crate) owner: Entity,
    pub(crate) machine: Entity,
    /// Whether a state has been entered or exited in this step.
    pub(crate) has_moved: bool,
    /// Whether the markers may be wrong even if the active states keep their numbers.
    pub(crate) has_new_machine: bool,
}

impl WithLifetime for Stage<'static> {
    type For<'a> = Stage<'a>;
}

impl Stage<'_> {
    /// The entity that the machine works for.
    pub fn entity(&self) -> Entity {
        self.owner
    }

    /// False once the machine has been despawned or removed.
    pub(crate) fn is_alive(&self) -> bool {
        self.world.get::<MachineInstance>(self.machine).is_some()
            && self.world.get_entity(self.owner).is_ok()
    }

    pub(crate) fn hear(&mut self, trace: &Trace<'_>) {
        let (entity, machine) = (self.owner, self.machine);
        match *trace {
            Trace::Enter { state, .. } if self.is_alive() => {
                self.world.trigger(StateEntered { entity, machine, state: state.into() })
            }
            Trace::Exit { state, .. } if self.is_alive() => {
                self.world.trigger(StateExited { entity, machine, state: state.into() })
            }
            _ => return,
        }
        self.has_moved = true;
        self.world.flush();
    }
}

pub(crate) type Job = Arc<dyn Fn(&mut Instance, &mut Stage<'_>) -> Result<(), Error> + Send + Sync>;

pub(crate) type Batching = adapter::Batching<Scoped<Stage<'static>>>;

/// The run of an entity's [`StateMachine`](crate::StateMachine), for reading its states and data,
/// setting its vars, and taking snapshots. For what runs actions, use
/// [`MachineEntityCommands`](crate::MachineEntityCommands).
///
/// A clone is a snapshot. Put one in its place, and the machine goes on from there, with its markers
/// and its animation.
#[derive(Component, Reflect, Default)]
#[reflect(Component, Default, Clone)]
pub struct MachineInstance {
    /// The innermost active states, for inspectors to show. Changing them does nothing.
    #[cfg(feature = "debug")]
    active_states: Vec<String>,
    #[reflect(ignore)]
    pub(crate) instance: Option<Instance>,
    #[reflect(ignore)]
    pub(crate) batching: Option<Arc<Batching>>,
    #[reflect(ignore)]
    pub(crate) sleep: SleepCache,
    /// Which states were active after the last step.
    #[reflect(ignore)]
    hash_of_states: u64,
    /// Whether it is a clone that the rest of its entity has not caught up with.
    #[reflect(ignore)]
    pub(crate) is_copy: bool,
    /// It is kept apart, since each frame reads through all these components.
    #[reflect(ignore)]
    pub(crate) details: Box<Details>,
}

#[derive(Default, Clone)]
pub(crate) struct Details {
    /// The file that the instance was started from.
    pub(crate) asset: Option<AssetId<MachineAsset>>,
    /// Machines are numbered as they are put on entities, and tick in that order.
    pub(crate) number: Option<u64>,
    /// What was asked of it before it had loaded.
    pub(crate) waiting: Vec<Job>,
}

/// A clone cannot reach its world, so a game that has made one must look through all for it.
static HAS_CLONED: AtomicBool = AtomicBool::new(false);

pub(crate) fn may_have_copies() -> bool {
    HAS_CLONED.load(Relaxed)
}

impl Clone for MachineInstance {
    fn clone(&self) -> Self {
        let mut copy = MachineInstance::default();
        copy.clone_from(self);
        copy
    }

    /// The instance keeps its observers, which a new clone lacks.
    fn clone_from(&mut self, other: &Self) {
        HAS_CLONED.store(true, Relaxed);
        match (&mut self.instance, &other.instance) {
            (Some(own), Some(other)) => adapter::copy_from(own, other),
            (own, other) => *own = other.as_ref().map(adapter::duplicate),
        }
        self.batching.clone_from(&other.batching);
        self.details.clone_from(&other.details);
        (self.sleep, self.is_copy) = (SleepCache::default(), true);
    }
}

impl MachineInstance {
    /// The instance, unless it has not loaded yet or is in the middle of a step.
    pub fn get(&self) -> Option<&Instance> {
        self.instance.as_ref()
    }

    /// As [`get`](Self::get), for setting.
    pub fn get_mut(&mut self) -> Option<&mut Instance> {
        self.sleep = SleepCache::default();
        self.instance.as_mut()
    }

    /// Whether the state with this id or path is active.
    pub fn is_active(&self, state: &str) -> bool {
        self.get().is_some_and(|instance| instance.is_active(state))
    }

    /// Takes the instance back after a step, and says whether its active states may have changed.
    pub(crate) fn put_back(&mut self, instance: Instance, has_new_machine: bool) -> bool {
        let hash = adapter::hash_of_states(&instance);
        let has_moved =
            std::mem::replace(&mut self.hash_of_states, hash) != hash || has_new_machine;
        #[cfg(feature = "debug")]
        if has_moved {
            self.active_states.resize(instance.active_states().count(), String::new());
            let pairs = instance.active_states().zip(&mut self.active_states);
            pairs.for_each(|(state, listed)| state.clone_into(listed));
        }
        self.sleep =
            self.batching.as_ref().and_then(|it| it.examine(&instance)).unwrap_or_default();
        self.instance = Some(instance);
        has_moved
    }
}

/// The entities of all the machines that work for `owner`, its own first.
pub(crate) fn machines_of(world: &World, owner: Entity) -> Vec<Entity> {
    let others = world.get::<Machines>(owner).into_iter().flat_map(Machines::iter);
    [owner]
        .into_iter()
        .chain(others)
        .filter(|&entity| world.get::<MachineInstance>(entity).is_some())
        .collect()
}

/// Reads a little of each of many things that lie far apart, before they are worked on. In a loop this
/// short, the waits for their memory overlap.
pub(crate) fn fetch_ahead(glimpses: impl Iterator<Item = bool>) {
    std::hint::black_box(glimpses.map(usize::from).sum::<usize>());
}
