//! Real poses. Each clip puts the bones at a height of its own, and moves them along x with its
//! time.

use bevy::{
    animation::{AnimatedBy, AnimationTargetId, animated_field},
    prelude::*,
};
use bevy_moveset::{MachineAsset, moveset::Machine, prelude::*};

use crate::{Drive, Notes, app, app_in, logged, wrap};

const CLIPS: [(&str, f32, f32); 6] = [
    ("Idle", 0.0, 2.0),
    ("Run", 10.0, 1.0),
    ("Slash", 20.0, 1.0),
    ("Die", 30.0, 1.0),
    ("Aim", 40.0, 1.0),
    ("Lean", 1.0, 1.0),
];

struct Figure {
    root: Entity,
    hips: Entity,
    arm: Entity,
}

fn figure(app: &mut App, body: &str) -> Figure {
    let mut clips = AnimationClips::new().with_marker("Slash", "hit", 0.5);
    let targets = ["Hips", "Arm"].map(|name| AnimationTargetId::from_name(&Name::new(name)));
    for (name, height, length) in CLIPS {
        let mut clip = AnimationClip::default();
        for target in targets {
            let keys = AnimatableKeyframeCurve::new(
                [0.0, length].map(|time| (time, Vec3::new(time, height, 0.0))),
            )
            .unwrap();
            clip.add_curve_to_target(
                target,
                AnimatableCurve::new(animated_field!(Transform::translation), keys),
            );
        }
        clip.add_event_fn(0.25, move |commands, _, _, _| {
            commands.queue(move |world: &mut World| {
                world.resource_mut::<Notes>().0.push(format!("native:{name}"))
            })
        });
        clips = clips
            .with_clip(name, app.world_mut().resource_mut::<Assets<AnimationClip>>().add(clip));
    }
    let machine = app.add_machine(body);
    let world = app.world_mut();
    let root = world.spawn((machine, clips)).id();
    let player = world.spawn((AnimationPlayer::default(), ChildOf(root))).id();
    let hips = world
        .spawn((
            Name::new("Hips"),
            targets[0],
            AnimatedBy(player),
            Transform::default(),
            ChildOf(player),
        ))
        .id();
    let arm = world
        .spawn((
            Name::new("Arm"),
            targets[1],
            AnimatedBy(player),
            Transform::default(),
            ChildOf(hips),
        ))
        .id();
    (0..3).for_each(|_| app.frame(0.0));
    Figure { root, hips, arm }
}

fn place(app: &App, bone: Entity) -> Vec2 {
    app.world().get::<Transform>(bone).unwrap().translation.truncate()
}

#[track_caller]
fn assert_at(app: &App, bone: Entity, time: f32, height: f32) {
    assert!(
        place(app, bone).abs_diff_eq(Vec2::new(time, height), 1e-3),
        "{} is not ({time}, {height})",
        place(app, bone)
    );
}

const FIGHTER: &str = "<transition event='die' state='dead'/>
    <state id='a'><animation clip='Idle'/><transition event='attack' state='slash'/></state>
    <state id='slash'><animation clip='Slash' fade='0.4' loop='false'/>
        <transition event='animation.hit'><action name='note'/></transition>
        <transition event='animation.finished' state='a'/></state>
    <state id='dead'><animation clip='Die' fade='1' loop='false'/>
        <transition event='animation.hit'><action name='note'/></transition></state>";

#[test]
fn a_clip_loops_fades_into_the_next_and_tells_of_its_marker_and_its_end() {
    let mut app = app();
    let Figure { root, hips, .. } = figure(&mut app, FIGHTER);
    app.frame(2.5);
    assert_at(&app, hips, 0.5, 0.0);
    app.send(root, "attack");
    app.frame(0.0);
    app.frame(0.1);
    assert_at(&app, hips, 0.75 * 0.6 + 0.25 * 0.1, 5.0);
    app.frame(0.5);
    assert_at(&app, hips, 0.6, 20.0);
    assert_eq!(app.notes(), "note native:Slash");
    app.frame(0.5);
    assert_eq!(app.states(root), "a");
    assert_at(&app, hips, 0.0, 0.0);
}

#[test]
fn an_attack_that_death_interrupts_fades_out_and_lands_no_hit() {
    let mut app = app();
    let Figure { root, hips, .. } = figure(&mut app, &FIGHTER.replace("fade='0.4'", ""));
    app.send(root, "attack");
    app.frame(0.2);
    app.send(root, "die");
    app.frame(0.0);
    app.frame(0.5);
    assert_at(&app, hips, (0.7 + 0.5) / 2.0, 25.0);
    app.frame(3.0);
    assert_at(&app, hips, 1.0, 30.0);
    assert_eq!(app.notes(), "native:Die");
}

