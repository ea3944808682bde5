//! A hero in a horde. Every decision is in `assets/*.desm`; the code only senses and acts.
//!
//! The argument is the number of guards, 2,000 by default.

mod actions;
mod arena;
mod bodies;
mod controls;
mod labels;
mod machines;

use bevy::prelude::*;
use bevy_moveset::prelude::*;

fn main() -> AppExit {
    let Ok(guards) = std::env::args().nth(1).map_or(Ok(2000), |count| count.parse()) else {
        eprintln!("the argument is the number of guards, from 0 to {}", u16::MAX);
        return AppExit::error();
    };
    let window = Window { title: "Moveset".into(), resolution: (1280, 720).into(), ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    App::new()
        .add_plugins((plugins, MovesetPlugin, MovesetDebugPlugin::default()))
        .insert_resource(arena::Guards(guards))
        .add_plugins((machines::plugin, arena::plugin, bodies::plugin, actions::plugin))
        .add_plugins((controls::plugin, labels::plugin))
        .run()
}
