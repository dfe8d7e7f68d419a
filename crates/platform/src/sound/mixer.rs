//! Turns what each tick asks for into sounds that start, change, pause and stop.

use super::library::{Library, identity, undecodable};
use super::voice::{Voice, decibels, fade};
use crate::Volumes;
use kira::backend::{Backend, Renderer};
use kira::effect::compressor::CompressorBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings};
use statecade_assets::Error;
use statecade_core::sound::{Loop, Sound, Sounds, Source};
use std::convert::Infallible;
use std::time::Duration;

pub(super) struct Mixer {
    manager: AudioManager<Handover>,
    /// One for effects and one for music. They wait for the first volumes, or a muted game would start with a blip.
    tracks: Vec<TrackHandle>,
    volumes: Volumes,
    streams: bool,
    library: Library,
    loops: Vec<Playing>,
}

struct Playing {
    identity: u64,
    asked: Loop,
    paused: bool,
    failed: bool,
    voice: Voice,
}

impl Mixer {
    /// The mixer, and the half of it that gives samples. Only one that is heard in real time should stream.
    pub(super) fn new(rate: u32, streams: bool) -> (Self, Renderer) {
        // Turns a pile of loud sounds down instead of clipping it, and leaves anything quieter alone.
        let limiter = CompressorBuilder::new().threshold(0.0).ratio(20.0).attack_duration(Duration::from_millis(1));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let settings = AudioManagerSettings { backend_settings: rate, main_track_builder, ..Default::default() };
        let Ok(mut manager) = AudioManager::<Handover>::new(settings);
        let renderer = manager.backend_mut().0.take().expect("a new manager starts its backend");
        let (tracks, volumes, library, loops) = Default::default();
        (Self { manager, tracks, volumes, streams, library, loops }, renderer)
    }

    /// Follows one tick, and gives the files that turned out not to decode, once each.
    pub(super) fn update(&mut self, sounds: &Sounds, volumes: Volumes) -> impl Iterator<Item = Error> {
        self.set_volumes(volumes);
        for (index, &sound) in sounds.played().iter().enumerate() {
            // Ten of one explosion in step would only be one explosion, ten times as loud.
            if !sounds.played()[..index].contains(&sound) {
                self.start(sound, false);
            }
        }
        self.release_loops(sounds);
        sounds.loops().iter().for_each(|&asked| self.keep(asked));
        self.library.errors.drain(..)
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        let levels = [volumes.effects, volumes.music].map(decibels);
        if self.tracks.is_empty() {
            let add = |level| self.manager.add_sub_track(TrackBuilder::new().volume(level));
            self.tracks.extend(levels.map(add).map(|track| track.expect("a new manager has room")));
        } else if volumes != self.volumes {
            self.tracks.iter_mut().zip(levels).for_each(|(track, level)| track.set_volume(level, fade(0.0)));
        }
        self.volumes = volumes;
    }

    fn start(&mut self, sound: Sound, looped: bool) -> Option<Voice> {
        let music = sound.mix().music;
        let track = &mut self.tracks[usize::from(music)];
        let streamed = if music && self.streams { Voice::streamed(sound, looped, track) } else { None };
        streamed.or_else(|| Voice::decoded(sound, looped, track, &mut self.library))
    }

    /// Pauses or ends each loop that this tick did not ask for.
    fn release_loops(&mut self, sounds: &Sounds) {
        self.loops.retain_mut(|playing| {
            if sounds.loops().iter().any(|asked| identity(asked.sound.source()) == playing.identity) {
                return true;
            }
            let waits = sounds.is_paused(playing.asked.scene);
            match (waits, playing.paused) {
                (true, true) => {}
                (true, false) => playing.voice.pause(),
                (false, true) => playing.voice.stop(0.0),
                (false, false) => playing.voice.stop(playing.asked.sound.mix().fade_out),
            }
            playing.paused = true;
            waits
        });
    }

    fn keep(&mut self, asked: Loop) {
        let identity = identity(asked.sound.source());
        if let Some(playing) = self.loops.iter_mut().find(|playing| playing.identity == identity) {
            if playing.paused {
                playing.voice.resume();
            }
            if playing.asked.sound.mix() != asked.sound.mix() {
                playing.voice.adjust(asked.sound.mix());
            }
            (playing.asked, playing.paused) = (asked, false);
            if let (Some(error), Source::File(file)) = (playing.voice.failure(), asked.sound.source())
                && !std::mem::replace(&mut playing.failed, true)
            {
                self.library.errors.push(undecodable(file, &error));
            }
        } else if let Some(voice) = self.start(asked.sound, true) {
            self.loops.push(Playing { identity, asked, paused: false, failed: false, voice });
        }
    }
}

/// A backend that only hands the renderer over. Kira's own panics if it cannot reopen a lost device.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = u32;
    type Error = Infallible;

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
