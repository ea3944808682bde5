//! The plugin in a headless app, with Bevy's real assets, time and animation.

mod animation;
mod assets;
mod batches;
mod copies;
mod generated;
mod logic;
#[cfg(feature = "gltf")]
mod models;
mod names;
mod scenarios;
mod scenes;
mod schedules;

use std::{path::Path, sync::Mutex, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_moveset::{MachineAsset, moveset::Machine, prelude::*};

/// All that any test has logged. Each looks for words of its own.
static LOG: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        LOG.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

fn logged(words: &str) -> Vec<String> {
    LOG.lock().unwrap().iter().filter(|line| line.contains(words)).cloned().collect()
}

/// What actions and observers have noted.
#[derive(Resource, Default)]
struct Notes(Vec<String>);

fn note(call: InAction, mut notes: ResMut<Notes>) {
    notes.0.push(call.parameter("text").unwrap_or(call.name()).into());
}

fn wrap(body: &str) -> String {
    format!("<stateMachine><initialState>a</initialState>\n{body}</stateMachine>")
}

fn app_in(assets: Option<&Path>) -> App {
    app_with(assets, MovesetPlugin)
}

fn app_with(assets: Option<&Path>, plugin: impl Plugin) -> App {
    _ = log::set_logger(&Logger).map(|()| log::set_max_level(log::LevelFilter::Info));
    let file_path = assets.map_or("assets".into(), |folder| folder.display().to_string());
    let assets =
        AssetPlugin { file_path, watch_for_changes_override: Some(assets.is_some()), ..default() };
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, assets, AnimationPlugin, plugin))
        .init_resource::<Notes>()
        .add_action("note", note);
    app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
    app
}

fn app() -> App {
    app_in(None)
}

trait Drive {
    fn frame(&mut self, seconds: f64);
    fn until(&mut self, is_done: impl FnMut(&mut App) -> bool);
    fn add_machine(&mut self, body: &str) -> StateMachine;
    fn spawn(&mut self, body: &str, bundle: impl Bundle) -> Entity;
    fn command(&mut self, entity: Entity, command: impl FnOnce(&mut EntityCommands<'_>));
    fn send(&mut self, entity: Entity, event: &'static str);
    fn states(&self, entity: Entity) -> String;
    fn notes(&mut self) -> String;
}

impl Drive for App {
    fn frame(&mut self, seconds: f64) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)))
            .update();
    }

    /// Waits for files, with the game's time standing still.
    fn until(&mut self, mut is_done: impl FnMut(&mut App) -> bool) {
        let is_done = (0..6_000).any(|_| {
            self.frame(0.0);
            std::thread::sleep(Duration::from_millis(10));
            is_done(self)
        });
        assert!(is_done, "it never happened; the log has {:?}", logged(""));
    }

    fn add_machine(&mut self, body: &str) -> StateMachine {
        StateMachine(
            self.world_mut()
                .resource_mut::<Assets<MachineAsset>>()
                .add(Machine::parse(&wrap(body)).unwrap()),
        )
    }

    /// An entity whose machine has started.
    fn spawn(&mut self, body: &str, bundle: impl Bundle) -> Entity {
        let machine = self.add_machine(body);
        let entity = self.world_mut().spawn((machine, bundle)).id();
        (0..3).for_each(|_| self.frame(0.0));
        entity
    }

    fn command(&mut self, entity: Entity, command: impl FnOnce(&mut EntityCommands<'_>)) {
        command(&mut self.world_mut().commands().entity(entity));
        self.world_mut().flush();
    }

    fn send(&mut self, entity: Entity, event: &'static str) {
        self.command(entity, |entity| _ = entity.send_machine_event(event));
    }

    fn states(&self, entity: Entity) -> String {
        let instance = self.world().get::<MachineInstance>(entity).and_then(MachineInstance::get);
        instance
            .into_iter()
            .flat_map(|instance| instance.active_states())
            .collect::<Vec<_>>()
            .join(",")
    }

    fn notes(&mut self) -> String {
        std::mem::take(&mut self.world_mut().resource_mut::<Notes>().0).join(" ")
    }
}
