//! A sound, as a small value that a game keeps in a constant.

use super::{Recording, Tone, Wave, tune};
use serde::{Deserialize, Serialize};
use statecade_assets::{Asset, Name};

/// Something to hear, and how to play it.
///
/// Times are in seconds, since a sound goes on by itself once it has started and the rules never wait for it.
///
/// ```
/// # use statecade_core::sound::Sound;
/// const PEW: Sound = Sound::square(880.0).slide_to(220.0).lasting(0.2).volume(0.5);
/// const BOOM: Sound = Sound::noise(900.0).slide_to(100.0).lasting(0.8);
/// const SIREN: Sound = Sound::triangle(700.0).vibrato(3.0, 6.0);
/// const FANFARE: Sound = Sound::tune("C5 E5 G5 . C6 - - -");
/// const THEME: Sound = Sound::file("theme.ogg").music().fade_out(1.0);
/// ```
///
/// The methods that speak of a tone panic on a file, which in a constant is a compile error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    source: Source,
    mix: Mix,
}

/// Where a sound's samples come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// They are made from a few numbers.
    Tone(Tone),
    /// They are in a file.
    File(Asset<Recording>),
}

/// How a sound is played. These may change while it loops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    /// A factor on the amplitude.
    pub volume: f32,
    /// A factor on the speed of playing.
    pub pitch: f32,
    /// From -1 for the left to 1 for the right.
    pub pan: f32,
    /// Seconds that it takes to rise from silence.
    pub fade_in: f32,
    /// Seconds that a loop takes to die away.
    pub fade_out: f32,
    /// Whether the player's music volume applies, rather than the effects volume.
    pub music: bool,
}

impl Sound {
    /// A hollow beep of this frequency, in hertz. Like every tone, it lasts 0.2 seconds unless told otherwise.
    pub const fn square(hertz: f32) -> Self {
        Self::tone(Wave::Square, hertz)
    }

    /// A pure tone.
    pub const fn sine(hertz: f32) -> Self {
        Self::tone(Wave::Sine, hertz)
    }

    /// A soft, flute-like tone.
    pub const fn triangle(hertz: f32) -> Self {
        Self::tone(Wave::Triangle, hertz)
    }

    /// A bright buzz.
    pub const fn saw(hertz: f32) -> Self {
        Self::tone(Wave::Saw, hertz)
    }

    /// Noise: a rumble at 100 hertz, a blast at 1,000 and a hiss at 8,000.
    pub const fn noise(hertz: f32) -> Self {
        Self::tone(Wave::Noise, hertz)
    }

    /// A square-wave melody in steps of an eighth of a second.
    ///
    /// A step is a note such as `C4`, `F#5` or `Bb3`, a `-` that holds the last one, or a `.` for a rest. Bar lines
    /// (`|`) are ignored. Anything else panics, which in a constant is a compile error.
    pub const fn tune(steps: &'static str) -> Self {
        assert!(
            tune::is_valid(steps.as_bytes()),
            "a tune is notes such as C4, F#5 or Bb3, `-` to hold and `.` to rest"
        );
        let mut sound = Self::square(440.0).lasting(0.125);
        sound.tone_mut().tune = Name(steps);
        sound
    }

    /// A WAV or Ogg Vorbis file in the `assets` folder.
    pub const fn file(name: &'static str) -> Self {
        Self::new(Source::File(Asset::file(name)))
    }

    /// Plays a tune or a tone with another wave.
    pub const fn wave(mut self, wave: Wave) -> Self {
        self.tone_mut().wave = wave;
        self
    }

    /// Glides a single tone to this frequency over its length.
    pub const fn slide_to(mut self, hertz: f32) -> Self {
        self.tone_mut().to = hertz;
        self
    }

    /// Sets the length of a tone, or of each step of a tune. The whole is cut off at five minutes.
    pub const fn lasting(mut self, seconds: f32) -> Self {
        self.tone_mut().seconds = seconds;
        self
    }

    /// Wobbles a tone by this many semitones each way, this many times a second.
    pub const fn vibrato(mut self, semitones: f32, times_a_second: f32) -> Self {
        self.tone_mut().vibrato = (semitones, times_a_second);
        self
    }

    /// Keeps a tone at full strength to its end, where it would otherwise die away. A looped single tone always is.
    pub const fn sustained(mut self) -> Self {
        self.tone_mut().sustained = true;
        self
    }

    /// Scales the loudness: 0 is silence, and 1 leaves it as it is.
    pub const fn volume(mut self, factor: f32) -> Self {
        self.mix.volume *= factor;
        self
    }

    /// Scales the speed of playing: 2 is an octave higher and half as long.
    pub const fn pitch(mut self, factor: f32) -> Self {
        self.mix.pitch *= factor;
        self
    }

    /// Places it between the left (-1) and the right (1).
    pub const fn pan(mut self, place: f32) -> Self {
        self.mix.pan = place;
        self
    }

    /// Rises from silence over this time whenever it starts.
    pub const fn fade_in(mut self, seconds: f32) -> Self {
        self.mix.fade_in = seconds;
        self
    }

    /// As a loop, dies away over this time once nothing keeps it playing.
    pub const fn fade_out(mut self, seconds: f32) -> Self {
        self.mix.fade_out = seconds;
        self
    }

    /// Makes it music, which follows the player's music volume instead of the effects volume, and is streamed.
    pub const fn music(mut self) -> Self {
        self.mix.music = true;
        self
    }

    /// Whether the two are one sound, whatever their volume, pitch, pan and fades.
    pub fn is(self, other: Self) -> bool {
        self.source == other.source
    }

    /// Where its samples come from.
    pub const fn source(self) -> Source {
        self.source
    }

    /// How it is played.
    pub const fn mix(self) -> Mix {
        self.mix
    }

    /// A number that tells sounds apart, and is the same on every platform.
    pub fn fingerprint(self) -> u64 {
        let Mix { volume, pitch, pan, fade_in, fade_out, music } = self.mix;
        let mix = [volume, pitch, pan, fade_in, fade_out].map(f32::to_bits).into_iter().chain([music.into()]);
        fold(self.source.fingerprint(), mix)
    }

    /// Reads its file now, so that a missing one shows in a test and on a machine with no sound device.
    pub(super) fn load(self) {
        if let Source::File(file) = self.source {
            file.get();
        }
    }

    const fn tone(wave: Wave, hertz: f32) -> Self {
        Self::new(Source::Tone(Tone::new(wave, hertz)))
    }

    const fn new(source: Source) -> Self {
        Self { source, mix: Mix { volume: 1.0, pitch: 1.0, pan: 0.0, fade_in: 0.0, fade_out: 0.0, music: false } }
    }

    const fn tone_mut(&mut self) -> &mut Tone {
        match &mut self.source {
            Source::Tone(tone) => tone,
            Source::File(_) => panic!("this shapes a tone, and cannot change a sound file"),
        }
    }
}

impl Source {
    /// A number that tells sources apart, and is the same on every platform.
    pub fn fingerprint(self) -> u64 {
        const START: u64 = 0xcbf2_9ce4_8422_2325;
        match self {
            Self::Tone(tone) => fold(START, tone.words()),
            Self::File(file) => fold(!START, file.name().bytes().map(u32::from)),
        }
    }
}

fn fold(start: u64, words: impl IntoIterator<Item = u32>) -> u64 {
    words
        .into_iter()
        .fold(start, |hash, word| (hash.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
