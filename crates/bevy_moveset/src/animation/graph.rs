//! The generated graph, which all entities with one machine, clips and skeleton share.
//!
//! Bevy averages the children of a blend by weight. So each layer is a node with its own clips and,
//! at weight 1, all the layers below it; a layer covers those by outweighing them.
//!
//! Bevy visits every node for every bone, so a clip gets its node only when it is first shown, and a
//! second one only when it fades into itself.

use std::sync::{Mutex, PoisonError};

use bevy_animation::{
    AnimationClip, AnimationPlayer, AnimationTargetId,
    graph::{AnimationGraph, AnimationNodeIndex},
};
use bevy_asset::{AssetEvent, AssetId, Assets, Handle};
use bevy_ecs::prelude::*;
use moveset::{LayerInfo, Machine};

use super::{derived, skeleton::RootBone};
use crate::complaints::Complaints;

pub(super) struct SharedGraph {
    pub(super) handle: Handle<AnimationGraph>,
    pub(super) content_hash: u64,
    pub(super) has_fixed_clock: bool,
    /// Sorted by name.
    clips: Vec<Clip>,
    layers: Vec<GraphLayer>,
    /// The node under all layers, if one of them is additive.
    floor: Option<AnimationNodeIndex>,
    root: Option<RootBone>,
    /// For each layer, clip and form.
    nodes: Mutex<Vec<Option<Nodes>>>,
}

pub(super) struct Clip {
    pub(super) name: String,
    pub(super) handle: Handle<AnimationClip>,
    /// None if the clip is not among the assets.
    pub(super) length: Option<f32>,
    /// False for a clip that is already a difference from some pose.
    pub(super) is_whole_pose: bool,
}

struct GraphLayer {
    name: String,
    place_in_machine: usize,
    is_additive: bool,
    /// The parent of its clips.
    node: AnimationNodeIndex,
}

/// What is made of a clip before it is played.
#[derive(Clone, Copy)]
enum Form {
    Unchanged,
    /// Its root bone stays where it is, since the entity moves.
    InPlace,
    Difference,
    /// It lies under all layers, so that a bone which only its difference moves has a pose to add to.
    Reference,
}

const FORMS: usize = 4;

struct Nodes {
    clip: Handle<AnimationClip>,
    nodes: Vec<AnimationNodeIndex>,
}

/// One clip's part in a frame. Positions are in lengths of the clip.
pub(super) struct Pose<'a> {
    pub(super) name: &'a str,
    pub(super) clip: Option<usize>,
    pub(super) has_root_motion: bool,
    pub(super) weight: f32,
    pub(super) position: f64,
    /// How far it came in this frame, if it may fire Bevy's own animation events on the way.
    pub(super) travelled: Option<f64>,
}

/// What a graph needs in order to grow.
pub(super) struct Workshop<'w> {
    pub(super) clips: ResMut<'w, Assets<AnimationClip>>,
    pub(super) graphs: ResMut<'w, Assets<AnimationGraph>>,
    pub(super) changes: MessageWriter<'w, AssetEvent<AnimationGraph>>,
    pub(super) complaints: ResMut<'w, Complaints>,
}

/// A machine's layers, from the top one down.
pub(super) fn layers_of(machine: &Machine) -> Vec<LayerInfo<'_>> {
    let mut layers: Vec<_> = machine.layers().collect();
    layers.sort_by_key(|layer| layer.name() != "base");
    layers.reverse();
    layers
}

impl SharedGraph {
    /// `masks` has the targets that each of [`layers_of`] leaves alone.
    pub(super) fn new(
        machine: &Machine,
        clips: Vec<Clip>,
        masks: &[Vec<AnimationTargetId>],
        root: Option<RootBone>,
        graphs: &mut Assets<AnimationGraph>,
    ) -> Self {
        let mut graph = AnimationGraph::new();
        let (mut above, mut layers) = (graph.root, Vec::new());
        for ((group, layer), mask) in (0..).zip(layers_of(machine)).zip(masks) {
            mask.iter().for_each(|&target| graph.add_target_to_mask_group(target, group));
            let is_additive = layer.is_additive();
            let node = if is_additive {
                // Bevy turns by a later child last. The layers below must be that child, so that a
                // difference turns a bone about its own axes.
                above = graph.add_additive_blend(1.0, above);
                graph.add_additive_blend(1.0, above)
            } else {
                // The root is a blend, and can be the top layer's.
                above = if group == 0 { above } else { graph.add_blend(1.0, above) };
                above
            };
            let place_in_machine =
                machine.layers().take_while(|it| it.name() != layer.name()).count();
            layers.push(GraphLayer {
                name: layer.name().into(),
                place_in_machine,
                is_additive,
                node,
            });
        }
        let floor = layers.iter().any(|it| it.is_additive).then(|| graph.add_blend(1.0, above));
        let nodes = (0..layers.len() * clips.len() * FORMS).map(|_| None).collect();
        SharedGraph {
            handle: graphs.add(graph),
            content_hash: machine.content_hash(),
            has_fixed_clock: machine.has_fixed_clock(),
            clips,
            layers,
            floor,
            root,
            nodes: Mutex::new(nodes),
        }
    }

