//! The clips, as a few poses each.

use std::f32::consts::{FRAC_PI_2, TAU};

/// Angles are in radians. A positive one swings a limb forward, leans forward, or turns left.
#[derive(Clone, Copy)]
pub struct Pose {
    /// How far the hips are under their height when standing.
    pub sink: f32,
    /// How far the hips are ahead of where the clip began, which is its root motion.
    pub travel: f32,
    /// The hips turn, and the chest turns back.
    turn: f32,
    tumble: f32,
    lean: f32,
    twist: f32,
    /// Left and right.
    arms: [f32; 2],
    elbows: [f32; 2],
    thighs: [f32; 2],
    knees: [f32; 2],
    /// How far the sword arm points to the left of the chest.
    sweep: f32,
    /// At a quarter turn the sword is in line with the forearm.
    wrist: f32,
}

type Keys = Vec<(f32, Pose)>;

const STAND: Pose = Pose {
    sink: 0.01,
    travel: 0.0,
    turn: 0.0,
    tumble: 0.0,
    lean: 0.0,
    twist: 0.0,
    arms: [-0.05, 0.1],
    elbows: [0.3, 0.7],
    thighs: [0.15, -0.08],
    knees: [0.15, 0.08],
    sweep: -0.1,
    wrist: 0.3,
};
const LUNGE: Pose =
    Pose { sink: 0.13, lean: 0.15, thighs: [-0.45, 0.8], knees: [0.2, 0.8], ..STAND };

/// A turn to the left after a swing forward, as a quaternion.
fn turned(left: f32, forward: f32) -> [f32; 4] {
    let ((sy, cy), (sx, cx)) = ((left / 2.0).sin_cos(), (forward / 2.0).sin_cos());
    [cy * sx, sy * cx, -sy * sx, cy * cx]
}

