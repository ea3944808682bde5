//! Runs apps side by side, and times their frames.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimeUpdateStrategy};

pub const ENTITIES: usize = 10_000;
pub const RATE: u32 = 64;

pub fn xorshift() -> impl Iterator<Item = u32> {
    let next = |&x: &u32| {
        let x = x ^ (x << 13);
        let x = x ^ (x >> 17);
        Some(x ^ (x << 5))
    };
    std::iter::successors(Some(0x9E37_79B9), next).skip(1)
}

#[derive(Resource, Default)]
pub struct Checksum(pub u32);

pub struct Contender {
    pub app: App,
    entities: Vec<Entity>,
    frames: Vec<Duration>,
}

impl Contender {
    pub fn new<S: Component + Copy>(set_up: fn(&mut App, &[Entity]), senses: &[S]) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default())).init_resource::<Checksum>();
        let entities: Vec<_> = app.world_mut().spawn_batch(senses.to_vec()).collect();
        set_up(&mut app, &entities);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / RATE));
        // Bevy's first frame has no length.
        app.update();
        Contender { app, entities, frames: Vec::new() }
    }

    pub fn frame<S: Component + Copy>(&mut self, changes: &[(usize, S)]) {
        for &(index, senses) in changes {
            self.app.world_mut().entity_mut(self.entities[index]).insert(senses);
        }
        let start = Instant::now();
        self.app.update();
        self.frames.push(start.elapsed());
    }

    /// The median of the last 256 frames, in microseconds, and the checksum.
    pub fn result(mut self) -> (f64, u32) {
        let mut timed = self.frames.split_off(self.frames.len() - 256);
        timed.sort();
        (timed[128].as_secs_f64() * 1e6, self.app.world().resource::<Checksum>().0)
    }
}