    pub(super) fn find_layer(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.name == name)
    }

    pub(super) fn place_in_machine(&self, layer: usize) -> usize {
        self.layers[layer].place_in_machine
    }

    /// A clip's index and its seconds.
    pub(super) fn find_clip(&self, name: &str) -> (Option<usize>, f32) {
        let index = self.clips.binary_search_by_key(&name, |clip| &clip.name).ok();
        (index, index.and_then(|index| self.clips[index].length).unwrap_or(0.0))
    }

    /// Whether the event brings another version of one of its clips.
    pub(super) fn is_outdated_by(&self, event: &AssetEvent<AnimationClip>) -> bool {
        self.clips.iter().any(|clip| {
            let id: AssetId<AnimationClip> = clip.handle.id();
            event.is_modified(id) || (clip.length.is_none() && event.is_added(id))
        })
    }

    /// Logs each clip that the machine names and the entity lacks.
    pub(super) fn check_clips(&self, machine: &Machine, complaints: &mut Complaints) {
        for written in machine.layers().flat_map(|layer| layer.clips()) {
            if !self.clips.iter().any(|clip| fits(written, &clip.name)) {
                complaints.tell(self.missing(written));
            }
        }
    }

    fn missing(&self, name: &str) -> String {
        let names: Vec<_> = self.clips.iter().map(|clip| &*clip.name).collect();
        format!(
            "there is no animation clip `{name}`; the entity's `AnimationClips` has: {}",
            names.join(", ")
        )
    }

    /// Adds a pose to the player. `total` is the weight of all the poses on its layer.
    pub(super) fn show(
        &self,
        layer: usize,
        total: f32,
        pose: &Pose<'_>,
        player: &mut AnimationPlayer,
        workshop: &mut Workshop<'_>,
        delta: f32,
    ) {
        let Some(clip) = pose.clip else {
            return workshop.complaints.tell(self.missing(pose.name));
        };
        let is_additive = self.layers[layer].is_additive;
        let form = if is_additive && self.clips[clip].is_whole_pose {
            let reference = self.free_node(layer, clip, Form::Reference, player, workshop);
            player.start(reference).pause();
            Form::Difference
        } else if pose.has_root_motion && self.root.is_some() {
            Form::InPlace
        } else {
            Form::Unchanged
        };
        let scale = if is_additive { 1.0 } else { 1.0 / (1.0 - total).max(1e-6) };
        // A layer that has only begun to fade in still has to show, if there is nothing under it.
        let weight = (pose.weight * scale).max(if total == 0.0 { 1e-9 } else { 0.0 });
        let node = self.free_node(layer, clip, form, player, workshop);
        let active = player.start(node).repeat().set_weight(weight);
        let length = f64::from(self.clips[clip].length.unwrap_or(0.0));
        // Bevy fires a clip's own events only while it moves the clip itself, so it is left to take
        // the last step. It keeps that speed while the entity sleeps.
        match pose.travelled.filter(|it| it.abs() < 1.0 && delta > 0.0 && length > 0.0) {
            Some(travelled) => active
                .set_seek_time(((pose.position - travelled).rem_euclid(1.0) * length) as f32)
                .set_speed((travelled * length) as f32 / delta),
            None => active.set_seek_time((pose.position * length) as f32).pause(),
        };
    }

    /// A node for the clip that this player is not using yet.
    fn free_node(
        &self,
        layer: usize,
        clip: usize,
        form: Form,
        player: &AnimationPlayer,
        workshop: &mut Workshop<'_>,
    ) -> AnimationNodeIndex {
        let mut all = self.nodes.lock().unwrap_or_else(PoisonError::into_inner);
        let own =
            all[(layer * self.clips.len() + clip) * FORMS + form as usize].get_or_insert_with(
                || Nodes { clip: self.derive(clip, form, &mut workshop.clips), nodes: Vec::new() },
            );
        if let Some(&node) = own.nodes.iter().find(|&&node| !player.is_playing_animation(node)) {
            return node;
        }
        let parent = match (form, self.floor) {
            (Form::Reference, Some(floor)) => floor,
            _ => self.layers[layer].node,
        };
        let Some(mut graph) = workshop.graphs.get_mut(&self.handle) else { return parent };
        let node = graph.add_clip_with_mask(own.clip.clone(), 1 << layer, 1.0, parent);
        // Bevy would announce the change only after this frame's animation.
        workshop.changes.write(AssetEvent::Modified { id: self.handle.id() });
        own.nodes.push(node);
        node
    }

    fn derive(
        &self,
        clip: usize,
        form: Form,
        assets: &mut Assets<AnimationClip>,
    ) -> Handle<AnimationClip> {
        let handle = &self.clips[clip].handle;
        let derived = assets.get(handle).and_then(|clip| match form {
            Form::Unchanged | Form::Reference => None,
            Form::InPlace => Some(derived::in_place(clip, self.root?)),
            Form::Difference => Some(derived::difference(clip)),
        });
        derived.map_or_else(|| handle.clone(), |clip| assets.add(clip))
    }
}

/// Whether `name` could be what `written` stands for, whatever its `{name}`s hold.
fn fits(written: &str, name: &str) -> bool {
    match written.split_once('{').zip(written.rsplit_once('}')) {
        Some(((start, _), (_, end))) => {
            name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
        }
        None => written == name,
    }
}
