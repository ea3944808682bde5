//! Rigged glTF characters, held to poses that are sampled straight from their clips.

use std::path::Path;

use bevy::{
    animation::{AnimationTargetId, animated_field},
    prelude::*,
    scene::ScenePlugin,
};
use bevy_moveset::prelude::*;

use crate::{Drive, app_in, logged};

/// What a model calls its clips and bones.
struct Cast {
    combo: [&'static str; 2],
    /// At rest, ahead and to the right.
    moves: [&'static str; 3],
    upper: &'static str,
    flinch: &'static str,
    dodge: &'static str,
    spine: &'static str,
    root: &'static str,
    /// How far the dodge goes.
    travel: Vec3,
}

struct Model {
    app: App,
    entity: Entity,
    gltf: Handle<Gltf>,
}

impl Model {
    fn load(file: &Path, body: &str) -> Self {
        let mut app = app_in(file.parent());
        app.add_plugins((
            bevy::mesh::MeshPlugin,
            ImagePlugin::default(),
            ScenePlugin,
            bevy::world_serialization::WorldSerializationPlugin,
            bevy::gltf::GltfPlugin::default(),
        ))
        .finish();
        let name = file.file_name().unwrap().display().to_string();
        let (scene, clips, machine) =
            (format!("{name}#Scene0"), name.clone(), app.add_machine(body));
        let scene = bsn! { WorldAssetRoot(scene) AnimationClips::from_gltf(clips.clone()) };
        let entity = app.world_mut().spawn_scene(scene).unwrap().insert(machine).id();
        let gltf = app.world().resource::<AssetServer>().load(name);
        let mut graphs = app.world_mut().query::<&AnimationGraphHandle>();
        app.until(|app| graphs.iter(app.world()).count() == 1);
        Model { app, entity, gltf }
    }

    fn play(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.app.frame(0.02));
    }

    fn send(&mut self, event: &'static str) {
        self.app.send(self.entity, event);
        self.app.frame(0.0);
    }

    fn clip(&self, name: &str) -> &AnimationClip {
        let gltf = self.app.world().resource::<Assets<Gltf>>().get(&self.gltf).unwrap();
        self.app
            .world()
            .resource::<Assets<AnimationClip>>()
            .get(&gltf.named_animations[name])
            .unwrap()
    }

    /// A bone as a clip has it, with its present values where the clip has none.
    fn sample(&self, clip: &str, seconds: f32, bone: Entity) -> Transform {
        let (clip, bone) = (self.clip(clip), self.app.world().entity(bone));
        let (&id, own) = (bone.get().unwrap(), bone.get::<Transform>().unwrap());
        let translation = clip.sample_clamped(animated_field!(Transform::translation), id, seconds);
        let rotation = clip.sample_clamped(animated_field!(Transform::rotation), id, seconds);
        let scale = clip.sample_clamped(animated_field!(Transform::scale), id, seconds);
        Transform {
            translation: translation.unwrap_or(own.translation),
            rotation: rotation.unwrap_or(own.rotation),
            scale: scale.unwrap_or(own.scale),
        }
    }

    fn is_under(&self, bone: Entity, name: &str) -> bool {
        let world = self.app.world();
        std::iter::successors(Some(bone), |&it| Some(world.get::<ChildOf>(it)?.parent()))
            .any(|it| world.get::<Name>(it).is_some_and(|it| it.as_str() == name))
    }

    #[track_caller]
    fn assert_pose(&self, expected: impl Fn(Entity) -> Transform) {
        let world = self.app.world();
        let bones =
            world.try_query_filtered::<(Entity, &Name, &Transform), With<AnimationTargetId>>();
        let mut count = 0;
        for (bone, name, shown) in bones.unwrap().iter(world) {
            let expected = expected(bone);
            let is_near = shown.translation.distance(expected.translation) < 2e-3
                && shown.scale.distance(expected.scale) < 2e-3
                && shown.rotation.dot(expected.rotation).abs() > 0.99999;
            assert!(is_near, "{name} is {shown:?}, not {expected:?}");
            count += 1;
        }
        assert!(count >= 12);
    }
}

fn mix(from: Transform, to: Transform, share: f32) -> Transform {
    Animatable::interpolate(&from, &to, share)
}

fn perform(file: &Path, cast: &Cast) {
    let Cast {
        combo: [first, second],
        moves: [idle, ahead, right],
        upper,
        flinch,
        dodge,
        spine,
        root,
        travel,
    } = *cast;
    let mut model = Model::load(file, &format!(
        "<data><input name='x' type='float'/><input name='y' type='float'/></data>
         <layer name='upper' mask='{spine}'/><layer name='wounds' additive='true'/>
         <state id='a'>
            <animation blend='x' blendY='y'>
                <clip name='{idle}' at='0 0'/><clip name='{ahead}' at='0 1'/><clip name='{right}' at='1 0'/>
            </animation>
            <transition event='attack' state='first'/><transition event='dodge' state='dodge'/>
            <transition event='stand' state='stand'/>
         </state>
         <state id='first'><animation clip='{first}' loop='false'/><transition event='attack' after='0.3' state='second'/></state>
         <state id='second'><animation clip='{second}' loop='false' fade='0.2'/><transition event='animation.finished' state='a'/></state>
         <state id='dodge'><animation clip='{dodge}' loop='false' rootMotion='true'/><transition after='0.6' state='a'/></state>
         <state id='stand'><animation clip='{idle}'/>
            <state id='aim'><animation clip='{upper}' layer='upper'/><transition event='next' state='flinch'/></state>
            <state id='flinch'><animation clip='{flinch}' layer='wounds' weight='0.5'/><transition event='next' state='still'/></state>
            <state id='still'><animation clip='{idle}' layer='wounds' speed='0'/></state>
         </state>"
    ));

    // A combo, with a fade.
    model.send("attack");
    model.play(16);
    model.assert_pose(|bone| model.sample(first, 0.32, bone));
    model.send("attack");
    model.play(5);
    model.assert_pose(|it| mix(model.sample(first, 0.42, it), model.sample(second, 0.1, it), 0.5));
    let left = ((model.clip(second).duration() - 0.1) / 0.02).ceil() as u32;
    model.play(left + 1);
    assert_eq!(model.app.states(model.entity), "a");

    // Half-way between two clips of a blend in a plane, which share their normalised time.
    model.app.command(model.entity, |entity| {
        entity.with_machine(|it, stage| {
            it.set("x", 1.0).and(it.set("y", 1.0)).and(it.go_to("a", stage))
        });
    });
    model.app.frame(0.0);
    model.play(10);
    let lengths = [ahead, right].map(|clip| model.clip(clip).duration());
    let progress = 0.2 / ((lengths[0] + lengths[1]) / 2.0);
    model.assert_pose(|bone| {
        let at = |clip, length: f32| model.sample(clip, progress * length, bone);
        mix(at(ahead, lengths[0]), at(right, lengths[1]), 0.5)
    });

    // The entity moves, in its own direction and at its own size, and the bone stays over it.
    let placed = Transform::from_rotation(Quat::from_rotation_y(1.0)).with_scale(Vec3::splat(2.0));
    model.app.world_mut().entity_mut(model.entity).insert((placed, RootMotion::new(root)));
    model.send("dodge");
    model.play(15);
    model.assert_pose(|bone| {
        let mut expected = model.sample(dodge, 0.3, bone);
        if model.app.world().get::<Name>(bone).unwrap().as_str() == root {
            expected.translation =
                model.sample(dodge, 0.0, bone).translation.with_y(expected.translation.y);
        }
        expected
    });
    model.play(30);
    let moved = model.app.world().get::<Transform>(model.entity).unwrap().translation;
    assert!(moved.distance(placed.transform_point(travel)) < 0.02, "it moved to {moved}");

    // A masked layer.
    model.send("stand");
    model.play(10);
    model.assert_pose(|it| {
        model.sample(if model.is_under(it, spine) { upper } else { idle }, 0.2, it)
    });

    // An additive layer at half its weight, and then one that has not left its first frame.
    model.send("next");
    model.play(10);
    model.assert_pose(|bone| {
        let base = model.sample(idle, 0.4, bone);
        let [start, now] = [0.0, 0.2].map(|seconds| model.sample(flinch, seconds, bone));
        Transform {
            translation: base.translation + (now.translation - start.translation) * 0.5,
            rotation: base.rotation
                * Quat::IDENTITY.slerp(start.rotation.inverse() * now.rotation, 0.5),
            scale: base.scale + (now.scale - start.scale) * 0.5,
        }
    });
    model.send("next");
    model.play(10);
    model.assert_pose(|bone| model.sample(idle, 0.6, bone));
}

const HERO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/hero/hero.glb");

#[test]
fn the_hero_plays_a_combo_a_blend_root_motion_and_layers() {
    let cast = Cast {
        combo: ["Slash", "Backslash"],
        moves: ["Idle", "Walk", "StrafeRight"],
        upper: "Aim",
        flinch: "Hurt",
        dodge: "Roll",
        spine: "Spine",
        root: "Hips",
        travel: Vec3::Z * 1.5,
    };
    perform(Path::new(HERO), &cast);
}

#[test]
#[ignore = "needs KNIGHT, the path of Knight.glb from Kay Lousberg's KayKit Adventurers 1.0"]
fn the_kaykit_knight_does_so_too() {
    let cast = Cast {
        combo: ["1H_Melee_Attack_Chop", "1H_Melee_Attack_Slice_Diagonal"],
        moves: ["Idle", "Walking_A", "Running_Strafe_Right"],
        upper: "1H_Ranged_Aiming",
        flinch: "Hit_A",
        dodge: "Dodge_Backward",
        spine: "spine",
        root: "root",
        travel: Vec3::Z * -0.65,
    };
    perform(Path::new(&std::env::var("KNIGHT").unwrap()), &cast);
}

#[test]
fn entities_with_one_machine_and_model_share_a_graph() {
    let body = "<layer name='upper' mask='Spien'/><state id='a'><animation clip='Aim' layer='upper'/></state>";
    let Model { mut app, entity, .. } = Model::load(Path::new(HERO), body);
    let first = app.world().entity(entity);
    let parts = (
        first.get::<WorldAssetRoot>().unwrap().clone(),
        first.get::<StateMachine>().unwrap().clone(),
        first.get::<AnimationClips>().unwrap().clone(),
    );
    app.world_mut().spawn_batch(vec![parts; 9]);
    let mut graphs = app.world_mut().query::<&AnimationGraphHandle>();
    app.until(|app| graphs.iter(app.world()).count() == 10);
    let shared = graphs.iter(app.world()).next().unwrap().id();
    assert!(graphs.iter(app.world()).all(|graph| graph.id() == shared));
    assert_eq!(
        logged("Spien"),
        [
            "the layer `upper` is masked by `Spien`, and no bone has that `Name`; did you mean `Spine`?"
        ]
    );
}
