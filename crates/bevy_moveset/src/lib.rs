//! Moveset's state machines for Bevy. A `.desm` file is an asset, its actions are systems, and the
//! animation graph is generated from it.
//!
//! Add [`MovesetPlugin`], bind names with [`MovesetApp`], and spawn an entity with a
//! [`StateMachine`]. `docs/bevy.md` in the repository goes from there to an animated character.

mod animation;
mod app;
mod asset;
mod batches;
mod commands;
mod complaints;
mod components;
mod copies;
#[cfg(feature = "debug")]
mod debug;
mod frames;
mod imports;
mod inputs;
mod lifecycle;
mod markers;
mod plugin;
mod registry;
mod sets;
mod stage;
mod systems;
mod turns;
mod unknown;

pub use animation::{AnimationClips, AnimationClipsTemplate, RootMotion};
pub use app::{BatchActions, MovesetApp, Parameters, RequireNames};
pub use asset::MachineAsset;
pub use commands::{MachineCommands, MachineEntityCommands, MachineEvent};
pub use components::{Controller, InstanceCreated, MachineOf, Machines, StateEntered, StateExited};
#[cfg(feature = "debug")]
pub use debug::MovesetDebugPlugin;
pub use lifecycle::StateMachine;
pub use moveset;
pub use plugin::MovesetPlugin;
pub use sets::MovesetSystems;
pub use stage::{Instance, MachineInstance, Stage};
pub use systems::{InAction, InCondition};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
mod guide {}

#[cfg(all(doctest, feature = "debug"))]
#[doc = include_str!("../../../docs/debugging.md")]
mod debugging {}

/// What most games use: `use bevy_moveset::prelude::*;`
pub mod prelude {
    #[cfg(feature = "debug")]
    pub use crate::MovesetDebugPlugin;
    pub use crate::{
        AnimationClips, BatchActions, Controller, InAction, InCondition, InstanceCreated,
        MachineCommands, MachineEntityCommands, MachineEvent, MachineInstance, MachineOf,
        MovesetApp, MovesetPlugin, MovesetSystems, RequireNames, RootMotion, StateEntered,
        StateExited, StateMachine,
    };
}