#[test]
fn a_masked_layer_covers_only_its_bones_and_an_additive_one_adds() {
    let mut app = app();
    let Figure { root, hips, arm } = figure(
        &mut app,
        "<layer name='arms' mask='Arm' fadeOut='1'/><layer name='lean' additive='true'/>
         <state id='a'><animation clip='Run'/>
            <state id='aim'><animation clip='Aim' layer='arms' speed='0.5'/><transition event='e' state='rest'/></state>
            <state id='rest'><transition event='e' state='lean'/></state>
            <state id='lean'><animation clip='Lean' layer='lean' speed='0'/></state></state>",
    );
    app.frame(0.5);
    assert_at(&app, hips, 0.5, 10.0);
    assert_at(&app, arm, 0.25, 40.0);
    app.send(root, "e");
    app.frame(0.0);
    app.frame(0.25);
    assert_at(&app, arm, 0.25 * 0.75 + 0.75 * 0.375, 32.5);
    app.send(root, "e");
    app.frame(1.0);
    assert_at(&app, arm, 0.75, 11.0);
}

#[derive(Component)]
struct Speed(f32);

#[test]
fn a_blend_shares_its_normalised_time() {
    let mut app = app();
    app.add_input("speed", |speed: &Speed| speed.0);
    let Figure { root, hips, .. } = figure(
        &mut app,
        "<data><input name='speed' type='float'/></data>
         <state id='a'><animation blend='speed'><clip name='Idle' at='0'/><clip name='Run' at='4'/></animation></state>",
    );
    app.frame(0.5);
    app.world_mut().entity_mut(root).insert(Speed(2.0));
    app.frame(0.375);
    // A quarter of Idle's length, and then a quarter of their mean: both are half-way.
    assert_at(&app, hips, (1.0 + 0.5) / 2.0, 5.0);
}

fn edit(app: &mut App, entity: Entity, body: &str) {
    let handle = app.world().get::<StateMachine>(entity).unwrap().0.clone();
    app.world_mut()
        .resource_mut::<Assets<MachineAsset>>()
        .insert(&handle, Machine::parse(&wrap(body)).unwrap().into())
        .unwrap();
}

#[test]
fn after_a_restore_or_a_reload_the_right_clip_plays_at_the_right_time() {
    let mut app = app();
    let Figure { root, hips, .. } = figure(&mut app, FIGHTER);
    app.send(root, "attack");
    app.frame(0.7);
    let snapshot = app.world().get::<MachineInstance>(root).unwrap().get().unwrap().snapshot();
    app.send(root, "die");
    app.frame(2.0);
    app.notes();
    app.command(root, |entity| {
        _ = entity.with_machine(move |instance, stage| instance.restore(&snapshot, stage))
    });
    app.frame(0.1);
    assert_at(&app, hips, 0.8, 20.0);

    edit(&mut app, root, &FIGHTER.replace("clip='Slash'", "clip='Aim'"));
    (0..3).for_each(|_| app.frame(0.0));
    assert_at(&app, hips, 0.8, 40.0);
    assert_eq!(app.notes(), "");
}

#[test]
fn a_missing_clip_is_reported_once_with_those_that_exist() {
    let mut app = app();
    for _ in 0..2 {
        figure(&mut app, "<state id='a'><animation clip='Moonwalk'/></state>");
    }
    assert_eq!(
        logged("Moonwalk"),
        [
            "there is no animation clip `Moonwalk`; the entity's `AnimationClips` has: Aim, Die, Idle, Lean, Run, Slash"
        ]
    );
}

#[test]
fn random_events_swaps_and_reloads_never_show_a_clip_that_the_state_does_not_own() {
    let version = |clips: [&str; 3]| {
        let [a, b, c] = clips;
        format!(
            "<transition event='x' state='c' controller='ai'/>
             <state id='a'><animation clip='{a}'/><transition event='y' state='b'/>
                <state id='calm'><transition after='0.3' state='b'/></state></state>
             <state id='b'><animation clip='{b}' loop='false' speed='4'/><transition event='animation.finished' state='a'/>
                <transition event='y' state='b'/><transition event='controller.changed' state='c'/></state>
             <state id='c'><animation clip='{c}'/><transition event='y' state='a'/></state>"
        )
    };
    let versions = [["Idle", "Slash", "Die"], ["Run", "Die", "Slash"], ["Aim", "Slash", "Idle"]];
    let mut app = app();
    let Figure { root, hips, .. } = figure(&mut app, &version(versions[0]));
    let hashes =
        versions.map(|clips| Machine::parse(&wrap(&version(clips))).unwrap().content_hash());
    let mut noise = 1_u64;
    for frame in 0..10_000 {
        noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let [.., choice, which] = noise.to_le_bytes().map(usize::from);
        match choice % 40 {
            0 => edit(&mut app, root, &version(versions[which % 3])),
            1 | 2 => {
                _ = app
                    .world_mut()
                    .entity_mut(root)
                    .insert(Controller::new(["ai", "player"][which % 2]))
            }
            3..8 => app.send(root, ["x", "y"][which % 2]),
            _ => {}
        }
        app.frame(0.03);
        let instance = app.world().get::<MachineInstance>(root).unwrap().get().unwrap();
        let clips = versions
            [hashes.iter().position(|&hash| hash == instance.machine().content_hash()).unwrap()];
        let owned =
            clips[["a", "b", "c"].iter().position(|state| instance.is_active(state)).unwrap()];
        let height = CLIPS.iter().find(|clip| clip.0 == owned).unwrap().1;
        assert!(
            (place(&app, hips).y - height).abs() < 1e-3,
            "frame {frame} shows {} for {owned}",
            place(&app, hips).y
        );
    }
}

