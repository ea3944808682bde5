//! The names in `assets/*.desm`, as `build.rs` has generated them.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

include!(concat!(env!("OUT_DIR"), "/machines.rs"));

pub fn plugin(app: &mut App) {
    app.require_names("hero.desm", &hero::NAMES).require_names("guard.desm", &guard::NAMES);
}
