//! The clips of one layer as they play, cross-fade and pass their markers.

use moveset::{AnimationCommand, ClipToken, WeightedClip, adapter};
use smallvec::SmallVec;

use super::{
    AnimationClips,
    graph::{Pose, SharedGraph},
};
use crate::Instance;

/// The commonest case lies in one piece of memory, since thousands may be fading in a frame.
pub(super) struct Layer {
    pub(super) name: String,
    /// Its place among the graph's layers, if it is there.
    pub(super) index: Option<usize>,
    /// The frame's last command, if it starts something else: the track, and the seconds of its
    /// fade.
    next: Option<(Option<Track>, f32)>,
    current: Option<Track>,
    /// Each with its weight when the present fade began.
    fading: SmallVec<[(Track, f32); 1]>,
    fade: f32,
    /// How far the fade is, from 0 to 1.
    progress: f32,
}

#[derive(Clone)]
pub(super) struct Track {
    pub(super) token: ClipToken,
    /// The first is the heaviest.
    pub(super) clips: SmallVec<[Share; 1]>,
    /// The weight of the layer.
    pub(super) weight: f32,
    pub(super) speed: f32,
    pub(super) looping: bool,
    pub(super) has_root_motion: bool,
    /// Whether a restore or reload put it here, so that it should be as far into its fade as its
    /// time says.
    is_restored: bool,
    /// The clip's seconds and lengths so far, as last seen. None after a jump, which passes no
    /// markers.
    progress: Option<(f64, f64)>,
    /// How fast those two grew in the last frame.
    rates: (f64, f64),
    /// The lengths that had passed when it was last shown.
    shown: Option<f64>,
    has_finished: bool,
}

/// One clip of a track.
#[derive(Clone)]
pub(super) struct Share {
    pub(super) clip: String,
    /// Its place among the graph's clips, if it is there.
    index: Option<usize>,
    /// Zero for a clip that is missing, so that a state which waits for its end is not stuck.
    pub(super) length: f32,
    pub(super) weight: f32,
    /// Its own rate in a blend.
    pub(super) speed: f32,
}

/// Where the machine has a layer's clip.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) seconds: f64,
    /// The same in lengths of the clip, if the machine declares those.
    pub(super) lengths: Option<f64>,
}

impl Place {
    pub(super) fn of(instance: &Instance, layer: &str) -> Self {
        let seconds = instance.precise_clip_time(layer).unwrap_or(0.0);
        Place { seconds, lengths: instance.normalized_time(layer) }
    }

    /// The same by the layer's place in the machine.
    pub(super) fn at(instance: &Instance, layer: usize) -> Self {
        let (seconds, lengths) = adapter::clip_times(instance, layer).unwrap_or_default();
        Place { seconds, lengths }
    }
}

impl Layer {
    pub(super) fn new(name: &str) -> Self {
        Layer {
            name: name.into(),
            index: None,
            next: None,
            current: None,
            fading: SmallVec::new(),
            fade: 0.0,
            progress: 1.0,
        }
    }

