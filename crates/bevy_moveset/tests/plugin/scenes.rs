//! Reflection, and `bsn!`.

use std::fs;

use bevy::{prelude::*, scene::ScenePlugin};
use bevy_moveset::{Machines, prelude::*};

use crate::{Drive, app_in, wrap};

#[test]
fn a_scene_names_a_machine_by_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let body = "<state id='a'><transition controller='ai' state='b'/></state><state id='b'/>";
    fs::write(folder.path().join("brain.desm"), wrap(body)).unwrap();
    let mut app = app_in(Some(folder.path()));
    app.add_plugins(ScenePlugin);
    let clip =
        app.world_mut().resource_mut::<Assets<AnimationClip>>().add(AnimationClip::default());
    let scene = bsn! {
        StateMachine("brain.desm")
        AnimationClips::from_clips([("Idle", clip.clone())])
        Controller::new("ai")
        RootMotion::new("Hips")
        Machines [ StateMachine("brain.desm") ]
    };
    let entity = app.world_mut().spawn_scene(scene).unwrap().id();
    let second = app.world().get::<Machines>(entity).unwrap().iter().next().unwrap();
    app.until(|app| app.states(entity) == "b" && app.states(second) == "b");
    assert!(format!("{:?}", app.world().get::<AnimationClips>(entity)).contains("Idle"));
}

#[cfg(feature = "debug")]
#[test]
fn an_inspector_reads_the_active_states_and_changes_the_controller() {
    let mut app = app_in(None);
    let body = "<state id='a'><transition controller='ai' state='b'/></state><state id='b'/>";
    let entity = app.spawn(body, Controller::new("player"));
    let world = app.world_mut();
    let mut controller =
        world.get_reflect_mut(entity, std::any::TypeId::of::<Controller>()).unwrap();
    controller.apply(&Controller::new("ai"));
    app.frame(0.1);
    let slot = app.world().get_reflect(entity, std::any::TypeId::of::<MachineInstance>()).unwrap();
    assert_eq!(slot.path::<Vec<String>>("active_states").unwrap(), &["b"]);
}
