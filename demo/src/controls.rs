//! The keyboard: moving, fighting, taking over, saving and loading.

use bevy::prelude::*;
use bevy_moveset::{moveset::Save, prelude::*};

use crate::{
    bodies::{Body, Hero},
    machines::hero,
};

pub const HELP: &str = "WASD move    Space attack    Shift dodge    Tab take over    F5 save    F9 load\n\
                        To tune it while it runs: moveset edit demo/assets/hero.desm";

/// The direction that the player asks for.
#[derive(Resource, Default)]
pub struct Stick(pub Vec3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stick>()
        .add_systems(Update, (play, take_over, save_and_load).before(crate::bodies::sense));
}

fn play(
    keys: Res<ButtonInput<KeyCode>>,
    mut stick: ResMut<Stick>,
    creatures: Query<(Entity, &Controller)>,
    mut commands: Commands,
) {
    let ways = [
        (KeyCode::KeyW, Vec3::NEG_Z),
        (KeyCode::KeyA, Vec3::NEG_X),
        (KeyCode::KeyS, Vec3::Z),
        (KeyCode::KeyD, Vec3::X),
    ];
    stick.0 = ways
        .iter()
        .filter(|(key, _)| keys.pressed(*key))
        .map(|(_, way)| *way)
        .sum::<Vec3>()
        .normalize_or_zero();
    for (entity, _) in creatures.iter().filter(|(_, controller)| controller.0 == "player") {
        for (key, event) in
            [(KeyCode::Space, hero::Event::Attack), (KeyCode::ShiftLeft, hero::Event::Dodge)]
        {
            if keys.just_pressed(key) {
                commands.entity(entity).send_machine_event(MachineEvent::of(event));
            }
        }
    }
}

/// Passes the player to the guard nearest the hero, or back. The AI takes whoever is left.
fn take_over(
    keys: Res<ButtonInput<KeyCode>>,
    mut hero: Single<&mut Controller, With<Hero>>,
    mut guards: Query<(&mut Controller, &Body), Without<Hero>>,
) {
    if !keys.just_pressed(KeyCode::Tab) {
        return;
    }
    let (player, ai) = (Controller::new("player"), Controller::new("ai"));
    let other = if **hero == player {
        guards.iter_mut().min_by(|a, b| a.1.to_enemy.length().total_cmp(&b.1.to_enemy.length()))
    } else {
        guards.iter_mut().find(|(controller, _)| **controller == player)
    };
    if let Some((mut guard, _)) = other {
        (**hero, *guard) = if **hero == player { (ai, player) } else { (player, ai) };
    }
}

/// A `Save`, unlike a snapshot, still loads after the machine has been edited.
fn save_and_load(
    keys: Res<ButtonInput<KeyCode>>,
    things: Query<(Entity, &MachineInstance, &Transform)>,
    mut saved: Local<Vec<(Entity, Save, Transform)>>,
    mut commands: Commands,
) {
    if keys.just_pressed(KeyCode::F5) {
        *saved = things
            .iter()
            .filter_map(|(entity, machine, at)| Some((entity, machine.get()?.save(), *at)))
            .collect();
    }
    if keys.just_pressed(KeyCode::F9) {
        for (entity, save, at) in saved.iter().cloned() {
            commands
                .entity(entity)
                .insert(at)
                .with_machine(move |instance, stage| instance.load(&save, stage).map(drop));
        }
    }
}