#[cfg(feature = "gltf")]
#[test]
fn clips_come_by_name_from_a_gltf_file() {
    use bevy::camera::visibility::{InheritedVisibility, ViewVisibility, Visibility};

    let folder = tempfile::tempdir().unwrap();
    let floats = [0.0_f32, 1.0, 0.0, 7.0, 0.0, 1.0, 7.0, 0.0];
    std::fs::write(folder.path().join("figure.bin"), floats.map(f32::to_le_bytes).concat())
        .unwrap();
    let gltf = r#"{
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Hips"}],
        "buffers": [{"uri": "figure.bin", "byteLength": 32}],
        "bufferViews": [{"buffer": 0, "byteLength": 8}, {"buffer": 0, "byteOffset": 8, "byteLength": 24}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
                      {"bufferView": 1, "componentType": 5126, "count": 2, "type": "VEC3"}],
        "animations": [{"name": "Hover", "samplers": [{"input": 0, "output": 1}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]
    }"#;
    std::fs::write(folder.path().join("figure.gltf"), gltf).unwrap();

    let mut app = app_in(Some(folder.path()));
    app.add_plugins((
        bevy::world_serialization::WorldSerializationPlugin,
        bevy::gltf::GltfPlugin::default(),
    ))
    .finish();
    app.register_type::<Name>()
        .register_type::<Transform>()
        .register_type::<GlobalTransform>()
        .register_type::<TransformTreeChanged>();
    app.register_type::<Children>()
        .register_type::<ChildOf>()
        .register_type::<AnimationPlayer>()
        .register_type::<AnimationTargetId>();
    app.register_type::<AnimatedBy>();
    app.register_type::<Visibility>()
        .register_type::<InheritedVisibility>()
        .register_type::<ViewVisibility>();
    app.register_type::<bevy::gltf::GltfSceneName>();
    let server = app.world().resource::<AssetServer>().clone();
    let scene = WorldAssetRoot(server.load("figure.gltf#Scene0"));
    app.spawn(
        "<state id='a'><animation clip='Hover'/></state>",
        (scene, AnimationClips::from_gltf(server.load("figure.gltf"))),
    );
    let mut bones = app.world_mut().query_filtered::<Entity, With<AnimationTargetId>>();
    app.until(|app| bones.single(app.world()).is_ok_and(|hips| place(app, hips).y == 7.0));
    app.frame(0.25);
    assert_at(&app, bones.single(app.world()).unwrap(), 0.25, 7.0);
}

#[test]
fn a_figure_that_sleeps_shows_what_one_that_is_set_in_every_frame_does() {
    let body = "<data><input name='speed' type='float'/></data><transition event='die' state='dead'/>
        <state id='a'><transition event='attack' state='b'/><transition event='stop'><action freeze='0.3'/></transition>
            <animation blend='speed' fade='0.1'><clip name='Idle' at='0'/><clip name='Run' at='4'/></animation></state>
        <state id='b'><animation clip='Aim' speed='-1.5' loop='false' fade='0.2'/>
            <transition event='animation.finished' state='a'/></state>
        <state id='dead'><animation clip='Die' loop='false'/><transition after='3' state='a'/></state>";
    let mut app = app();
    app.add_input("speed", |speed: &Speed| speed.0);
    let figures = [(); 2].map(|()| figure(&mut app, body));
    // A clip with a marker is watched in every frame.
    let mut clips = app.world_mut().get_mut::<AnimationClips>(figures[1].root).unwrap();
    for (name, ..) in CLIPS {
        *clips = clips.clone().with_marker(name, "unheard", 0.1);
    }
    let mut noise = 1_u64;
    for frame in 0..3_000 {
        noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let [.., length, choice, which] = noise.to_le_bytes();
        for &Figure { root, .. } in &figures {
            match choice {
                0..2 => app.send(root, ["attack", "stop", "die"][usize::from(which % 3)]),
                2..4 => _ = app.world_mut().entity_mut(root).insert(Speed(f32::from(which % 5))),
                _ => {}
            }
        }
        app.frame(0.01 + f64::from(length) * 1e-4);
        let [asleep, awake] = figures.each_ref().map(|it| place(&app, it.hips));
        assert!(asleep.abs_diff_eq(awake, 2e-4), "frame {frame} shows {asleep}, not {awake}");
    }
}

#[test]
fn without_a_player_clips_still_end_and_the_log_says_why_nothing_moves() {
    let mut app = app();
    let Figure { root, .. } = figure(&mut app, FIGHTER);
    app.world_mut().entity_mut(root).despawn_children();
    app.send(root, "attack");
    (0..9).for_each(|_| app.frame(0.1));
    assert_eq!(app.states(root), "slash");
    (0..4).for_each(|_| app.frame(0.1));
    assert_eq!(app.states(root), "a");
    assert_eq!(logged("no `AnimationPlayer`").len(), 1);
}
