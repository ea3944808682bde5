//! Plays a real character, damages its save as the input says, and plays on with what still loads.
//! While fuzzing, the check against damage is off, so that what lies behind it is reached.

#![no_main]

use std::sync::LazyLock;

use moveset::{Bindings, BoundMachine, Instance, Machine, Save};

/// Between them they have motions, hit-stop, timers, local data, interrupts and declared clips.
const FILES: [&str; 5] = [
    "examples/fighter/fighter.desm",
    "examples/platformer/platformer.desm",
    "examples/boss/boss.desm",
    "demo/assets/hero.desm",
    "fuzz/errands.desm",
];

static MACHINES: LazyLock<[BoundMachine<()>; 5]> = LazyLock::new(|| {
    let bindings = Bindings::<()>::new().on_animation(|_, command| _ = command.to_string());
    let load = |file| Machine::load(format!("{}/../{file}", env!("CARGO_MANIFEST_DIR")));
    FILES.map(|file| load(file).unwrap().bind(&bindings).unwrap())
});

fn play(instance: &mut Instance<()>, moves: &[u8]) {
    let machine = instance.machine().clone();
    let events: Vec<_> = machine.events().collect();
    for &byte in moves {
        let number = usize::from(byte / 4);
        _ = match byte % 4 {
            0 => instance.tick(number as f32 / 60.0, &mut ()),
            1 => instance.fixed_tick(number as f32 / 60.0, &mut ()),
            _ => instance.send(events[number % events.len()], &mut ()),
        };
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Vec<u8>, Vec<(u16, u8)>)| {
    let (saver, loader, moves, damage) = input;
    let [mut saver, mut loader] =
        [saver, loader].map(|it| MACHINES[usize::from(it) % 5].instance());
    _ = saver.start(&mut ());
    play(&mut saver, &moves);
    let mut bytes = saver.save().to_bytes();
    let is_whole =
        damage.is_empty() && saver.machine().content_hash() == loader.machine().content_hash();
    for (place, byte) in damage {
        let length = bytes.len();
        bytes[usize::from(place) % length] = byte;
    }
    let Ok(save) = Save::from_bytes(&bytes) else { return assert!(!is_whole) };
    _ = loader.load_from_any_machine(&save, &mut ());
    for instance in [&mut saver, &mut loader] {
        play(instance, &moves);
    }
    assert!(!is_whole || saver.checksum() == loader.checksum());
    assert!(Save::from_bytes(&loader.save().to_bytes()).is_ok());
});
