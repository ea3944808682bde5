//! Makes `hero.glb`: a jointed figure of blocks, with the hero's clips.
//!
//! `cargo run --example hero-model` writes it beside the machine, and into the demo.

mod clips;
mod glb;

use glb::Glb;

const HIP_HEIGHT: f32 = 0.92;

// Colours are linear, as glTF has them.
const TUNIC: [f32; 3] = [0.04, 0.2, 0.75];
const TROUSERS: [f32; 3] = [0.03, 0.08, 0.26];
const SKIN: [f32; 3] = [0.88, 0.56, 0.34];
const LEATHER: [f32; 3] = [0.1, 0.05, 0.025];
const STEEL: [f32; 3] = [0.72, 0.77, 0.85];
const GOLD: [f32; 3] = [0.9, 0.58, 0.07];

/// The figure faces +Z, and holds its sword in its right hand, which is toward -X.
fn figure(glb: &mut Glb) {
    glb.bone(None, "Hips", [0.0, HIP_HEIGHT, 0.0]);
    glb.block("Hips", [0.44, 0.16, 0.27], [0.0, 0.0, 0.0], TROUSERS);
    glb.bone(Some("Hips"), "Spine", [0.0, 0.06, 0.0]);
    glb.block("Spine", [0.46, 0.07, 0.29], [0.0, 0.04, 0.0], LEATHER);
    glb.block("Spine", [0.09, 0.08, 0.02], [0.0, 0.04, 0.15], GOLD);
    glb.block("Spine", [0.42, 0.2, 0.25], [0.0, 0.16, 0.0], TUNIC);
    glb.block("Spine", [0.5, 0.3, 0.29], [0.0, 0.4, 0.0], TUNIC);
    glb.bone(Some("Spine"), "Head", [0.0, 0.56, 0.0]);
    glb.block("Head", [0.28, 0.28, 0.28], [0.0, 0.15, 0.0], SKIN);
    glb.block("Head", [0.32, 0.13, 0.33], [0.0, 0.28, 0.0], STEEL);
    glb.block("Head", [0.32, 0.2, 0.12], [0.0, 0.13, -0.105], STEEL);
    glb.block("Head", [0.05, 0.1, 0.3], [0.0, 0.39, -0.04], GOLD);
    for (side, x) in [("Left", 1.0), ("Right", -1.0)] {
        let [arm, forearm, thigh, shin] =
            ["Arm", "Forearm", "Thigh", "Shin"].map(|part| format!("{side}{part}"));
        glb.block("Head", [0.04, 0.05, 0.02], [x * 0.065, 0.16, 0.14], LEATHER);
        glb.bone(Some("Spine"), &arm, [x * 0.33, 0.48, 0.0]);
        glb.block(&arm, [0.2, 0.14, 0.22], [0.0, 0.02, 0.0], STEEL);
        glb.block(&arm, [0.14, 0.28, 0.15], [0.0, -0.15, 0.0], TUNIC);
        glb.bone(Some(&arm), &forearm, [0.0, -0.28, 0.0]);
        glb.block(&forearm, [0.13, 0.22, 0.14], [0.0, -0.1, 0.0], LEATHER);
        glb.block(&forearm, [0.11, 0.11, 0.12], [0.0, -0.26, 0.0], SKIN);
        glb.bone(Some("Hips"), &thigh, [x * 0.125, -0.02, 0.0]);
        glb.block(&thigh, [0.19, 0.45, 0.21], [0.0, -0.22, 0.0], TROUSERS);
        glb.bone(Some(&thigh), &shin, [0.0, -0.44, 0.0]);
        glb.block(&shin, [0.17, 0.38, 0.19], [0.0, -0.18, 0.0], LEATHER);
        glb.block(&shin, [0.18, 0.1, 0.31], [0.0, -0.41, 0.055], LEATHER);
    }
    glb.bone(Some("RightForearm"), "Sword", [0.0, -0.27, 0.0]);
    glb.block("Sword", [0.04, 0.04, 0.22], [0.0, 0.0, 0.0], LEATHER);
    glb.block("Sword", [0.06, 0.26, 0.04], [0.0, 0.0, 0.12], GOLD);
    glb.block("Sword", [0.025, 0.09, 0.8], [0.0, 0.0, 0.54], STEEL);
}

fn main() -> std::io::Result<()> {
    let mut glb = Glb::default();
    figure(&mut glb);
    for (name, keys) in clips::all() {
        let times: Vec<_> = keys.iter().map(|(time, _)| *time).collect();
        let poses = || keys.iter().map(|(_, pose)| pose);
        let places: Vec<_> =
            poses().flat_map(|it| [0.0, HIP_HEIGHT - it.sink, it.travel]).collect();
        let mut curves = vec![("Hips", "translation", places)];
        for (index, (bone, _)) in keys[0].1.rotations().into_iter().enumerate() {
            curves.push((
                bone,
                "rotation",
                poses().flat_map(|it| it.rotations()[index].1).collect(),
            ));
        }
        glb.clip(name, &times, &curves);
    }
    let (bytes, root) = (glb.into_bytes(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    std::fs::write(root.join("examples/hero/hero.glb"), &bytes)?;
    std::fs::write(root.join("demo/assets/hero.glb"), bytes)
}
