//! The system sets by which a game orders its own systems around the plugin's.

use bevy_ecs::prelude::*;

/// The plugin's systems, in the order in which they run.
/// [`in_schedules`](crate::MovesetPlugin::in_schedules) replaces `Update` and `FixedUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MovesetSystems {
    /// In `Update`: reloads machines whose files changed, and starts those that have loaded.
    Load,
    /// In `Update` and `FixedUpdate`: feeds inputs and controllers.
    Inputs,
    /// In `Update`: the tick.
    Tick,
    /// In `FixedUpdate`: the fixed tick.
    FixedTick,
    /// In `PostUpdate`, before Bevy's animation: sends clips' events, and sets up the players.
    Animate,
}
