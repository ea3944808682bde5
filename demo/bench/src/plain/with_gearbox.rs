//! States and edges as entities. bevy_gearbox has no polled guards, so one system tests the inputs
//! in plain Rust and sends a message when a transition is due. The timers are its own delayed
//! edges.

use bevy::prelude::*;
use bevy_gearbox::prelude::*;

use super::{AMOUNTS, Mood, Senses};
use crate::race::Checksum;

macro_rules! messages {
    ($($name:ident)*) => {$(
        #[derive(Message, Clone, Reflect, GearboxMessage)]
        struct $name {
            #[gearbox(target)]
            machine: Entity,
        }
    )*};
}
messages!(ToPatrol ToChase ToAttack ToFlee);

pub fn set_up(app: &mut App, entities: &[Entity]) {
    app.add_plugins(GearboxPlugin::default())
        .add_systems(Update, (poll.before(GearboxSet), count.after(GearboxSet)));
    let world = app.world_mut();
    for &machine in entities {
        let moods = [Mood::Patrol, Mood::Chase, Mood::Attack, Mood::Flee];
        let states @ [patrol, chase, attack, flee] =
            moods.map(|mood| world.spawn((SubstateOf(machine), mood)).id());
        for (state, (seconds, target)) in states.into_iter().zip(moods.map(Mood::timeout)) {
            world.spawn((
                Source(state),
                Target(states[target as usize]),
                AlwaysEdge,
                Delay::from_secs_f32(seconds),
            ));
        }
        edges::<ToPatrol>(world, &[chase, flee], patrol);
        edges::<ToChase>(world, &[patrol, attack, flee], chase);
        edges::<ToAttack>(world, &[chase], attack);
        edges::<ToFlee>(world, &[patrol, chase, attack], flee);
        world.entity_mut(machine).insert((InitialState(patrol), StateMachine::default()));
    }
}

fn edges<M: GearboxMessage>(world: &mut World, sources: &[Entity], target: Entity) {
    for &source in sources {
        world.spawn((Source(source), Target(target), MessageEdge::<M>::default()));
    }
}

fn poll(
    active: Query<(&Mood, &Active)>,
    senses: Query<&Senses>,
    mut patrol: MessageWriter<ToPatrol>,
    mut chase: MessageWriter<ToChase>,
    mut attack: MessageWriter<ToAttack>,
    mut flee: MessageWriter<ToFlee>,
) {
    for (mood, &Active { machine }) in &active {
        match senses.get(machine).ok().and_then(|senses| mood.next(senses)) {
            Some(Mood::Patrol) => _ = patrol.write(ToPatrol { machine }),
            Some(Mood::Chase) => _ = chase.write(ToChase { machine }),
            Some(Mood::Attack) => _ = attack.write(ToAttack { machine }),
            Some(Mood::Flee) => _ = flee.write(ToFlee { machine }),
            None => {}
        }
    }
}

fn count(entered: Query<&Mood, Added<Active>>, mut checksum: ResMut<Checksum>) {
    checksum.0 += entered.iter().map(|&mood| AMOUNTS[mood as usize]).sum::<u32>();
}
