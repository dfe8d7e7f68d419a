//! Sound rendered to samples, with no device.

use super::mixer::Mixer;
use crate::Volumes;
use kira::backend::Renderer;
use statecade_assets::Error;
use statecade_core::sound::{Sounds, Tone};

/// Records what a player would hear, through the mixer that a window uses.
pub struct Tape {
    mixer: Mixer,
    renderer: Renderer,
    ticks_per_second: u32,
    ticks: u64,
    frames: Vec<[f32; 2]>,
}

impl Tape {
    /// Frames a second.
    pub const RATE: u32 = Tone::RATE;

    /// An empty tape, for a game that ticks this often.
    pub fn new(ticks_per_second: u32) -> Self {
        Self::with(Mixer::new(Self::RATE, false), ticks_per_second)
    }

    /// A tape that streams music as a window does, and so has gaps if it is recorded much faster than real time.
    pub fn streaming(ticks_per_second: u32) -> Self {
        Self::with(Mixer::new(Self::RATE, true), ticks_per_second)
    }

    fn with((mixer, renderer): (Mixer, Renderer), ticks_per_second: u32) -> Self {
        Self { mixer, renderer, ticks_per_second: ticks_per_second.max(1), ticks: 0, frames: Vec::new() }
    }

    /// Records one tick and gives its frames, or the first file that does not decode.
    pub fn record(&mut self, sounds: &Sounds, volumes: Volumes) -> Result<&[[f32; 2]], Error> {
        let error = self.mixer.update(sounds, volumes).next();
        self.ticks += 1;
        let start = self.frames.len();
        self.frames.resize((self.ticks * u64::from(Self::RATE) / u64::from(self.ticks_per_second)) as usize, [0.0; 2]);
        self.renderer.on_start_processing();
        self.renderer.process(self.frames[start..].as_flattened_mut(), 2);
        error.map_or(Ok(&self.frames[start..]), Err)
    }

    /// Everything so far, as left and right samples between -1 and 1.
    pub fn frames(&self) -> &[[f32; 2]] {
        &self.frames
    }
}
