//! Sound, rendered to samples.

use statecade_core::sound::{Sound, Sounds, Wave};
use statecade_platform::{Tape, Volumes};

pub type Frames = Vec<[f32; 2]>;

const HUM: Sound = Sound::sine(400.0);
/// Rises an octave a second, so its pitch tells how far it has got.
const RISE: Sound = Sound::sine(400.0).slide_to(6400.0).lasting(4.0);

/// Records `ticks` ticks, each filled by `fill`.
pub fn record(tape: &mut Tape, ticks: u32, fill: impl Fn(&mut Sounds)) -> Frames {
    let mut sounds = Sounds::default();
    fill(&mut sounds);
    (0..ticks).flat_map(|_| tape.record(&sounds, Volumes::default()).unwrap().to_vec()).collect()
}

pub fn once(sound: Sound, ticks: u32) -> Frames {
    let mut tape = Tape::new(60);
    record(&mut tape, 1, |sounds| sounds.play(sound));
    record(&mut tape, ticks - 1, |_| {});
    tape.frames().to_vec()
}

pub fn looped(tape: &mut Tape, sound: Sound, ticks: u32) -> Frames {
    record(tape, ticks, |sounds| sounds.keep_playing(sound, 1))
}

pub fn during(frames: &[[f32; 2]], from: f32, to: f32) -> &[[f32; 2]] {
    &frames[(from * Tape::RATE as f32) as usize..(to * Tape::RATE as f32) as usize]
}

