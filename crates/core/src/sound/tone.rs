//! The synthesiser behind sounds that are described in a few numbers.

use super::tune::{Step, next_step};
use serde::{Deserialize, Serialize};
use statecade_assets::Name;
use std::f32::consts::TAU;

/// Leaves room for several tones at once before the mix clips.
const LEVEL: f32 = 0.25;
/// Seconds of ramp at either end, without which a tone would click.
const RAMP: f32 = 0.003;
/// The share of a tone's length that passes before it starts to die away.
const HOLD: f32 = 0.25;
const LONGEST: f32 = 300.0;
/// A shorter loop is repeated to this length, so that noise does not throb and closing the wave detunes nothing.
const SHORTEST_LOOP: f32 = 2.0;
/// The frequency changes once in this many samples.
const BLOCK: usize = 16;

/// The shape of a tone, which gives it its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Wave {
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
    /// Empty for a single tone.
    pub(super) tune: Name,
}

impl Tone {
    /// Samples a second.
    pub const RATE: u32 = 48_000;

    pub(super) const fn new(wave: Wave, hertz: f32) -> Self {
        Self { wave, from: hertz, to: hertz, seconds: 0.2, vibrato: (0.0, 0.0), sustained: false, tune: Name("") }
    }

    /// Its mono samples. When `looped`, their end leads into their start with no break.
    pub fn samples(self, looped: bool) -> Vec<f32> {
        match self.tune.0 {
            "" if looped => self.closed_loop(),
            "" => self.note(),
            tune => self.melody(tune.as_bytes()),
        }
    }

    pub(super) fn words(self) -> impl Iterator<Item = u32> {
        let numbers = [self.from, self.to, self.seconds, self.vibrato.0, self.vibrato.1].map(f32::to_bits);
        numbers.into_iter().chain([self.wave as u32, self.sustained.into()]).chain(self.tune.0.bytes().map(u32::from))
    }

    fn note(self) -> Vec<f32> {
        let length = count(self.seconds);
        let mut samples = self.oscillate(&self.steps(length), length);
        let ramp = |samples: usize| (samples as f32 / count(RAMP) as f32).min(1.0);
        for (index, sample) in samples.iter_mut().enumerate() {
            let left = if self.sustained { 1.0 } else { (1.0 - index as f32 / length as f32) / (1.0 - HOLD) }.min(1.0);
            *sample *= ramp(index) * ramp(length - 1 - index) * left * left.sqrt();
        }
        samples
    }

    fn melody(self, mut tune: &[u8]) -> Vec<f32> {
        let mut notes: Vec<(Option<f32>, f32)> = Vec::new();
        while let Some((step, rest)) = next_step(tune) {
            tune = rest;
            match (step, notes.last_mut()) {
                (Step::Hold, Some((_, seconds))) => *seconds += self.seconds,
                (Step::Note(key), _) => notes.push((Some(440.0 * ((key - 69) as f32 / 12.0).exp2()), self.seconds)),
                _ => notes.push((None, self.seconds)),
            }
        }
        let play = |(hertz, seconds)| match hertz {
            Some(hertz) => Self { from: hertz, to: hertz, seconds, ..self }.note(),
            None => vec![0.0; count(seconds)],
        };
        notes.into_iter().flat_map(play).take(count(LONGEST)).collect()
    }

    fn closed_loop(mut self) -> Vec<f32> {
        let round = count(self.seconds).max(BLOCK);
        let length = (count(SHORTEST_LOOP).div_ceil(round) * round).next_multiple_of(BLOCK);
        // A whole number of wobbles, and then of waves, must fit.
        let seconds = length as f32 / Self::RATE as f32;
        self.vibrato.1 = (self.vibrato.1 * seconds).round().max(1.0) / seconds;
        let mut steps = self.steps(length);
        let waves = steps.iter().sum::<f64>() * BLOCK as f64;
        steps.iter_mut().for_each(|step| *step *= waves.round() / waves);
        self.oscillate(&steps, length)
    }

    /// For each block of `length` samples, the share of a wave that passes in one sample.
    fn steps(self, length: usize) -> Vec<f64> {
        let rate = Self::RATE as f32;
        let audible = |hertz: f32| if hertz >= 1.0 { hertz.min(rate * 0.45) } else { 1.0 };
        let (from, to, round) = (audible(self.from), audible(self.to), count(self.seconds).max(BLOCK));
        let (semitones, speed) = self.vibrato;
        let step = |index: usize| {
            let slid = from * (to / from).powf((index % round) as f32 / round as f32);
            let wobble = semitones / 12.0 * (index as f32 / rate * speed * TAU).sin();
            f64::from(audible(slid * wobble.exp2()) / rate)
        };
        (0..length).step_by(BLOCK).map(step).collect()
    }

    fn oscillate(self, steps: &[f64], length: usize) -> Vec<f32> {
        let (mut turns, mut noise) = (0.0, 0x2545_f491_u32);
        let sample = |index: usize| {
            let (phase, step) = (turns as f32, steps[index / BLOCK] as f32);
            turns = (turns + steps[index / BLOCK]).fract();
            let height = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                // These two sound louder than the smooth waves at the same height.
                Wave::Saw => 0.8 * (2.0 * phase - 1.0 - soften(phase, step)),
                Wave::Square => {
                    let level = if phase < 0.5 { 1.0 } else { -1.0 };
                    0.6 * (level + soften(phase, step) - soften((phase + 0.5) % 1.0, step))
                }
                Wave::Noise => {
                    if (turns * 4.0) as u32 != (phase * 4.0) as u32 {
                        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    }
                    noise.cast_signed() as f32 / i32::MAX as f32
                }
            };
            height * LEVEL
        };
        (0..length).map(sample).collect()
    }
}

/// The number of samples in this time.
fn count(seconds: f32) -> usize {
    (seconds.clamp(0.0, LONGEST) * Tone::RATE as f32).round() as usize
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
