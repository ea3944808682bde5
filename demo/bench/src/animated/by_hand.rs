//! A component, one system, and Bevy's own cross-fades. No events are sent, so it leaves out the
//! states that only events lead to.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Distance, FOLLOW_PATH, RUN_AT_PLAYER, SEARCH_LAST_SEEN, WEAPON_OFF, WEAPON_ON, Work, add_clips,
};
use crate::race::{Checksum, RATE};

const SIGHT: f32 = 12.0;
const REACH: f32 = 2.0;

const fn frames(seconds: f32) -> u32 {
    (seconds * RATE as f32).ceil() as u32
}

/// In the order of `CLIPS`.
#[derive(Clone, Copy, PartialEq, Default)]
enum State {
    #[default]
    Walk,
    Chase,
    Attack,
    Search,
}

#[derive(Component, Default)]
struct Guard {
    state: State,
    frames: u32,
    unseen: u32,
    cooldown: u32,
}

#[derive(Resource)]
struct Nodes(Vec<AnimationNodeIndex>);

#[derive(EntityEvent)]
struct Entered(Entity);

pub fn set_up(app: &mut App, entities: &[Entity]) {
    let (graph, nodes) = AnimationGraph::from_clips(add_clips(app));
    let graph = app.world_mut().resource_mut::<Assets<AnimationGraph>>().add(graph);
    app.world_mut().insert_batch(entities.iter().map(|&entity| {
        let (mut player, mut fades) = (AnimationPlayer::default(), AnimationTransitions::new());
        fades.play(&mut player, nodes[0], Duration::ZERO).repeat();
        (entity, (Guard::default(), player, fades, AnimationGraphHandle(graph.clone())))
    }));
    // Each begins on duty, on patrol and walking.
    app.insert_resource(Checksum(3 * entities.len() as u32))
        .insert_resource(Nodes(nodes))
        .add_systems(Update, think)
        .add_observer(|_: On<Entered>, mut entries: ResMut<Checksum>| entries.0 += 1);
}

impl Guard {
    fn tick(&mut self, distance: f32, work: &mut Work) -> Option<State> {
        match self.state {
            State::Walk => {
                work.0 += FOLLOW_PATH;
                (distance < SIGHT).then_some(State::Chase)
            }
            State::Chase => {
                work.0 += RUN_AT_PLAYER;
                self.unseen = if distance > SIGHT { self.unseen + 1 } else { 0 };
                if distance < REACH && self.cooldown == 0 {
                    self.cooldown = frames(1.4);
                    return Some(State::Attack);
                }
                (self.unseen >= frames(2.0)).then_some(State::Search)
            }
            State::Attack => {
                if self.frames == frames(0.4) {
                    work.0 += WEAPON_ON;
                } else if self.frames == frames(0.6) {
                    work.0 += WEAPON_OFF;
                }
                (self.frames >= frames(0.9)).then_some(State::Chase)
            }
            State::Search => {
                work.0 += SEARCH_LAST_SEEN;
                if distance < SIGHT {
                    return Some(State::Chase);
                }
                (self.frames >= frames(6.0)).then_some(State::Walk)
            }
        }
    }
}

type Animator<'a> = (&'a mut AnimationPlayer, &'a mut AnimationTransitions);

fn think(
    mut guards: Query<(Entity, &mut Guard, &Distance, &mut Work, Animator)>,
    nodes: Res<Nodes>,
    mut commands: Commands,
) {
    for (entity, mut guard, distance, mut work, (mut player, mut fades)) in &mut guards {
        (guard.frames, guard.cooldown) = (guard.frames + 1, guard.cooldown.saturating_sub(1));
        let Some(next) = guard.tick(distance.0, &mut work) else { continue };
        (guard.state, guard.frames, guard.unseen) = (next, 0, 0);
        let fade = Duration::from_millis([200, 100, 100, 300][next as usize]);
        let playing = fades.play(&mut player, nodes.0[next as usize], fade);
        if next != State::Attack {
            playing.repeat();
        }
        commands.trigger(Entered(entity));
        if next == State::Walk {
            // Walking is inside patrolling, which is entered too.
            commands.trigger(Entered(entity));
        }
    }
}
