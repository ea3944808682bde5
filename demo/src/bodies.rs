//! What creatures sense, and how they move and jostle.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::machines::guard::{State, data};

/// The model faces +Z.
pub const AHEAD: Vec3 = Vec3::Z;
const FAR: Vec3 = Vec3::new(100.0, 0.0, 0.0);

#[derive(Component)]
pub struct Hero;

/// On a creature while its machine is in the state `down`.
#[derive(Component, Default)]
pub struct Down;

#[derive(Component)]
pub struct Body {
    /// The velocity that this frame's actions asked for.
    pub wanted: Vec3,
    /// The direction that it turns toward.
    pub facing: Vec3,
    pub to_enemy: Vec3,
    velocity: Vec3,
    /// The same as the creature sees it, for its blend.
    own_velocity: Vec3,
}

impl Body {
    pub fn facing(facing: Vec3) -> Self {
        let still = Vec3::ZERO;
        Body { wanted: still, facing, to_enemy: FAR, velocity: still, own_velocity: still }
    }
}

pub fn plugin(app: &mut App) {
    app.add_input(data::BODY_AHEAD.name(), |body: &Body| body.own_velocity.z)
        .add_input(data::BODY_RIGHT.name(), |body: &Body| -body.own_velocity.x)
        .add_input(data::ENEMY_DISTANCE.name(), |body: &Body| body.to_enemy.length())
        .add_state_marker::<Down>(State::Down.name())
        .add_systems(Update, sense.before(MovesetSystems::Inputs))
        .add_systems(Update, (walk, jostle).chain().after(MovesetSystems::Tick));
}

type Sensing<'a> = (&'a mut Body, &'a Transform, Has<Down>);

pub fn sense(hero: Single<Sensing, With<Hero>>, mut guards: Query<Sensing, Without<Hero>>) {
    let (mut hero, hero_at, is_hero_down) = hero.into_inner();
    hero.to_enemy = FAR;
    for (mut guard, at, is_down) in &mut guards {
        let to_hero = hero_at.translation - at.translation;
        guard.to_enemy = if is_hero_down { FAR } else { to_hero };
        if !is_down && to_hero.length_squared() < hero.to_enemy.length_squared() {
            hero.to_enemy = -to_hero;
        }
    }
}

fn walk(mut creatures: Query<(&mut Body, &mut Transform, &MachineInstance)>, time: Res<Time>) {
    let eagerness = 1.0 - (-14.0 * time.delta_secs()).exp();
    for (mut body, mut at, machine) in &mut creatures {
        // A hit-stop holds the body as well as the clip.
        if machine.get().is_some_and(|it| it.is_frozen()) {
            continue;
        }
        let wanted = std::mem::take(&mut body.wanted);
        body.velocity = body.velocity.lerp(wanted, eagerness);
        if body.velocity.length() < 0.01 {
            body.velocity = Vec3::ZERO;
        }
        at.translation += body.velocity * time.delta_secs();
        let turned = Quat::from_rotation_y(body.facing.x.atan2(body.facing.z));
        at.rotation = at.rotation.slerp(turned, eagerness);
        body.own_velocity = at.rotation.inverse() * body.velocity;
    }
}

/// Pushes apart those who are in the fight. Further off, guards walk through each other.
pub fn jostle(mut creatures: Query<(&Body, &mut Transform), Without<Down>>) {
    let near = creatures.iter_mut().filter(|(body, _)| body.to_enemy.length() < 8.0);
    let mut near: Vec<_> = near.map(|(_, at)| at).collect();
    for index in 1..near.len() {
        let (earlier, later) = near.split_at_mut(index);
        for other in earlier {
            let apart = later[0].translation - other.translation;
            let push = apart.normalize_or(Vec3::X) * (1.1 - apart.length()).max(0.0) / 2.0;
            later[0].translation += push;
            other.translation -= push;
        }
    }
}
