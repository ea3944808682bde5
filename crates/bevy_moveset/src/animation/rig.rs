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
use bevy_ecs::{entity::EntityHashMap, prelude::*, system::SystemState};
use bevy_time::Time;
use moveset::Machine;

use super::{
    AnimationClips, RootMotion, derived,
    graph::{Clip, SharedGraph, layers_of},
    playback::{Playback, Rig},
    skeleton::{self, RootBone},
};
use crate::{MachineInstance, complaints::Complaints, components::owner_of};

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

/// Only a command changes a `Playback`, and a new machine sends one for each clip.
type Touched =
    (With<AnimationClips>, Or<(Changed<Playback>, Changed<AnimationClips>, Changed<RootMotion>)>);

type Animated = (
    &'static MachineInstance,
    &'static Playback,
    Ref<'static, AnimationClips>,
    Option<Ref<'static, RootMotion>>,
);

type News = (
    MessageReader<'static, 'static, AssetEvent<AnimationClip>>,
    RemovedComponents<'static, 'static, AnimationPlayer>,
    RemovedComponents<'static, 'static, RootMotion>,
);

/// `waiting` has the entities that lack their clips or a player, with the seconds for which they have
/// had clips and no player.
pub(super) fn build_rigs(
    world: &mut World,
    (all, touched): (
        &mut QueryState<Entity, With<AnimationClips>>,
        &mut QueryState<Entity, Touched>,
    ),
    animated: &mut QueryState<Animated>,
    news: &mut SystemState<News>,
    mut waiting: Local<EntityHashMap<f32>>,
) {
    let Ok((mut clips, mut players, mut roots)) = news.get_mut(world) else { return };
    let (clips, roots): (Vec<_>, Vec<_>) =
        (clips.read().copied().collect(), roots.read().collect());
    let has_lost_players = players.read().count() > 0;
    let outdated = forget_outdated_graphs(world, &clips);
    let mut suspects: Vec<_> = waiting.keys().chain(&roots).copied().collect();
    if has_lost_players || !outdated.is_empty() {
        suspects.extend(all.iter(world));
    } else {
        touched.iter(world).for_each(|entity| suspects.push(entity));
    }
    suspects.sort();
    suspects.dedup();

    let (waited, delta) = (std::mem::take(&mut *waiting), world.resource::<Time>().delta_secs());
    for entity in suspects {
        let Ok((slot, playback, source, root)) = animated.get(world, entity) else { continue };
        let is_current = |rig: &&Rig| {
            let has_its_player = match rig.player {
                Some(player) => !has_lost_players || world.get::<AnimationPlayer>(player).is_some(),
                None => skeleton::find_player(world, owner_of(world, entity)).is_none(),
            };
            has_its_player
                && !source.is_changed()
                && !root.as_ref().map_or_else(|| roots.contains(&entity), Ref::is_changed)
                && slot
                    .get()
                    .is_some_and(|it| it.machine().content_hash() == rig.graph.content_hash)
                && !outdated.iter().any(|graph| Arc::ptr_eq(graph, &rig.graph))
        };
        let player = playback.rig().filter(is_current).map(|rig| rig.player);
        match player.or_else(|| rebuild(world, entity)) {
            Some(Some(_)) => None,
            Some(None) => waiting.insert(entity, waited.get(&entity).unwrap_or(&0.0) + delta),
            None => waiting.insert(entity, 0.0),
        };
    }
    if waiting.values().any(|&seconds| seconds > PATIENCE) {
        let message = "an entity has `AnimationClips` but no `AnimationPlayer` on or under it, so its \
            clips take their time and move nothing; a glTF model gets a player only if it has an \
            animation of its own";
        world.resource_mut::<Complaints>().tell(message.into());
    }
}

/// Gives the graphs that have an old version of some clip.
fn forget_outdated_graphs(
    world: &mut World,
    events: &[AssetEvent<AnimationClip>],
) -> Vec<Arc<SharedGraph>> {
    let mut outdated = Vec::new();
    world.resource_mut::<Graphs>().0.retain(|_, graph| {
        let Some(graph) = graph.upgrade() else { return false };
        let is_outdated = events.iter().any(|event| graph.is_outdated_by(event));
        outdated.extend(is_outdated.then_some(graph));
        !is_outdated
    });
    outdated
}

/// Gives the new rig's player, if there is a rig.
fn rebuild(world: &mut World, entity: Entity) -> Option<Option<Entity>> {
    let rig = build(world, entity);
    if let Some(Rig { player: Some(player), graph }) = &rig {
        world.entity_mut(*player).insert(AnimationGraphHandle(graph.handle.clone()));
    }
    let player = rig.as_ref().map(|rig| rig.player);
    world.get_mut::<Playback>(entity)?.set_rig(rig);
    player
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
