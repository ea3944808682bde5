//! Finds the names that the game uses and no machine has.
//!
//! One machine may well lack a name that is meant for another, so only a name that all lack is
//! worth a warning.

use std::collections::HashSet;

use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use moveset::{Machine, adapter};

use crate::{MachineAsset, components::Loading, registry::BoundMachines};

/// A game that makes up names as it runs must not fill the memory with them.
const MOST_EVENTS: usize = 10_000;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Event,
    Input,
    State,
}

#[derive(Resource, Default)]
pub(crate) struct UsedNames {
    events: HashSet<String>,
    unchecked: Vec<(Kind, String)>,
}

impl UsedNames {
    pub(crate) fn add(&mut self, kind: Kind, name: &str) {
        self.unchecked.push((kind, name.into()));
    }

    pub(crate) fn add_event(&mut self, name: &str) {
        if !self.events.contains(name) && self.events.len() < MOST_EVENTS {
            self.events.insert(name.into());
            self.add(Kind::Event, name);
        }
    }
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Kind::Event => "event",
            Kind::Input => "input",
            Kind::State => "state",
        }
    }

    fn names_in(self, machine: &Machine) -> Vec<&str> {
        match self {
            Kind::Event => machine.events().collect(),
            Kind::Input => machine.declared_data().map(|datum| datum.name()).collect(),
            Kind::State => machine.states().map(|state| state.name()).collect(),
        }
    }

    fn is_in(self, machine: &Machine, name: &str) -> bool {
        match self {
            Kind::Event => machine.event(name).is_ok(),
            Kind::Input => self.names_in(machine).contains(&name),
            Kind::State => machine.state(name).is_ok(),
        }
    }
}

/// Waits until some machine runs and no entity waits for its file.
pub(crate) fn report(world: &mut World, loading: &mut QueryState<(), With<Loading>>) {
    if world.resource::<UsedNames>().unchecked.is_empty()
        || world.resource::<BoundMachines>().machines().next().is_none()
        || loading.iter(world).next().is_some()
    {
        return;
    }
    let unchecked = std::mem::take(&mut world.resource_mut::<UsedNames>().unchecked);
    let loaded = world.resource::<Assets<MachineAsset>>().iter();
    let machines: Vec<_> = loaded
        .filter_map(|(_, asset)| asset.machine().ok())
        .chain(world.resource::<BoundMachines>().machines())
        .collect();
    for (kind, name) in unchecked {
        if !machines.iter().any(|machine| kind.is_in(machine, &name)) {
            let known = machines.iter().flat_map(|machine| kind.names_in(machine));
            let help = adapter::did_you_mean(&name, known)
                .unwrap_or_else(|| "check its spelling, unless its machine is loaded later".into());
            log::warn!("no loaded machine has the {} `{name}`; {help}", kind.word());
        }
    }
}