pub fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn hertz(frames: &[[f32; 2]]) -> f32 {
    let rises: Vec<_> = (1..frames.len()).filter(|&at| frames[at - 1][0] < 0.0 && frames[at][0] >= 0.0).collect();
    (rises.len() - 1) as f32 * Tape::RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

pub fn largest_jump(frames: &[[f32; 2]]) -> f32 {
    frames.windows(2).fold(0.0, |largest, pair| (pair[1][0] - pair[0][0]).abs().max(largest))
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    assert!((found / expected - 1.0).abs() < 0.03, "{found} is not near {expected}");
}

#[test]
fn each_wave_has_its_pitch_and_its_length() {
    for tone in [Sound::square, Sound::sine, Sound::triangle, Sound::saw] {
        let frames = once(tone(440.0).lasting(0.1), 8);
        assert_near(hertz(during(&frames, 0.01, 0.09)), 440.0);
        assert!(peak(during(&frames, 0.0, 0.02)) > 3.0 * peak(during(&frames, 0.09, 0.1)), "it dies away");
        assert_eq!(peak(during(&frames, 0.101, 0.13)), 0.0);
    }
}

#[test]
fn higher_noise_is_brighter() {
    let [low, high] = [100.0, 4000.0].map(|pitch| hertz(&once(Sound::noise(pitch), 12)));
    assert!(high > 20.0 * low, "{low} and {high}");
}

#[test]
fn a_slide_and_a_vibrato_bend_the_pitch() {
    assert_near(hertz(during(&once(RISE, 64), 0.98, 1.02)), 800.0);
    let frames = once(HUM.vibrato(12.0, 1.0).lasting(1.0), 50);
    assert_near(hertz(during(&frames, 0.23, 0.27)), 800.0);
    assert_near(hertz(during(&frames, 0.73, 0.77)), 200.0);
}

#[test]
fn a_tune_plays_its_notes_holds_and_rests() {
    let frames = once(Sound::tune("A4 . | c#5 - Bb3").lasting(0.1).wave(Wave::Sine), 30);
    assert_near(hertz(during(&frames, 0.01, 0.09)), 440.0);
    assert_eq!(peak(during(&frames, 0.101, 0.199)), 0.0);
    assert_near(hertz(during(&frames, 0.21, 0.39)), 554.4);
    assert_near(hertz(during(&frames, 0.41, 0.49)), 233.1);
}

#[test]
#[should_panic(expected = "a tune is notes such as C4")]
fn a_slip_in_a_tune_is_refused() {
    Sound::tune("C4 H4");
}

#[test]
fn volume_pitch_and_pan_apply() {
    assert_near(peak(&once(HUM.volume(0.5), 3)), peak(&once(HUM, 3)) / 2.0);
    assert_near(hertz(&once(HUM.pitch(1.5), 3)), 600.0);
    let left = once(HUM.pan(-1.0), 3);
    assert!(peak(&left) > 0.2 && left.iter().all(|[_, right]| *right == 0.0));
}

#[test]
fn music_and_effects_have_a_volume_each() {
    for (sound, volume) in [(HUM, 0.5), (HUM.music(), 0.0)] {
        let mut sounds = Sounds::default();
        sounds.play(sound);
        let found = peak(Tape::new(60).record(&sounds, Volumes { music: 0.0, effects: 0.5 }).unwrap());
        assert!((found - 0.25 * volume).abs() < 0.002, "{found}");
    }
}

#[test]
fn nothing_clicks_as_it_starts_loops_changes_pauses_or_stops() {
    let low = Sound::sine(61.3).slide_to(97.0).vibrato(1.0, 3.3).lasting(0.37);
    let mut tape = Tape::new(60);
    record(&mut tape, 1, |sounds| sounds.play(low.sustained().lasting(0.03)));
    record(&mut tape, 3, |_| {});
    looped(&mut tape, low, 150);
    looped(&mut tape, low.volume(0.3).pan(0.5), 3);
    record(&mut tape, 3, |sounds| sounds.pause(1));
    looped(&mut tape, low, 3);
    record(&mut tape, 3, |_| {});
    assert!(largest_jump(tape.frames()) < 0.01, "{}", largest_jump(tape.frames()));
}

#[test]
fn a_loop_waits_for_its_paused_scene_and_goes_on_from_there() {
    let mut tape = Tape::new(60);
    looped(&mut tape, RISE, 60);
    assert_eq!(peak(during(&record(&mut tape, 30, |sounds| sounds.pause(1)), 0.02, 0.5)), 0.0);
    assert_near(hertz(&looped(&mut tape, RISE, 1)), 800.0);
}

#[test]
fn a_loop_ends_with_its_scene_and_then_starts_afresh() {
    let mut tape = Tape::new(60);
    looped(&mut tape, RISE, 30);
    assert_eq!(peak(during(&record(&mut tape, 6, |sounds| sounds.pause(2)), 0.02, 0.1)), 0.0);
    assert_near(hertz(&looped(&mut tape, RISE, 2)), 400.0);
}

#[test]
fn a_loop_goes_on_unbroken_when_another_scene_takes_it_over() {
    let mut tape = Tape::new(60);
    looped(&mut tape, RISE, 10);
    record(&mut tape, 10, |sounds| sounds.keep_playing(RISE, 2));
    assert_eq!(tape.frames(), looped(&mut Tape::new(60), RISE, 20));
}

#[test]
fn a_loop_fades_in_and_out() {
    let mut tape = Tape::new(60);
    looped(&mut tape, HUM.fade_in(0.3).fade_out(0.3), 24);
    record(&mut tape, 24, |_| {});
    let levels = [0.1, 0.2, 0.35, 0.5, 0.6, 0.75].map(|at| peak(during(tape.frames(), at, at + 0.01)));
    assert!(levels[..3].is_sorted() && levels[2..].iter().rev().is_sorted(), "{levels:?}");
    assert!(levels[0] < 0.1 && levels[2] > 0.24 && levels[4] > 0.0 && levels[5] == 0.0, "{levels:?}");
}

#[test]
fn one_sound_asked_for_many_times_in_a_tick_plays_once() {
    let mut tape = Tape::new(60);
    assert_near(peak(&record(&mut tape, 1, |sounds| (0..9).for_each(|_| sounds.play(HUM)))), 0.25);
    let loops = |sounds: &mut Sounds| [0.2, 0.8, 0.4].into_iter().for_each(|v| sounds.keep_playing(HUM.volume(v), 1));
    assert_near(peak(&record(&mut Tape::new(60), 3, loops)), 0.2);
}

#[test]
fn any_number_gives_finite_samples() {
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30] {
        let shaped = [HUM.slide_to(odd), HUM.vibrato(odd, odd), HUM.lasting(odd.min(0.0)), Sound::saw(odd)];
        let mixed = [HUM.volume(odd), HUM.pitch(odd), HUM.pan(odd), HUM.fade_in(odd).fade_out(odd)];
        for sound in shaped.into_iter().chain(mixed) {
            let mut tape = Tape::new(600);
            looped(&mut tape, sound, 1);
            record(&mut tape, 1, |sounds| sounds.play(sound));
            assert!(tape.frames().as_flattened().iter().all(|sample| sample.is_finite()), "{sound:?}");
        }
    }
}
