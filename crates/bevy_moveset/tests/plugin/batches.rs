//! Actions that run once for many entities.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::{Drive, app};

#[derive(Component, Default, Debug, PartialEq, Clone, Copy)]
struct Counts([u32; 2]);

#[derive(Component)]
struct Distance(f32);

const GUARD: &str = "<data><input name='distance' type='float'>9</input></data>
    <state id='a'><tickAction name='breathe'/>
        <state id='walk'><tickAction name='step'/><tickAction name='unbound'/>
            <transition when='distance lt 2' state='wait'/></state>
        <state id='wait'><transition after='0.25' state='walk'/></state></state>";

fn counts(is_batched: bool) -> Vec<Counts> {
    let mut app = app();
    app.add_input("distance", |it: &Distance| it.0);
    for (index, name) in ["breathe", "step"].into_iter().enumerate() {
        if is_batched {
            app.add_batch_action(
                name,
                move |all: InRef<[Entity]>, mut counts: Query<&mut Counts>| {
                    all.iter().for_each(|&it| counts.get_mut(it).unwrap().0[index] += 1);
                },
            );
        } else {
            app.add_action(name, move |call: InAction, mut counts: Query<&mut Counts>| {
                counts.get_mut(call.entity).unwrap().0[index] += 1;
            });
        }
    }
    let machine = app.add_machine(GUARD);
    let guards =
        [(); 60].map(|()| app.world_mut().spawn((machine.clone(), Counts::default())).id());
    app.world_mut().spawn((machine, MachineOf(guards[0])));
    for frame in 0..200 {
        let distance = Distance((frame % 3) as f32);
        app.world_mut().entity_mut(guards[frame * 7 % 59]).insert(distance);
        app.frame(0.02);
    }
    guards.map(|guard| *app.world().get::<Counts>(guard).unwrap()).into()
}

#[test]
fn a_batch_has_each_entity_as_often_as_a_plain_action_would_run() {
    let plain = counts(false);
    assert_eq!(plain[59], Counts([200, 200]));
    assert!((1..200).contains(&plain[1].0[1]));
    assert_eq!(counts(true), plain);
}
