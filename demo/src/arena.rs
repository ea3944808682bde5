//! The field, who is on it, and the camera.

use bevy::{
    core_pipeline::tonemapping::Tonemapping, gltf::GltfMaterialName,
    light::CascadeShadowConfigBuilder, prelude::*, world_serialization::WorldInstanceReady,
};
use bevy_moveset::prelude::*;

use crate::bodies::{Body, Hero, jostle};

const SKY: Color = Color::srgb(0.62, 0.7, 0.78);

#[derive(Resource)]
pub struct Guards(pub u16);

#[derive(Resource)]
struct GuardsTunic(Handle<StandardMaterial>);

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(SKY))
        .insert_resource(GlobalAmbientLight { brightness: 450.0, ..default() })
        .add_systems(Startup, (build_set, populate))
        .add_systems(Update, follow_player.after(jostle))
        .add_observer(dye_tunic);
}

fn build_set(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut commands: Commands,
) {
    let falloff = FogFalloff::Linear { start: 20.0, end: 90.0 };
    let fog = DistanceFog { color: SKY, falloff, ..default() };
    commands.spawn((Camera3d::default(), Tonemapping::None, fog));
    commands.spawn((
        DirectionalLight { illuminance: 2800.0, shadow_maps_enabled: true, ..default() },
        CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: 24.0, ..default() }.build(),
        Transform::from_xyz(4.0, 9.0, 5.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let matt = |base_color| StandardMaterial { base_color, perceptual_roughness: 1.0, ..default() };
    commands.spawn((
        Mesh3d(meshes.add(Circle::new(2000.0))),
        MeshMaterial3d(materials.add(matt(Color::srgb(0.42, 0.48, 0.35)))),
        Transform::from_rotation(Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2)),
    ));
    commands.insert_resource(GuardsTunic(materials.add(matt(Color::srgb(0.8, 0.16, 0.13)))));
}

fn populate(guards: Res<Guards>, assets: Res<AssetServer>, mut commands: Commands) {
    let creature = |file: &'static str, controller: &'static str, at: Vec3, facing: Vec3| {
        (
            StateMachine(assets.load(file)),
            Controller::new(controller),
            WorldAssetRoot(assets.load("hero.glb#Scene0")),
            AnimationClips::from_gltf(assets.load("hero.glb")),
            RootMotion::new("Hips"),
            Transform::from_translation(at),
            Body::facing(facing),
        )
    };
    commands.spawn((creature("hero.desm", "player", Vec3::ZERO, Vec3::Z), Hero, Name::new("hero")));
    for number in 0..guards.0 {
        // As the seeds of a sunflower lie, evenly and in no rows.
        let outward = Quat::from_rotation_y(f32::from(number) * 2.399_963) * Vec3::NEG_Z;
        let at = outward * (f32::from(number) + 14.0).sqrt() * 1.15;
        commands.spawn((creature("guard.desm", "ai", at, -outward), Name::new("guard")));
    }
}

fn dye_tunic(
    ready: On<WorldInstanceReady>,
    (heroes, children): (Query<&Hero>, Query<&Children>),
    mut parts: Query<(&GltfMaterialName, &mut MeshMaterial3d<StandardMaterial>)>,
    tunic: Res<GuardsTunic>,
) {
    if heroes.contains(ready.entity) {
        return;
    }
    let mut parts = parts.iter_many_mut(children.iter_descendants(ready.entity));
    while let Some((name, mut material)) = parts.fetch_next() {
        if name.0 == "Tunic" {
            material.0 = tunic.0.clone();
        }
    }
}

pub fn follow_player(
    mut camera: Single<&mut Transform, With<Camera>>,
    creatures: Query<(&Transform, &Controller), Without<Camera>>,
) {
    if let Some((player, _)) = creatures.iter().find(|(_, controller)| controller.0 == "player") {
        let eye = Transform::from_translation(player.translation + Vec3::new(0.0, 5.6, 7.6));
        **camera = eye.looking_at(player.translation + Vec3::new(0.0, 1.6, -2.0), Vec3::Y);
    }
}
