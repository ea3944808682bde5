//! A component and one system.

use bevy::prelude::*;

use super::{AMOUNTS, Mood, Senses};
use crate::race::Checksum;

#[derive(Component)]
struct Brain(Mood, f32);

pub fn set_up(app: &mut App, entities: &[Entity]) {
    app.world_mut().insert_batch(entities.iter().map(|&entity| (entity, Brain(Mood::Patrol, 0.0))));
    app.insert_resource(Checksum(AMOUNTS[0] * entities.len() as u32)).add_systems(Update, think);
}

fn think(
    mut brains: Query<(&mut Brain, &Senses)>,
    time: Res<Time>,
    mut checksum: ResMut<Checksum>,
) {
    for (mut brain, senses) in &mut brains {
        brain.1 += time.delta_secs();
        let (limit, afterwards) = brain.0.timeout();
        if let Some(next) = brain.0.next(senses).or((brain.1 >= limit).then_some(afterwards)) {
            *brain = Brain(next, 0.0);
            checksum.0 += AMOUNTS[next as usize];
        }
    }
}