    pub(super) fn receive(&mut self, command: &AnimationCommand<'_>, is_restored: bool) {
        let share = |it: WeightedClip<'_>| Share {
            clip: it.name.into(),
            index: None,
            length: 0.0,
            weight: it.weight,
            speed: it.speed,
        };
        let mut clips: SmallVec<[Share; 1]> = command.clips().map(share).collect();
        clips.sort_by_key(|share| Some(&*share.clip) != command.clip);
        let is_same = |track: &&mut Track| track.token == command.token;
        if let Some(track) = self.next.as_mut().and_then(|next| next.0.as_mut()).filter(is_same) {
            (track.clips, track.speed, track.weight) = (clips, command.speed, command.weight);
        } else if let Some(track) = self.current.as_mut().filter(is_same) {
            // As after a rollback that changed nothing: it plays on.
            (track.clips, track.speed, track.looping, self.next) =
                (clips, command.speed, command.looping, None);
            (track.weight, track.has_root_motion) = (command.weight, command.root_motion);
            track.is_restored |= !command.continues;
        } else if command.clip.is_none() && self.current.is_none() {
            // As after a rollback to before the layer stopped: it goes on fading out.
            self.next = None;
        } else {
            let AnimationCommand { token, speed, looping, weight, .. } = *command;
            let track = Track {
                token,
                clips,
                weight,
                speed,
                looping,
                has_root_motion: command.root_motion,
                is_restored,
                progress: None,
                rates: (0.0, 0.0),
                shown: None,
                has_finished: false,
            };
            self.next = Some((command.clip.map(|_| track), command.fade));
        }
    }

    /// Ends the clip at once, unless it is fading out already.
    pub(super) fn stop(&mut self) {
        self.next = self.current.is_some().then_some((None, 0.0));
    }

    /// The track that the machine last asked for.
    pub(super) fn latest(&self) -> Option<&Track> {
        self.next.as_ref().map_or(self.current.as_ref(), |(track, _)| track.as_ref())
    }

    pub(super) fn find_clips(&mut self, graph: &SharedGraph) {
        self.index = graph.find_layer(&self.name);
        let next = self.next.iter_mut().flat_map(|(track, _)| track);
        let fading = self.fading.iter_mut().map(|(track, _)| track);
        for share in next.chain(&mut self.current).chain(fading).flat_map(|it| &mut it.clips) {
            (share.index, share.length) = graph.find_clip(&share.clip);
        }
    }

    /// Accounts for the seconds in which Bevy's player ran by itself.
    pub(super) fn catch_up(&mut self, slept: f32) {
        if let Some(Track { progress: Some((seconds, lengths)), rates, shown, looping, .. }) =
            self.current.as_mut().filter(|_| slept > 0.0)
        {
            *seconds += rates.0 * f64::from(slept);
            *lengths += rates.1 * f64::from(slept);
            *shown = Some(visible(*lengths, *looping));
        }
    }

    /// `place` is that of the current clip, and `lead` says how far the picture is ahead of it. Gives
    /// the seconds for which the layer would now go on as it did in this frame.
    pub(super) fn advance(
        &mut self,
        delta: f32,
        place: Place,
        lead: f32,
        source: &AnimationClips,
        send: &mut dyn FnMut(ClipToken, &str),
    ) -> f32 {
        self.progress = (self.progress + delta / self.fade).min(1.0);
        for (track, _) in &mut self.fading {
            let step = f64::from(delta * track.speed / track.duration());
            track.progress.iter_mut().for_each(|(_, lengths)| *lengths += step);
        }
        if let Some((next, fade)) = self.next.take() {
            self.fading.iter_mut().for_each(|(_, weight)| *weight *= 1.0 - self.progress);
            let elapsed = next
                .as_ref()
                .filter(|track| track.is_restored)
                .map_or(0.0, |track| place.seconds as f32 / track.speed);
            self.fading.extend(
                std::mem::replace(&mut self.current, next).map(|track| (track, self.progress)),
            );
            (self.fade, self.progress) = (fade, (elapsed / fade).min(1.0));
        }
        self.fading.retain(|(_, weight)| *weight * (1.0 - self.progress) > 1e-4);
        let mut steady = if self.progress < 1.0 { 0.0 } else { f32::INFINITY };
        if let Some(track) = &mut self.current {
            let ahead = f64::from(lead * track.speed);
            let lengths = place.lengths.map(|it| it + ahead / f64::from(track.duration()));
            let place = Place { seconds: place.seconds + ahead, lengths };
            steady = steady.min(track.follow(place, delta, source, send));
        }
        steady
    }

    /// The weight of all its poses: the layer's own, unless the layer is fading in or out.
    pub(super) fn weight(&self) -> f32 {
        let current = self.current.iter().map(|track| track.weight * self.progress);
        let fading = self.fading.iter().map(|(track, weight)| track.weight * weight);
        current.sum::<f32>() + fading.sum::<f32>() * (1.0 - self.progress)
    }

    /// The current clips come first.
    pub(super) fn take_poses(&mut self, mut show: impl FnMut(&Pose<'_>)) {
        let current = self.current.iter_mut().map(|track| (track, self.progress, true));
        let fading = self
            .fading
            .iter_mut()
            .rev()
            .map(|(track, weight)| (track, *weight * (1.0 - self.progress), false));
        for (track, weight, is_current) in current.chain(fading) {
            let lengths = track.progress.map_or(0.0, |(_, it)| visible(it, track.looping));
            let travelled =
                track.shown.replace(lengths).filter(|_| is_current).map(|before| lengths - before);
            for share in &track.clips {
                let direction = f64::from(share.speed.signum());
                show(&Pose {
                    name: &share.clip,
                    clip: share.index,
                    has_root_motion: track.has_root_motion,
                    weight: weight * share.weight * track.weight,
                    position: (lengths * direction).rem_euclid(1.0),
                    travelled: travelled.map(|travelled| travelled * direction),
                });
            }
        }
    }
}

