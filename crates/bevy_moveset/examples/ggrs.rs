//! Two animated heroes under bevy_ggrs, with no window.
//!
//! GGRS's sync test rolls back seven frames in every frame, plays them again, and compares checksums.
//! The example also compares every bone with that of a game which never rolls back.
//!
//! `cargo run -p bevy_moveset --example ggrs`

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use bevy::{animation::AnimationTargetId, log::LogPlugin, prelude::*, time::TimeUpdateStrategy};
use bevy_ggrs::{LocalInputs, LocalPlayers, RollbackFrameCount, prelude::*};
use bevy_moveset::prelude::*;

type Config = GgrsConfig<u8>;

const ATTACK: u8 = 1;
const DODGE: u8 = 2;
const RUN: u8 = 4;
const AIM: u8 = 8;

#[derive(Component)]
struct Player(usize);

/// The buttons that are held.
#[derive(Component, Clone, Copy, Default)]
struct Pad(u8);

#[derive(Resource, Clone, Copy, Default, Hash)]
struct Hits(u32);

fn game() -> App {
    let file_path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/hero").into();
    let plugins = DefaultPlugins.set(AssetPlugin { file_path, ..default() }).disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, GgrsPlugin::<Config>::default()))
        // Machines start and tick only in the frames that GGRS plays.
        .add_plugins(MovesetPlugin.in_schedules(GgrsSchedule, GgrsSchedule))
        .rollback_component_with_clone::<MachineInstance>()
        .checksum_component(|it: &MachineInstance| it.get().map_or(0, |it| it.checksum()))
        // The game's own state. Root motion moves the `Transform`.
        .rollback_component_with_copy::<Transform>()
        .checksum_component(|it: &Transform| hash(it.translation.to_array().map(f32::to_bits)))
        .rollback_component_with_copy::<Pad>()
        .init_resource::<Hits>()
        .rollback_resource_with_copy::<Hits>()
        .checksum_resource_with_hash::<Hits>()
        .add_input("body.speed", |pad: &Pad| if pad.0 & RUN == 0 { 0.0 } else { 3.0 })
        .add_input("controls.aim", |pad: &Pad| pad.0 & AIM != 0)
        .add_action("hitboxOn", strike)
        .add_systems(ReadInputs, mash_buttons)
        .add_systems(GgrsSchedule, press.after(MovesetSystems::Load).before(MovesetSystems::Inputs))
        .add_observer(|on: On<SyncTestMismatch>| {
            panic!("out of step in frame {}", on.current_frame)
        });
    app.finish();
    app
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Stands in for the players.
fn mash_buttons(
    players: Res<LocalPlayers>,
    frame: Res<RollbackFrameCount>,
    mut commands: Commands,
) {
    let buttons = |player: usize| {
        let (tapped, held) = (hash((frame.0, player)), hash((frame.0 / 40, player)));
        let tap = match tapped % 90 {
            0..5 => ATTACK,
            5 => DODGE,
            _ => 0,
        };
        (player, tap | (held as u8 & (RUN | AIM)))
    };
    commands
        .insert_resource(LocalInputs::<Config>(players.0.iter().copied().map(buttons).collect()));
}

fn press(
    inputs: Res<PlayerInputs<Config>>,
    mut heroes: Query<(Entity, &Player, &mut Pad)>,
    mut commands: Commands,
) {
    for (hero, player, mut pad) in &mut heroes {
        pad.0 = inputs[player.0].0;
        for (button, event) in [(ATTACK, "attack"), (DODGE, "dodge")] {
            if pad.0 & button != 0 {
                commands.entity(hero).send_machine_event(event);
            }
        }
    }
}

/// Every third swing lands, wherever the other stands.
fn strike(
    call: InAction,
    heroes: Query<Entity, With<Player>>,
    mut hits: ResMut<Hits>,
    mut commands: Commands,
) {
    hits.0 += 1;
    for other in heroes.iter().filter(|&it| it != call.entity && hits.0.is_multiple_of(3)) {
        let hit = MachineEvent::new("hit").field("damage", 1.0).field("stun", 0.3);
        commands.entity(other).send_machine_event(hit);
    }
}

/// A game whose session has just begun. All that machines read must have loaded by then.
fn start(rollback_frames: usize) -> App {
    let mut app = game();
    let assets = app.world().resource::<AssetServer>().clone();
    let (machine, model) = (assets.load("hero.desm"), assets.load("hero.glb"));
    let mut session = SessionBuilder::<Config>::new().with_check_distance(rollback_frames);
    for player in 0..2 {
        session = session.add_player(PlayerType::Local, player).unwrap();
        app.world_mut().spawn((
            (Player(player), Pad::default(), Rollback),
            WorldAssetRoot(assets.load("hero.glb#Scene0")),
            StateMachine(machine.clone()),
            AnimationClips::from_gltf(model.clone()),
            RootMotion::new("Hips"),
        ));
    }
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    while !assets.is_loaded(&machine) || bones(&mut app).is_empty() {
        assert!(!assets.load_state(&model).is_failed(), "the model is missing");
        app.update();
    }
    app.insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    app
}

/// Where each bone of each hero is in the world.
fn bones(app: &mut App) -> Vec<Vec3> {
    let world = app.world_mut();
    let (mut heroes, mut children) =
        (world.query::<(&Player, Entity)>(), world.query::<&Children>());
    let (world, children) = (&*world, children.query(world));
    let in_order = heroes.iter(world).sort_by_key::<&Player, _>(|player| player.0);
    in_order
        .flat_map(|(_, hero)| children.iter_descendants(hero))
        .filter(|&part| world.get::<AnimationTargetId>(part).is_some())
        .filter_map(|bone| Some(world.get::<GlobalTransform>(bone)?.translation()))
        .collect()
}

fn main() {
    let (mut rolled_back, mut straight) = (start(7), start(0));
    let mut largest = 0.0_f32;
    for _ in 0..1200 {
        let [ours, theirs] = [&mut rolled_back, &mut straight].map(|app| {
            app.update();
            bones(app)
        });
        largest = ours.iter().zip(theirs).map(|(a, b)| a.distance(b)).fold(largest, f32::max);
    }
    let swings = rolled_back.world().resource::<Hits>().0;
    let travelled = bones(&mut rolled_back)[0].z;
    println!("1200 frames in step, with {swings} swings and {travelled:.1} m of root motion");
    println!("no bone was more than {:.2} mm from that of a game with no rollback", largest * 1e3);
    assert!(swings > 20 && travelled > 3.0 && largest < 0.005);
}

#[test]
fn the_sync_test_passes_with_animation() {
    main();
}
