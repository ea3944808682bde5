//! Animated guards, whose entries into states an observer counts.
//!
//! They have players and no bones. Posing bones would add the same large cost to both sides.

mod by_hand;
mod with_moveset;

use bevy::prelude::*;

use crate::race::{Contender, ENTITIES, xorshift};

const CLIPS: [&str; 6] = ["Walk", "Run", "SwordAttack", "Search", "LookAround", "Stunned"];

// What the actions add to a guard's `Work`.
const FOLLOW_PATH: u32 = 101;
const RUN_AT_PLAYER: u32 = 103;
const SEARCH_LAST_SEEN: u32 = 107;
const WEAPON_ON: u32 = 3;
const WEAPON_OFF: u32 = 5;

#[derive(Component, Clone, Copy)]
#[require(Work, AnimationPlayer)]
struct Distance(f32);

/// Stands for the component that a guard's actions would change, such as its velocity.
#[derive(Component, Default)]
struct Work(u32);

fn add_clips(app: &mut App) -> [Handle<AnimationClip>; 6] {
    app.add_plugins(AnimationPlugin);
    let mut clip = AnimationClip::default();
    clip.set_duration(0.8);
    CLIPS.map(|_| app.world_mut().resource_mut::<Assets<AnimationClip>>().add(clip.clone()))
}

pub fn run() {
    let mut contenders = [by_hand::set_up, with_moveset::batched, with_moveset::unbatched]
        .map(|set_up| Contender::new(set_up, &[Distance(100.0); ENTITIES]));
    let mut draws = xorshift();
    // The mix of states is steady after twelve seconds. In each frame, 1.6% get a new distance.
    for _ in 0..1024 {
        let news = (0..ENTITIES).zip(&mut draws).filter(|(_, x)| x & 0xFFFF < 1049);
        let distance = |x: u32| Distance(f32::from((x >> 16) as u8) * 0.125);
        let changes: Vec<_> = news.map(|(index, x)| (index, distance(x))).collect();
        contenders.iter_mut().for_each(|contender| contender.frame(&changes));
    }

    let results @ [by_hand, batched, unbatched] = contenders.map(|mut contender| {
        let world = contender.app.world_mut();
        let work = world.query::<&Work>().iter(world).fold(0_u32, |sum, it| sum.wrapping_add(it.0));
        (contender.result(), work)
    });
    for (name, ((microseconds, entries), work)) in
        ["by hand", "moveset", "moveset, unbatched"].into_iter().zip(results)
    {
        println!("    {name}: {microseconds:.0} µs a frame; {entries} entries, checksum {work}");
        assert_eq!((entries, work), (by_hand.0.1, by_hand.1));
    }
    println!("bevy: {:.2}", batched.0.0 / by_hand.0.0);
    println!("bevy, unbatched: {:.2}", unbatched.0.0 / by_hand.0.0);
}
