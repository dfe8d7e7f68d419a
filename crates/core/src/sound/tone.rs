//! The synthesiser behind sounds that are described in a few numbers.

use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Leaves room for several tones at once before the mix clips.
const LEVEL: f32 = 0.25;
/// Seconds of ramp at either end, without which a tone would click.
const RAMP: f32 = 0.003;
/// The share of a tone's length that passes before it starts to die away.
const HOLD: f32 = 0.25;
const LONGEST: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Wave {
    Square,
    Sine,
    Triangle,
    Saw,
    Noise,
}

/// The recipe of a synthesised [`Sound`](super::Sound).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) from: f32,
    pub(super) to: f32,
    pub(super) seconds: f32,
    pub(super) vibrato: (f32, f32),
    pub(super) sustained: bool,
}

impl Tone {
    pub(super) const fn new(wave: Wave, hertz: f32) -> Self {
        Self { wave, from: hertz, to: hertz, seconds: 0.2, vibrato: (0.0, 0.0), sustained: false }
    }

    /// Its samples from start to end, at `rate` a second.
    pub fn once(self, rate: u32) -> Samples {
        let length = (self.seconds.clamp(0.0, LONGEST) * rate as f32) as u64;
        Samples { tone: self, rate: rate as f32, length, looping: false, index: 0, phase: 0.0, noise: 0x2545_f491 }
    }

    /// Its samples for ever, at full strength. A slide starts over at each round, with no break in the wave.
    pub fn looped(self, rate: u32) -> Samples {
        Samples { looping: true, ..self.once(rate) }
    }

    pub(super) fn words(self) -> impl Iterator<Item = u32> {
        let numbers = [self.from, self.to, self.seconds, self.vibrato.0, self.vibrato.1];
        numbers.map(f32::to_bits).into_iter().chain([self.wave as u32, self.sustained.into()])
    }
}

/// A [`Tone`]'s mono samples, each between -1 and 1.
#[derive(Clone, Debug)]
pub struct Samples {
    tone: Tone,
    rate: f32,
    length: u64,
    looping: bool,
    index: u64,
    phase: f32,
    noise: u32,
}

impl Samples {
    fn hertz(&self, progress: f32) -> f32 {
        let audible = |hertz: f32| if hertz >= 1.0 { hertz.min(self.rate * 0.45) } else { 1.0 };
        let (from, to) = (audible(self.tone.from), audible(self.tone.to));
        let (semitones, speed) = self.tone.vibrato;
        let turns = (self.index as f64 * f64::from(speed / self.rate)).fract() as f32;
        audible(from * (to / from).powf(progress) * (semitones / 12.0 * (turns * TAU).sin()).exp2())
    }

    fn strength(&self, progress: f32) -> f32 {
        let ramp = |samples: u64| (samples as f32 / (RAMP * self.rate)).min(1.0);
        if self.looping {
            return ramp(self.index);
        }
        let left = if self.tone.sustained { 1.0 } else { ((1.0 - progress) / (1.0 - HOLD)).min(1.0) };
        ramp(self.index) * ramp(self.length - 1 - self.index) * left * left.sqrt()
    }

    /// The wave's height now, after which its phase moves on by `step`.
    fn oscillate(&mut self, step: f32) -> f32 {
        let phase = self.phase;
        self.phase = (phase + step).fract();
        match self.tone.wave {
            Wave::Sine => (phase * TAU).sin(),
            Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            // These two sound louder than the smooth waves at the same height.
            Wave::Saw => 0.8 * (2.0 * phase - 1.0 - soften(phase, step)),
            Wave::Square => {
                let level = if phase < 0.5 { 1.0 } else { -1.0 };
                0.6 * (level + soften(phase, step) - soften((phase + 0.5).fract(), step))
            }
            Wave::Noise => {
                if (self.phase * 4.0) as u32 != (phase * 4.0) as u32 {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

/// Rounds off a wave's jump at phase 0 (a polynomial band-limited step), which would otherwise alias.
fn soften(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        0.0
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.length == 0 || (self.index == self.length && !self.looping) {
            return None;
        }
        let progress = (self.index % self.length) as f32 / self.length as f32;
        let sample = self.oscillate(self.hertz(progress) / self.rate) * self.strength(progress) * LEVEL;
        self.index += 1;
        Some(sample)
    }
}
