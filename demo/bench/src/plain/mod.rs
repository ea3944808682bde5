//! Guards with no animation that patrol, chase, attack and flee: with Moveset, with a hand-written
//! system, and with bevy_gearbox.

mod by_hand;
mod with_gearbox;
mod with_moveset;

use bevy::prelude::*;

use crate::race::{Contender, ENTITIES, xorshift};

/// What entering each state adds to the checksum.
const AMOUNTS: [u32; 4] = [3, 5, 7, 11];

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Mood {
    Patrol,
    Chase,
    Attack,
    Flee,
}

impl Mood {
    /// The transitions that depend on the inputs, in order.
    fn next(self, &Senses { dist, health }: &Senses) -> Option<Mood> {
        Some(match self {
            Mood::Flee if health > 60.0 => Mood::Patrol,
            Mood::Flee if health > 30.0 => Mood::Chase,
            Mood::Flee => return None,
            _ if health < 20.0 => Mood::Flee,
            Mood::Patrol if dist < 10.0 => Mood::Chase,
            Mood::Chase if dist < 3.0 => Mood::Attack,
            Mood::Chase if dist > 20.0 => Mood::Patrol,
            Mood::Attack if dist > 4.0 => Mood::Chase,
            _ => return None,
        })
    }

    /// The seconds after which it goes on anyway, and where to.
    fn timeout(self) -> (f32, Mood) {
        [(3.0, Mood::Chase), (2.0, Mood::Patrol), (1.0, Mood::Chase), (2.0, Mood::Patrol)]
            [self as usize]
    }
}

#[derive(Component, Clone, Copy)]
struct Senses {
    dist: f32,
    health: f32,
}

impl Senses {
    fn from_draw(x: u32) -> Self {
        Senses { dist: ((x >> 16) & 255) as f32 * 0.125, health: (x >> 24) as f32 * 0.375 }
    }
}

pub fn run() {
    let mut draws = xorshift();
    let mut draw = || draws.next().unwrap();
    let senses: Vec<_> = (0..ENTITIES).map(|_| Senses::from_draw(draw())).collect();
    let mut contenders = [by_hand::set_up, with_moveset::set_up, with_gearbox::set_up]
        .map(|set_up| Contender::new(set_up, &senses));
    for _ in 0..512 {
        let draws = (0..ENTITIES).map(|index| (index, draw())).filter(|(_, x)| x & 0xFFFF < 1536);
        let changes: Vec<_> = draws.map(|(index, x)| (index, Senses::from_draw(x))).collect();
        contenders.iter_mut().for_each(|contender| contender.frame(&changes));
    }

    let [by_hand, moveset, gearbox] = contenders.map(Contender::result);
    for (name, (microseconds, checksum)) in
        [("by hand", by_hand), ("moveset", moveset), ("bevy_gearbox", gearbox)]
    {
        println!("    {name}: {microseconds:.0} µs a frame; checksum {checksum}");
    }
    println!("moveset over hand-written: {:.2}", moveset.0 / by_hand.0);
    println!("moveset over bevy_gearbox: {:.2}", moveset.0 / gearbox.0);
    assert_eq!(moveset.1, by_hand.1);
    // Its timers and messages settle in another order within a frame, so it does nearly the same
    // work.
    assert!(gearbox.1.abs_diff(by_hand.1) < by_hand.1 / 20);
}
