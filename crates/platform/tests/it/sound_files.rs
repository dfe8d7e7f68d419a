//! WAV and Ogg files, rendered to samples. `rise.ogg` is one second of a sine that climbs from 400 to 800 hertz.

use crate::sound::{Frames, assert_near, during, hertz, looped, once, peak, record};
use statecade_assets::{Name, add_folder};
use statecade_core::sound::{Sound, Sounds};
use statecade_platform::{Tape, Volumes};
use std::time::Duration;

const RISE: &[u8] = include_bytes!("rise.ogg");

fn saved(name: &str, bytes: &[u8]) -> Sound {
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/{name}"), bytes).unwrap();
    add_folder(folder);
    Sound::file(Name::intern(name).0)
}

/// A tenth of a second of 500 hertz at half strength.
fn wav(rate: u32, channels: u16, bits: u16) -> Vec<u8> {
    let sample = |index: u32| {
        let height = 0.5 * (index as f32 / rate as f32 * 500.0 * std::f32::consts::TAU).sin();
        match bits {
            8 => vec![(height * 128.0 + 128.0) as u8],
            32 => height.to_le_bytes().to_vec(),
            _ => ((height * i32::MAX as f32) as i32).to_le_bytes()[4 - usize::from(bits / 8)..].to_vec(),
        }
    };
    let data: Vec<u8> = (0..rate / 10).flat_map(|index| sample(index).repeat(channels.into())).collect();
    let (frame, length, format) = (u32::from(channels * bits / 8), data.len() as u32, if bits == 32 { 3 } else { 1 });
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, format | u32::from(channels) << 16, rate, rate * frame, frame | u32::from(bits) << 16]);
    [b"RIFF", &words(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &words(&[length]), &data].concat()
}

#[test]
fn wav_plays_at_any_rate_depth_and_number_of_channels() {
    for (rate, channels, bits) in [(8000, 1, 8), (44_100, 2, 16), (48_000, 1, 24), (96_000, 2, 32)] {
        let frames = once(saved(&format!("{rate}.wav"), &wav(rate, channels, bits)), 8);
        assert_near(hertz(during(&frames, 0.01, 0.09)), 500.0);
        assert_near(peak(during(&frames, 0.01, 0.09)), 0.5);
        assert_eq!(peak(during(&frames, 0.102, 0.13)), 0.0);
    }
}

#[test]
fn ogg_loops_with_no_gap() {
    let frames = looped(&mut Tape::new(60), saved("looped.ogg", RISE), 66);
    assert_near(hertz(during(&frames, 0.98, 0.999)), 795.0);
    assert_near(hertz(during(&frames, 1.001, 1.02)), 402.0);
    assert!(during(&frames, 0.9, 1.1).chunks(130).all(|wave| peak(wave) > 0.3));
}

/// Records until `ticks` ticks have had sound in them, since the decoder's thread may fall behind on a busy machine.
fn stream(tape: &mut Tape, music: Sound, ticks: usize) -> Frames {
    let heard = std::iter::repeat_with(|| {
        std::thread::sleep(Duration::from_millis(4));
        looped(tape, music, 1)
    });
    let mut heard: Frames = heard.take(5000).filter(|tick| peak(tick) > 0.0).take(ticks).flatten().collect();
    heard.retain(|[left, _]| *left != 0.0);
    heard
}

#[test]
fn streamed_music_pauses_resumes_and_loops() {
    let (mut tape, music) = (Tape::streaming(60), saved("streamed.ogg", RISE).music());
    let before = stream(&mut tape, music, 30);
    assert_eq!(peak(during(&record(&mut tape, 30, |sounds| sounds.pause(1)), 0.02, 0.5)), 0.0);
    let after = stream(&mut tape, music, 80);
    let pitches: Vec<_> = after.as_chunks::<800>().0.iter().map(|chunk| hertz(chunk)).collect();
    assert_near(pitches[0], hertz(&before[before.len() - 400..]) * 1.015);
    assert!(pitches.windows(3).any(|near| near[0] > 750.0 && near[2] < 430.0), "{pitches:?}");
}

#[test]
fn another_format_is_refused_even_with_no_mixer() {
    let unwound = std::panic::catch_unwind(|| Sounds::default().play(saved("song.mp3", b"ID3\x04"))).unwrap_err();
    let message = unwound.downcast::<statecade_assets::Error>().unwrap().to_string();
    assert!(message.contains("song.mp3: it is neither WAV nor Ogg Vorbis"), "{message}");
}

#[test]
fn a_damaged_file_is_reported_once_and_stays_silent() {
    let mut sounds = Sounds::default();
    sounds.keep_playing(saved("damaged.ogg", &RISE[..100]).music(), 1);
    for mut tape in [Tape::new(60), Tape::streaming(60)] {
        assert_eq!(tape.record(&sounds, Volumes::default()).unwrap_err().path, "damaged.ogg");
        assert_eq!(peak(tape.record(&sounds, Volumes::default()).unwrap()), 0.0);
    }
}

#[test]
fn a_file_with_no_samples_loops_in_silence() {
    let empty = saved("empty.wav", &wav(9, 1, 16)).music();
    for mut tape in [Tape::new(60), Tape::streaming(60)] {
        assert_eq!(peak(&looped(&mut tape, empty, 2)), 0.0);
    }
}

#[test]
fn music_that_breaks_off_as_it_streams_is_reported() {
    let (mut tape, mut sounds) = (Tape::streaming(60), Sounds::default());
    sounds.keep_playing(saved("cut.wav", &wav(48_000, 1, 16)[..6000]).music(), 1);
    let error = (0..5000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(2));
        tape.record(&sounds, Volumes::default()).err()
    });
    assert_eq!(error.unwrap().path, "cut.wav");
}
