//! `guard.desm`, with its tick actions bound in batches or one by one.

use bevy::prelude::*;
use bevy_moveset::{MachineAsset, moveset::Machine, prelude::*};

use super::{
    CLIPS, Distance, FOLLOW_PATH, RUN_AT_PLAYER, SEARCH_LAST_SEEN, WEAPON_OFF, WEAPON_ON, Work,
    add_clips,
};
use crate::race::Checksum;

const TEXT: &str =
    include_str!("../../../../crates/moveset-bench/benches/ratios/characters/guard.desm");

const TICK_ACTIONS: [(&str, u32); 3] = [
    ("followPath", FOLLOW_PATH),
    ("runAtPlayer", RUN_AT_PLAYER),
    ("searchLastSeen", SEARCH_LAST_SEEN),
];

pub fn batched(app: &mut App, entities: &[Entity]) {
    for (name, amount) in TICK_ACTIONS {
        app.add_batch_action(name, move |guards: InRef<[Entity]>, mut work: Query<&mut Work>| {
            let mut all = work.iter_many_mut(guards.iter());
            while let Some(mut work) = all.fetch_next() {
                work.0 += amount;
            }
        });
    }
    set_up(app, entities);
}

pub fn unbatched(app: &mut App, entities: &[Entity]) {
    TICK_ACTIONS.into_iter().for_each(|(name, amount)| add_action(app, name, amount));
    set_up(app, entities);
}

fn add_action(app: &mut App, name: &str, amount: u32) {
    app.add_action(name, move |call: InAction, mut work: Query<&mut Work>| {
        work.get_mut(call.entity).unwrap().0 += amount;
    });
}

fn set_up(app: &mut App, entities: &[Entity]) {
    let named = CLIPS.into_iter().zip(add_clips(app));
    let clips = named.fold(AnimationClips::new(), |all, (name, clip)| all.with_clip(name, clip));
    app.add_plugins(MovesetPlugin)
        .add_input("player.distance", |it: &Distance| it.0)
        .add_observer(|_: On<StateEntered>, mut entries: ResMut<Checksum>| entries.0 += 1);
    add_action(app, "weaponOn", WEAPON_ON);
    add_action(app, "weaponOff", WEAPON_OFF);
    let machine = Machine::parse(TEXT).unwrap();
    let handle = app.world_mut().resource_mut::<Assets<MachineAsset>>().add(machine);
    let parts = (StateMachine(handle), clips);
    app.world_mut().insert_batch(entities.iter().map(|&entity| (entity, parts.clone())));
}