impl Pose {
    pub fn rotations(&self) -> [(&'static str, [f32; 4]); 12] {
        [
            ("Hips", turned(self.turn, self.tumble)),
            ("Spine", turned(self.twist - self.turn, self.lean)),
            ("Head", turned(-0.7 * self.twist, -0.4 * self.lean)),
            ("LeftArm", turned(0.0, -self.arms[0])),
            ("RightArm", turned(self.sweep, -self.arms[1])),
            ("LeftForearm", turned(0.0, -self.elbows[0])),
            ("RightForearm", turned(0.0, -self.elbows[1])),
            ("Sword", turned(0.0, self.wrist)),
            ("LeftThigh", turned(0.0, -self.thighs[0])),
            ("RightThigh", turned(0.0, -self.thighs[1])),
            ("LeftShin", turned(0.0, self.knees[0])),
            ("RightShin", turned(0.0, self.knees[1])),
        ]
    }
}

/// Two steps.
fn gait(seconds: f32, swing: f32, lean: f32) -> Keys {
    let key = |step: u8| {
        let share = f32::from(step) / 12.0;
        let (sin, cos) = (TAU * share).sin_cos();
        let pose = Pose {
            sink: 0.1 * swing * sin * sin,
            lean,
            twist: 0.2 * swing * sin,
            arms: [-swing * sin, 0.6 * swing * sin],
            elbows: [0.2 + swing; 2],
            thighs: [swing * sin, -swing * sin],
            knees: [cos, -cos].map(|lift| 0.1 + 1.6 * swing * lift.max(0.0)),
            ..STAND
        };
        (seconds * share, pose)
    };
    (0..=12).map(key).collect()
}

/// A walk to the left if `side` is 1, and to the right if it is -1.
fn strafe(side: f32) -> Keys {
    let steps = gait(0.8, 0.6, 0.0).into_iter();
    steps.map(|(time, pose)| (time, Pose { turn: 1.2 * side, ..pose })).collect()
}

/// Makes the hips travel so far between two times, at a steady pace.
fn travelling(keys: Keys, [start, end]: [f32; 2], distance: f32) -> Keys {
    let travel = |time: f32| distance * ((time - start) / (end - start)).clamp(0.0, 1.0);
    keys.into_iter().map(|(time, pose)| (time, Pose { travel: travel(time), ..pose })).collect()
}

/// A level cut. `side` is 1 from the right to the left, and -1 back.
fn cut(side: f32) -> Keys {
    let at = |turn: f32, elbow: f32| Pose {
        twist: 0.7 * side * turn,
        sweep: 0.8 * side * turn,
        arms: [-0.6, 1.4],
        elbows: [0.8, elbow],
        wrist: 1.3,
        ..LUNGE
    };
    vec![
        (0.0, at(-0.7, 0.9)),
        (0.1, at(-1.1, 0.6)),
        (0.25, at(1.0, 0.1)),
        (0.42, at(1.1, 0.2)),
        (0.6, STAND),
    ]
}

fn roll() -> Keys {
    let tucked = Pose {
        sink: 0.42,
        lean: 1.0,
        arms: [0.9; 2],
        elbows: [1.3; 2],
        thighs: [1.9; 2],
        knees: [2.2; 2],
        ..STAND
    };
    let quarters = (0..=4_u8).map(f32::from);
    let turning = quarters.map(|it| (0.04 + 0.085 * it, Pose { tumble: FRAC_PI_2 * it, ..tucked }));
    [(0.0, LUNGE)]
        .into_iter()
        .chain(turning)
        .chain([(0.5, Pose { tumble: TAU, ..STAND })])
        .collect()
}

pub fn all() -> [(&'static str, Keys); 15] {
    let breath = Pose { sink: 0.025, lean: 0.04, arms: [0.03, 0.16], ..STAND };
    let drawn = Pose {
        twist: -0.8,
        arms: [0.9, -0.4],
        elbows: [0.6, 1.9],
        sweep: 0.7,
        wrist: 1.5,
        ..STAND
    };
    let out = Pose {
        twist: 0.6,
        arms: [-0.9, 1.65],
        elbows: [0.4, 0.05],
        sweep: -0.6,
        wrist: 1.5,
        ..LUNGE
    };
    let thrust = vec![(0.0, STAND), (0.22, drawn), (0.34, out), (0.6, out), (0.9, STAND)];
    let crouched = Pose { sink: 0.2, lean: 0.4, thighs: [0.8; 2], knees: [1.4; 2], ..STAND };
    let rising =
        Pose { sink: -0.3, arms: [2.2, 1.6], thighs: [0.9, -0.2], knees: [1.4, 0.3], ..STAND };
    let falling =
        Pose { sink: -0.25, arms: [1.5, 1.2], thighs: [0.5, 0.1], knees: [0.8, 0.6], ..STAND };
    let flailing = Pose { arms: [1.8, 1.0], thighs: [0.2, 0.4], ..falling };
    let struck = Pose { sink: 0.06, lean: -0.5, arms: [0.9, 0.8], thighs: [0.5, -0.2], ..STAND };
    let lying = Pose { sink: 0.76, tumble: -FRAC_PI_2, elbows: [0.1; 2], wrist: 1.4, ..STAND };
    let aiming = Pose { twist: -0.5, arms: [1.55, 0.2], elbows: [0.05, 1.8], ..STAND };
    [
        ("Idle", vec![(0.0, STAND), (1.0, breath), (2.0, STAND)]),
        ("Walk", gait(1.0, 0.5, 0.05)),
        ("Run", gait(0.6, 0.95, 0.3)),
        (
            "WalkBack",
            gait(1.0, 0.5, -0.05).into_iter().rev().map(|(t, it)| (1.0 - t, it)).collect(),
        ),
        ("StrafeLeft", strafe(1.0)),
        ("StrafeRight", strafe(-1.0)),
        ("Slash", cut(1.0)),
        ("Backslash", cut(-1.0)),
        ("Thrust", travelling(thrust, [0.22, 0.34], 0.6)),
        ("Jump", vec![(0.0, crouched), (0.18, rising), (0.3, falling)]),
        ("Fall", vec![(0.0, falling), (0.3, flailing), (0.6, falling)]),
        ("Roll", travelling(roll(), [0.0, 0.5], 1.5)),
        ("Hurt", vec![(0.0, STAND), (0.07, struck), (0.22, struck), (0.4, STAND)]),
        ("Aim", vec![(0.0, aiming), (0.8, Pose { lean: 0.03, ..aiming }), (1.6, aiming)]),
        (
            "Die",
            vec![(0.0, struck), (0.25, Pose { tumble: -0.5, sink: 0.2, ..struck }), (0.6, lying)],
        ),
    ]
}
