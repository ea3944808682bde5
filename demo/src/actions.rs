//! What the machines' actions do.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::{
    bodies::{AHEAD, Body, Down, Hero},
    controls::Stick,
    machines::hero::{Event, StrikeParameters, TurnParameters},
};

pub fn plugin(app: &mut App) {
    app.add_action("followKeys", follow_keys)
        .add_action("faceKeys", face_keys)
        .add_action("faceEnemy", face_enemy)
        .add_action("turn", turn)
        .add_action("strike", strike)
        // The horde runs these on every tick, so each is one system for all.
        .add_batch_action("walkAhead", steer(|body| body.wanted = body.facing))
        .add_batch_action("runAtEnemy", steer(run_at_enemy));
}

fn steer(change: fn(&mut Body)) -> impl FnMut(InRef<[Entity]>, Query<&mut Body>) {
    move |creatures, mut bodies| {
        let mut bodies = bodies.iter_many_mut(creatures.iter());
        while let Some(mut body) = bodies.fetch_next() {
            change(&mut body);
        }
    }
}

fn run_at_enemy(body: &mut Body) {
    body.facing = body.to_enemy.normalize_or(body.facing);
    body.wanted = body.facing * 2.5;
}

/// Near an enemy the creature keeps facing it, and so steps sideways and back.
fn follow_keys(call: InAction, stick: Res<Stick>, mut bodies: Query<&mut Body>) -> Result {
    let mut body = bodies.get_mut(call.entity)?;
    let (look, speed) =
        if body.to_enemy.length() < 3.0 { (body.to_enemy, 2.2) } else { (stick.0, 5.0) };
    (body.facing, body.wanted) = (look.normalize_or(body.facing), stick.0 * speed);
    Ok(())
}

fn face_keys(call: InAction, stick: Res<Stick>, mut bodies: Query<&mut Body>) -> Result {
    let mut body = bodies.get_mut(call.entity)?;
    body.facing = stick.0.normalize_or(body.facing);
    Ok(())
}

fn face_enemy(call: InAction, mut bodies: Query<&mut Body>) -> Result {
    let mut body = bodies.get_mut(call.entity)?;
    body.facing = body.to_enemy.normalize_or(body.facing);
    Ok(())
}

fn turn(call: InAction<TurnParameters>, mut bodies: Query<&mut Body>) -> Result {
    let mut body = bodies.get_mut(call.entity)?;
    body.facing = Quat::from_rotation_y(call.parameters.angle) * body.facing;
    Ok(())
}

type Standing = (With<Body>, Without<Down>);

fn strike(
    call: InAction<StrikeParameters>,
    creatures: Query<(Entity, &Transform, Has<Hero>), Standing>,
    mut commands: Commands,
) -> Result {
    let (_, at, is_hero) = creatures.get(call.entity)?;
    let blade = at.transform_point(AHEAD);
    for (target, other, is_target_hero) in &creatures {
        if is_target_hero != is_hero && other.translation.distance(blade) < 1.2 {
            let hit = MachineEvent::of(Event::Hit(call.parameters.damage));
            commands.entity(target).send_machine_event(hit);
            commands.entity(call.entity).send_machine_event(MachineEvent::of(Event::Contact));
        }
    }
    Ok(())
}
