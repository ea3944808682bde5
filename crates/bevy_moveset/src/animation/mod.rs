//! Generates an animation graph from the machine, and drives Bevy's player.
//!
//! A clip's time is asked of the instance, so the picture cannot drift from the logic. Only fades,
//! and the clips that are fading out, run on Bevy's time.

mod clips;
mod derived;
mod graph;
mod playback;
mod rig;
pub(crate) mod root_motion;
mod skeleton;
mod tracks;

use bevy_animation::{AnimationClip, AnimationPlayer, graph::AnimationGraph};
use bevy_app::{AnimationSystems, App, PostUpdate};
use bevy_asset::{AssetEvent, Assets};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
pub use clips::{AnimationClips, AnimationClipsTemplate};
use graph::Workshop;
use moveset::{AnimationCommand, ClipToken};
pub(crate) use playback::Playback;
pub use skeleton::RootMotion;

use crate::{
    MachineInstance, MovesetSystems, Stage, complaints::Complaints, stage::fetch_ahead, turns,
};

/// Whether the tick, and the fixed tick, run in Bevy's fixed loop. Between two such ticks the picture
/// runs ahead of the machine.
#[derive(Resource)]
pub(crate) struct FixedLoop(pub(crate) [bool; 2]);

/// The entities whose players must be set in this frame.
#[derive(Resource, Default)]
struct Awake(Vec<Entity>);

/// What a clip has reached, for the machine of an entity.
type ClipEvent = (Entity, ClipToken, String);

pub(crate) fn add_systems(app: &mut App, fixed_loop: FixedLoop) {
    app.insert_resource(fixed_loop).init_resource::<rig::Graphs>().init_resource::<Awake>();
    let systems = (rig::build_rigs, advance::<true>.pipe(send_events), pose).chain();
    let systems = systems.run_if(resource_exists::<Assets<AnimationGraph>>);
    app.add_systems(PostUpdate, systems.in_set(MovesetSystems::Animate).before(AnimationSystems));
}

pub(crate) fn receive(stage: &mut Stage<'_>, command: &AnimationCommand<'_>) {
    if let Some(mut playback) = stage.world.get_mut::<Playback>(stage.machine) {
        playback.receive(command, !stage.has_moved);
    }
}

fn advance<const MOVES_TIME: bool>(
    mut machines: Query<(Entity, &MachineInstance, &mut Playback, &AnimationClips)>,
    (time, fixed, fixed_loop): (Res<Time>, Res<Time<Fixed>>, Res<FixedLoop>),
    mut awake: ResMut<Awake>,
) -> Vec<ClipEvent> {
    let delta = if MOVES_TIME { time.delta_secs() } else { 0.0 };
    let leads = fixed_loop.0.map(|runs| if runs { fixed.overstep().as_secs_f32() } else { 0.0 });
    let (mut events, earlier) = (Vec::new(), awake.0.len());
    machines.iter_mut().for_each(|(entity, slot, mut playback, _)| {
        let playback = playback.bypass_change_detection();
        let instance = slot.get().filter(|_| MOVES_TIME || playback.has_news());
        if instance.is_some_and(|instance| !playback.sleep(instance, delta, leads)) {
            awake.0.push(entity);
        }
    });
    let woken = &awake.0[earlier..];
    fetch_ahead(machines.iter_many(woken).map(|(_, slot, playback, _)| {
        let is_running = slot.get().is_some_and(|instance| instance.is_running());
        is_running && playback.layers.iter().any(|layer| layer.weight() > 0.0)
    }));
    let mut woken = machines.iter_many_mut(woken);
    while let Some((entity, slot, mut playback, source)) = woken.fetch_next() {
        if let Some(instance) = slot.get() {
            // Even an event that is dropped is a step, and would put peers out of step.
            let mut send = |token, marker: &str| {
                let marker = marker.strip_prefix("animation.").unwrap_or(marker);
                let mut known = instance.machine().events();
                if known.any(|event| event.strip_prefix("animation.") == Some(marker)) {
                    events.push((entity, token, marker.into()));
                }
            };
            playback.bypass_change_detection().advance(instance, delta, leads, source, &mut send);
        }
    }
    events
}

/// A second pass takes up what the first one's events led to, so a clip never outstays its state.
fn send_events(In(events): In<Vec<ClipEvent>>, world: &mut World) {
    let send = |world: &mut World, events: Vec<ClipEvent>| {
        for (entity, token, marker) in events {
            turns::run(world, entity, move |it, stage| it.send_clip_event(token, &marker, stage));
        }
    };
    if !events.is_empty() {
        send(world, events);
        let later = world.run_system_cached(advance::<false>).unwrap_or_default();
        send(world, later);
        // One that woke in both passes is listed twice.
        let awake = &mut world.resource_mut::<Awake>().into_inner().0;
        awake.sort();
        awake.dedup();
    }
}

fn pose(
    mut machines: Query<&mut Playback>,
    mut players: Query<&mut AnimationPlayer>,
    (clips, graphs): (ResMut<Assets<AnimationClip>>, ResMut<Assets<AnimationGraph>>),
    (changes, complaints): (MessageWriter<AssetEvent<AnimationGraph>>, ResMut<Complaints>),
    (time, mut awake): (Res<Time>, ResMut<Awake>),
) {
    let used = machines.iter_many(&awake.0).filter_map(|playback| playback.rig()?.player);
    fetch_ahead(players.iter_many(used).map(AnimationPlayer::all_paused));
    let mut workshop = Workshop { clips, graphs, changes, complaints };
    let mut playbacks = machines.iter_many_mut(awake.0.drain(..));
    while let Some(mut playback) = playbacks.fetch_next() {
        playback.bypass_change_detection().show(&mut players, &mut workshop, time.delta_secs());
    }
}
