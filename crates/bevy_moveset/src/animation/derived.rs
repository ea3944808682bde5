//! Clips that are made from others: differences for additive layers, and clips that stay in place.

use std::any::Any;

use bevy_animation::{
    AnimationClip, AnimationTargetId, VariableCurve,
    animatable::Animatable,
    animated_field,
    animation_curves::{
        AnimatableCurve, AnimatableKeyframeCurve, AnimatableProperty, AnimatedField,
        AnimationCompatibleCurve,
    },
};
use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;

use super::skeleton::RootBone;

/// Bevy does not give out a curve's keys, so curves are sampled. Clips at 24, 30 or 60 frames a
/// second keep every key.
const SAMPLES_A_SECOND: f32 = 120.0;

/// Ten minutes. A longer clip is sampled more thinly.
const MOST_SAMPLES: f32 = 72_000.0;

/// How far each bone has moved from the clip's first frame. Bevy adds whole values, so an ordinary
/// clip would double a bone's offset and scale.
pub(super) fn difference(clip: &AnimationClip) -> AnimationClip {
    let (mut derived, seconds) = (clip.clone(), clip.duration());
    for curve in derived.curves_mut().values_mut().flatten() {
        let moved = |first: Vec3, now: Vec3| now - first;
        change(curve, animated_field!(Transform::translation), seconds, moved);
        change(curve, animated_field!(Transform::scale), seconds, moved);
        let turned = |first: Quat, now: Quat| first.inverse() * now;
        change(curve, animated_field!(Transform::rotation), seconds, turned);
    }
    derived
}

/// The clip with its root bone moving only up and down.
pub(super) fn in_place(clip: &AnimationClip, root: RootBone) -> AnimationClip {
    let (mut derived, up) = (clip.clone(), root.up());
    for curve in derived.curves_mut().get_mut(&root.target).into_iter().flatten() {
        let raised = |first: Vec3, now: Vec3| first + (now - first).project_onto_normalized(up);
        change(curve, animated_field!(Transform::translation), clip.duration(), raised);
    }
    derived
}

/// Whether a clip begins with some bone at a size, which a difference never does.
pub(super) fn has_scale(clip: &AnimationClip) -> bool {
    let scale = |&target: &AnimationTargetId| {
        clip.sample_clamped(animated_field!(Transform::scale), target, 0.0)
    };
    clip.curves().keys().filter_map(scale).any(|scale: Vec3| scale.min_element() > 0.5)
}

/// Replaces a curve of this property with `new` of its first value and each later one.
fn change<P, T>(curve: &mut VariableCurve, property: P, seconds: f32, new: impl Fn(T, T) -> T)
where
    P: AnimatableProperty<Property = T> + Clone,
    T: Animatable + Copy + std::fmt::Debug,
    AnimatableKeyframeCurve<T>: AnimationCompatibleCurve<T>,
{
    if curve.0.evaluator_id() != property.evaluator_id() {
        return;
    }
    let sample = |time| <dyn Any>::downcast_ref::<T>(&*curve.0.sample_clamped(time)).copied();
    let count = (seconds * SAMPLES_A_SECOND).round().clamp(1.0, MOST_SAMPLES);
    // A pose has no length, and a curve needs two different times.
    let times = (0..=count as u32).map(|index| seconds.max(1e-3) * index as f32 / count);
    let Some(first) = sample(0.0) else { return };
    let keys = times.filter_map(|time| Some((time, new(first, sample(time)?))));
    if let Ok(keys) = AnimatableKeyframeCurve::new(keys) {
        *curve = VariableCurve::new(AnimatableCurve::new(property, keys));
    }
}
