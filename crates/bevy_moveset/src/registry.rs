//! What the game has bound, and the machines that have been bound with it.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use bevy_asset::AssetId;
use bevy_ecs::prelude::*;
use moveset::{Bindings, Machine, Scoped, generated::Names};

use crate::{Instance, MachineAsset, Stage, stage::Batching};

type InstanceFeed = Box<dyn Fn(&World, Entity, &mut Instance) + Send + Sync>;
type MachineFeed = Box<dyn Fn(&World, &Machine) + Send + Sync>;

pub(crate) type Bundle = Bindings<Scoped<Stage<'static>>>;

#[derive(Resource, Default)]
pub(crate) struct Registry {
    pub(crate) bindings: Bundle,
    /// The generated names that the asset at each path must have.
    pub(crate) required: Vec<(PathBuf, &'static Names)>,
    /// They give an instance or a machine its inputs when it is new; after that, systems pass on
    /// changes.
    pub(crate) instance_feeds: Vec<InstanceFeed>,
    pub(crate) machine_feeds: Vec<MachineFeed>,
}

#[derive(Clone)]
pub(crate) struct BoundMachine {
    pub(crate) machine: moveset::BoundMachine<Scoped<Stage<'static>>>,
    pub(crate) batching: Arc<Batching>,
}

impl BoundMachine {
    pub(crate) fn machine(&self) -> &Machine {
        self.machine.machine()
    }
}

#[derive(Resource, Default)]
pub(crate) struct BoundMachines {
    /// The last version of each asset that could be bound. `None` if none could.
    pub(crate) by_asset: HashMap<AssetId<MachineAsset>, Option<BoundMachine>>,
    /// Each instance's seed is its number.
    pub(crate) instances: u64,
}

impl BoundMachines {
    pub(crate) fn machines(&self) -> impl Iterator<Item = &Machine> {
        self.by_asset.values().flatten().map(BoundMachine::machine)
    }

    /// Each asset, with its last good machine if it has had one.
    #[cfg(feature = "debug")]
    pub(crate) fn assets(&self) -> impl Iterator<Item = (AssetId<MachineAsset>, Option<&Machine>)> {
        self.by_asset.iter().map(|(id, bound)| (*id, bound.as_ref().map(BoundMachine::machine)))
    }
}
