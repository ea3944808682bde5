//! Finds the player and the bones under an entity.

use std::{borrow::Cow, collections::HashSet};

use bevy_animation::{AnimationPlayer, AnimationTargetId};
use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, IVec3, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;

/// Makes animations with `rootMotion='true'` move the entity. Put it beside the
/// [`AnimationClips`](crate::AnimationClips), with the `Name` of the bone that carries the character.
///
/// On each tick, as far as that bone travels along the ground, the `Transform` of the entity that the
/// machine works for moves instead. The bone keeps its rise and its turn.
#[derive(Component, Reflect, Debug, Default, Clone, PartialEq, Eq)]
#[reflect(Component, Debug, Default, Clone, PartialEq)]
pub struct RootMotion(pub Cow<'static, str>);

impl RootMotion {
    /// Takes the motion from the bone of that name.
    pub fn new(bone: impl Into<Cow<'static, str>>) -> Self {
        RootMotion(bone.into())
    }
}

/// The bone whose motion moves the entity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RootBone {
    pub(super) target: AnimationTargetId,
    /// The entity's up in the space of the bone's parent. It is rounded, so that it can be compared.
    up: IVec3,
}

impl RootBone {
    /// The bone, and what leads from the space of its parent to that of `owner`. Models are often
    /// turned and scaled above their first bone.
    pub(super) fn find(world: &World, owner: Entity, name: &str) -> Option<(Self, Affine3A)> {
        let bone = find_bone(world, owner, name)?;
        let parent = |entity: &Entity| world.get::<ChildOf>(*entity).map(ChildOf::parent);
        let to_owner = std::iter::successors(Some(bone), parent)
            .take_while(|&entity| entity != owner)
            .skip(1)
            .filter_map(|entity| world.get::<Transform>(entity))
            .fold(Affine3A::IDENTITY, |below, above| above.compute_affine() * below);
        let up = to_owner.inverse().transform_vector3(Vec3::Y).normalize_or(Vec3::Y);
        let (target, up) = (*world.get(bone)?, (up * 4096.0).round().as_ivec3());
        Some((RootBone { target, up }, to_owner))
    }

    pub(super) fn up(self) -> Vec3 {
        self.up.as_vec3().normalize()
    }
}

/// `top` and all under it, parents first.
fn family(world: &World, top: Entity) -> impl Iterator<Item = Entity> {
    let mut unvisited = vec![top];
    std::iter::from_fn(move || {
        let entity = unvisited.pop()?;
        unvisited.extend(
            world.get::<Children>(entity).into_iter().flat_map(|children| children.iter().rev()),
        );
        Some(entity)
    })
}

pub(super) fn find_player(world: &World, owner: Entity) -> Option<Entity> {
    family(world, owner).find(|&entity| world.get::<AnimationPlayer>(entity).is_some())
}

pub(super) fn find_bone(world: &World, top: Entity, name: &str) -> Option<Entity> {
    family(world, top).find(|&it| world.get::<Name>(it).is_some_and(|own| own.as_str() == name))
}

/// The targets under `player` that are not `bone` or under it, sorted.
pub(super) fn targets_outside(
    world: &World,
    player: Entity,
    bone: Entity,
) -> Vec<AnimationTargetId> {
    let covered: HashSet<_> = family(world, bone).collect();
    let others = family(world, player).filter(|entity| !covered.contains(entity));
    let mut targets: Vec<_> = others.filter_map(|entity| world.get(entity).copied()).collect();
    targets.sort_unstable();
    targets
}

/// The end of a message about a bone that was not found.
pub(super) fn no_such_bone(world: &World, top: Entity, name: &str) -> String {
    let bones = family(world, top).filter(|&it| world.get::<AnimationTargetId>(it).is_some());
    let names = bones.filter_map(|bone| world.get::<Name>(bone)).map(Name::as_str);
    let help = moveset::adapter::did_you_mean(name, names).map(|help| format!("; {help}"));
    format!("`{name}`, and no bone has that `Name`{}", help.unwrap_or_default())
}
