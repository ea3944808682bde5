//! What one machine has asked to be played, and when Bevy's player can be left to play it.

use std::sync::Arc;

use bevy_animation::AnimationPlayer;
use bevy_ecs::prelude::*;
use moveset::{AnimationCommand, ClipToken, adapter};

use super::{
    AnimationClips,
    graph::{SharedGraph, Workshop},
    tracks::{Layer, Place},
};
use crate::Instance;

/// The seconds after which a sleeping entity is set by its machine again, so that rounding in
/// Bevy's player never adds up.
const LONGEST_SLEEP: f32 = 8.0;

/// Bevy's player goes wrong in a frame that is longer than a clip.
const LONGEST_FRAME: f32 = 0.1;

/// It is kept whether or not there is anything to play it on yet.
///
/// While no command comes and the machine's clock keeps pace with Bevy's, each clip moves at a
/// steady rate. The playback then sleeps, and Bevy's player runs by itself.
#[derive(Component, Default)]
pub(crate) struct Playback {
    pub(super) layers: Vec<Layer>,
    rig: Option<Rig>,
    /// Whether a command or a rig has come since it last advanced.
    has_news: bool,
    /// The machine's clock in the last frame, with the picture's lead, in nanoseconds.
    clock: u64,
    slept: f32,
    may_sleep: f32,
}

/// Where the clips play.
pub(super) struct Rig {
    /// With no player the clips still take their time, so that no state waits for ever.
    pub(super) player: Option<Entity>,
    pub(super) graph: Arc<SharedGraph>,
}

impl Playback {
    pub(super) fn rig(&self) -> Option<&Rig> {
        self.rig.as_ref()
    }

    pub(super) fn set_rig(&mut self, rig: Option<Rig>) {
        (self.rig, self.has_news) = (rig, true);
    }

    pub(super) fn has_news(&self) -> bool {
        self.has_news
    }

    pub(super) fn receive(&mut self, command: &AnimationCommand<'_>, is_restored: bool) {
        let known = self.layers.iter().position(|layer| layer.name == command.layer);
        let index = known.unwrap_or_else(|| {
            self.layers.reserve_exact(1);
            self.layers.push(Layer::new(command.layer));
            self.layers.len() - 1
        });
        self.layers[index].receive(command, is_restored);
        self.has_news = true;
    }

    /// Stops the layers that have no owner in `instance`.
    pub(crate) fn stop_idle_layers(&mut self, instance: &Instance) {
        for layer in self.layers.iter_mut().filter(|it| instance.clip_token(&it.name).is_none()) {
            layer.stop();
            self.has_news = true;
        }
    }

    /// Sleeps through this frame and says so, if it can. `leads` say how far the picture is ahead of a
    /// machine on each kind of clock.
    #[inline]
    pub(super) fn sleep(&mut self, instance: &Instance, delta: f32, leads: [f32; 2]) -> bool {
        let Some(rig) = &self.rig else { return true };
        let lead = leads[usize::from(rig.graph.has_fixed_clock)];
        let clock = adapter::clock(instance).wrapping_add((lead * 1e9) as u64);
        let moved = clock.wrapping_sub(std::mem::replace(&mut self.clock, clock)) as i64 as f32;
        let is_steady =
            !self.has_news && delta < LONGEST_FRAME && (moved - delta * 1e9).abs() < 2e3;
        if is_steady && self.slept + delta < self.may_sleep {
            self.slept += delta;
            return true;
        }
        // The first frame after a sleep takes up its rounding, so it would give a wrong rate.
        let is_measurable = is_steady && delta > 0.0 && self.slept == 0.0;
        self.may_sleep = if is_measurable { LONGEST_SLEEP } else { 0.0 };
        false
    }

    /// Follows the machine through a frame that it could not [`sleep`](Self::sleep) through.
    pub(super) fn advance(
        &mut self,
        instance: &Instance,
        delta: f32,
        leads: [f32; 2],
        source: &AnimationClips,
        send: &mut dyn FnMut(ClipToken, &str),
    ) {
        let Some(rig) = &self.rig else { return };
        let lead = leads[usize::from(rig.graph.has_fixed_clock)];
        for layer in &mut self.layers {
            if self.has_news {
                layer.find_clips(&rig.graph);
            }
            layer.catch_up(self.slept);
            let place = layer.index.map(|it| Place::at(instance, rig.graph.place_in_machine(it)));
            let place = place.unwrap_or_default();
            self.may_sleep = self.may_sleep.min(layer.advance(delta, place, lead, source, send));
        }
        (self.slept, self.has_news) = (0.0, false);
    }

    pub(super) fn show(
        &mut self,
        players: &mut Query<&mut AnimationPlayer>,
        workshop: &mut Workshop<'_>,
        delta: f32,
    ) {
        let Some(Rig { player: Some(player), graph }) = &self.rig else { return };
        let Ok(mut player) = players.get_mut(*player) else { return };
        player.stop_all();
        for layer in &mut self.layers {
            let (Some(index), total) = (layer.index, layer.weight()) else {
                continue;
            };
            layer.take_poses(|pose| graph.show(index, total, pose, &mut player, workshop, delta));
        }
    }
}
