//! Files that are cut short or altered.

use super::{kept, yard};
use statecade::prelude::*;
use statecade::{Recording, ReplayError, SaveError};
use std::fs;

#[test]
fn a_save_that_is_cut_or_has_any_byte_changed_is_refused() {
    let (save, mut game) = (fs::read(kept("format-1.save")).unwrap(), yard::game());
    for at in 0..save.len() {
        assert_eq!(game.load(&save[..at]), Err(SaveError::CutShort));
        let mut altered = save.clone();
        altered[at] ^= 1 << (at % 8);
        assert!(game.load(&altered).is_err(), "byte {at}");
    }
    assert_eq!(game.save(), yard::game().save());
}

#[test]
fn a_recording_that_is_cut_plays_as_far_as_it_goes_and_one_with_any_byte_changed_never_passes_for_whole() {
    let (file, mut longest) = (fs::read(kept("format-1.rec")).unwrap(), 0);
    for at in 0..file.len() {
        match Recording::from_bytes(&file[..at]) {
            Ok(mut cut) => {
                assert!(cut.is_unfinished() && cut.end() >= longest);
                if std::mem::replace(&mut longest, cut.end()) < cut.end() {
                    cut.play(&mut yard::game()).unwrap();
                }
            }
            Err(error) => assert_eq!((error, longest), (ReplayError::CutShort, 0)),
        }
        let mut altered = file.clone();
        altered[at] ^= 1 << (at % 8);
        // A length that has grown in the mark at the very end looks like a file cut there.
        let is_only_unfinished = |read: Recording| read.is_unfinished() && read.end() == 400;
        assert!(Recording::from_bytes(&altered).map_or(true, is_only_unfinished), "byte {at}");
    }
    assert_eq!(longest, 400);
}

/// Changes a few bytes inside one section, and gives it the right CRC, so that the parsers behind it are reached.
fn forged(file: &[u8], rng: &Rng) -> Vec<u8> {
    let (mut sections, mut at) = (Vec::new(), 12);
    while at < file.len() {
        let mut rest = &file[at + 1..];
        let length = leb128::read::unsigned(&mut rest).unwrap() as usize;
        let contents = file.len() - rest.len();
        sections.extend((length > 0).then_some((at, contents, contents + length)));
        at = contents + length + 4;
    }
    let ((start, contents, end), mut file) = (rng.pick(&sections), file.to_vec());
    for _ in 0..rng.range(1..4) {
        let at = rng.range(contents..end);
        file[at] =
            rng.pick(&[rng.bits() as u8, file[at].wrapping_add(1), file[at].wrapping_sub(1), 0, 0x1B, 0x9B, 0xFF]);
    }
    let crc = crc32fast::hash(&file[start..end]);
    file[end..end + 4].copy_from_slice(&crc.to_le_bytes());
    file
}

#[test]
fn forged_files_are_refused_or_played_without_a_panic() {
    let [save, recording] = ["format-1.save", "format-1.rec"].map(|name| fs::read(kept(name)).unwrap());
    let (rng, mut loaded, mut read) = (Rng::new(0), 0, 0);
    for _ in 0..3000 {
        let mut play = Playtest::new(yard::game());
        if play.load(&forged(&save, &rng)).is_ok() {
            loaded += 1;
            play.tap(Down).tap(Pause).tap(Fire).wait(3).checksum();
            play.draw(&mut DrawList::new(1, 1));
        }
    }
    for _ in 0..200 {
        if let Ok(mut recording) = Recording::from_bytes(&forged(&recording, &rng)) {
            read += 1;
            _ = recording.play(&mut yard::game());
        }
    }
    assert!(loaded > 50 && read > 20, "only {loaded} saves and {read} recordings got past the parsers");
}
