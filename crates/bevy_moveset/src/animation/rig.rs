//! Gives each animated entity its player and its graph.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use bevy_animation::{
    AnimationClip, AnimationPlayer, AnimationTargetId,
    graph::{AnimationGraph, AnimationGraphHandle},
};
use bevy_asset::{AssetEvent, AssetId, AssetServer, Assets};
use bevy_ecs::{prelude::*, system::SystemState};
use bevy_time::Time;
use moveset::Machine;

use super::{
    AnimationClips, RootMotion, derived,
    graph::{Clip, SharedGraph, layers_of},
    playback::{Playback, Rig},
    skeleton::{self, RootBone},
};
use crate::{Instance, MachineInstance, complaints::Complaints, components::owner_of};

/// A scene takes some frames to appear, so a missing player is logged only after these seconds.
const PATIENCE: f32 = 1.0;

/// All that a graph depends on.
#[derive(PartialEq, Eq, Hash)]
struct Recipe {
    content_hash: u64,
    clips: Vec<(String, AssetId<AnimationClip>)>,
    masks: Vec<Vec<AnimationTargetId>>,
    root: Option<RootBone>,
}

#[derive(Resource, Default)]
pub(super) struct Graphs(HashMap<Recipe, Weak<SharedGraph>>);

type Animated = (
    Entity,
    Ref<'static, MachineInstance>,
    &'static Playback,
    Ref<'static, AnimationClips>,
    Option<Ref<'static, RootMotion>>,
);

type News = (
    MessageReader<'static, 'static, AssetEvent<AnimationClip>>,
    RemovedComponents<'static, 'static, AnimationPlayer>,
    RemovedComponents<'static, 'static, RootMotion>,
);

pub(super) fn build_rigs(
    world: &mut World,
    animated: &mut QueryState<Animated>,
    news: &mut SystemState<News>,
    mut without_player: Local<HashMap<Entity, f32>>,
) {
    let Ok((mut clips, mut players, mut roots)) = news.get_mut(world) else { return };
    let (clips, roots): (Vec<_>, Vec<_>) =
        (clips.read().copied().collect(), roots.read().collect());
    let has_lost_players = players.read().count() > 0;
    let mut outdated = Vec::new();
    world.resource_mut::<Graphs>().0.retain(|_, graph| {
        let Some(graph) = graph.upgrade() else { return false };
        let is_outdated = clips.iter().any(|event| graph.is_outdated_by(event));
        outdated.extend(is_outdated.then_some(graph));
        !is_outdated
    });

    let (mut unrigged, mut unplayed) = (Vec::new(), Vec::new());
    animated.iter(world).for_each(|(entity, slot, playback, source, root)| {
        let Some(rig) = playback.rig() else { return unrigged.push(entity) };
        let has_other_player = match rig.player {
            Some(player) => has_lost_players && world.get::<AnimationPlayer>(player).is_none(),
            None => {
                unplayed.push(entity);
                skeleton::find_player(world, owner_of(world, entity)).is_some()
            }
        };
        let has_other_machine =
            |it: &Instance| it.machine().content_hash() != rig.graph.content_hash;
        if has_other_player
            || source.is_changed()
            || root.map_or_else(|| roots.contains(&entity), |root| root.is_changed())
            || (slot.is_changed() && slot.get().is_some_and(has_other_machine))
            || outdated.iter().any(|graph| Arc::ptr_eq(graph, &rig.graph))
        {
            unrigged.push(entity);
        }
    });
    for entity in unrigged {
        let rig = build(world, entity);
        if let Some(Rig { player: Some(player), graph }) = &rig {
            world.entity_mut(*player).insert(AnimationGraphHandle(graph.handle.clone()));
        }
        if let Some(mut playback) = world.get_mut::<Playback>(entity) {
            playback.set_rig(rig);
        }
    }
    await_players(world, &unplayed, &mut without_player);
}

/// `waits` has the seconds for which each entity has had no player.
fn await_players(world: &mut World, entities: &[Entity], waits: &mut HashMap<Entity, f32>) {
    let delta = world.resource::<Time>().delta_secs();
    *waits = entities.iter().map(|&it| (it, waits.get(&it).unwrap_or(&0.0) + delta)).collect();
    if waits.values().any(|&seconds| seconds > PATIENCE) {
        let message = "an entity has `AnimationClips` but no `AnimationPlayer` on or under it, so its \
            clips take their time and move nothing; a glTF model gets a player only if it has an \
            animation of its own";
        world.resource_mut::<Complaints>().tell(message.into());
    }
}

/// Gives None while clips are loading.
fn build(world: &mut World, entity: Entity) -> Option<Rig> {
    let machine = world.get::<MachineInstance>(entity)?.get()?.machine().clone();
    let clips = world.get::<AnimationClips>(entity)?.resolve(world)?;
    let owner = owner_of(world, entity);
    let (player, mut complaints) = (skeleton::find_player(world, owner), Vec::new());
    let root = world.get::<RootMotion>(entity).filter(|_| player.is_some()).and_then(|name| {
        let found = RootBone::find(world, owner, &name.0);
        if found.is_none() {
            let why = skeleton::no_such_bone(world, owner, &name.0);
            complaints.push(format!("`RootMotion` names {why}"));
        }
        Some(found?.0)
    });
    let recipe = Recipe {
        content_hash: machine.content_hash(),
        clips: clips.iter().map(|(name, clip)| (name.clone(), clip.id())).collect(),
        masks: masks(world, &machine, player, &mut complaints),
        root,
    };
    complaints.into_iter().for_each(|message| world.resource_mut::<Complaints>().tell(message));
    if let Some(graph) = world.resource::<Graphs>().0.get(&recipe).and_then(Weak::upgrade) {
        return Some(Rig { player, graph });
    }

    let (assets, server) =
        (world.resource::<Assets<AnimationClip>>(), world.resource::<AssetServer>());
    let clips = clips.into_iter().map(|(name, handle)| {
        let clip = assets.get(&handle);
        // A clip that the game has made for an additive layer may be a difference already.
        let is_whole_pose = server.is_managed(&handle) || clip.is_some_and(derived::has_scale);
        Clip { name, length: clip.map(AnimationClip::duration), is_whole_pose, handle }
    });
    let (clips, graphs) = (clips.collect(), &mut world.resource_mut::<Assets<AnimationGraph>>());
    let graph = Arc::new(SharedGraph::new(&machine, clips, &recipe.masks, root, graphs));
    graph.check_clips(&machine, &mut world.resource_mut::<Complaints>());
    world.resource_mut::<Graphs>().0.insert(recipe, Arc::downgrade(&graph));
    Some(Rig { player, graph })
}

/// For each layer, the targets that it leaves alone.
fn masks(
    world: &World,
    machine: &Machine,
    player: Option<Entity>,
    complaints: &mut Vec<String>,
) -> Vec<Vec<AnimationTargetId>> {
    let mut mask = |layer: &moveset::LayerInfo<'_>| {
        let (player, name) = (player?, layer.mask()?);
        let bone = skeleton::find_bone(world, player, name);
        if bone.is_none() {
            let why = skeleton::no_such_bone(world, player, name);
            complaints.push(format!("the layer `{}` is masked by {why}", layer.name()));
        }
        Some(skeleton::targets_outside(world, player, bone?))
    };
    layers_of(machine).iter().map(|layer| mask(layer).unwrap_or_default()).collect()
}
