//! Machines from files.

use std::fs;

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::{Drive, app_in, logged, wrap};

#[test]
fn a_file_loads_with_its_imports_reloads_in_place_and_survives_being_broken() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, body: &str| fs::write(folder.path().join(name), wrap(body)).unwrap();
    let states = |extra: &str| {
        format!(
            "<state id='a'><transition event='go' state='b'/></state><state id='b'><enterAction name='note'/>{extra}</state><state id='c'/>"
        )
    };
    fs::create_dir(folder.path().join("ai")).unwrap();
    write("ai/main.desm", "<import>/shared-states.desm</import>");
    write("shared-states.desm", &states(""));

    let mut app = app_in(Some(folder.path()));
    let handle = app.world().resource::<AssetServer>().load("ai/main.desm");
    let entity = app.world_mut().spawn(StateMachine(handle)).id();
    app.send(entity, "go");
    app.until(|app| app.states(entity) == "b");

    write("shared-states.desm", &states("<transition event='next' state='nowhere'/>"));
    app.until(|_| !logged("shared-states.desm:2:").is_empty());
    assert_eq!(app.states(entity), "b");

    // The first version needed no ticks.
    write("shared-states.desm", &states("<transition state='c'/>"));
    app.until(|app| app.states(entity) == "c");
    assert_eq!(app.notes(), "note");
}

#[test]
fn files_that_come_to_import_each_other_are_refused_and_can_be_mended() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, body: &str| fs::write(folder.path().join(name), wrap(body)).unwrap();
    let go = |target: &str| {
        format!("<state id='a'><transition state='{target}'/></state><state id='{target}'/>")
    };
    write("hen.desm", "<import>egg.desm</import>");
    write("egg.desm", "<state id='a'/>");
    let mut app = app_in(Some(folder.path()));
    let [hen, egg] = ["hen.desm", "egg.desm"].map(|file| {
        let machine = StateMachine(app.world().resource::<AssetServer>().load(file));
        app.world_mut().spawn(machine).id()
    });
    app.until(|app| app.states(hen) == "a" && app.states(egg) == "a");

    write("egg.desm", "<import>hen.desm</import><state id='a'/>");
    app.until(|_| !logged("egg.desm was refused").is_empty());
    // Now the import runs the other way alone.
    write("hen.desm", &go("b"));
    write("egg.desm", "<import>hen.desm</import>");
    app.until(|app| app.states(hen) == "b" && app.states(egg) == "b");
    write("hen.desm", &go("c"));
    app.until(|app| app.states(egg) == "c");
}

#[test]
fn a_machine_starts_once_its_missing_import_is_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("early.desm"), wrap("<import>late.desm</import>")).unwrap();
    let mut app = app_in(Some(folder.path()));
    let machine = StateMachine(app.world().resource::<AssetServer>().load("early.desm"));
    let entity = app.world_mut().spawn(machine).id();
    app.until(|_| !logged("early.desm was refused").is_empty());
    fs::write(folder.path().join("late.desm"), wrap("<state id='a'/>")).unwrap();
    app.until(|app| app.states(entity) == "a");
}
