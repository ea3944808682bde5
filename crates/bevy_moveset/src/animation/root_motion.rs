//! Moves an entity as far as its clips' root bone travels in a tick.
//!
//! The distance follows from the machine's clip times before and after the tick, and from nothing
//! that is kept between ticks. So it is the same after a rollback.

use bevy_animation::{AnimationClip, animated_field, animation_curves::AnimatedField};
use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;

use super::{
    AnimationClips, Playback, RootMotion,
    skeleton::RootBone,
    tracks::{Place, Track},
};
use crate::{MachineInstance, components::owner_of};

pub(crate) type Moving = (Entity, &'static MachineInstance, &'static Playback, &'static RootMotion);

/// An animation with root motion, as it was before a tick.
pub(crate) struct Stride {
    machine: Entity,
    layer: String,
    track: Track,
    from: Place,
}

pub(crate) fn begin_strides(
    world: &World,
    moving: &mut QueryState<Moving>,
    is_fixed: bool,
) -> Vec<Stride> {
    let mut strides = Vec::new();
    for (machine, slot, playback, _) in moving.iter(world) {
        let instance = slot.get().filter(|it| it.machine().has_fixed_clock() == is_fixed);
        for (instance, layer) in playback.layers.iter().filter_map(|it| Some((instance?, it))) {
            if let Some(track) = layer.latest().filter(|track| track.has_root_motion) {
                let from = Place::of(instance, &layer.name);
                strides.push(Stride {
                    machine,
                    layer: layer.name.clone(),
                    track: track.clone(),
                    from,
                });
            }
        }
    }
    strides
}

pub(crate) fn end_strides(world: &mut World, strides: Vec<Stride>, seconds: f64) {
    for stride in strides {
        let owner = owner_of(world, stride.machine);
        if let Some(step) = stride.step(world, owner, seconds)
            && let Some(mut transform) = world.get_mut::<Transform>(owner)
        {
            transform.translation = transform.transform_point(step);
        }
    }
}

impl Stride {
    /// How far it has come, in the owner's own space.
    fn step(mut self, world: &World, owner: Entity, seconds: f64) -> Option<Vec3> {
        let instance = world.get::<MachineInstance>(self.machine)?.get()?;
        let name = &world.get::<RootMotion>(self.machine)?.0;
        let (bone, to_owner) = RootBone::find(world, owner, name)?;
        let source = world.get::<AnimationClips>(self.machine)?;
        let assets = world.get_resource::<Assets<AnimationClip>>()?;
        let clip_of = |name: &str| assets.get(source.find(world, name)?);
        for share in &mut self.track.clips {
            share.length = clip_of(&share.clip).map_or(0.0, AnimationClip::duration);
        }

        let duration = f64::from(self.track.duration());
        let lengths = |place: Place| place.lengths.unwrap_or(place.seconds / duration);
        let from = lengths(self.from);
        // A clip that was left in this tick had its time all the same.
        let to = if instance.clip_token(&self.layer) == Some(self.track.token) {
            lengths(Place::of(instance, &self.layer))
        } else {
            from + seconds * f64::from(self.track.speed) / duration
        };
        let ends = [from, to].map(|it| if self.track.looping { it } else { it.clamp(-1.0, 1.0) });
        let parts = self.track.clips.iter().filter_map(|share| {
            let ends = ends.map(|it| it * f64::from(share.speed.signum()));
            Some(travel(clip_of(&share.clip)?, bone, ends)? * share.weight)
        });
        Some(to_owner.transform_vector3(parts.sum::<Vec3>() * self.track.weight).with_y(0.0))
    }
}

/// How far the bone moves between two places, which are in lengths of the clip.
fn travel(clip: &AnimationClip, bone: RootBone, [from, to]: [f64; 2]) -> Option<Vec3> {
    let at = |share: f64| -> Option<Vec3> {
        let translation = animated_field!(Transform::translation);
        clip.sample_clamped(translation, bone.target, share as f32 * clip.duration())
    };
    let passes = (to.floor() - from.floor()) as f32;
    Some(at(to - to.floor())? - at(from - from.floor())? + (at(1.0)? - at(0.0)?) * passes)
}
