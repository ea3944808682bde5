//! Schedules of the game's own, and spans.

use std::sync::{Arc, Mutex};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{
        tracing::{self, Subscriber, span},
        tracing_subscriber::{Layer, layer::Context, prelude::*, registry},
    },
    prelude::*,
};
use bevy_moveset::prelude::*;

use crate::{Drive, app_with};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct Turn;

const BOTH: &str = "<state id='a'>
    <tickAction name='note'><parameter name='text'>tick</parameter></tickAction>
    <fixedTickAction name='note'><parameter name='text'>fixed</parameter></fixedTickAction></state>";

#[test]
fn machines_start_and_tick_only_in_the_schedules_that_the_game_chose() {
    let mut app = app_with(None, MovesetPlugin.in_schedules(Turn, Turn));
    let entity = app.spawn(BOTH, ());
    app.frame(1.0);
    assert_eq!((app.states(entity), app.notes()), (String::new(), String::new()));
    app.world_mut().run_schedule(Turn);
    assert_eq!((app.states(entity), app.notes()), ("a".into(), "fixed tick".into()));
}

#[derive(Clone, Default)]
struct Spans(Arc<Mutex<Vec<&'static str>>>);

impl<S: Subscriber> Layer<S> for Spans {
    fn on_new_span(&self, span: &span::Attributes<'_>, _: &span::Id, _: Context<'_, S>) {
        self.0.lock().unwrap().push(span.metadata().name());
    }
}

#[test]
fn steps_are_spans_under_bevys_trace_feature() {
    let spans = Spans::default();
    tracing::subscriber::with_default(registry().with(spans.clone()), || {
        let mut app = app_with(None, MovesetPlugin);
        // The subscriber is this thread's alone.
        app.edit_schedule(Update, |update| _ = update.set_executor(SingleThreadedExecutor::new()));
        app.spawn(BOTH, ());
        spans.0.lock().unwrap().clear();
        app.frame(0.0);
    });
    assert_eq!(spans.0.lock().unwrap().iter().filter(|it| **it == "moveset step").count(), 1);
}

#[derive(Component, Default)]
struct Awake;

#[test]
fn machines_tick_in_the_order_of_their_spawning_whether_or_not_they_sleep() {
    let mut app = app_with(None, MovesetPlugin);
    // The marker moves entities from table to table.
    app.add_state_marker::<Awake>("b");
    let sleeper = app.add_machine(
        "<state id='a'><transition event='wake' state='b'/><transition after='9' state='b'/></state>
         <state id='b'><transition after='0.35' state='a'/></state>",
    );
    let crier = app.add_machine(
        "<state id='a'><transition after='0.55' state='a'><action name='cry'/></transition></state>",
    );
    app.add_action("cry", |_: InAction, mut commands: Commands| {
        commands.broadcast_machine_event("wake")
    });
    let mut spawn = |machine: &StateMachine| app.world_mut().spawn(machine.clone()).id();
    let (before, _, after) =
        ([(); 40].map(|()| spawn(&sleeper)), spawn(&crier), [(); 40].map(|()| spawn(&sleeper)));
    app.frame(0.0);
    for _ in 0..3 {
        (0..6).for_each(|_| app.frame(0.1));
        let time = |it| app.world().get::<MachineInstance>(it).unwrap().get().unwrap().time_in("b");
        assert_eq!((before.map(time), after.map(time)), ([Some(0.0); 40], [Some(0.1); 40]));
    }
}
