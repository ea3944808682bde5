//! Loads any bytes as a machine, and runs those that load. Nothing may panic, hang or leave an
//! instance without an active state.

#![no_main]

use std::{io, path::Path};

use moveset::{BindingKind, Bindings, Loader, Machine, Save};

/// Repeatable choices, seeded from the input.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count.max(1)
    }

    fn pick<'a>(&mut self, names: &'a [String]) -> &'a str {
        names.get(self.below(names.len())).map_or("none", |name| name)
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The input is the machine; what follows a byte 1 is the file that every import finds.
    let mut files = data.splitn(2, |&byte| byte == 1);
    let (main, library) = (files.next(), files.next());
    let source = |path: &Path| {
        let file = if path == Path::new("main.desm") { main } else { library };
        file.map(<[u8]>::to_vec).ok_or(io::ErrorKind::NotFound.into())
    };
    match Loader::with_source(source).load("main.desm") {
        Ok(machine) => run(&machine, Dice(data.len() as u64)),
        Err(error) => assert!(error.to_string().contains("error")),
    }
});

fn bindings(machine: &Machine, events: &[String]) -> Bindings<Dice> {
    let names = machine.bind(&Bindings::<Dice>::new()).unwrap().unbound();
    names.iter().fold(Bindings::<Dice>::new(), |bindings, unbound| {
        let events = events.to_vec();
        match unbound.kind {
            BindingKind::Action => {
                bindings.action(&unbound.name, move |dice, call| match dice.below(12) {
                    0 => call.fail("by chance"),
                    1 | 2 => call.raise(dice.pick(&events)),
                    3 | 4 => call.targets().take(1).for_each(|target| call.go_to(target)),
                    _ => _ = (call.state(), call.time(), call.payload()),
                })
            }
            BindingKind::Selector => {
                bindings.selector(&unbound.name, |dice, call| call.targets().nth(dice.below(3)))
            }
            _ => bindings.condition(&unbound.name, |dice, _| dice.below(2) == 0),
        }
    })
}

fn run(machine: &Machine, mut dice: Dice) {
    machine.warnings().iter().for_each(|warning| assert!(warning.to_string().contains("warning")));
    let events: Vec<String> = machine.events().map(Into::into).collect();
    let states: Vec<String> = machine.states().map(|state| state.name().into()).collect();
    let controllers: Vec<String> = machine.controllers().map(Into::into).collect();
    let data: Vec<String> = machine.declared_data().map(|datum| datum.name().into()).collect();
    let mut instance = machine.bind(&bindings(machine, &events)).unwrap().instance();
    instance.set_transition_limit(40);
    if dice.below(2) == 0 {
        instance.debug_log("fuzz", io::sink());
    }
    _ = instance.start(&mut dice);
    for _ in 0..60 {
        _ = match dice.below(22) {
            0 => instance.go_to(dice.pick(&states), &mut dice),
            1 => instance.reset(&mut dice),
            2 => instance.send_with(dice.pick(&events), 2, &mut dice),
            3 => instance.set_controller(dice.pick(&controllers)),
            4 | 5 => {
                instance.set(dice.pick(&data), [-1.0, 0.0, 3.0, f32::NAN, f32::MAX][dice.below(5)])
            }
            6 | 7 => instance.fixed_tick(0.1, &mut dice),
            8..=13 => instance.tick([0.0, 0.1, 0.5, 1e9][dice.below(4)], &mut dice),
            14 => instance.freeze(0.2),
            15 => {
                let save = Save::from_bytes(&instance.save().to_bytes()).unwrap();
                instance.load(&save, &mut dice).map(drop)
            }
            _ => instance.send(dice.pick(&events), &mut dice),
        };
        assert!(instance.is_running());
    }
}
