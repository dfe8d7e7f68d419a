//! One sound while it plays, whether from memory or streamed.

use super::library::Library;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Decibels, Panning, PlaybackRate, Tween};
use statecade_core::sound::{Mix, Sound};
use std::time::Duration;

/// Any change quicker than this would click.
const QUICKEST: f32 = 0.01;
const SLOWEST: f32 = 3600.0;

pub(super) enum Voice {
    Decoded(StaticSoundHandle),
    #[cfg(not(target_family = "wasm"))]
    Streamed(kira::sound::streaming::StreamingSoundHandle<kira::sound::FromFileError>),
}

// Kira's two kinds of sound have the same methods, but no trait in common.
macro_rules! either {
    ($voice:expr, $handle:ident => $action:expr) => {
        match $voice {
            Voice::Decoded($handle) => $action,
            #[cfg(not(target_family = "wasm"))]
            Voice::Streamed($handle) => $action,
        }
    };
}

macro_rules! play {
    ($track:expr, $data:expr, $mix:expr, $looped:expr) => {{
        let data = $data.volume(decibels($mix.volume)).playback_rate(speed($mix)).panning(place($mix));
        let data = data.fade_in_tween(($looped || $mix.fade_in > 0.0).then(|| fade($mix.fade_in)));
        $track.play(if $looped { data.loop_region(..) } else { data }).ok()
    }};
}

impl Voice {
    /// Plays from memory. There is no voice if the sound is empty or bad, or the track is full.
    pub(super) fn decoded(sound: Sound, looped: bool, track: &mut TrackHandle, library: &mut Library) -> Option<Self> {
        play!(track, library.samples(sound.source(), looped)?, sound.mix(), looped).map(Self::Decoded)
    }

    /// Plays a file as it is decoded on another thread, if it can be streamed.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn streamed(sound: Sound, looped: bool, track: &mut TrackHandle) -> Option<Self> {
        let statecade_core::sound::Source::File(file) = sound.source() else { return None };
        let stream = kira::sound::streaming::StreamingSoundData::from_cursor(std::io::Cursor::new(file.get()));
        play!(track, stream.ok().filter(|stream| stream.num_frames() > 0)?, sound.mix(), looped).map(Self::Streamed)
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn streamed(_: Sound, _: bool, _: &mut TrackHandle) -> Option<Self> {
        None
    }

    /// Why its stream has broken off, if it has just done so.
    pub(super) fn failure(&mut self) -> Option<kira::sound::FromFileError> {
        match self {
            Self::Decoded(_) => None,
            #[cfg(not(target_family = "wasm"))]
            Self::Streamed(handle) => handle.pop_error(),
        }
    }

    pub(super) fn adjust(&mut self, mix: Mix) {
        either!(self, handle => {
            handle.set_volume(decibels(mix.volume), fade(0.0));
            handle.set_playback_rate(speed(mix), fade(0.0));
            handle.set_panning(place(mix), fade(0.0));
        });
    }

    pub(super) fn pause(&mut self) {
        either!(self, handle => handle.pause(fade(0.0)));
    }

    pub(super) fn resume(&mut self) {
        either!(self, handle => handle.resume(fade(0.0)));
    }

    pub(super) fn stop(&mut self, seconds: f32) {
        either!(self, handle => handle.stop(fade(seconds)));
    }
}

pub(super) fn fade(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(within(seconds, QUICKEST, SLOWEST, QUICKEST)), ..Tween::default() }
}

pub(super) fn decibels(volume: f32) -> Decibels {
    Decibels(within(20.0 * volume.log10(), Decibels::SILENCE.0, 24.0, Decibels::SILENCE.0))
}

fn speed(mix: Mix) -> PlaybackRate {
    PlaybackRate(within(mix.pitch, 1.0 / 16.0, 16.0, 1.0).into())
}

fn place(mix: Mix) -> Panning {
    Panning(within(mix.pan, -1.0, 1.0, 0.0))
}

/// A game's arithmetic can give any number, and one that is not a number would silence the whole mix.
fn within(value: f32, least: f32, most: f32, if_nan: f32) -> f32 {
    if value.is_nan() { if_nan } else { value.clamp(least, most) }
}
