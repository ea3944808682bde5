//! Clones of `MachineInstance`, as rollback libraries make and put back.

use bevy::prelude::*;
use bevy_moveset::{MachineAsset, moveset::Machine, prelude::*};

use crate::{Drive, app, wrap};

#[derive(Component, Default)]
struct Lit;

const TORCH: &str = "<state id='a'><transition event='spark' state='lit'/></state>
    <state id='lit'><enterAction name='note'/><transition after='1' state='a'/></state>";

fn copy_of(app: &App, entity: Entity) -> MachineInstance {
    app.world().get::<MachineInstance>(entity).unwrap().clone()
}

fn put_back(app: &mut App, entity: Entity, copy: &MachineInstance) {
    app.world_mut().get_mut::<MachineInstance>(entity).unwrap().clone_from(copy);
}

#[test]
fn a_clone_goes_on_from_where_it_was_made_even_on_a_new_entity() {
    let mut app = app();
    app.add_state_marker::<Lit>("lit");
    let torch = app.spawn(TORCH, ());
    app.send(torch, "spark");
    app.frame(0.6);
    let copy = copy_of(&app, torch);
    app.frame(0.6);
    assert_eq!((app.states(torch), app.notes()), ("a".into(), "note".into()));

    put_back(&mut app, torch, &copy);
    // As when a rollback undoes a despawn.
    let machine = app.world().get::<StateMachine>(torch).unwrap().clone();
    let twin = app.world_mut().spawn((machine, copy)).id();
    app.frame(0.3);
    assert!([torch, twin].iter().all(|&it| app.world().get::<Lit>(it).is_some()));
    app.frame(0.2);
    assert_eq!([app.states(torch), app.states(twin), app.notes()], ["a", "a", ""]);
}

#[test]
fn a_clone_from_before_the_start_starts_again_with_the_events_that_waited() {
    let mut app = app();
    let machine = app.add_machine(TORCH);
    let torch = app.world_mut().spawn(machine).id();
    app.send(torch, "spark");
    let copy = copy_of(&app, torch);
    for _ in 0..2 {
        app.frame(0.0);
        assert_eq!([app.states(torch), app.notes()], ["lit", "note"]);
        put_back(&mut app, torch, &copy);
    }
}

#[test]
fn a_clone_from_before_a_reload_is_reloaded() {
    let mut app = app();
    let torch = app.spawn(TORCH, ());
    let copy = copy_of(&app, torch);
    let handle = app.world().get::<StateMachine>(torch).unwrap().0.clone();
    let edited = Machine::parse(&wrap(&TORCH.replace("lit", "burning"))).unwrap();
    app.world_mut().resource_mut::<Assets<MachineAsset>>().insert(&handle, edited.into()).unwrap();
    (0..3).for_each(|_| app.frame(0.0));
    put_back(&mut app, torch, &copy);
    app.frame(0.0);
    app.send(torch, "spark");
    assert_eq!(app.states(torch), "burning");
}