fn visible(lengths: f64, looping: bool) -> f64 {
    if looping { lengths } else { lengths.clamp(-END, END) }
}

/// Just short of a clip's end, which would wrap to its start.
const END: f64 = 1.0 - 1e-5;

/// The most lengths a second at which Bevy's player is left to run a clip: a frame must not be longer
/// than the clip.
const FASTEST: f64 = 10.0;

impl Track {
    /// The clips of a blend share their normalised time, so together they have one length.
    pub(super) fn duration(&self) -> f32 {
        let part = |share: &Share| share.length * share.weight / share.speed.abs();
        self.clips.iter().map(part).sum::<f32>().max(1e-6)
    }

    /// Gives the seconds until the clip has something to tell, or stops.
    fn follow(
        &mut self,
        Place { seconds, lengths: known }: Place,
        delta: f32,
        source: &AnimationClips,
        send: &mut dyn FnMut(ClipToken, &str),
    ) -> f32 {
        let length = f64::from(self.duration());
        let has_jumped = |before: f64| self.is_restored && (seconds - before).abs() > 0.1;
        let (before, now) = match self.progress.filter(|&(before, _)| !has_jumped(before)) {
            Some((before, lengths)) => {
                (lengths, known.unwrap_or(lengths + (seconds - before) / length))
            }
            None => {
                (self.shown, self.has_finished) = (None, false);
                let now = known.unwrap_or(seconds / length);
                (now, now)
            }
        };
        let seconds_moved = self.progress.map_or(0.0, |(before, _)| seconds - before);
        self.rates = (seconds_moved / f64::from(delta), (now - before) / f64::from(delta));
        (self.progress, self.is_restored) = (Some((seconds, now)), false);

        let heaviest = &self.clips[0];
        let markers = source.markers.get(&heaviest.clip);
        for (marker, at) in markers.into_iter().flatten() {
            let at = f64::from(at / heaviest.length);
            let passes = |lengths: f64| {
                (if self.looping { lengths } else { lengths.clamp(-1.0, 1.0) } - at).ceil()
            };
            // Time that runs against the speed is the machine catching up with the picture.
            if at.is_finite()
                && passes(before) != passes(now)
                && (now > before) == (self.speed > 0.0)
            {
                send(self.token, marker);
            }
        }
        // The machine sends the end of a clip that it knows, within its own tick.
        let has_ended = !self.looping && now.abs() >= END;
        if has_ended && !std::mem::replace(&mut self.has_finished, true) && known.is_none() {
            send(self.token, "finished");
        }
        if markers.is_some() || self.shown.is_none() || self.rates.1.abs() > FASTEST {
            0.0
        } else if self.looping || (END <= before.abs() && before.abs() <= now.abs()) {
            f32::INFINITY
        } else {
            ((END - now.abs().max(before.abs())) / self.rates.1.abs()) as f32
        }
    }
}
