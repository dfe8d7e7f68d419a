//! Decoded and synthesised samples, kept so that each is made once.

use kira::Frame;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use statecade_assets::{Asset, Error};
use statecade_core::sound::{Recording, Source, Tone};
use std::collections::HashMap;
use std::io::Cursor;

/// A game may compute a new tone on every tick, so tones are forgotten once they fill this many frames (64 MB).
const MOST_TONE_FRAMES: usize = 8 << 20;

/// Tells sources apart, and a file from itself after a reload.
pub(super) fn identity(source: Source) -> u64 {
    match source {
        Source::Tone(_) => source.fingerprint(),
        Source::File(file) => std::ptr::from_ref(file.get()).addr() as u64,
    }
}

#[derive(Default)]
pub(super) struct Library {
    tones: HashMap<(u64, bool), StaticSoundData>,
    tone_frames: usize,
    /// `None` for a file that could not be decoded.
    files: HashMap<u64, Option<StaticSoundData>>,
    pub(super) errors: Vec<Error>,
}

impl Library {
    /// The samples of `source`, unless it has none.
    pub(super) fn samples(&mut self, source: Source, looped: bool) -> Option<StaticSoundData> {
        let key = identity(source);
        let samples = match source {
            Source::Tone(tone) => Some(self.tone(tone, key, looped)),
            Source::File(file) => {
                let decode = || StaticSoundData::from_cursor(Cursor::new(file.get()));
                let report = |error| self.errors.push(undecodable(file, &error));
                self.files.entry(key).or_insert_with(|| decode().map_err(report).ok()).clone()
            }
        };
        samples.filter(|samples| samples.num_frames() > 0)
    }

    fn tone(&mut self, tone: Tone, key: u64, looped: bool) -> StaticSoundData {
        if let Some(samples) = self.tones.get(&(key, looped)) {
            return samples.clone();
        }
        if self.tone_frames > MOST_TONE_FRAMES {
            self.tones.clear();
            self.tone_frames = 0;
        }
        let frames = tone.samples(looped).into_iter().map(Frame::from_mono).collect();
        let samples = StaticSoundData { sample_rate: Tone::RATE, frames, settings: Default::default(), slice: None };
        self.tone_frames += samples.num_frames();
        self.tones.insert((key, looped), samples.clone());
        samples
    }
}

pub(super) fn undecodable(file: Asset<Recording>, error: &FromFileError) -> Error {
    Error { path: file.name().into(), cause: error.to_string() }
}
