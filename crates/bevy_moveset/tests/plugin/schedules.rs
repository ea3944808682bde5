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
